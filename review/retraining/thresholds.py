"""What a threshold implies: precision, the size of the queue, and recall."""

from dataclasses import dataclass

from django.db.models import Count, FloatField, Q, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from ml.evaluation.metrics import wilson_interval
from ml.model.questions import Thresholds
from review.matching.neighbourhood import AUDIT_FLOOR
from review.moderation.errors import Refusal
from review.moderation.models import CandidatePair, Decision, Verdict
from review.registry.models import ModelVersion
from review.retraining import switching
from review.retraining.activation import current_assessment

_IS_DUPLICATE = Q(decision=Decision.DUPLICATE)
# How many pairs one stands for: an audit sample was drawn from many.
_WEIGHT = 1 / Coalesce(Cast(KT("evidence__audit_share"), FloatField()), 1.0)


@dataclass(frozen=True)
class Implications:
    threshold: float
    precision: float | None  # None when no verdict can tell.
    verdicts: int  # Those that the precision rests on.
    queue_now: int
    queue: int | None  # None until a comparison has estimated it.
    new_pairs: int | None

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


def move(model: ModelVersion, threshold: float) -> None:
    _demand_live(model)
    switching.move_threshold(model, Thresholds(threshold, threshold))


def set_audit_share(model: ModelVersion, share: float) -> None:
    _demand_live(model)
    model.audit_share = share
    model.save(update_fields=["audit_share"])


def implications(model: ModelVersion, threshold: float) -> Implications:
    assessment = current_assessment(model)
    pending = CandidatePair.objects.pending().filter(flagged=True)
    queue_now = pending.count()
    new_pairs = staying = None
    if assessment:
        _, new_pairs, share = min(assessment.forecast, key=lambda row: abs(row[0] - threshold))
        staying = round(queue_now * share)
    if model.is_active:
        staying = pending.filter(Q(score__gte=threshold) | Q(evidence__same_gtin=True)).count()
        new_pairs = 0 if threshold >= model.threshold else new_pairs
    queue = None if staying is None or new_pairs is None else staying + new_pairs
    return Implications(threshold, *_precision(model, threshold), queue_now, queue, new_pairs)


def implied_recall(model: ModelVersion) -> Recall | None:
    """The share of duplicates that are flagged, among those that score above the audit floor."""
    judged = Verdict.objects.seen().filter(model_version_id=model.pk).values("flagged")
    counts = judged.annotate(count=Count("pk"), duplicates=Count("pk", filter=_IS_DUPLICATE), weight=Sum(_WEIGHT))
    flagged, audits = (next((row for row in counts if row["flagged"] is kind), None) for kind in (True, False))
    if not flagged or not audits or not flagged["duplicates"]:
        return None
    # Moderators need not work through both kinds at one pace, so each rate also goes for pairs that nobody saw.
    pending = CandidatePair.objects.pending().filter(model_version_id=model.pk).values_list("flagged")
    waiting = dict(pending.annotate(weight=Sum(_WEIGHT)).values_list("flagged", "weight"))
    unseen = Verdict.objects.standing().filter(model_version_id=model.pk, source__in=Verdict.UNSEEN_SOURCES).count()
    found = flagged["duplicates"] / flagged["count"] * (flagged["weight"] + waiting.get(True, 0) + unseen)
    under = audits["weight"] + waiting.get(False, 0)
    least, most = wilson_interval(audits["duplicates"], audits["count"])
    estimate, low, high = (
        found / (found + under * rate) for rate in (audits["duplicates"] / audits["count"], most, least)
    )
    return Recall(estimate, low, high, audits["count"], audits["duplicates"], model.threshold * AUDIT_FLOOR)


def _demand_live(model: ModelVersion) -> None:
    # Any other goes live with the threshold at which it was compared.
    if not model.is_active:
        raise Refusal("Only the live model's settings can be changed.", "not_live")


def _precision(model: ModelVersion, threshold: float) -> tuple[float | None, int]:
    """From verdicts that the model did not train on: those on its own pairs, and those held out."""
    own = Verdict.objects.seen().filter(model_version_id=model.pk, score__isnull=False)
    counted = own.filter(score__gte=threshold)
    assessment = model.assessments.order_by("-pk").first()
    if assessment:
        scores = zip(assessment.verdict_ids, assessment.verdicts["after"], strict=True)
        held_out = Verdict.objects.seen().filter(pk__in=[pk for pk, score in scores if score >= threshold])
        counted |= held_out
    if model.is_active and threshold < model.threshold and not counted.filter(score__lt=model.threshold).exists():
        return None, 0  # Nobody has seen the pairs that a lower threshold would add.
    sums = counted.aggregate(count=Count("pk"), all=Sum(_WEIGHT), right=Sum(_WEIGHT, filter=_IS_DUPLICATE, default=0))
    return (sums["right"] / sums["all"] if sums["count"] else None), sums["count"]
