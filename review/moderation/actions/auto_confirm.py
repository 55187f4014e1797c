"""Confirmations that nobody looks at one by one: in bulk, or by the auto-confirm rule."""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from django.db.models import Count, Max, Q, QuerySet

from catalog.models import ProductImage
from ml.evaluation.metrics import wilson_interval
from review.moderation.actions import background
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.actions.verdicts import fresh_pairs
from review.moderation.errors import Refusal
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import DOUBTS, CandidatePair, Decision, Rule, Step, Verdict
from review.moderation.reading import queue
from review.registry.models import ModelVersion

MOST_VERDICTS_MEASURED = 5000
IN_DOUBT = Q(*(("evidence__contains", {doubt: True}) for doubt in DOUBTS), _connector=Q.OR)


def undisputed(pairs: QuerySet[CandidatePair]) -> QuerySet[CandidatePair]:
    """Leaves out audit samples, and pairs that a moderator or the listings' text or other photos casts doubt on."""
    return pairs.filter(flagged=True, unsure_by=[]).exclude(IN_DOUBT)


def without_crowds(pairs: Iterable[CandidatePair]) -> list[CandidatePair]:
    """A photo on many listings may be a placeholder, which only a person can tell."""
    pairs = list(pairs)
    crowded = {
        crowd
        for crowd in {pair.crowd for pair in pairs if pair.crowd}
        if ProductImage.objects.filter(photo=crowd).order_by()[queue.CROWD - 1 :].exists()
        or CandidatePair.objects.pending().filter(crowd=crowd)[math.comb(queue.CROWD - 1, 2) :].exists()
    }
    return [pair for pair in pairs if pair.crowd not in crowded]


def newest_pair_id() -> int:
    return CandidatePair.objects.aggregate(newest=Max("pk"))["newest"] or 0


def confirm_all(*, filters: queue.Filters, up_to: int, moderator: User) -> Step:
    """Confirms every undisputed pair that matches, as one step. Pairs newer than `up_to` were not on offer."""
    if not filters.min_score:
        raise Refusal("Choose the lowest score to confirm.")
    return background.start(
        action=Step.Action.BULK,
        user=moderator,
        summary=f"Confirmed pairs in bulk from a score of {filters.min_score:.1%}",
        details={"filters": asdict(filters), "up_to": up_to},
    )


@batch_of(Step.Action.BULK)
def _confirm_batch(step: Step) -> bool:
    if not step.user:
        return False
    offered = undisputed(queue.free_for(step.user, queue.Filters(**step.details["filters"])))
    remaining = offered.filter(pk__gt=step.details.get("after", 0), pk__lte=step.details["up_to"])
    ids = list(remaining.order_by("pk").values_list("pk", flat=True)[:BATCH])
    pairs = without_crowds(pair for pair in fresh_pairs(ids) if pair.is_sure)
    log.write(step, log.confirmations(pairs), Verdict.Source.BULK)
    step.progress += len(pairs)
    step.details["after"] = max(ids, default=0)
    return len(ids) == BATCH


def active_model_id() -> int | None:
    return ModelVersion.objects.filter(is_active=True).values_list("pk", flat=True).first()


def current_rule() -> Rule | None:
    return Rule.objects.filter(is_on=True).first()


def turn_rule_on(*, min_score: float, kind: str, admin: User) -> Rule:
    with moderation_lock():
        turn_rule_off()
        return Rule.objects.create(min_score=min_score, kind=kind, model_version_id=active_model_id(), created_by=admin)


def turn_rule_off() -> None:
    with moderation_lock():
        Rule.objects.filter(is_on=True).update(is_on=False)


def apply_rule(pair_ids: list[int]) -> None:
    """Confirms those of the newly found pairs that the rule covers. The caller holds the lock."""
    rule = current_rule() if pair_ids else None
    if not rule or rule.model_version_id != active_model_id():
        return
    found = CandidatePair.objects.pending().filter(
        pk__in=pair_ids, is_sure=True, model_version_id=rule.model_version_id
    )
    covered = undisputed(queue.Filters(min_score=rule.min_score, kind=rule.kind).apply(found))
    drafts = log.confirmations(without_crowds(covered))
    # A pair whose verdict was once taken back is for a person to decide.
    taken_back = set(Verdict.objects.filter(low__in={draft.low_id for draft in drafts}).values_list("low", "high"))
    if drafts := [draft for draft in drafts if (draft.low_id, draft.high_id) not in taken_back]:
        step = Step.objects.create(action=Step.Action.BULK, summary=f"{rule} confirmed pairs", progress=len(drafts))
        log.write(step, drafts, Verdict.Source.RULE, rule=rule)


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
    verdicts = Verdict.objects.filter(
        pk__in=latest, model_version_id=active_model_id(), flagged=True, score__gte=min_score
    ).exclude(IN_DOUBT)
    if kind:
        verdicts = verdicts.filter(kind=kind)
    return TrackRecord(
        **verdicts.aggregate(judged=Count("pk"), confirmed=Count("pk", filter=Q(decision=Decision.DUPLICATE)))
    )
