"""Puts a hidden listing's photos on the blocklist."""

from collections.abc import Collection

from django.db.models import Max
from django.utils.translation import gettext as _

from catalog.models import Photo, Product, ProductImage
from catalog.photo_store import thumbnail_jpeg
from review.matching.blocklist import MOST_BLOCKED
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.matching.models import BlockedPhoto, DiscountedPhoto, Offence
from review.matching.weighing import TELLING, Weight, weigh
from review.moderation.errors import Refusal
from review.moderation.ledger.settling import touching
from review.moderation.models import CandidatePair, Dossier, Match, Step
from review.registry import versions

MOST_EARLIER = 100


def blockable(product_id: int) -> list[Photo]:
    """Its photos that show the item, the cover first. Blocking a logo or a chart would hide innocent listings."""
    photos = [image.photo for image in ProductImage.objects.filter(product=product_id).select_related("photo")]
    gallery = SiteGallery(versions.active())
    weights = despite_lost_photos(lambda: weigh(gallery, [photo.pk for photo in photos]))
    usable = [photo for photo in photos if weights[photo.pk] != Weight.NONE]
    telling = [photo for photo in usable if weights[photo.pk] in TELLING] or usable[:1]
    shared = set(DiscountedPhoto.objects.filter(photo__in=telling, restored_in=None).values_list("photo", flat=True))
    return telling[:1] + [photo for photo in telling[1:] if photo.pk not in shared]


def prepare(product_id: int) -> list[BlockedPhoto]:
    """Unsaved rows. It reads files, so call it before taking the lock."""
    try:
        return [
            BlockedPhoto(sha256=photo.sha256, jpeg=thumbnail_jpeg(photo), is_cover=not place)
            for place, photo in enumerate(blockable(product_id))
        ]
    except FileNotFoundError as error:
        raise Refusal(_("One of this listing's photos has just been removed. Please look again.")) from error


def add(photos: Collection[BlockedPhoto], dossier: Dossier, reason: str, step: Step) -> None:
    if not photos:
        return
    if BlockedPhoto.objects.filter(lifted_in=None).count() + len(photos) > MOST_BLOCKED:
        raise Refusal(
            _("The blocklist is at its limit of %(limit)s photos. Lift some, or hide without blocking.")
            % {"limit": f"{MOST_BLOCKED:,}"}
        )
    newest = Product.objects.aggregate(newest=Max("pk"))["newest"]
    for photo in photos:
        photo.dossier, photo.reason, photo.step, photo.newest_listing = dossier, reason, step, newest
        photo.earlier_merchants = _earlier_merchants(dossier, photo.sha256) if reason == Offence.STOLEN else []
    BlockedPhoto.objects.bulk_create(photos, ignore_conflicts=True)


def _earlier_merchants(dossier: Dossier, sha256: str) -> list[int]:
    own = ProductImage.objects.filter(product=dossier.product_id, photo__sha256=sha256).first()
    if not own:
        return []
    pairs = CandidatePair.objects.filter(touching([own.product_id]), match_kind=Match.SAME_PHOTO)[:MOST_EARLIER]
    copies = {photo for pair in pairs if (own.product_id, own.photo_id) in pair.sides for _, photo in pair.sides}
    earlier = ProductImage.objects.filter(photo__in={own.photo_id, *copies}, shown_since__lte=own.shown_since)
    merchants = earlier.order_by("product_id").values_list("product__merchant", flat=True)[:MOST_EARLIER]
    return sorted(set(merchants) - {dossier.merchant_id})
