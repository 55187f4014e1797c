"""Confirms, as one step, every pair that matches some filters and needs no look."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from ml.wording import stored
from review.moderation.actions import background
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.actions.verdicts import fresh_pairs, untick
from review.moderation.errors import Refusal
from review.moderation.ledger import log, safeguards
from review.moderation.ledger.effects import Effect
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import CandidatePair, Decision, Step, Verdict
from review.moderation.reading import queue

MOST_COUNTED = 2000


@dataclass(frozen=True)
class Offer:
    pairs: list[CandidatePair]
    is_all: bool  # Otherwise these are the first, and more may follow.
    up_to: int
    effect: Effect


def newest_pair_id() -> int:
    return CandidatePair.objects.aggregate(newest=Max("pk"))["newest"] or 0


def offer(*, filters: queue.Filters, moderator: User, unticked: Collection[int] = ()) -> Offer:
    """What `confirm_all` would take."""
    with moderation_lock():
        up_to = newest_pair_id()
        ids = list(_candidates(filters, moderator).values_list("pk", flat=True)[: MOST_COUNTED + 1])
        pairs = safeguards.fit_to_confirm_unseen(_still_open(ids[:MOST_COUNTED]), unticked)
    effect = Forecast({product for pair in pairs for product in pair.products}).of_confirming(pairs)
    return Offer(pairs, len(ids) <= MOST_COUNTED, up_to, effect)


def confirm_all(
    *,
    filters: queue.Filters,
    up_to: int,
    moderator: User,
    offered: Sequence[int] | None = None,
    unticked: Collection[int] = (),
) -> Step:
    """Takes just the `offered` pairs, if the offer named them all. Pairs newer than `up_to` were not on offer."""
    if not filters.min_score:
        raise Refusal(_("Choose the lowest score to confirm."))
    with moderation_lock():
        step = Step.objects.create(
            action=Step.Action.BULK,
            state=Step.State.RUNNING,
            user=moderator,
            summary=stored("Confirmed pairs in bulk from a score of {min_score:.1%}", min_score=filters.min_score),
            details={"filters": asdict(filters), "up_to": up_to, "offered": offered},
        )
        untick(unticked, step)
        return background.advance(step.pk)


def _candidates(filters: queue.Filters, moderator: User) -> QuerySet[CandidatePair]:
    return safeguards.undisputed(queue.free_for(moderator, filters)).filter(is_sure=True).order_by("pk")


def _still_open(pair_ids: Collection[int]) -> list[CandidatePair]:
    return [pair for pair in fresh_pairs(pair_ids) if pair.status == CandidatePair.Status.PENDING]


@batch_of(Step.Action.BULK)
def _confirm_batch(step: Step) -> bool:
    if not step.user:
        return False
    after, offered = step.details.get("after", 0), step.details.get("offered")
    candidates = _candidates(queue.Filters(**step.details["filters"]), step.user)
    remaining = candidates.filter(pk__gt=after, pk__lte=step.details["up_to"])
    if offered is None:
        ids = taken = list(remaining.values_list("pk", flat=True)[:BATCH])
    else:
        ids = sorted(pk for pk in offered if pk > after)[:BATCH]
        taken = list(remaining.filter(pk__in=ids).values_list("pk", flat=True))
    log.decide(step, safeguards.fit_to_confirm_unseen(_still_open(taken)), Decision.DUPLICATE, Verdict.Source.BULK)
    # A pair counts too if it follows from those of an earlier batch.
    pairs = list(CandidatePair.objects.filter(pk__in=ids))
    known = Knowledge.of(pairs)
    step.progress += sum(known.group_of(pair.low_id) == known.group_of(pair.high_id) for pair in pairs)
    step.details["after"] = max(ids, default=0)
    if len(ids) < BATCH and offered and (changed := len(offered) - step.progress):
        step.summary += ", " + stored(
            "apart from {count:,} that had changed or been taken since they were counted", count=changed
        )
    return len(ids) == BATCH
