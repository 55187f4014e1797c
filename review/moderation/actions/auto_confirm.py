"""The rule that confirms new pairs, and how people have judged the pairs that it would take."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Q

from ml.evaluation.metrics import wilson_interval
from ml.wording import stored
from review.moderation.ledger import log, safeguards
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import CandidatePair, Decision, Rule, Step, Verdict
from review.moderation.reading import queue
from review.registry import versions
from review.registry.models import ModelVersion

MOST_VERDICTS_MEASURED = 5000


def is_paused(rule: Rule) -> bool:
    """Going back to its model does not wake it: an admin turns it on again."""
    its_model = ModelVersion.objects.filter(pk=rule.model_version_id or 0, is_active=True)
    return rule.is_on and not its_model.exclude(activated_at__gt=rule.created_at).exists()


def current_rule() -> Rule | None:
    return Rule.objects.filter(is_on=True).first()


def turn_rule_on(*, min_score: float, kind: str, admin: User) -> Rule:
    model = versions.active()
    with moderation_lock():
        turn_rule_off()
        return Rule.objects.create(min_score=min_score, kind=kind, model_version_id=model.pk, created_by=admin)


def turn_rule_off() -> None:
    with moderation_lock():
        if rule := current_rule():
            rule.is_on = False
            rule.save(update_fields=["is_on"])


def apply_rule(new_pairs: Sequence[CandidatePair]) -> None:
    """Confirms those that the rule covers. The caller holds the lock."""
    rule = current_rule() if new_pairs else None
    if not rule or is_paused(rule):
        return
    found = CandidatePair.objects.pending().filter(pk__in=[pair.pk for pair in new_pairs]).order_by("pk")
    covered = queue.Filters(min_score=rule.min_score, kind=rule.kind).apply(found)
    # Two listings that were ever judged, even if that was taken back, are for a person to decide.
    untouched = safeguards.never_judged(list(covered.filter(model_version_id=rule.model_version_id)), Q())
    if pairs := safeguards.fit_to_confirm_unseen(untouched):
        step = Step.objects.create(
            action=Step.Action.BULK, summary=stored("{rule!s} confirmed pairs", rule=rule), progress=len(pairs)
        )
        log.decide(step, pairs, Decision.DUPLICATE, Verdict.Source.RULE, rule)


@dataclass(frozen=True)
class TrackRecord:
    """How people decided the pairs that a rule would have confirmed."""

    judged: int
    confirmed: int

    @property
    def wrong(self) -> int:
        return self.judged - self.confirmed

    @property
    def precision(self) -> float | None:
        return self.confirmed / self.judged if self.judged else None

    @property
    def lowest_likely(self) -> float | None:
        """The lower end of the 95% Wilson interval: 5 right out of 5 promises little."""
        return wilson_interval(self.confirmed, self.judged)[0] if self.judged else None


def track_record(*, min_score: float, kind: str = "") -> TrackRecord:
    """Measured on the latest verdicts, and only on the active model's scores."""
    latest = Verdict.objects.seen().order_by("-pk").values("pk")[:MOST_VERDICTS_MEASURED]
    live_model = ModelVersion.objects.filter(is_active=True).values("pk")
    verdicts = Verdict.objects.filter(
        pk__in=latest, model_version_id__in=live_model, was_routine=True, score__gte=min_score
    )
    if kind:
        verdicts = verdicts.filter(kind=kind)
    return TrackRecord(
        **verdicts.aggregate(judged=Count("pk"), confirmed=Count("pk", filter=Q(decision=Decision.DUPLICATE)))
    )
