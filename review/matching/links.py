"""One reason to think that two listings are one product, and its form as a finding."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ml.compare.evidence import IDENTICAL
from ml.matching.matcher import Match
from ml.model.questions import MatchKind
from ml.titles.text import TextEvidence, compare
from review.matching.findings import Finding
from review.matching.listings import Listing
from review.registry.models import ModelVersion

PHOTO_DOUBTS = ("others_differ", "covers_differ", "is_common")  # Keys of the evidence that speak against a match.
UNNOTICED_COLOUR = 2  # Lab units: what saving a photo again may change.


@dataclass(frozen=True)
class Link:
    """Without photos, it is their barcode."""

    a: Listing
    b: Listing
    photos: tuple[int, int] | None = None
    match: Match | None = None  # None also when both show the very same file.
    doubts: tuple[str, ...] = ()  # Of PHOTO_DOUBTS.

    @property
    def sides(self) -> list[tuple[Listing, int]]:
        return list(zip((self.a, self.b), self.photos, strict=True)) if self.photos else []

    @property
    def is_one_file(self) -> bool:
        return self.photos is not None and self.match is None

    @property
    def score(self) -> float:
        return self.match.score if self.match else float(self.is_one_file)

    @property
    def flagged(self) -> bool:
        """By its photos."""
        return self.match.flagged if self.match else self.is_one_file

    @property
    def is_sure(self) -> bool:
        return self.match.is_sure if self.match else self.is_one_file

    @cached_property
    def text(self) -> TextEvidence:
        return compare(self.a.title, self.a.barcodes, self.b.title, self.b.barcodes)

    def as_finding(self, version: ModelVersion, **extra: Any) -> Finding:
        if self.match and self.photos and self.match.a != self.photos[0]:  # The transform has a direction.
            return replace(self, a=self.b, b=self.a, photos=self.photos[::-1]).as_finding(version, **extra)
        products, evidence = (self.a.id, self.b.id), self.text.as_json() | extra
        if not self.photos or (self.text.same_gtin and not self.flagged):
            return Finding(products, (None, None), self.score, self.text.same_gtin, version.pk, evidence)
        evidence |= photo_evidence(self.match) | {doubt: doubt in self.doubts for doubt in PHOTO_DOUBTS}
        kind = self.match.kind if self.match else MatchKind.SAME_PHOTO
        return Finding(products, self.photos, self.score, self.flagged, version.pk, evidence, kind, self.is_sure)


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
        "differences": evidence.differences,
    }
