"""The two questions that a model answers about a pair of photos."""

from enum import StrEnum
from typing import NamedTuple


class MatchKind(StrEnum):
    SAME_PHOTO = "same-photo"  # One picture is made from the other, with the product unchanged.
    SAME_PRODUCT = "same-product"  # Different shots show one product.


class Thresholds(NamedTuple):
    """The score from which a pair of each kind is flagged."""

    same_photo: float
    same_product: float

    def of(self, kind: MatchKind) -> float:
        return self.same_photo if kind == MatchKind.SAME_PHOTO else self.same_product
