"""One reason to think that two listings are one product, and its form as a finding."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ml.compare.evidence import IDENTICAL
from ml.matching.listings import ListingScorer, Whole
from ml.matching.matcher import Match
from ml.titles.text import TextEvidence, compare
from ml.wording import stored
from review.matching.findings import Finding
from review.matching.listings import Listing
from review.registry.models import ModelVersion

PHOTO_DOUBTS = ("others_differ", "covers_differ", "is_common")  # Keys of the evidence that speak against a match.
UNNOTICED_COLOUR = 2  # Lab units: what saving a photo again may change.


@dataclass(frozen=True)
class Link:
    """Without photos, it is their barcode or their titles."""

    a: Listing
    b: Listing
    photos: tuple[int, int] | None = None
    match: Match | None = None  # None also when both show the very same file.
    doubts: tuple[str, ...] = ()  # Of PHOTO_DOUBTS.
    whole: Whole | None = None  # What titles and further photos make of the match.

    @property
    def sides(self) -> list[tuple[Listing, int]]:
        return list(zip((self.a, self.b), self.photos, strict=True)) if self.photos else []

    @property
    def is_one_file(self) -> bool:
        return self.photos is not None and self.match is None

    @property
    def score(self) -> float:
        if self.whole:
            return self.whole.score
        return self.match.score if self.match else float(self.is_one_file)

    @property
    def flagged(self) -> bool:
        """Whatever their barcodes."""
        if self.whole:
            return self.whole.flagged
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
        # Anew, since a stored pair's match may be another model's.
        match = Match.of_one_file(0, 0) if self.is_one_file else self.match
        whole = ListingScorer(version.load(), version.thresholds).rescore(match, self.whole)
        products = self.a.id, self.b.id
        evidence: dict[str, Any] = {**self.text.as_json(), **extra, "inputs": whole.inputs}
        if title_reasons := whole.title_reasons(beside_conflicts=bool(self.text.conflicts)):
            evidence["title_reasons"] = title_reasons
        if not self.photos or (self.text.same_gtin and not whole.flagged):
            flagged = whole.flagged or self.text.same_gtin
            return Finding(products, (None, None), whole.score, flagged, version.pk, evidence)
        evidence |= photo_evidence(self.match) | {doubt: doubt in self.doubts for doubt in PHOTO_DOUBTS}
        evidence["reasons"] = whole.photo_reasons(evidence.get("reasons", []))
        return Finding(
            products, self.photos, whole.score, whole.flagged, version.pk, evidence, whole.kind, self.is_sure
        )


def photo_evidence(match: Match | None) -> dict[str, Any]:
    """`identical` tells one picture from its colourways, for which `same_photo` holds too."""
    if match is None:
        return {
            "reasons": [stored("identical file")],
            "same_photo": True,
            "identical": True,
            "transform": IDENTICAL.transform,
        }
    if (evidence := match.evidence) is None:
        return {}
    return {
        "reasons": evidence.reasons(),
        "same_photo": evidence.same_photo,
        "identical": evidence.same_photo and evidence.colour_difference < UNNOTICED_COLOUR,
        "transform": evidence.transform,
        "differences": evidence.differences,
    }
