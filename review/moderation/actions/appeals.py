"""A merchant's one appeal against a hidden listing."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from catalog.models import Product
from ml.wording import stored
from review.moderation.actions import takedowns
from review.moderation.actions.splitting import split_off
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, needs_a_second_person, quoted, start_step
from review.moderation.models import Appeal, AppealDecision, Decision, Dossier, Step, Verdict

LONGEST_MESSAGE = 2000


def grounds(dossier: Dossier) -> QuerySet[Verdict]:
    """The confirmations that hold this listing in its group."""
    confirmed = Verdict.objects.standing().filter(decision=Decision.DUPLICATE, is_contradicted=False)
    return confirmed.filter(Q(low=dossier) | Q(high=dossier))


def main_ground(dossier: Dossier) -> Verdict | None:
    """The confirmation against the kept listing, or else the one with the best score."""
    verdicts = grounds(dossier).select_related("low", "high", "low_photo", "high_photo")
    return max(verdicts, key=lambda verdict: (dossier.kept_id in verdict.products, verdict.score or 0), default=None)


def file_appeal(*, product: Product, message: str) -> Appeal:
    with moderation_lock():
        catch_up([product.pk])
        dossier = Dossier.objects.filter(product=product, is_live=True).first()
        takedown = takedowns.in_force().filter(dossier=dossier).first() if dossier else None
        if dossier and dossier.appeals.filter(takedown=takedown).exists():
            raise Refusal(_("This listing was already appealed."))
        if not dossier or not dossier.hidden_as:
            raise Refusal(_("This listing is not hidden, so there is nothing to appeal."))
        return Appeal.objects.create(dossier=dossier, takedown=takedown, message=message)


def may_decide(appeal: Appeal, user: User) -> bool:
    """Whoever hid the listing leaves its appeal to a second person, if the site has one."""
    if appeal.takedown_id:
        rows = takedowns.in_force().filter(pk=appeal.takedown_id).values_list("step__user", "blocked__step__user")
        return not needs_a_second_person(user, {judge for row in rows for judge in row})
    confirmers = grounds(appeal.dossier).values_list("moderator", "rests_on__moderator")
    return not needs_a_second_person(user, {judge for row in confirmers for judge in row})


def decide_appeal(*, appeal_id: int, decision: str, reply: str, moderator: User) -> Appeal:
    """`reject` or `duplicate` leaves the listing hidden. Any other shows it again, or takes it out of its group."""
    with moderation_lock():
        catch_up(list(Appeal.objects.filter(pk=appeal_id).values_list("dossier__product", flat=True)))
        appeal = Appeal.objects.select_related("dossier", "takedown").get(pk=appeal_id)
        if appeal.status != Appeal.Status.OPEN:
            raise Refusal(
                _("This appeal is already closed: %(status)s.") % {"status": appeal.get_status_display().lower()}
            )
        if not may_decide(appeal, moderator):
            raise Refusal(_("Your decision hid this listing, so its appeal goes to a second person."))
        is_rejected = decision in (AppealDecision.REJECT, AppealDecision.DUPLICATE)
        appeal.status = Appeal.Status.REJECTED if is_rejected else Appeal.Status.ACCEPTED
        summary = stored("Appeal {status!s}: {listing!s}", status=appeal.status, listing=quoted(appeal.dossier))
        appeal.decided_in = step = start_step(Step.Action.APPEAL, moderator, summary, appeal.dossier)
        appeal.reply = reply
        appeal.save()
        if not is_rejected and appeal.takedown:
            takedowns.lift([appeal.takedown], step)
        elif not is_rejected:
            rejection = Decision.DIFFERENT if decision == AppealDecision.ACCEPT else decision
            split_off([appeal.dossier], rejection, step, Verdict.Source.APPEAL)
        return appeal


def ground_of(appeal: Appeal) -> Verdict | None:
    """The confirmation that it is against, also once that is overturned."""
    if appeal.takedown_id:
        return None
    ever = Verdict.objects.filter(Q(low=appeal.dossier) | Q(high=appeal.dossier), decision=Decision.DUPLICATE)
    return main_ground(appeal.dossier) or ever.filter(created_at__lt=appeal.created_at).order_by("-pk").first()
