"""What a threshold implies: precision, the size of the queue, and recall."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import Count, FloatField, Q, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce
from django.utils.translation import gettext as _

from ml.evaluation.metrics import wilson_interval
from ml.model.questions import MatchKind, Thresholds
from review.matching.neighbourhood import AUDIT_FLOOR
from review.moderation.errors import Refusal
from review.moderation.models import CandidatePair, Decision, Verdict
from review.registry.models import ModelVersion
from review.retraining import switching
from review.retraining.activation import current_assessment
from review.retraining.forecast import Estimate, Forecast

_IS_DUPLICATE = Q(decision=Decision.DUPLICATE)
_PAIR_KINDS = Q(match_kind=MatchKind.SAME_PHOTO), Q(match_kind=MatchKind.SAME_PRODUCT)
_VERDICT_KINDS = Q(evidence__contains={"same_photo": True}), ~Q(evidence__contains={"same_photo": True})
# How many pairs one stands for: an audit sample was drawn from many.
_WEIGHT = 1 / Coalesce(Cast(KT("evidence__audit_share"), FloatField()), 1.0)


@dataclass(frozen=True)
class Implications:
    thresholds: Thresholds
    precision: float | None  # None when no verdict can tell.
    verdicts: int  # Those that the precision rests on.
    queue_now: int
    queue: int | None  # None until a comparison has estimated it.
    new_pairs: int | None
    new_pairs_low: int | None
    new_pairs_high: int | None

    @property
    def withdrawn(self) -> int | None:
        return None if self.queue is None else self.queue_now + (self.new_pairs or 0) - self.queue


@dataclass(frozen=True)
class Recall:
    estimate: float
    low: float
    high: float
    audited: int
    missed: int  # Duplicates among the audited.
    floor: float  # Pairs that score less are never sampled.


def chosen(model: ModelVersion, asked: Mapping[str, float | None]) -> Thresholds:
    """`threshold` stands for both kinds. One that is not named stays as it is."""
    return Thresholds(
        *(
            asked.get(f"{name}_threshold") or asked.get("threshold") or old
            for name, old in model.thresholds._asdict().items()
        )
    )


def move(model: ModelVersion, thresholds: Thresholds) -> None:
    _demand_live(model)
    switching.move_threshold(model, thresholds)


def set_audit_share(model: ModelVersion, share: float) -> None:
    _demand_live(model)
    model.audit_share = share
    model.save(update_fields=["audit_share"])


def implications(model: ModelVersion, thresholds: Thresholds) -> Implications:
    pending = CandidatePair.objects.pending().filter(flagged=True)
    queue_now, assessment = pending.count(), current_assessment(model)
    forecast = Forecast.current(assessment.forecast) if assessment else None
    new = staying = None
    if model.is_active:
        staying = pending.filter(_reaching(thresholds, _PAIR_KINDS) | Q(evidence__same_gtin=True)).count()
    if model.is_active and not _lowered(model, thresholds):
        new = Estimate(0, 0, 0)
    elif forecast:
        new, found_again = forecast.flagged(thresholds)
        staying = min(round(found_again), queue_now) if staying is None else staying
    queue = None if staying is None or new is None else staying + new.likeliest
    return Implications(thresholds, *_precision(model, thresholds), queue_now, queue, *(new or [None] * 3))


def implied_recall(model: ModelVersion) -> Recall | None:
    """The share of duplicates that are flagged, among those that score above the audit floor."""
    judged = Verdict.objects.seen().filter(model_version_id=model.pk).values("flagged")
    counts = judged.annotate(count=Count("pk"), duplicates=Count("pk", filter=_IS_DUPLICATE), weight=Sum(_WEIGHT))
    counts = counts.annotate(duplicates_weight=Sum(_WEIGHT, filter=_IS_DUPLICATE, default=0))
    flagged, audits = (next((row for row in counts if row["flagged"] is kind), None) for kind in (True, False))
    if not flagged or not audits or not flagged["duplicates"]:
        return None
    # Moderators need not work through both kinds at one pace, so each rate also goes for pairs that nobody saw.
    pending = CandidatePair.objects.pending().filter(model_version_id=model.pk).values_list("flagged")
    waiting = dict(pending.annotate(weight=Sum(_WEIGHT)).values_list("flagged", "weight"))
    unseen = Verdict.objects.standing().filter(model_version_id=model.pk, source__in=Verdict.UNSEEN_SOURCES).count()
    found = flagged["duplicates"] / flagged["count"] * (flagged["weight"] + waiting.get(True, 0) + unseen)
    under = audits["weight"] + waiting.get(False, 0)
    missed_rate = audits["duplicates_weight"] / audits["weight"]
    least, most = wilson_interval(round(missed_rate * audits["count"]), audits["count"])
    estimate, low, high = (found / (found + under * rate) for rate in (missed_rate, most, least))
    return Recall(estimate, low, high, audits["count"], audits["duplicates"], min(model.thresholds) * AUDIT_FLOOR)


def _demand_live(model: ModelVersion) -> None:
    # Any other goes live with the threshold at which it was compared.
    if not model.is_active:
        raise Refusal(_("Only the live model's settings can be changed."), "not_live")


def _lowered(model: ModelVersion, thresholds: Thresholds) -> list[MatchKind]:
    return [kind for kind in MatchKind if thresholds.of(kind) < model.thresholds.of(kind)]


def _reaching(thresholds: Thresholds, kinds: tuple[Q, Q]) -> Q:
    return Q(kinds[0], score__gte=thresholds.same_photo) | Q(kinds[1], score__gte=thresholds.same_product)


def _precision(model: ModelVersion, thresholds: Thresholds) -> tuple[float | None, int]:
    """From verdicts that the model did not train on: those on its own pairs, and those held out."""
    own = Verdict.objects.seen().filter(model_version_id=model.pk, score__isnull=False)
    counted = own.filter(_reaching(thresholds, _VERDICT_KINDS))
    assessment = model.assessments.order_by("-pk").first()
    if assessment:
        scores = list(zip(assessment.verdict_ids, assessment.verdicts["after"], strict=True))
        # Those scores are on the one scale of the thresholds at which the model was compared.
        floors = (model.thresholds.on_one_scale(thresholds.of(kind), kind) for kind in MatchKind)
        for floor, of_kind in zip(floors, _VERDICT_KINDS, strict=True):
            counted |= Verdict.objects.seen().filter(of_kind, pk__in=[pk for pk, score in scores if score >= floor])
    if (
        model.is_active
        and _lowered(model, thresholds)
        and not counted.exclude(_reaching(model.thresholds, _VERDICT_KINDS)).exists()
    ):
        return None, 0  # Nobody has seen the pairs that a lower threshold would add.
    sums = counted.aggregate(count=Count("pk"), all=Sum(_WEIGHT), right=Sum(_WEIGHT, filter=_IS_DUPLICATE, default=0))
    return (sums["right"] / sums["all"] if sums["count"] else None), sums["count"]
