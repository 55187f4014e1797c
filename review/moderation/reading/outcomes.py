"""What a merchant is told about a suspected or hidden listing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from catalog.models import Photo, Product
from review.moderation.actions import takedowns
from review.moderation.actions.appeals import main_ground
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import touching
from review.moderation.models import Appeal, CandidatePair, Dossier, HiddenAs, Kind, Verdict

MOST_LOOK_ALIKES = 5


@dataclass(frozen=True)
class Outcome:
    """All that the listing's merchant may know. Nothing here comes from another merchant's listing."""

    reason: str = ""  # Of HiddenAs. Empty while it is on display.
    note: str = ""
    kept: Product | None = None  # Only if it is their own.
    kept_is_hidden: bool = False
    photo: Photo | None = None  # Their own photo that matched.
    reasons: list[str] = field(default_factory=list)
    automatic: bool = False
    is_relisting: bool = False
    is_blocked_photo: bool = False
    appeal: Appeal | None = None
    look_alikes: Sequence[Product] = ()  # Their own listings that it waits to be compared with.

    @property
    def hidden(self) -> bool:
        return bool(self.reason)

    @property
    def look_alike_ids(self) -> list[int]:
        return [product.pk for product in self.look_alikes]

    @property
    def may_appeal(self) -> bool:
        return self.hidden and self.appeal is None

    @property
    def state(self) -> str:
        """An open page reloads when this changes."""
        return f"{self.reason}-{self.kept and self.kept.pk}-{self.appeal and self.appeal.status}"


def listing_for(user: User, product_id: int) -> Product:
    """Another merchant's listing is answered as if it did not exist."""
    return get_object_or_404(Product.objects.visible_to(user), pk=product_id)


def outcome_of(product: Product) -> Outcome:
    dossier = Dossier.objects.filter(product=product, is_live=True).select_related("kept").first()
    if not dossier or not dossier.hidden_as:
        latest = Appeal.objects.filter(dossier__product=product).order_by("-pk").first()
        return Outcome(appeal=latest, look_alikes=_own_look_alikes(product))
    if takedown := takedowns.in_force().filter(dossier=dossier).select_related("photo", "step").first():
        return Outcome(
            takedown.reason,
            takedown.note,
            photo=takedown.photo,
            automatic=bool(takedown.blocked_id and not takedown.step.user_id),
            is_blocked_photo=bool(takedown.blocked_id),
            appeal=dossier.appeals.filter(takedown=takedown).first(),
        )
    verdict = main_ground(dossier)
    is_own = dossier.kept and dossier.kept.merchant_id == product.merchant_id
    return Outcome(
        HiddenAs.DUPLICATE,
        kept=dossier.kept if is_own else None,
        kept_is_hidden=bool(is_own) and takedowns.in_force().filter(dossier__product=dossier.kept_id).exists(),
        photo=(verdict.low_photo if verdict.low_id == dossier.pk else verdict.high_photo) if verdict else None,
        reasons=verdict.evidence.get("reasons", []) if verdict else [],
        automatic=bool(verdict and verdict.source in Verdict.UNSEEN_SOURCES),
        is_relisting=bool(verdict and verdict.evidence.get("relisting") == dossier.pk),
        appeal=dossier.appeals.filter(takedown=None).first(),
    )


def open_pairs(product: Product) -> QuerySet[CandidatePair]:
    return CandidatePair.objects.pending().filter(touching([product.pk]), flagged=True).order_by("-score")


def _own_look_alikes(product: Product) -> list[Product]:
    pairs = open_pairs(product).filter(kind=Kind.SAME_MERCHANT)[:MOST_LOOK_ALIKES]
    others = {pk for pair in pairs for pk in pair.products} - {product.pk}
    return list(Product.objects.filter(pk__in=others).with_photos().order_by("pk"))
