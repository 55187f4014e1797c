"""What a merchant is told about a suspected or hidden listing, and their one appeal against it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from catalog.access import STAFF
from catalog.models import Photo, Product
from review.moderation.actions.splitting import split_off
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, start_step
from review.moderation.ledger.settling import touching
from review.moderation.models import Appeal, CandidatePair, Decision, Dossier, Kind, Step, Verdict

LONGEST_MESSAGE = 2000
MOST_LOOK_ALIKES = 5


@dataclass(frozen=True)
class Outcome:
    """All that the listing's merchant may know. Nothing here comes from another merchant's listing."""

    hidden: bool = False
    kept: Product | None = None  # Only if it is their own.
    photo: Photo | None = None  # Their own photo that matched.
    reasons: list[str] = field(default_factory=list)
    automatic: bool = False
    appeal: Appeal | None = None
    look_alikes: Sequence[Product] = ()  # Their own listings that it waits to be compared with.

    @property
    def look_alike_ids(self) -> list[int]:
        return [product.pk for product in self.look_alikes]

    @property
    def may_appeal(self) -> bool:
        return self.hidden and self.appeal is None


def listing_for(user: User, product_id: int) -> Product:
    """Another merchant's listing is answered as if it did not exist."""
    return get_object_or_404(Product.objects.visible_to(user), pk=product_id)


def outcome_of(product: Product) -> Outcome:
    dossier = Dossier.objects.filter(product=product, is_live=True).select_related("kept").first()
    appeal = Appeal.objects.filter(dossier=dossier).first() if dossier else None
    if not dossier or not dossier.kept_id:
        return Outcome(appeal=appeal, look_alikes=_own_look_alikes(product))
    verdict = main_ground(dossier)
    return Outcome(
        hidden=True,
        kept=dossier.kept if dossier.kept and dossier.kept.merchant_id == product.merchant_id else None,
        photo=(verdict.low_photo if verdict.low_id == dossier.pk else verdict.high_photo) if verdict else None,
        reasons=verdict.evidence.get("reasons", []) if verdict else [],
        automatic=bool(verdict and verdict.source in Verdict.UNSEEN_SOURCES),
        appeal=appeal,
    )


def open_pairs(product: Product) -> QuerySet[CandidatePair]:
    return CandidatePair.objects.pending().filter(touching([product.pk]), flagged=True).order_by("-score")


def _own_look_alikes(product: Product) -> list[Product]:
    pairs = open_pairs(product).filter(kind=Kind.SAME_MERCHANT)[:MOST_LOOK_ALIKES]
    others = {pk for pair in pairs for pk in pair.products} - {product.pk}
    return list(Product.objects.filter(pk__in=others).with_photos().order_by("pk"))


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
        if dossier and Appeal.objects.filter(dossier=dossier).exists():
            raise Refusal("This listing was already appealed. New photos get a new check.")
        if not dossier or not dossier.kept_id:
            raise Refusal("This listing is not hidden, so there is nothing to appeal.")
        return Appeal.objects.create(dossier=dossier, message=message)


def may_decide(appeal: Appeal, user: User) -> bool:
    """Whoever hid the listing leaves its appeal to a second person, if the site has one."""
    judges = set(grounds(appeal.dossier).exclude(moderator=None).values_list("moderator", flat=True))
    others = get_user_model()._default_manager.filter(role__in=STAFF, is_active=True).exclude(pk__in=judges)
    return user.pk not in judges or not others.exists()


def decide_appeal(*, appeal_id: int, decision: str, reply: str, moderator: User) -> Appeal:
    """The decision `duplicate` rejects the appeal. Any other takes the listing out of its group."""
    with moderation_lock():
        catch_up(list(Appeal.objects.filter(pk=appeal_id).values_list("dossier__product", flat=True)))
        appeal = Appeal.objects.select_related("dossier").get(pk=appeal_id)
        if appeal.status != Appeal.Status.OPEN:
            raise Refusal(f"This appeal is already closed: {appeal.get_status_display().lower()}.")
        if not may_decide(appeal, moderator):
            raise Refusal("You confirmed this duplicate, so its appeal goes to a second person.")
        appeal.status = Appeal.Status.REJECTED if decision == Decision.DUPLICATE else Appeal.Status.ACCEPTED
        summary = f"Appeal {appeal.status}: “{appeal.dossier}”"
        appeal.decided_in = step = start_step(Step.Action.APPEAL, moderator, summary, appeal.dossier)
        appeal.reply = reply
        appeal.save()
        if appeal.status == Appeal.Status.ACCEPTED:
            split_off([appeal.dossier], decision, step, Verdict.Source.APPEAL)
        return appeal
