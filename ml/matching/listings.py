"""Scores two listings as wholes, from the matches between their photos and from their titles."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ml.matching.matcher import Match
from ml.model.folder import Model
from ml.model.listing_weights import WEIGHED, Inputs
from ml.model.questions import MatchKind, Thresholds
from ml.titles.likeness import SAYS_NOTHING, TitleMatch
from ml.wording import stored

HALF_MATCH = 0.5  # The share of its threshold from which a match of photos is evidence for the listings.

_FURTHER_PHOTOS = 2
_FAINT = 0.1  # Photos that score less are not called similar.
_OF_VARIANTS = {"variant", "variant_title_alone"}
_ALIKE = (0.3, 1.0)  # The likenesses between which titles go from no evidence to all that they can give.
_INFORMATIVE = (SAYS_NOTHING, 7.0)  # Nats. From one word that many titles have to one rare word,
_SPECIFIC = (10.0, 22.0)  # and from "blue mug" to four or five telling words, which photos need not bear out.
_LEAST_SHARE = 0.3  # Of their weight, which the vaguest titles keep beside photos.


@dataclass(frozen=True, slots=True)
class Circumstances:
    titles: TitleMatch
    have_photos: bool = True
    one_merchant: bool = False
    barcodes_differ: bool = False

    @classmethod
    def of(cls, titles: TitleMatch, have_photos: bool, one_merchant: bool, *barcodes: Collection[str]) -> Circumstances:
        ours, theirs = barcodes
        return cls(titles, have_photos, one_merchant, bool(ours and theirs) and set(ours).isdisjoint(theirs))


@dataclass(frozen=True, slots=True)
class Whole:
    score: float
    kind: MatchKind
    flagged: bool
    inputs: dict[str, float]  # Only "photo" where the best photos' match stands as it is.
    about_titles: Sequence[str] = ()  # These may quote them.

    def photo_reasons(self, of_best_match: Sequence[str]) -> list[str]:
        is_faint = "likeness" in self.inputs and self.inputs["photo"] < _FAINT
        return [
            *([stored("different photos")] if is_faint else of_best_match),
            *[stored("more photos are alike")] * ("more_photos" in self.inputs),
        ]

    def title_reasons(self, beside_conflicts: bool) -> list[str]:
        """A conflict of numbers that is named anyway is not named twice."""
        return [] if beside_conflicts and not self.inputs.keys().isdisjoint(_OF_VARIANTS) else list(self.about_titles)


class ListingScorer:
    def __init__(self, model: Model, thresholds: Thresholds | None = None) -> None:
        self._model, self._thresholds = model, thresholds or model.thresholds

    def score(self, best: Match | None, others: Sequence[Match], around: Circumstances) -> Whole:
        """`others` are all matches between the two listings' photos, of which each photo counts once."""
        if best and _is_copy(best):
            return self._weighed(best, {}, ())
        inputs = {"more_photos": self._further(best, others) if best else 0} | _title_inputs(around)
        inputs = {name: round(value, 6) for name, value in inputs.items() if value}
        if any(map(_shows_variants, others)):
            inputs = _against(inputs)
        return self._weighed(best, inputs, _reasons(inputs, around))

    def rescore(self, best: Match | None, earlier: Whole | None) -> Whole:
        """From the inputs that a pair has stored, and its best photos' match as it is now."""
        return self._weighed(best, earlier.inputs, earlier.about_titles) if earlier else self._weighed(best, {}, ())

    def are_titles_enough(self, around: Circumstances) -> bool:
        """Even if no photos match. Such titles propose the pair."""
        return around.titles.likeness > _ALIKE[0] and self.score(None, (), around).flagged

    def is_evidence(self, match: Match) -> bool:
        return match.score >= self._thresholds.of(match.kind) * HALF_MATCH

    def _weighed(self, best: Match | None, inputs: Inputs, about_titles: Sequence[str]) -> Whole:
        photo = {"photo": best.score if best else 0.0}
        if best and _shows_variants(best):
            inputs = _against(inputs)
        score = self._model.listing_weights.score({**inputs, **photo}, self._model.thresholds.same_product)
        # Nothing lowers one picture's match, and only enough for either kind of pair raises it.
        if best and (
            _is_copy(best)
            or inputs.keys().isdisjoint(WEIGHED)
            or (best.kind == MatchKind.SAME_PHOTO and score < max(self._thresholds))
        ):
            return Whole(best.score, best.kind, best.flagged, photo)
        flagged = score >= self._thresholds.same_product
        return Whole(score, MatchKind.SAME_PRODUCT, flagged, {**inputs, **photo}, about_titles)

    def _further(self, best: Match, others: Sequence[Match]) -> float:
        used, scores = {best.a, best.b}, []
        for match in sorted(filter(self.is_evidence, others), key=lambda match: -match.score):
            # A copy that was not let count as the best match is of a chart, a logo or the like.
            if used.isdisjoint((match.a, match.b)) and not _is_copy(match):
                used |= {match.a, match.b}
                scores.append(match.score)
        return sum(scores[:_FURTHER_PHOTOS])


def _is_copy(match: Match) -> bool:
    return match.kind == MatchKind.SAME_PHOTO and match.flagged


def _shows_variants(match: Match) -> bool:
    """One shot, in two colours or with another detail. Titles and other photos would be alike all the same."""
    return not match.flagged and bool(
        match.evidence and (match.evidence.colour_differs or match.evidence.detail_differs)
    )


def _against(inputs: Inputs) -> dict[str, float]:
    return {name: inputs[name] for name in ("variant", "unrelated") if name in inputs}


def _title_inputs(around: Circumstances) -> dict[str, float]:
    titles = around.titles
    alike = _ramp(titles.likeness, *_ALIKE)
    informative = _ramp(titles.information, *_INFORMATIVE)
    strength = alike**2 * (3 - 2 * alike) * informative
    is_variant = titles.swap or around.barcodes_differ
    if not around.have_photos:
        is_variant = is_variant or (around.one_merchant and titles.is_reworded)
        return {"likeness": titles.likeness, "variant_title_alone" if is_variant else "title_alone": strength}
    specific = _ramp(titles.information, *_SPECIFIC)
    if is_variant:
        return {"variant": 1 if around.barcodes_differ else specific}
    strength *= _LEAST_SHARE + (1 - _LEAST_SHARE) * specific
    name = "own_title" if around.one_merchant else "title"
    return {"likeness": titles.likeness * bool(strength), name: strength, "unrelated": float(titles.is_unrelated)}


def _reasons(inputs: Inputs, around: Circumstances) -> list[str]:
    if (swap := around.titles.swap) and inputs.keys() & _OF_VARIANTS:
        return [stored("titles differ as variants do: “{ours}” and “{theirs}”", ours=swap.ours, theirs=swap.theirs)]
    if "unrelated" in inputs:
        return [stored("unrelated titles")]
    if inputs.keys() & {"title", "own_title", "title_alone", "variant_title_alone"}:
        return [stored("same title") if around.titles.likeness > 0.995 else stored("similar titles")]
    return []


def _ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)
