"""Sends a small share of verdicts to a second person, to measure how far moderators agree."""

from collections.abc import Sequence
from datetime import timedelta
from random import choice
from random import random as draw

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from ml.wording import stored
from review.moderation.errors import Refusal
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, quoted
from review.moderation.models import Decision, Policy, SecondLook, Step, Verdict

LAPSES_AFTER = timedelta(days=14)


def draw_from(verdicts: Sequence[Verdict]) -> None:
    """verdicts: those of one step. One key on a group has one chance, however many verdicts it gives."""
    seen = [each for each in verdicts if each.decision != Decision.UNSURE and each.source != Verdict.Source.CHANGE]
    if seen and seen[0].source == Verdict.Source.GROUP:
        seen = [choice(seen)]
    share = Policy.current().second_look_share if seen else 0
    SecondLook.objects.bulk_create(SecondLook(verdict=verdict) for verdict in seen if draw() < share)


def waiting_for(user: User) -> QuerySet[SecondLook]:
    waiting = SecondLook.objects.filter(answered_in=None, verdict__created_at__gt=timezone.now() - LAPSES_AFTER)
    in_force = waiting.filter(verdict__stands=True, verdict__low__is_live=True, verdict__high__is_live=True)
    return in_force.exclude(verdict__moderator=user).select_related("verdict__low", "verdict__high")


def answer(*, look_id: int, decision: str, moderator: User) -> Step:
    with moderation_lock():
        if not (look := waiting_for(moderator).filter(pk=look_id).first()):
            raise Refusal(_("That second look is no longer needed, or the verdict is your own."))
        low, high = look.verdict.low, look.verdict.high
        summary = stored("Second look, {decision!s}: {listings!s}", decision=decision, listings=quoted(low, high))
        look.answered_in = step = log.start_step(Step.Action.SECOND_LOOK, moderator, summary, low, high)
        look.decision = decision
        look.save()
        return step


def set_share(share: float) -> None:
    with moderation_lock():
        policy = Policy.current()
        policy.pk, policy.second_look_share = None, share  # A new row, as for any change of policy.
        policy.save()
