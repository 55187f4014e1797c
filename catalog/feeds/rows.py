"""What every reader yields, and how the rows of one product add up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum

from catalog.barcodes import MAX_BARCODES
from catalog.limits import MAX_PHOTOS


class FeedError(ValueError):
    """Nothing can be imported from the file. The message says why, and what to do."""


class NotAFeed(FeedError):
    """The file can be read, but does not list products."""


class Kind(Enum):
    MAIN = "main"  # The row that describes the product.
    EXTRA = "extra"  # Adds photos, and any details that are still missing.
    CHILD = "child"  # The same, but means nothing without its main row.


@dataclass(frozen=True)
class Place:
    file: str = ""  # A file in a ZIP, or a sheet.
    row: int | None = None


@dataclass
class Row:
    place: Place
    sku: str
    kind: Kind = Kind.EXTRA
    merchant: str = ""
    # Checked values, as text. An empty one clears what is stored; an absent one leaves it.
    details: dict[str, str] = field(default_factory=dict)
    photos: list[str] = field(default_factory=list)  # URLs, or paths in the ZIP.
    barcodes: list[str] = field(default_factory=list)  # In canonical form. `details` has the first, as written.
    remarks: list[str] = field(default_factory=list)  # Why a value was left out.

    def absorb(self, later: "Row") -> None:
        """Adds a later row of the same product."""
        if self.kind is later.kind is Kind.MAIN and self.details.get("title") != later.details.get("title"):
            raise ValueError(f"Row {self.place.row} already gives this SKU to a product with another title.")
        first, second = (later, self) if later.kind is Kind.MAIN and self.kind is not Kind.MAIN else (self, later)
        self.details = first.details | {
            name: value for name, value in second.details.items() if not first.details.get(name)
        }
        # One past the limit is enough to refuse them, and keeps a product of a million rows small.
        self.photos = list(dict.fromkeys(first.photos + second.photos))[: MAX_PHOTOS + 1]
        self.barcodes = sorted({*self.barcodes, *later.barcodes})[:MAX_BARCODES]
        self.place, self.kind = first.place, first.kind


@dataclass(frozen=True)
class BadRow:
    place: Place
    cause: str
    sku: str = ""


@dataclass(frozen=True)
class Feed:
    format: str
    names_merchants: bool
    rows: Callable[[], Iterator[Row | BadRow]]
