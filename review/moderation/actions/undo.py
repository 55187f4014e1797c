"""Takes back one step, or everything that a moderator or a rule decided in a period."""

from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from catalog.access import Role, has_role
from review.moderation.actions import background, placeholders
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.errors import Refusal
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import settle
from review.moderation.models import Appeal, Decision, Dossier, Rule, Step, Verdict

# Older steps are undone from the history, so that a stray key cannot take back yesterday's work.
UNDO_KEY_REACH = timedelta(hours=12)
LIVE = (Step.State.RUNNING, Step.State.DONE)


def latest_step(user: User) -> Step | None:
    recent = Step.objects.filter(user=user, state__in=LIVE).exclude(action=Step.Action.POLICY).order_by("-pk").first()
    return recent if recent and recent.created_at > timezone.now() - UNDO_KEY_REACH else None


def may_undo(step: Step, user: User) -> bool:
    return step.user_id == user.pk or step.action == Step.Action.PLACEHOLDER or has_role(user, Role.ADMIN)


def undo_step(*, step_id: int, user: User) -> Step:
    with moderation_lock():
        step = Step.objects.get(pk=step_id)
        if not may_undo(step, user):
            raise PermissionDenied("Only an admin may undo another person's step.")
        if step.action == Step.Action.POLICY:
            raise Refusal("To go back to the earlier policy, choose it again.")
        if step.state not in LIVE:
            raise Refusal("That step was already undone.")
        step.state, step.undone_at, step.undone_by = Step.State.UNDOING, timezone.now(), user
        step.details.pop("after", None)
        # The matcher adds near copies of a placeholder to its step.
        step.details["photos"] = list(step.placeholders.values_list("photo", flat=True))
        step.save()
        chosen = list(step.chosen.values_list("pk", flat=True))
        earlier_choice = Step.objects.filter(pk=step.details.get("chosen_before"), state__in=LIVE).first()
        Dossier.objects.filter(pk__in=chosen).update(chosen_in=earlier_choice)
        settle(chosen)
        step.placeholders.all().delete()
        # An accepted appeal lapses, and opens again as soon as its listing is hidden again.
        step.appeals.filter(dossier__kept=None).update(status=Appeal.Status.LAPSED, reply="", decided_in=None)
        step.appeals.update(status=Appeal.Status.OPEN, reply="", decided_in=None)
        return background.advance(step.pk)


@batch_of(Step.State.UNDOING)
def _undo_batch(step: Step) -> bool:
    given = list(step.verdicts.filter(stands=True).order_by("-pk")[:BATCH])
    Verdict.objects.filter(pk__in=[v.pk for v in given]).update(stands=False, is_contradicted=False, withdrawn_in=step)
    restored = [] if len(given) == BATCH else list(_restorable(step)[:BATCH])
    Verdict.objects.filter(pk__in=[verdict.pk for verdict in restored]).update(stands=True)
    settle(log.dossiers_of(given + restored))
    if BATCH in (len(given), len(restored)):
        return True
    return step.action == Step.Action.PLACEHOLDER and placeholders.reopen_batch(step)


def _restorable(step: Step) -> QuerySet[Verdict]:
    """What the step withdrew, unless that was undone in its own right or its pair has been decided since."""
    newer = Verdict.objects.standing().filter(low=OuterRef("low"), high=OuterRef("high"))
    withdrawn = step.withdrawn.filter(stands=False, step__state__in=LIVE)
    return withdrawn.filter(~Exists(newer) | Q(decision=Decision.UNSURE)).order_by("pk")


def scope_of(*, author: User | Rule, since: datetime, until: datetime) -> dict[str, Any]:
    """The arguments of `revertible`, as JSON."""
    is_rule = isinstance(author, Rule)
    return {
        "moderator": None if is_rule else author.pk,
        "rule": author.pk if is_rule else None,
        "since": since.isoformat(),
        "until": min(until, timezone.now()).isoformat(),
    }


def revertible(*, moderator: int | None, rule: int | None, since: str, until: str) -> QuerySet[Verdict]:
    verdicts = Verdict.objects.filter(stands=True, created_at__gte=since, created_at__lte=until)
    return verdicts.filter(moderator=moderator) if moderator else verdicts.filter(rule=rule, rule__isnull=False)


def revert(*, author: User | Rule, since: datetime, until: datetime, admin: User) -> Step:
    """Withdraws the author's verdicts of that period, which puts their pairs back in the queue."""
    if since > until:
        raise ValidationError("The period ends before it begins.")
    scope = scope_of(author=author, since=since, until=until)
    start, end = (f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" for moment in (since, until))
    summary = f"Reverted the verdicts of {author} from {start} to {end}"
    return background.start(action=Step.Action.REVERT, user=admin, summary=summary, details={"scope": scope})


@batch_of(Step.Action.REVERT)
def _revert_batch(step: Step) -> bool:
    verdicts = list(revertible(**step.details["scope"]).order_by("-pk")[:BATCH])
    log.write(step, withdraw=verdicts)
    step.progress += len(verdicts)
    return len(verdicts) == BATCH
