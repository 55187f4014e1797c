"""Turns a table's records into rows, once each column has its role."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from catalog.barcodes import all_canonical
from catalog.feeds import values
from catalog.feeds.layouts import GOOGLE, SHOPIFY, Layout
from catalog.feeds.questions import IGNORE
from catalog.feeds.rows import BadRow, Kind, Record, Records, RichCell, Row, first_photos, readable
from catalog.feeds.vocabulary import COLUMN_NAMES, VARIANT_ROW
from catalog.limits import MAX_LENGTHS
from ml.wording import stored

MAX_PHOTO_CELL = 100_000
GENERATIONS = 4  # A size may belong to a colour, and that to a style.
_DETAILS = ("title", "category", "gtin", "url", "listed_at", "currency", "price")
_LABELS = {"gtin": stored("barcode"), "listed_at": stored("date"), "url": stored("storefront URL")}


class _Relative(NamedTuple):
    sku: str
    merchant: str
    parent: str


def target_of(cell: str) -> str:
    """Where a cell leads. An address that is written out counts before its link, which editing leaves behind."""
    return cell.link if isinstance(cell, RichCell) and cell.link and not values.is_web_address(cell) else cell


def pictures_on(cell: str) -> Sequence[str]:
    return cell.pictures if isinstance(cell, RichCell) else ()


def photos_in(cell: str) -> Sequence[str]:
    return pictures_on(cell) or values.photo_references(target_of(cell))


class Columns:
    def __init__(self, layout: Layout, keys: Sequence[str], roles: Sequence[str]) -> None:
        self._layout, self._width = layout, len(keys)
        self._indexes: dict[str, list[int]] = {}
        for role in set(roles) - {IGNORE}:
            best = [*layout.aliases(role), *COLUMN_NAMES.get(role, ()), *keys]
            rank = _photo_order if role == "photos" else best.index
            self._indexes[role] = [index for _, index in sorted((rank(keys[i]), i) for i in _where(roles, role))]
        self._others = [index for index, role in enumerate(roles) if role not in (IGNORE, "photos")]
        self._status_heading = keys[self._indexes["status"][0]] if "status" in self._indexes else ""
        # Magento repeats a product for each language of the shop.
        self._indexes["translation"] = _where(keys, "storeviewcode")
        self.names_merchants = "merchant" in roles
        self._readers: dict[str, Callable[[str], str]] = {"currency": values.currency, "url": values.storefront_url}
        self._relatives: dict[tuple[str, str], _Relative] = {}

    def rows(self, records: Records) -> Iterator[Row | BadRow]:
        self._find_relatives(records)
        if "listed_at" in self._indexes:
            day_first = values.column_is_day_first(self._cell(record, "listed_at") for record in readable(records()))
            self._readers["listed_at"] = partial(values.date, day_first=day_first)
        previous = None
        for record in records():
            if isinstance(record, BadRow):
                previous = None
                yield record
                continue
            try:
                previous = self._row(record, previous)
            except ValueError as error:
                previous = None if self._cell(record, "title") else previous
                yield BadRow(record.place, str(error), self._cell(record, "sku")[:255])
            else:
                yield previous

    def _row(self, record: Record, previous: Row | None) -> Row:
        if "".join(record.cells[self._width :]).strip():
            raise ValueError(
                stored("The row has more cells than the header. Put quotes around text that has a separator.")
            )
        if len(record.cells) == 1:
            raise ValueError(stored("The row has a single cell, so it is a note or is cut short."))
        row = self._identify(record, previous)
        for name, value in ("sku", row.sku), ("merchant", row.merchant):
            if len(value) > MAX_LENGTHS[name]:
                raise ValueError(
                    stored("The {name!s} is over the limit of {limit} characters.", name=name, limit=MAX_LENGTHS[name])
                )
        row.photos = self._photos(record.cells)
        if not row.photos and row.sku.casefold().rstrip(":") in ("total", "totals", "grand total", "sum"):
            raise ValueError(stored("The row is a total, not a product."))
        for name in _DETAILS:
            if name in self._indexes:
                _read_detail(row, name, self._cell(record, name), self._readers.get(name, str))
        for index in self._indexes.get("gtin", ())[1:]:  # A UPC and an EAN may each have a column.
            row.barcodes += all_canonical(record.cells[index : index + 1])
        if "status" in self._indexes:
            _read_status(row, self._cell(record, "status"), self._status_heading)
        return row

    def _photos(self, cells: Sequence[str]) -> list[str]:
        named = [cells[index] for index in self._indexes.get("photos", ()) if index < len(cells)]
        if any(len(cell) > MAX_PHOTO_CELL for cell in named):
            raise ValueError(
                stored("The list of photos is over the limit of {limit:,} characters.", limit=MAX_PHOTO_CELL)
            )
        # A picture that lies a little to the side of its column is still this row's.
        named += [cells[index] for index in self._others if index < len(cells) and pictures_on(cells[index])]
        return first_photos(reference for cell in named for reference in photos_in(cell))

    def _identify(self, record: Record, previous: Row | None) -> Row:
        own, merchant = self._own_sku(record), self._cell(record, "merchant")
        is_variation = bool(VARIANT_ROW.search(self._cell(record, "type").casefold()))
        is_variation |= "start" in self._indexes and not self._cell(record, "start")
        parent = self._parent(record)
        if not parent and (listed := self._relatives.get(("variant", own))):
            parent = listed.sku
        if not parent and is_variation:
            # Where variants can name their parent, they need not follow it.
            if "parent" in self._indexes or "id" in self._indexes or previous is None:
                raise ValueError(stored("The variation names no parent."))
            parent = previous.sku
        if parent and (elder := self._eldest(parent, merchant)).sku != own:
            is_child = is_variation or parent.startswith("id:")
            sku, kind, merchant = elder.sku, Kind.CHILD if is_child else Kind.EXTRA, merchant or elder.merchant
        else:
            is_main = (self._cell(record, "title") or "id" in self._indexes) and not self._cell(record, "translation")
            sku, kind = own, Kind.MAIN if is_main else Kind.EXTRA
        try:
            sku = values.identifier(sku).strip()
        except ValueError as error:
            raise ValueError(stored("The SKU “{sku}” {error!s}.", sku=sku, error=error)) from error
        if not sku:
            raise ValueError(
                stored("The row has no handle.") if self._layout is SHOPIFY else stored("The row has no SKU.")
            )
        if previous and not merchant and kind is not Kind.MAIN and sku == previous.sku:
            merchant = previous.merchant
        return Row(record.place, sku, kind, merchant)

    def _find_relatives(self, records: Records) -> None:
        """The rows that others refer to, which may come after them. Google's groups have no row of their own."""
        if self._layout is GOOGLE or not {"parent", "variants"} & self._indexes.keys():
            return
        wanted = set()
        for record in readable(records()):
            if parent := self._parent(record):
                wanted.add(values.folded(parent))
                for scope in self._scopes(record):  # As it is first spelled, unless it has a row.
                    self._relatives.setdefault((f"like {scope}", values.folded(parent)), _Relative(parent, "", ""))
            for variant in _variant_skus(self._cell(record, "variants")):
                self._relatives["variant", variant] = _Relative(self._own_sku(record), "", "")
        for record in readable(records()) if wanted else ():
            relative = _Relative(self._own_sku(record), self._cell(record, "merchant"), self._parent(record))
            number = self._number(record)
            for scope in self._scopes(record):
                if (like := values.folded(relative.sku)) in wanted:
                    self._relatives[scope, relative.sku] = self._relatives[f"like {scope}", like] = relative
                for name in f"id:{number}", number:
                    if values.folded(name) in wanted:
                        self._relatives.setdefault((scope, name), relative)

    def _scopes(self, record: Record) -> set[str]:
        """Two merchants may use one SKU."""
        return {"", _scope(self._cell(record, "merchant"))}

    def _eldest(self, name: str, merchant: str) -> _Relative:
        scope = _scope(merchant)
        elder = _Relative(name, merchant, name)
        for _ in range(GENERATIONS):
            if elder.parent:
                elder = (
                    self._relatives.get((scope, elder.parent))
                    or self._relatives.get((f"like {scope}", values.folded(elder.parent)))
                    or _Relative(elder.parent, "", "")
                )
        return elder

    def _own_sku(self, record: Record) -> str:
        return self._cell(record, "sku") or (f"id:{number}" if (number := self._number(record)).isdigit() else "")

    def _number(self, record: Record) -> str:
        return self._cell(record, "id").removesuffix(".0")

    def _parent(self, record: Record) -> str:
        parent = self._cell(record, "parent")
        if values.is_nothing(parent) or parent == "0":
            return ""
        return re.sub(r"(?i)^id ?: ?", "id:", parent)

    def _cell(self, record: Record, role: str) -> str:
        for index in self._indexes.get(role, ()):
            cell = record.cells[index] if index < len(record.cells) else ""
            if cell and (value := values.text(target_of(cell) if role == "url" else cell)):
                return value
        return ""


def _scope(merchant: str) -> str:
    return f"of {merchant}" if merchant else ""


def _where(roles: Sequence[str], wanted: str) -> list[int]:
    return [index for index, role in enumerate(roles) if role == wanted]


def _photo_order(key: str) -> tuple[int, int]:
    """A product's main photo comes before its variants' and its additional ones, whatever the order of columns."""
    is_main = re.search("main|base|primary|featured|cover|haupt|principal|主", key)
    is_extra = re.search("variant|additional|other|extra|gallery|small|thumb|weitere|zus", key)
    return 0 if is_main else 2 if is_extra else 1, int(re.sub("[^0-9]", "", key) or 0)


def _variant_skus(cell: str) -> list[str]:
    """From Magento's sku=A,size=S|sku=B,size=M, or from a plain list."""
    return re.findall(r"(?:^|[|,])sku=([^,|]+)", cell) or [sku.strip() for sku in re.split("[,;|]", cell) if sku]


def _read_status(row: Row, value: str, heading: str) -> None:
    if not values.is_nothing(value) or row.details.get("title"):  # A row that only adds a photo says nothing.
        row.on_sale = True
        try:
            row.on_sale = values.is_nothing(value) or values.on_sale(value, heading)
        except ValueError as error:
            _remark(row, "status", value, error)


def _read_detail(row: Row, name: str, value: str, read: Callable[[str], str]) -> None:
    try:
        if len(value) > MAX_LENGTHS.get(name, 100):
            raise ValueError(stored("is over the limit of {limit} characters", limit=MAX_LENGTHS.get(name, 100)))
        if name != "title" and values.is_nothing(value):
            row.details[name] = ""
        elif name == "gtin":
            codes = values.barcodes(value)
            row.details[name], row.barcodes = codes[0], all_canonical(codes)
        elif name == "price":
            row.details[name], currency = values.price(value)
            if currency:
                row.details["currency"] = currency
        else:
            row.details[name] = read(value)
    except ValueError as error:
        _remark(row, name, value, error)


def _remark(row: Row, name: str, value: str, error: ValueError) -> None:
    shown = value if len(value) <= 60 else f"{value[:60]}…"
    row.remarks.append(
        stored("The {name!s} “{value}” {fault!s}.", name=_LABELS.get(name, name), value=shown, fault=error)
    )
