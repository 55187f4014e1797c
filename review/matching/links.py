"""One reason to think that two listings are one product, and its form as a proposal to moderators."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ml.compare.evidence import IDENTICAL
from ml.matching.matcher import Match
from review.matching.listings import Listing
from review.matching.text import TextEvidence, compare
from review.moderation.intake.pairs import Proposal
from review.registry.models import ModelVersion

UNNOTICED_COLOUR = 2  # Lab units: what saving a photo again may change.


@dataclass(frozen=True)
class Link:
    """Without photos, it is their barcode."""

    a: Listing
    b: Listing
    photos: tuple[int, int] | None = None
    match: Match | None = None  # None also when both show the very same file.
    others_differ: bool = False

    @property
    def score(self) -> float:
        return self.match.score if self.match else float(self.photos is not None)

    @cached_property
    def text(self) -> TextEvidence:
        return compare(self.a.title, self.a.gtin, self.b.title, self.b.gtin)

    def as_proposal(self, version: ModelVersion, **extra: Any) -> Proposal:
        if self.match and self.photos and self.match.a != self.photos[0]:  # The transform has a direction.
            return replace(self, a=self.b, b=self.a, photos=self.photos[::-1]).as_proposal(version, **extra)
        score = max(self.score, version.threshold) if self.text.same_gtin else self.score
        evidence = {
            **(photo_evidence(self.match) if self.photos else {}),
            "text_reasons": self.text.reasons,
            "text_conflict": bool(self.text.conflicts),
            "same_gtin": self.text.same_gtin,
            "others_differ": self.others_differ,
            **extra,
        }
        photos = self.photos or (None, None)
        return Proposal((self.a.id, self.b.id), photos, score, score >= version.threshold, version.pk, evidence)


def photo_evidence(match: Match | None) -> dict[str, Any]:
    """`identical` tells one picture from its colourways, for which `same_photo` holds too."""
    if match is None:
        return {"reasons": ["identical file"], "same_photo": True, "identical": True, "transform": IDENTICAL.transform}
    if (evidence := match.evidence) is None:
        return {}
    return {
        "reasons": evidence.reasons(),
        "same_photo": evidence.same_photo,
        "identical": evidence.same_photo and evidence.colour_difference < UNNOTICED_COLOUR,
        "transform": evidence.transform,
    }
