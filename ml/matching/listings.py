"""Scores two listings as wholes, from the matches between their photos and from their titles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ml.matching.matcher import Match
from ml.model.folder import Model
from ml.model.listing_weights import Inputs
from ml.model.questions import MatchKind, Thresholds
from ml.titles.likeness import SAYS_NOTHING, TitleMatch

HALF_MATCH = 0.5  # The share of its threshold from which a match of photos is evidence for the listings.

_FURTHER_PHOTOS = 2
_ALIKE = (0.3, 1.0)  # The likenesses between which titles go from no evidence to all that they can give.
_INFORMATIVE = (SAYS_NOTHING, 7.0)  # Nats. From one word that many titles have to one rare word,
_SPECIFIC = (10.0, 22.0)  # and from "blue mug" to four or five telling words, which photos need not bear out.
_LEAST_SHARE = 0.3  # Of their weight, which the vaguest titles keep beside photos.


@dataclass(frozen=True, slots=True)
class Circumstances:
    titles: TitleMatch = TitleMatch()  # noqa: RUF009
    have_photos: bool = True
    one_merchant: bool = False
    barcodes_differ: bool = False


@dataclass(frozen=True, slots=True)
class Whole:
    score: float
    kind: MatchKind
    flagged: bool
    inputs: dict[str, float] = field(default_factory=dict)  # Empty where the best photos' match stands as it is.
    photo_reasons: Sequence[str] = ()  # Beyond those of the best photos.
    title_reasons: Sequence[str] = ()  # These quote the titles.


class ListingScorer:
    def __init__(self, model: Model, thresholds: Thresholds | None = None) -> None:
        self._model, self._thresholds = model, thresholds or model.thresholds

    def score(self, best: Match | None, others: Iterable[Match], around: Circumstances) -> Whole:
        """`others` are further matches between the two listings' photos, of which each photo counts once."""
        if best and best.kind == MatchKind.SAME_PHOTO and best.flagged:
            return Whole(best.score, best.kind, True)
        further = self._further(best, others) if best else []
        inputs = {"photo": best.score if best else 0.0, "more_photos": sum(further)} | _title_inputs(around)
        if best and best.evidence and (best.evidence.colour_differs or best.evidence.detail_differs):
            inputs = {}  # One shot of two variants. Their titles and other photos would be alike too.
        inputs = {name: round(value, 6) for name, value in inputs.items() if value}
        whole = self.rescore(best, inputs)
        if not whole.inputs:
            return whole
        count = len(further)
        photo_reasons = [["1 more photo is alike", f"{count} more photos are alike"][count > 1]] if count else []
        return Whole(whole.score, whole.kind, whole.flagged, whole.inputs, photo_reasons, _reasons(inputs, around))

    def rescore(self, best: Match | None, inputs: Inputs) -> Whole:
        """From the inputs that a pair has stored, and its best photos' match as it is now."""
        as_photo = Whole(best.score, best.kind, best.flagged) if best else None
        if as_photo and (
            inputs.keys() <= {"photo", "likeness"} or (as_photo.kind == MatchKind.SAME_PHOTO and as_photo.flagged)
        ):
            return as_photo
        inputs = {**inputs, "photo": best.score if best else 0.0}
        score = self._model.listing_weights.score(inputs, self._model.thresholds.same_product)
        if as_photo and as_photo.kind == MatchKind.SAME_PHOTO and score < max(self._thresholds):
            return as_photo
        return Whole(score, MatchKind.SAME_PRODUCT, score >= self._thresholds.same_product, inputs)

    def is_worth_a_look(self, around: Circumstances) -> bool:
        """Whether the titles would carry photos that match a little, and so propose the pair."""
        weak = Match(0, 0, 0, self._thresholds.same_product * HALF_MATCH)
        return self.score(weak if around.have_photos else None, (), around).flagged

    def is_evidence(self, match: Match) -> bool:
        return match.score >= self._thresholds.of(match.kind) * HALF_MATCH

    def _further(self, best: Match, others: Iterable[Match]) -> list[float]:
        used, scores = {best.a, best.b}, []
        for match in sorted(filter(self.is_evidence, others), key=lambda match: -match.score):
            # One picture that was not let count as the best match is a chart, a logo or the like.
            if used.isdisjoint((match.a, match.b)) and not (match.kind == MatchKind.SAME_PHOTO and match.flagged):
                used |= {match.a, match.b}
                scores.append(match.score)
        return scores[:_FURTHER_PHOTOS]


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
    if (swap := around.titles.swap) and inputs.keys() & {"variant", "variant_title_alone"}:
        return [f"titles differ as variants do: “{swap.ours}” and “{swap.theirs}”"]
    if "unrelated" in inputs:
        return ["unrelated titles"]
    if inputs.keys() & {"title", "own_title", "title_alone", "variant_title_alone"}:
        return ["same title" if around.titles.likeness > 0.995 else "similar titles"]
    return []


def _ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)
