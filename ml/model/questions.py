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

    def on_one_scale(self, score: float, kind: MatchKind) -> float:
        """For one curve of both kinds: the score, moved so that it reaches `same_photo` just when it is flagged."""
        own, common = self.of(kind), self.same_photo
        return score * common / own if score < own else common + (score - own) * (1 - common) / max(1 - own, 1e-9)
