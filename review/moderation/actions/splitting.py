"""Changes to a group that exists: the listing that it keeps, and splitting it."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from ml.wording import stored
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log
from review.moderation.ledger.dossiers import live_dossiers
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, quoted
from review.moderation.ledger.partition import Partition
from review.moderation.ledger.settling import settle
from review.moderation.ledger.statuses import recheck_listings
from review.moderation.models import Decision, Dossier, Step, Verdict

NOT_IN_GROUP = gettext_lazy("That listing is no longer in this group.")


def keep_listing(*, group: int, product_id: int, moderator: User) -> Step:
    with moderation_lock():
        (dossier,) = _members(group, [product_id])
        summary = stored("Keep {listing!s}", listing=stored("“{title}” ({sku})", title=dossier, sku=dossier.sku))
        step = log.start_step(Step.Action.KEEP, moderator, summary, dossier)
        choose(dossier, step)
        settle([dossier.pk])
        return step


def choose(dossier: Dossier, step: Step) -> None:
    step.details["chosen_before"] = dossier.chosen_in_id
    step.save(update_fields=["details"])
    Dossier.objects.filter(pk=dossier.pk).update(chosen_in=step)


def split_group(
    *, group: int, product_ids: Collection[int], decision: str, moderator: User, together: bool = False
) -> Step:
    """Takes listings out, as variants of the rest or other products. Only `together` do they stay one group."""
    with moderation_lock():
        if not product_ids:
            raise Refusal(_("Tick the listings that do not belong."))
        leaving = _members(group, product_ids)
        if not 0 < len(leaving) < Dossier.objects.filter(group=leaving[0].group, is_live=True).count():
            raise Refusal(_("Choose the listings that do not belong, and leave at least one in the group."))
        what = quoted(leaving[0]) if len(leaving) == 1 else stored("{count:,} listings", count=len(leaving))
        step = log.start_step(
            Step.Action.SPLIT,
            moderator,
            stored("Split off as {decision!s}: {what!s}", decision=decision, what=what),
            leaving[0],
        )
        split_off(leaving, decision, step, Verdict.Source.SPLIT, together=together)
        return step


def split_off(leaving: list[Dossier], decision: str, step: Step, source: str, *, together: bool = False) -> None:
    """Overturns each confirmation that crosses the cut, and mends what stays whole where it hung on one of those."""
    members = list(Dossier.objects.filter(group=leaving[0].group).order_by("-is_live", "pk"))
    gone = {dossier.pk for dossier in leaving}
    staying = [member for member in members if member.pk not in gone]
    partition = Partition()
    crossing, dissolved = [], []
    for link in Verdict.objects.standing().filter(low__in=members, high__in=members):
        if (link.low_id in gone) != (link.high_id in gone):
            crossing.append(link)
        elif link.low_id in gone and not together:
            dissolved.append(link)
        else:
            partition.join(link.low_id, link.high_id)
    drafts = [log.instead_of(link, decision) for link in crossing]
    for first, *others in [staying, leaving] if together else [staying]:
        for member in others:
            if not partition.together(first.pk, member.pk):
                partition.join(first.pk, member.pk)
                drafts.append(log.between(first, member, Decision.DUPLICATE))
    if not together:
        rejected = log.dossiers_of(crossing)
        drafts += [log.between(staying[0], each, decision) for each in leaving if each.pk not in rejected]
        if len(leaving) > 1:  # Whether they are copies of each other is now an open question.
            recheck_listings([dossier.product_id for dossier in leaving])
    log.write(step, drafts, source, withdraw=crossing + dissolved)


def _members(group: int, product_ids: Collection[int]) -> list[Dossier]:
    catch_up(product_ids)
    key = Dossier.objects.get(pk=group).group
    members = [dossier for dossier in live_dossiers(product_ids).values() if key and dossier.group == key]
    if not members or len(members) != len(set(product_ids)):
        raise Refusal(NOT_IN_GROUP)
    return sorted(members, key=lambda dossier: dossier.pk)
