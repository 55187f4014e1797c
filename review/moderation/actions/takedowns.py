"""Staff hide one listing, whatever the policy, and show it again."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from ml.wording import stored
from review.matching.models import BlockedPhoto, Offence
from review.moderation.actions import background, blocking
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log
from review.moderation.ledger.dossiers import ensure_dossiers, follow_listings
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, quoted
from review.moderation.ledger.settling import settle
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import Appeal, BlocklistMatch, Dossier, Step, Takedown


def in_force() -> QuerySet[Takedown]:
    return Takedown.objects.filter(lifted_in=None)


def hide(*, product_id: int, reason: str, moderator: User, note: str = "", block_photos: bool = False) -> Step:
    photos = blocking.prepare(product_id) if block_photos else []
    with moderation_lock():
        dossier = dossier_to_hide(product_id)
        won = dossier.appeals.filter(status=Appeal.Status.ACCEPTED, takedown__reason=reason)
        log.refuse_if_overruled(moderator, [appeal.decided_in_id for appeal in won if appeal.decided_in_id])
        step = start_hiding(dossier, reason, moderator)
        blocking.add(photos, dossier, reason, step)
        take_down(Takedown(dossier=dossier, reason=reason, note=note, step=step))
        return step


def dossier_to_hide(product_id: int) -> Dossier:
    catch_up([product_id])
    if not (dossier := ensure_dossiers([product_id]).get(product_id)):
        raise Refusal(_("This listing is retired or deleted, so it is not on display."))
    if earlier := in_force().filter(dossier=dossier).select_related("step__user").first():
        raise Refusal(
            _("This listing is already hidden, by %(author)s: %(reason)s.")
            % {"author": earlier.step.shown_author, "reason": earlier.get_reason_display().lower()}
        )
    return dossier


def start_hiding(dossier: Dossier, reason: str, user: User, how: str = stored("Hidden")) -> Step:
    with translation.override(None):
        offence = str(Offence(reason).label).lower()
    summary = stored("{how!s} ({offence!s}): {listing!s}", how=how, offence=offence, listing=quoted(dossier))
    return log.start_step(Step.Action.HIDE, user, summary, dossier)


def take_down(takedown: Takedown) -> None:
    takedown.save()
    BlocklistMatch.objects.filter(product=takedown.dossier.product_id, decided_in=None).delete()
    settle([takedown.dossier_id])


def show(*, product_id: int, moderator: User) -> Step:
    """Its photos stay on the blocklist, since other listings may be hidden for them."""
    with moderation_lock():
        catch_up([product_id])
        if not (takedown := in_force().filter(dossier__product=product_id).select_related("dossier").first()):
            raise Refusal(_("Staff have not hidden this listing. To bring a duplicate back, split it off its group."))
        step = log.start_step(
            Step.Action.SHOW,
            moderator,
            stored("Shown again: {listing!s}", listing=quoted(takedown.dossier)),
            takedown.dossier,
        )
        lift([takedown], step)
        return step


def lift(takedowns: Collection[Takedown], step: Step | None) -> None:
    """With no step, puts them back in force."""
    Takedown.objects.filter(pk__in=[takedown.pk for takedown in takedowns]).update(lifted_in=step)
    settle(follow_listings([takedown.dossier.product_id for takedown in takedowns]))


def decide_match(*, match_id: int, is_copy: bool, moderator: User) -> Step:
    """Settles a listing that may show a blocked photo."""
    with moderation_lock():
        catch_up(list(BlocklistMatch.objects.filter(pk=match_id).values_list("product", flat=True)))
        waiting = BlocklistMatch.waiting().select_related("blocked").defer("blocked__jpeg")
        if not (match := waiting.filter(pk=match_id).first()):
            raise Refusal(
                _("That match is no longer open: it was decided, its listing changed, or the block was lifted.")
            )
        if is_copy:
            return hide_copy(match, moderator)
        dossier = ensure_dossiers([match.product_id])[match.product_id]
        match.decided_in = step = log.start_step(
            Step.Action.DISMISS, moderator, stored("No blocked photo: {listing!s}", listing=quoted(dossier)), dossier
        )
        match.save()
        refresh_listings([match.product_id])
        return step


def hide_copy(match: BlocklistMatch, user: User) -> Step:
    dossier, reason = dossier_to_hide(match.product_id), match.blocked.reason
    match.decided_in = step = start_hiding(dossier, reason, user, stored("Hidden for a blocked photo"))
    match.save()
    take_down(Takedown(dossier=dossier, reason=reason, blocked=match.blocked, photo_id=match.photo_id, step=step))
    return step


def unblock(*, blocked_id: int, moderator: User) -> Step:
    """Also shows the listings that were hidden for copying it, but not the one that it came from."""
    with moderation_lock():
        if not (blocked := BlockedPhoto.objects.filter(pk=blocked_id, lifted_in=None).defer("jpeg").first()):
            raise Refusal(_("That photo is no longer on the blocklist."))
        summary = stored("Unblocked a photo of {listing!s}", listing=quoted(blocked.dossier))
        step = log.start_step(Step.Action.UNBLOCK, moderator, summary, blocked.dossier, state=Step.State.RUNNING)
        BlockedPhoto.objects.filter(pk=blocked_id).update(lifted_in=step)
        return background.advance(step.pk)


@batch_of(Step.Action.UNBLOCK)
def _release_batch(step: Step) -> bool:
    """Frees the listings that were hidden or asked about for the photos that this step took off the list."""
    takedowns = list(in_force().filter(blocked__lifted_in=step).select_related("dossier")[:BATCH])
    lift(takedowns, step)
    step.progress += len(takedowns)
    asked = list(BlocklistMatch.objects.filter(blocked__lifted_in=step, decided_in=None)[:BATCH])
    BlocklistMatch.objects.filter(pk__in=[match.pk for match in asked]).delete()
    refresh_listings([match.product_id for match in asked])
    return BATCH in (len(takedowns), len(asked))


def undo_batch(step: Step) -> bool:
    """Lifts what the step hid or blocked, and puts back what it lifted, unless something newer has its place."""
    if step.action == Step.Action.HIDE:
        step.blocked_photos.filter(lifted_in=None).update(lifted_in=step)
        lift(list(step.takedowns.filter(lifted_in=None)), step)
        is_unfinished = _release_batch(step)
    else:
        again = BlockedPhoto.objects.filter(sha256=OuterRef("sha256"), lifted_in=None)
        step.unblocked_photos.filter(~Exists(again), step__state__in=log.LIVE).update(lifted_in=None)
        newer = in_force().filter(dossier__product=OuterRef("dossier__product"))
        lifted = step.lifted_takedowns.filter(~Exists(newer), step__state__in=log.LIVE, blocked__lifted_in=None)
        lift(takedowns := list(lifted.select_related("dossier")[:BATCH]), None)
        is_unfinished = len(takedowns) == BATCH
    if step.user_id:  # What the site hid by itself is not asked about: undoing that is the answer.
        refresh_listings(list(step.blocklist_matches.values_list("product", flat=True)))
        step.blocklist_matches.update(decided_in=None)
    return is_unfinished
