"""Puts a new policy into force, for the groups and pairs that exist as well."""

from dataclasses import dataclass

from django.db.models import QuerySet

from ml.wording import stored
from review.moderation.actions import background
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.ledger.effects import Effect
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import refresh_pairs, settle
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import CandidatePair, Dossier, Kind, Policy, Step, Treatment
from review.moderation.reading.queue import count_some

PAIR_BATCH = 1000
MOST_GROUPS_PREVIEWED = 2000


@dataclass(frozen=True)
class Preview:
    policy: Policy
    effect: Effect
    is_whole: bool  # Otherwise it covers the newest groups only.
    pairs_closed: int  # Counted as far as the queue's own count goes.
    pairs_opened: int


def preview(*, same_merchant: str, cross_merchant: str) -> Preview:
    policy = Policy(same_merchant=same_merchant, cross_merchant=cross_merchant)
    leaders = Dossier.objects.filter(group_size__gt=1).order_by("-pk").values_list("product", flat=True)
    listings = list(leaders[: MOST_GROUPS_PREVIEWED + 1])
    effect = Forecast(listings[:MOST_GROUPS_PREVIEWED]).of_policy(policy)
    return Preview(policy, effect, len(listings) <= MOST_GROUPS_PREVIEWED, *map(count_some, _out_of_step(policy)))


def _out_of_step(policy: Policy) -> tuple[QuerySet[CandidatePair], QuerySet[CandidatePair]]:
    """The pairs that the policy takes out of the queue, and those that it puts back."""
    ignored = [kind for kind in Kind if policy.treatment(kind) == Treatment.IGNORE]
    return (
        CandidatePair.objects.pending().filter(kind__in=ignored),
        CandidatePair.objects.filter(status=CandidatePair.Status.IGNORED).exclude(kind__in=ignored),
    )


def set_policy(*, same_merchant: str, cross_merchant: str, admin: User) -> Step:
    with moderation_lock():
        share = Policy.current().second_look_share
        policy = Policy.objects.create(
            same_merchant=same_merchant, cross_merchant=cross_merchant, second_look_share=share
        )
        return background.start(
            action=Step.Action.POLICY, user=admin, summary=stored("Policy set to {policy!s}", policy=policy)
        )


@batch_of(Step.Action.POLICY)
def _apply_batch(step: Step) -> bool:
    policy = Policy.current()
    # A group's key is fixed by its verdicts, whereas its first listing may change as this runs.
    later = Dossier.objects.filter(group__gt=step.details.get("after", 0)).order_by("group")
    groups = [group for group in later.values_list("group", flat=True).distinct()[:BATCH] if group]
    if groups:
        settle(groups)
        step.details["after"] = groups[-1]
    pairs = [pair for moving in _out_of_step(policy) for pair in moving[:PAIR_BATCH]]
    refresh_listings(refresh_pairs(pairs, policy))
    step.progress += len(groups) + len(pairs)
    return len(groups) == BATCH or len(pairs) >= PAIR_BATCH
