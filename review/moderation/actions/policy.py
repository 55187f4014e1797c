"""Puts a new policy into force, for the groups and pairs that exist as well."""

from review.moderation.actions import background
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import refresh_pairs, settle
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import CandidatePair, Dossier, Kind, Policy, Step, Treatment

PAIR_BATCH = 1000


def set_policy(*, same_merchant: str, cross_merchant: str, admin: User) -> Step:
    with moderation_lock():
        policy = Policy.objects.create(same_merchant=same_merchant, cross_merchant=cross_merchant)
        return background.start(action=Step.Action.POLICY, user=admin, summary=f"Policy set to {policy}")


@batch_of(Step.Action.POLICY)
def _apply_batch(step: Step) -> bool:
    policy = Policy.current()
    # A group's key is fixed by its verdicts, whereas its first listing may change as this runs.
    later = Dossier.objects.filter(group__gt=step.details.get("after", 0)).order_by("group")
    groups = [group for group in later.values_list("group", flat=True).distinct()[:BATCH] if group]
    if groups:
        settle(groups)
        step.details["after"] = groups[-1]
    ignored = [kind for kind in Kind if policy.treatment(kind) == Treatment.IGNORE]
    pairs = [
        *CandidatePair.objects.pending().filter(kind__in=ignored)[:PAIR_BATCH],
        *CandidatePair.objects.filter(status=CandidatePair.Status.IGNORED).exclude(kind__in=ignored)[:PAIR_BATCH],
    ]
    refresh_listings(refresh_pairs(pairs, policy))
    step.progress += len(groups) + len(pairs)
    return len(groups) == BATCH or len(pairs) >= PAIR_BATCH
