"""Recognises a shop's export by its column names, and turns its records into rows."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from catalog.barcodes import all_canonical
from catalog.feeds import values
from catalog.feeds.rows import BadRow, Kind, Place, Row
from catalog.limits import MAX_MERCHANT_NAME, MAX_PHOTOS

MAX_LENGTHS = {
    "sku": 255,
    "merchant": MAX_MERCHANT_NAME,
    "title": 500,
    "category": 500,
    "gtin": 64,
    "url": 2000,
    "price": 60,
}
MAX_PHOTO_CELL = 100_000
_LABELS = {"gtin": "barcode", "listed_at": "date", "url": "storefront URL"}

# Columns that an operator may add to any export. Each list is in order of preference, spelled as `column_key` does.
_COMMON = {
    "merchant": "merchant merchantname seller sellername shop shopname store storename externalsellerid vendor",
    "currency": "currency currencycode pricecurrency",
    "gtin": "gtin barcode ean upc isbn gtin13 ean13",
    "url": "url storefronturl producturl link productlink permalink",
    "listed_at": "listedat listed listedon datelisted listingdate originaldate createdat created datecreated dateadded"
    " publishedat date",
}


@dataclass(frozen=True)
class Layout:
    name: str
    signs: Sequence[str]  # Patterns, each of which some column must match.
    columns: dict[str, str]
    photos: str  # Pattern of the photo columns.


SHOPIFY = Layout(
    "Shopify",
    ["(url)?handle", "title|imagesrc|productimageurl|variant.*"],
    {
        "sku": "handle urlhandle",
        "title": "title",
        "price": "variantprice price",
        "gtin": "variantbarcode variantbarcodes barcode barcodes",
        "category": "productcategory type producttype googleshoppinggoogleproductcategory",
    },
    "imagesrc|productimageurl|variantimage(url)?",
)
WOOCOMMERCE = Layout(
    "WooCommerce",
    ["sku|id", "name", "parent|regularprice"],
    {
        "sku": "sku",
        "id": "id",
        "parent": "parent",
        "title": "name",
        "price": "saleprice regularprice price",
        "gtin": "gtinupceanorisbn",
        "category": "categories category",
        "url": "externalurl",
    },
    "images?",
)
GOOGLE = Layout(
    "Google Merchant",
    ["id", "imagelink|itemgroupid"],
    {
        "sku": "id",
        "group": "itemgroupid",
        "title": "title",
        "price": "saleprice price",
        "category": "producttype googleproductcategory",
        "listed_at": "pubdate published",
    },
    r"(additional)?imagelinks?\d*",
)
_PLAIN_PHOTOS = (
    r"(main|product|additional|other)?(image|img|photo|picture)s?\d*(url|link|src|file|filename|name|path)?s?\d*"
    "|file(name)?s?"
)
_PLAIN_SKU = "sku productsku itemsku sellersku id productid"
_PLAIN_TITLE = "title name producttitle productname itemname"
PLAIN = Layout(
    "Plain table",
    [_PLAIN_SKU.replace(" ", "|"), f"{_PLAIN_TITLE.replace(' ', '|')}|{_PLAIN_PHOTOS}"],
    {"sku": _PLAIN_SKU, "title": _PLAIN_TITLE, "price": "price unitprice", "category": "category categories"},
    _PLAIN_PHOTOS,
)


class Record(NamedTuple):
    place: Place
    cells: Sequence[str]


Records = Callable[[], Iterable[Record | BadRow]]


def recognise(header: Sequence[str]) -> "Columns | None":
    keys = [values.column_key(name[:100]) for name in header]
    for layout in (SHOPIFY, WOOCOMMERCE, GOOGLE, PLAIN):
        if all(any(re.fullmatch(sign, key) for key in keys) for sign in layout.signs):
            return Columns(layout, keys)
    return None


class Columns:
    """Where a layout's values are in one file."""

    def __init__(self, layout: Layout, keys: Sequence[str]) -> None:
        self.layout = layout
        self.width = len(keys)
        self._indexes: dict[str, list[int]] = {}
        for name in layout.columns | _COMMON:
            aliases = f"{layout.columns.get(name, '')} {_COMMON.get(name, '')}".split()
            if found := [index for alias in aliases for index, key in enumerate(keys) if key == alias]:
                # A row without its SKU or merchant must not borrow one from a lesser column.
                self._indexes[name] = found[:1] if name in ("sku", "merchant") else found
        # A product's own photos come before its variants' and its additional ones, whatever the order of columns.
        photos = [index for index, key in enumerate(keys) if re.fullmatch(layout.photos, key)]
        self._photos = sorted(photos, key=lambda index: _photo_order(keys[index]))
        self.names_merchants = "merchant" in self._indexes
        self._readers: dict[str, Callable[[str], str]] = {
            "currency": values.currency,
            "url": values.storefront_url,
        }

    def rows(self, records: Records) -> Iterator[Row | BadRow]:
        parents = self._woocommerce_parents(records) if self.layout is WOOCOMMERCE else {}
        if "listed_at" in self._indexes:
            day_first = values.column_is_day_first(self._cell(record, "listed_at") for record in _readable(records))
            self._readers["listed_at"] = partial(values.date, day_first=day_first)
        previous = None
        for record in records():
            if isinstance(record, BadRow):
                yield record
                continue
            try:
                row = self._row(record, parents)
            except ValueError as error:
                yield BadRow(record.place, str(error), self._cell(record, "sku")[:255])
                continue
            if previous and not row.merchant and row.kind is not Kind.MAIN and row.sku == previous.sku:
                row.merchant = previous.merchant
            if row.kind is Kind.CHILD and not row.merchant:
                row.merchant = parents.get(row.sku, ("", ""))[1]
            previous = row
            yield row

    def _row(self, record: Record, parents: dict[str, tuple[str, str]]) -> Row:
        if any(cell.strip() for cell in record.cells[self.width :]):
            raise ValueError("The row has more cells than the header. Put quotes around text that has a separator.")
        if len(record.cells) == 1:
            raise ValueError("The row has a single cell, so it is a note or is cut short.")
        sku, kind = self._identify(record, parents)
        row = Row(record.place, sku, kind, self._cell(record, "merchant"))
        for name, value in ("sku", sku), ("merchant", row.merchant):
            if len(value) > MAX_LENGTHS[name]:
                raise ValueError(f"The {name} is over the limit of {MAX_LENGTHS[name]} characters.")
        cells = [record.cells[index] for index in self._photos if index < len(record.cells)]
        if any(len(cell) > MAX_PHOTO_CELL for cell in cells):
            raise ValueError(f"The list of photos is over the limit of {MAX_PHOTO_CELL:,} characters.")
        references = (reference for cell in cells for reference in values.photo_references(cell))
        row.photos = list(dict.fromkeys(references))[: MAX_PHOTOS + 1]
        if not row.photos and sku.casefold().rstrip(":") in ("total", "totals", "grand total", "sum"):
            raise ValueError("The row is a total, not a product.")
        for name in ("title", "category", "gtin", "url", "listed_at", "currency", "price"):
            if name in self._indexes:
                _read_detail(row, name, self._cell(record, name), self._readers.get(name, str))
        return row

    def _identify(self, record: Record, parents: dict[str, tuple[str, str]]) -> tuple[str, Kind]:
        sku, kind = self._cell(record, "sku"), Kind.MAIN if self._cell(record, "title") else Kind.EXTRA
        if group := self._cell(record, "group"):
            sku, kind = group, Kind.EXTRA
        elif parent := self._cell(record, "parent"):
            sku, kind = parents.get(parent.replace(" ", "").lower(), (parent, ""))[0], Kind.CHILD
        elif self.layout is WOOCOMMERCE:
            sku, kind = sku or self._woocommerce_id(record), Kind.MAIN
        try:
            sku = values.identifier(sku).strip()
        except ValueError as error:
            raise ValueError(f"The SKU “{sku}” {error}.") from error
        if not sku:
            raise ValueError(f"The row has no {'handle' if self.layout is SHOPIFY else 'SKU'}.")
        return sku, kind

    def _woocommerce_parents(self, records: Records) -> dict[str, tuple[str, str]]:
        """The SKU and merchant of each parent, by "id:123" and by SKU. A parent may come after its variations."""
        wanted = {self._cell(record, "parent") for record in _readable(records)} - {""}
        wanted |= {parent.replace(" ", "").lower() for parent in wanted}
        parents = {}
        for record in _readable(records) if wanted else ():
            by_id, sku = self._woocommerce_id(record), self._cell(record, "sku")
            if by_id in wanted or sku in wanted:
                parents[by_id] = parents[sku or by_id] = sku or by_id, self._cell(record, "merchant")
        return parents

    def _woocommerce_id(self, record: Record) -> str:
        number = self._cell(record, "id").removesuffix(".0")
        return f"id:{number}" if number.isdigit() else ""

    def _cell(self, record: Record, name: str) -> str:
        for index in self._indexes.get(name, ()):
            if index < len(record.cells) and record.cells[index] and (value := values.text(record.cells[index])):
                return value
        return ""


def _readable(records: Records) -> Iterator[Record]:
    return (record for record in records() if isinstance(record, Record))


def _photo_order(key: str) -> tuple[bool, int]:
    return key.startswith(("variant", "additional", "other")), int(re.sub(r"\D", "", key) or 0)


def _read_detail(row: Row, name: str, value: str, read: Callable[[str], str]) -> None:
    try:
        if len(value) > MAX_LENGTHS.get(name, 100):
            raise ValueError(f"is over the limit of {MAX_LENGTHS.get(name, 100)} characters")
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
        shown = value if len(value) <= 60 else f"{value[:60]}…"
        row.remarks.append(f"The {_LABELS.get(name, name)} “{shown}” {error}.")
