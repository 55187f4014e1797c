"""What every reader yields, and how the rows of one product add up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from catalog.barcodes import MAX_BARCODES
from catalog.limits import MAX_PHOTOS
from ml.wording import stored


class FeedError(ValueError):
    """Nothing can be imported from the file. The message says why, and what to do."""


class NotAFeed(FeedError):
    """The file can be read, but does not list products."""


class Kind(Enum):
    MAIN = "main"  # The row that describes the product.
    EXTRA = "extra"  # Adds photos, and any details that are still missing.
    CHILD = "child"  # The same, but means nothing without its main row.


class Place(NamedTuple):
    file: str = ""  # A file in a ZIP, or a sheet.
    row: int | None = None


class RichCell(str):
    """A workbook cell's text, with what it links to and the pictures on it."""

    link: str
    pictures: Sequence[str]

    def __new__(cls, text: str, link: str = "", pictures: Sequence[str] = ()) -> RichCell:
        cell = super().__new__(cls, text or link or "(picture)")
        cell.link, cell.pictures = link, pictures
        return cell


class Record(NamedTuple):
    place: Place
    cells: Sequence[str]


@dataclass
class Row:
    place: Place
    sku: str
    kind: Kind = Kind.EXTRA
    merchant: str = ""
    # Checked values, as text. An empty one clears what is stored; an absent one leaves it.
    details: dict[str, str] = field(default_factory=dict)
    photos: list[str] = field(default_factory=list)  # URLs, or paths in the ZIP.
    photo_places: dict[str, Place] = field(default_factory=dict)  # Of the photos that another row names.
    barcodes: list[str] = field(default_factory=list)  # In canonical form. `details` has the first, as written.
    on_sale: bool | None = None  # None where the file does not say.
    remarks: list[str] = field(default_factory=list)  # Why a value was left out.

    def place_of(self, photo: str) -> Place:
        return self.photo_places.get(photo, self.place)

    def absorb(self, later: Row) -> None:
        """Adds a later row of the same product."""
        if self.kind is later.kind is Kind.MAIN and self.details.get("title") != later.details.get("title"):
            raise ValueError(
                stored("Row {row} already gives this SKU to a product with another title.", row=self.place.row)
            )
        first, second = (later, self) if later.kind is Kind.MAIN and self.kind is not Kind.MAIN else (self, later)
        self.details = first.details | {
            name: value for name, value in second.details.items() if not first.details.get(name)
        }
        photos = first_photos(first.photos + second.photos)
        places = {photo: row.place_of(photo) for row in (second, first) for photo in row.photos}
        self.photo_places = {photo: places[photo] for photo in photos if places[photo] != first.place}
        self.photos = photos
        self.barcodes = sorted({*self.barcodes, *later.barcodes})[:MAX_BARCODES]
        # The main row speaks for its variants. Among equals, one that is on sale is enough.
        speakers = [first] if first.kind is Kind.MAIN and second.kind is not Kind.MAIN else [first, second]
        self.on_sale = max((row.on_sale for row in speakers if row.on_sale is not None), default=None)
        self.place, self.kind = first.place, first.kind


def first_photos(references: Iterable[str]) -> list[str]:
    """One past the limit is enough to remark on it, and keeps a product of a million rows small."""
    return list(dict.fromkeys(references))[: MAX_PHOTOS + 1]


@dataclass(frozen=True)
class BadRow:
    place: Place
    cause: str
    sku: str = ""
    is_row: bool = True  # False for a remark on a whole file or sheet, which hides no product.


Records = Callable[[], Iterable[Record | BadRow]]  # Each call reads them from the start.


def readable(records: Iterable[Record | BadRow]) -> Iterator[Record]:
    return (record for record in records if isinstance(record, Record))


@dataclass(frozen=True)
class Feed:
    format: str
    names_merchants: bool
    rows: Callable[[], Iterator[Row | BadRow]]
