"""Guesses what a table's unknown columns hold, from their names and first cells. A guess is shown, never trusted."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from catalog.barcodes import canonical
from catalog.feeds import values
from catalog.feeds.archives import is_named_like_photo
from catalog.feeds.columns import photos_in
from catalog.feeds.layouts import NUMBERS, PLAIN, SHOPIFY, Layout
from catalog.feeds.questions import IGNORE, ROLES, SINGLE_ROLES
from catalog.feeds.vocabulary import (
    ATTRIBUTE_WORDS,
    COLUMN_NAMES,
    GROUP_WORDS,
    MODEL_WORDS,
    OFF_SALE,
    ON_SALE,
    PAGE_WORDS,
    PHOTO_WORDS,
    VARIANT_ROW,
    WITHHELD,
)
from ml.wording import stored

UNKNOWN = stored("The columns are not those of a known export.")
_OTHER_FILE = re.compile(r"\.(pdf|zip|mp[34]|mov|webm|glb|gltf|usdz|docx?|html?)($|[?#])", re.IGNORECASE)
_LOOSE_PARENTS = ("groupid", "parentid", "parent")  # Some shops mean a category by these.
_WOOCOMMERCE_TYPE = re.compile(r"(simple|variable|variation|grouped|external)(, ?(downloadable|virtual))*")


@dataclass
class _Column:
    name: str
    key: str
    role: str
    raw: list[str]
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not values.is_nothing(cell)]

    @property
    def references(self) -> list[str]:
        return [reference for cell in self.raw if cell for reference in photos_in(cell)]

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.filled) > 0.8 * len(self.filled)


class Guess:
    """`roles` has one for each column. They are certain if there are no `doubts`."""

    def __init__(self, layout: Layout | None, names: Sequence[str], sample: Sequence[Sequence[str]]) -> None:
        self._layout = layout or PLAIN
        self.doubts = [] if layout else [UNKNOWN]
        keys = [values.column_key(name) for name in names]
        self._columns = []
        for index, (name, key, role) in enumerate(zip(names, keys, self._layout.roles(keys), strict=True)):
            raw = [cells[index] if index < len(cells) else "" for cells in sample]
            self._columns.append(_Column(name, key, role, raw, [values.text(cell[:500]) for cell in raw]))
        self._find_photos()
        self._find_by_name()
        if self._layout is PLAIN:
            self._find_woocommerce()
            self._find_by_content(is_unknown=layout is None)
        self._find_parent()
        if self._layout is PLAIN and not self._with("parent") and not self._with("type"):
            self._find_row_order()
        self._check_status()
        self.roles = [column.role for column in self._columns]
        if layout is None:
            del self.doubts[1:]

    def _with(self, role: str) -> _Column | None:
        return next((column for column in self._columns if column.role == role), None)

    def _unused(self) -> Iterator[_Column]:
        spare = self._layout.spare
        return (one for one in self._columns if one.role == IGNORE and not (spare and re.fullmatch(spare, one.key)))

    def _give(self, column: _Column | None, role: str) -> None:
        if column:
            column.role = role
            self.doubts.append(
                stored("The column “{column}” seems to be: {role!s}.", column=column.name, role=ROLES[role])
            )

    def _find_photos(self) -> None:
        for column in self._columns:
            if column.role == "url" and column.mostly(_is_photo_file):
                column.role = IGNORE
        for column in self._unused():
            addresses = [one for one in column.references if values.is_web_address(one) and not _OTHER_FILE.search(one)]
            # An address need not say what it serves, so it takes a heading and no hint at photos to rule them out.
            hints = [column.key, *(address.partition("//")[2].casefold() for address in addresses)]
            is_hinted = any(re.search(f"{PHOTO_WORDS}|cdn|media", hint) for hint in hints)
            is_other = re.search(PAGE_WORDS, column.key) and not is_hinted
            may_be_photos = addresses and not is_other and not re.search("video|pdf", column.key)
            if may_be_photos or any(map(_is_photo_file, column.references)):
                self._give(column, "photos")
        if not self._with("photos"):
            self._give(next((one for one in self._unused() if _holds_addresses(one)), None), "photos")

    def _find_by_name(self) -> None:
        sku = self._with("sku")
        if self._layout is PLAIN and sku and sku.key in NUMBERS.split() and self._named("sku"):
            sku.role = "id" if self._named("parent") or self._with("parent") else IGNORE
        for role in COLUMN_NAMES if self._layout is PLAIN else ("title", "parent"):
            if not self._with(role):
                for column in self._named(role)[: None if role == "price" else 1]:
                    self._give(column, role)

    def _named(self, role: str) -> list[_Column]:
        named = [one for name in COLUMN_NAMES[role] for one in self._unused() if one.key == name]
        return [one for one in named if one.filled or role in SINGLE_ROLES]

    def _find_woocommerce(self) -> None:
        """Its export translates every heading, but not the types or the order: ID, type, SKU, name, published."""
        if len(self._columns) < 5 or not self._columns[0].mostly(str.isdigit):
            return
        number, kind, sku, *rest = self._columns
        if kind.mostly(_WOOCOMMERCE_TYPE.fullmatch) and sku.role in (IGNORE, "sku"):
            number.role, sku.role = "id", "sku"
            self._give(kind, "type")
            title, published, *_ = [column for column in rest if "gtin" not in column.key] + [None, None]
            for column, role in (title, "title"), (published, "status"):
                fits = column and (role == "title" or column.mostly({"1", "0", "-1", "2"}.__contains__))
                if column and fits and column.role == IGNORE and not self._with(role):
                    column.role = role

    def _find_by_content(self, *, is_unknown: bool) -> None:
        def first(test: Callable[[str], object], *, varied: bool = False) -> _Column | None:
            fitting = (one for one in self._unused() if one.mostly(test))
            return next((one for one in fitting if not varied or len(set(one.filled)) > len(one.cells) / 4), None)

        if is_unknown:
            for role, test in ("gtin", canonical), ("price", _is_price), ("sku", _is_code):
                if not self._with(role):
                    self._give(first(test, varied=role == "sku"), role)
        if not self._with("status"):
            self._give(next(filter(_says_states, self._unused()), None), "status")
        if not self._with("title"):
            self._give(first(_is_phrase, varied=True) or first(_is_words, varied=True), "title")
        if not self._with("sku") and not self._with("id"):
            self._give(self._with("gtin") or self._with("title"), "sku")

    def _find_parent(self) -> None:
        for column in self._unused():
            if self._with("parent"):
                break
            is_named = re.fullmatch(GROUP_WORDS, column.key) and column.filled
            if self._refers_to_rows(column) or self._gathers_variants(column):
                self._give(column, "parent")
            elif (is_named and self._layout is not SHOPIFY) or self._may_gather_variants(column):
                self.doubts.append(
                    stored("The column “{name}” may join variants, and would not be imported.", name=column.name)
                )
        if not (parent := self._with("parent")):
            return
        numbers = (one for one in self._unused() if one.key in NUMBERS.split() and self._refers_to(parent, one))
        if not self._with("id") and (number := next(numbers, None)):
            number.role = "id"
        is_loose = parent.key in _LOOSE_PARENTS and not self._with("type") and not self._refers_to_rows(parent)
        if is_loose and self._share_alike(parent) < 0.5:
            parent.role = IGNORE
            self.doubts.append(
                stored("The column “{name}” would join products whose titles have nothing in common.", name=parent.name)
            )

    def _refers_to_rows(self, column: _Column) -> bool:
        # Small numbers meet a SKU by chance, as a stock of 2 does.
        is_telling = re.fullmatch(GROUP_WORDS, column.key) or column.mostly(lambda cell: not cell.isdigit())
        keys = [one for one in self._columns if one.role in ("sku", "id") or one.key in NUMBERS.split()]
        return (
            bool(is_telling)
            and self._layout is not SHOPIFY
            and any(self._refers_to(column, key) for key in keys if key is not column)
        )

    @staticmethod
    def _refers_to(column: _Column, key: _Column) -> bool:
        """Whether its cells name other rows, which themselves name none."""
        pairs = list(zip(key.cells, column.cells, strict=True))
        heads = {own for own, cell in pairs if cell in ("", "0", own)}
        named = [cell.removeprefix("id:") for own, cell in pairs if cell not in ("", "0", own)]
        return sum(name in heads for name in named) > len(named) / 2

    def _gathers_variants(self, column: _Column) -> bool:
        """Whether the rows that share a cell have much the same title, and the name or the SKUs bear it out."""
        if not (sku := self._with("sku")) or self._layout is SHOPIFY:
            return False
        rows = [(cell, own) for cell, own in zip(column.cells, sku.cells, strict=True) if cell]
        is_named = re.fullmatch(f"{GROUP_WORDS}|{MODEL_WORDS}", column.key)
        is_borne_out = is_named or all(len(cell) > 1 and own.startswith(cell) for cell, own in rows)
        return bool(is_borne_out) and self._share_alike(column, default=0) > 0.5

    def _may_gather_variants(self, column: _Column) -> bool:
        """Whether an unknown column's codes sort the rows by their titles. A shelf's number may do that too."""
        if self._layout is not PLAIN or re.search(ATTRIBUTE_WORDS, column.key) or not column.mostly(_is_group_code):
            return False
        return self._share_alike(column, default=0) > 0.5

    def _find_row_order(self) -> None:
        """BigCommerce names each row's kind, and Squarespace leaves a variant's row without its product's cells."""
        title = self._with("title")
        titled = [bool(cell) for cell in title.cells] if title else []
        lacks_later_titles = bool(titled) and titled[0] and not all(titled)
        for column in self._unused():
            kinds = {cell.casefold() for cell in column.filled}
            if "product" in kinds and len(kinds) > 1 and all(map(VARIANT_ROW.search, kinds - {"product"})):
                return self._give(column, "type")
            is_the_products = re.match("product(id|type|url)|handle", column.key)
            if is_the_products and lacks_later_titles and titled == list(map(bool, column.cells)):
                return self._give(column, "start")
        return None

    def _share_alike(self, column: _Column, default: float = 1) -> float:
        """Of the groups that it makes, the share whose titles begin alike or have half their words in common."""
        sku, title = self._with("sku"), self._with("title")
        titles: dict[str, dict[str, str]] = defaultdict(dict)
        for cell, own, text in zip(column.cells, sku.cells, title.cells, strict=True) if sku and title else ():
            if cell not in ("", "0"):
                titles[cell][own] = text.casefold()
        # Some shops give only a product's first row its title.
        groups = [list(filter(None, texts.values())) for texts in titles.values() if len(texts) > 1]
        groups = list(filter(None, groups))
        return sum(map(_are_alike, groups)) / len(groups) if groups else default

    def _check_status(self) -> None:
        if self._layout is PLAIN and (status := self._with("status")):
            for cell in status.filled:
                try:
                    values.on_sale(cell)
                except ValueError:
                    self.doubts.append(
                        stored(
                            "“{cell}” in the column “{name}” does not say if it is on sale.",
                            cell=cell[:60],
                            name=status.name,
                        )
                    )
                    return


def _are_alike(titles: list[str]) -> bool:
    words = [set(re.findall(r"\w+", title)) for title in titles]
    beginnings = {title[: (min(map(len, titles)) + 1) // 2] for title in titles}
    return len(beginnings) == 1 or 2 * len(set.intersection(*words)) >= min(map(len, words))


def _is_photo_file(reference: str) -> bool:
    return is_named_like_photo(re.split("[?#]", reference)[0]) and "<" not in reference


def _holds_addresses(column: _Column) -> bool:
    return any(map(values.is_web_address, column.references))


def _says_states(column: _Column) -> bool:
    words = {values.state_word(cell) for cell in column.filled}
    return words <= {*ON_SALE, *OFF_SALE} and not words.isdisjoint(WITHHELD)


def _is_price(cell: str) -> bool:
    return bool(re.fullmatch(r"[^\w\s]? ?\d[\d ,.]*[.,]\d\d ?\D{0,3}|[$€£¥￥]\d+", cell))


def _is_code(cell: str) -> bool:
    return bool(re.fullmatch(r"[\w./-]{1,40}", cell, re.ASCII))


def _is_group_code(cell: str) -> bool:
    is_word = cell.casefold() in (*ON_SALE, *OFF_SALE)
    return _is_code(cell) and not is_word and not re.fullmatch(r"\d{1,2}|\d+\.\d+|\d{4}-\d\d-\d\d", cell)


def _is_words(cell: str) -> bool:
    return len(cell) < 300 and bool(re.search(r"[^\W\d_]{2}", cell)) and not re.search("://|<", cell)


def _is_phrase(cell: str) -> bool:
    return _is_words(cell) and not _is_code(cell)
