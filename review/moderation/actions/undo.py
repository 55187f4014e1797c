"""Takes back one step, or everything that a moderator or a rule decided in a period."""

from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.access import Role, has_role
from catalog.retelling import retold
from ml.wording import stored
from review.moderation.actions import background, discounts, placeholders, takedowns
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.errors import Refusal
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import LIVE, User
from review.moderation.ledger.settling import settle
from review.moderation.models import Appeal, CandidatePair, Decision, Dossier, Rule, Step, Verdict

# Older steps are undone from the history, so that a stray key cannot take back yesterday's work.
UNDO_KEY_REACH = timedelta(hours=12)
ABOUT_PHOTOS = (Step.Action.PLACEHOLDER, Step.Action.RESTORE)  # Any moderator may undo these.


def latest_step(user: User) -> Step | None:
    recent = Step.objects.filter(user=user, state__in=LIVE).exclude(action=Step.Action.POLICY).order_by("-pk").first()
    return recent if recent and recent.created_at > timezone.now() - UNDO_KEY_REACH else None


def may_undo(step: Step, user: User) -> bool:
    return step.user_id == user.pk or step.action in ABOUT_PHOTOS or has_role(user, Role.ADMIN)


def undo_step(*, step_id: int, user: User) -> Step:
    with moderation_lock():
        step = Step.objects.get(pk=step_id)
        if not may_undo(step, user):
            raise PermissionDenied(_("Only an admin may undo another person's step."))
        if step.action == Step.Action.POLICY:
            raise Refusal(_("To go back to the earlier policy, choose it again."))
        if step.state not in LIVE:
            raise Refusal(_("That step was already undone."))
        if later := _overtaken_by(step):
            raise Refusal(
                _("A later step by %(author)s changed what this one did, so undo that first. %(later)s")
                % {"author": later.shown_author, "later": retold(later)}
            )
        if step.action == Step.Action.APPEAL:
            log.refuse_if_overruled(user, [step.pk])
        step.state, step.undone_at, step.undone_by = Step.State.UNDOING, timezone.now(), user
        step.details.pop("after", None)
        # Checks add near copies of a marked photo to its step.
        marks = step.restored_photos if step.action == Step.Action.RESTORE else step.placeholders
        step.details["photos"] = list(marks.values_list("photo", flat=True))
        step.save()
        chosen = list(step.chosen.values_list("pk", flat=True))
        earlier_choice = Step.objects.filter(pk=step.details.get("chosen_before"), state__in=LIVE).first()
        Dossier.objects.filter(pk__in=chosen).update(chosen_in=earlier_choice)
        settle(chosen)
        step.placeholders.all().delete()
        step.restored_photos.update(restored_in=None)
        step.second_looks.update(decision="", answered_in=None)
        CandidatePair.objects.filter(unticked_in=step).update(unticked_in=None)
        # An accepted appeal lapses, and opens again as soon as its listing is hidden again.
        for appeal in step.appeals.select_related("dossier", "takedown"):
            appeal.status = Appeal.Status.OPEN if appeal.is_against_the_present else Appeal.Status.LAPSED
            appeal.reply, appeal.decided_in = "", None
            appeal.save()
        return background.advance(step.pk)


def _overtaken_by(step: Step) -> Step | None:
    """A later step that has confirmed listings in place of this one's verdicts, or left nothing of it to undo."""
    overturned = step.verdicts.filter(stands=False).values("withdrawn_in")
    later = Step.objects.filter(pk__in=overturned, state__in=LIVE).order_by("-pk")
    if step.verdicts.filter(stands=True).exists():
        later = later.filter(
            Exists(Verdict.objects.filter(step=OuterRef("pk"), stands=True, decision=Decision.DUPLICATE))
        )
    hidden_again = takedowns.in_force().filter(dossier__in=step.lifted_takedowns.values("dossier"))
    if step.action != Step.Action.UNBLOCK and (takedown := hidden_again.first()):
        return takedown.step
    return later.first()


def outcome(step: Step) -> str:
    """Of an undo, for whoever asked for it."""
    if step.is_unfinished:
        return _("Being undone in the background. %(step)s") % {"step": retold(step)}
    still_together = step.verdicts.filter(decision=Decision.DUPLICATE, low__group=F("high__group"))
    ends = Q(pk__in=still_together.values("low")) | Q(pk__in=still_together.values("high"))
    is_a_confirmation = step.action in (Step.Action.DECIDE, Step.Action.BULK)
    if is_a_confirmation and (hidden := Dossier.objects.filter(ends, kept__isnull=False).count()):
        return _("Undone, but other verdicts keep %(hidden)s of its listings hidden. %(step)s") % {
            "hidden": f"{hidden:,}",
            "step": retold(step),
        }
    return _("Undone. %(step)s") % {"step": retold(step)}


@batch_of(Step.State.UNDOING)
def _undo_batch(step: Step) -> bool:
    given = list(step.verdicts.filter(stands=True).order_by("-pk")[:BATCH])
    struck = log.strike_out(given, step)
    restored = [] if len(given) == BATCH else list(_restorable(step)[:BATCH])
    Verdict.objects.filter(pk__in=[verdict.pk for verdict in restored]).update(stands=True)
    settle(log.dossiers_of(struck + restored))
    if BATCH in (len(given), len(restored)):
        return True
    return step.action in _UNDO_THE_REST and _UNDO_THE_REST[step.action](step)


_UNDO_THE_REST: dict[str, background.Batch] = {
    Step.Action.PLACEHOLDER: placeholders.reopen_batch,
    Step.Action.RESTORE: discounts.undo_batch,
    **dict.fromkeys(
        (Step.Action.HIDE, Step.Action.SHOW, Step.Action.UNBLOCK, Step.Action.DISMISS, Step.Action.APPEAL),
        takedowns.undo_batch,
    ),
}


def _restorable(step: Step) -> QuerySet[Verdict]:
    """What the step withdrew, unless that was undone in its own right, has no ground, or has been decided since."""
    newer = Verdict.objects.standing().filter(low=OuterRef("low"), high=OuterRef("high"))
    has_ground = (
        Q(rests_on=None) | Q(rests_on__stands=True) | Q(rests_on__withdrawn_in=step, rests_on__step__state__in=LIVE)
    )
    withdrawn = step.withdrawn.filter(has_ground, stands=False, step__state__in=LIVE)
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


def revertible(admin: User, *, moderator: int | None, rule: int | None, since: str, until: str) -> QuerySet[Verdict]:
    """Without the verdicts of appeals that overruled this admin."""
    lost = Verdict.objects.filter(moderator=admin.pk if admin else 0, withdrawn_in__action=Step.Action.APPEAL)
    verdicts = Verdict.objects.filter(stands=True, created_at__gte=since, created_at__lte=until).exclude(
        Exists(lost.filter(low=OuterRef("low"), high=OuterRef("high")))
    )
    return verdicts.filter(moderator=moderator) if moderator else verdicts.filter(rule=rule, rule__isnull=False)


def revert(*, author: User | Rule, since: datetime, until: datetime, admin: User) -> Step:
    """Withdraws the author's verdicts of that period, which puts their pairs back in the queue."""
    if since > until:
        raise ValidationError(_("The period ends before it begins."))
    scope = scope_of(author=author, since=since, until=until)
    start, end = (f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" for moment in (since, until))
    summary = stored("Reverted the verdicts of {author!s} from {start} to {end}", author=author, start=start, end=end)
    return background.start(action=Step.Action.REVERT, user=admin, summary=summary, details={"scope": scope})


@batch_of(Step.Action.REVERT)
def _revert_batch(step: Step) -> bool:
    verdicts = list(revertible(step.user, **step.details["scope"]).order_by("-pk")[:BATCH])
    settle(log.dossiers_of(log.strike_out(verdicts, step)))
    step.progress += len(verdicts)
    return len(verdicts) == BATCH
