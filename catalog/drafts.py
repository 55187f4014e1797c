"""What a product should become, and what that does to the one that is stored. All of it happens in memory."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any

from django.utils import timezone

from catalog.barcodes import all_canonical, canonical
from catalog.feeds import values
from catalog.limits import MAX_PHOTOS
from catalog.models import Product, Status
from catalog.photo_store import Accepted, Refused
from ml.wording import stored

DETAILS = ("title", "price", "currency", "gtin", "category", "url", "listed_at")
WRITTEN = (
    *DETAILS,
    "barcodes",
    "retired_at",
    "is_off_sale",
    "status",
    "status_reason",
    "photo_revision",
    "revised_at",
    "retry_urls",
)
NO_PHOTO = stored("The listing has no photo.")
ONLY_BLANK_PHOTOS = stored("Its photos are blank or of one colour, so there is nothing to compare.")


class Change(Enum):
    CREATED = "created"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@dataclass
class Draft:
    """Details that are not given stay as they are."""

    merchant_id: int
    sku: str
    details: dict[str, Any] = field(default_factory=dict)
    photos: Sequence[Accepted | Refused] = ()
    add: bool = False  # Add the photos to those it has, instead of replacing them.
    drop: Collection[int] = ()  # Ids of photos to take off.
    order: Sequence[int] = ()  # Ids of photos to put first.
    barcodes: Sequence[str] | None = None  # Those of all its variants, where a feed gives them.
    on_sale: bool | None = None
    by_operator: bool = False  # Its `listed_at` is the marketplace's own record, not a merchant's claim.
    as_of: datetime | None = None  # When its import began. None for an edit by hand.
    is_retry: bool = False  # It only completes what an import said earlier.
    overtaken: Sequence[Refused] = ()  # Photos that came too late.
    # Asked once the stored product, if any, is locked. It may also raise.
    applies: Callable[[Product | None], bool] = lambda product: True

    @property
    def accepted(self) -> list[Accepted]:
        return [photo for photo in self.photos if isinstance(photo, Accepted)]

    @property
    def refused(self) -> list[Refused]:
        return [photo for photo in self.photos if isinstance(photo, Refused)]


class Edit:
    """Applies a draft to its product."""

    def __init__(self, draft: Draft, known: Product | None, old_photos: list[Accepted]) -> None:
        self.old_photos = old_photos
        self.refused = [*draft.refused, *draft.overtaken]
        self.photos = self._choose_photos(draft)
        self.product = product = known or Product(
            merchant_id=draft.merchant_id, sku=draft.sku, title=draft.sku, photo_revision=0
        )
        before = {name: getattr(product, name) for name in WRITTEN}
        self._set_details(draft)
        if draft.photos or self.photos != old_photos:
            failed = [refusal.name for refusal in draft.refused if draft.as_of and values.is_web_address(refusal.name)]
            product.retry_urls = failed or None
        if draft.on_sale is not None:
            product.is_off_sale = not draft.on_sale
        was_live = known is not None and before["retired_at"] is None
        self.is_withdrawn = was_live and product.is_off_sale
        is_revised = (
            known is None
            or (not was_live and not product.is_off_sale)
            or (product.gtin, product.barcodes) != (before["gtin"], before["barcodes"])
            or photo_ids(self.photos) != photo_ids(old_photos)
        )
        self.needs_check = is_revised and not product.is_off_sale
        self.is_refiled = was_live and any(
            getattr(product, name) != before[name] for name in ("title", "category", "listed_at")
        )
        is_dated = draft.by_operator and product.listed_at != before["listed_at"]
        self.operators_date = product.listed_at if is_dated else None
        product.retired_at = (product.retired_at or timezone.now()) if product.is_off_sale else None
        fault = self._fault()
        if is_revised:
            product.photo_revision += 1
            product.revised_at = timezone.now()
            product.status = Status.FAILED if fault else Status.PENDING if self.needs_check else Status.CLEAR
            product.status_reason = fault
        elif fault and draft.refused:
            product.status_reason = fault
        same = self.photos == old_photos and all(getattr(product, name) == before[name] for name in WRITTEN)
        self.change = Change.CREATED if known is None else Change.UNCHANGED if same else Change.UPDATED

    def _set_details(self, draft: Draft) -> None:
        product, old_gtin = self.product, self.product.gtin
        for name, value in draft.details.items():
            if value or name not in ("title", "listed_at"):  # These two cannot be cleared.
                setattr(product, name, value)
        if draft.barcodes is not None:
            product.barcodes = all_canonical([product.gtin, *draft.barcodes])
        elif product.gtin != old_gtin:  # A corrected barcode leaves the variants' as they are.
            variants = set(product.barcodes) - {canonical(old_gtin)}
            product.barcodes = all_canonical([product.gtin, *variants]) if product.gtin else []

    def _choose_photos(self, draft: Draft) -> list[Accepted]:
        kept = [old for old in self.old_photos if old.photo.pk not in draft.drop]
        # A file's photo that cannot be had now may be the stored one of its name.
        stand_ins = {old.name: old for old in kept if draft.as_of}
        found = [
            Accepted(_stored_name(new.name), new.photo)
            if isinstance(new, Accepted)
            else stand_ins.get(_stored_name(new.name))
            for new in draft.photos
        ]
        given = [photo for photo in found if photo]
        # Any other refused photo may stand for any stored one, so only a complete set takes photos away.
        is_new_set = given and not draft.add and (all(found) or photo_ids(kept) <= photo_ids(given))
        distinct: dict[int, Accepted] = {}
        for accepted in given if is_new_set else (*kept, *given):
            distinct.setdefault(accepted.photo.pk, accepted)
        photos = list(distinct.values())
        cause = stored("the product already has the limit of {limit} photos", limit=MAX_PHOTOS)
        self.refused += [Refused(extra.name, cause) for extra in photos[MAX_PHOTOS:]]
        order = list(draft.order)
        return sorted(photos[:MAX_PHOTOS], key=lambda one: [*order, one.photo.pk].index(one.photo.pk))

    def _fault(self) -> str:
        if any(not accepted.photo.is_blank for accepted in self.photos):
            return ""
        if self.photos:
            return ONLY_BLANK_PHOTOS
        return unreadable(self.refused) if self.refused else NO_PHOTO


def unreadable(refused: Sequence[Refused]) -> str:
    return stored("No photo could be read. {causes!s}.", causes="; ".join(map(str, refused)))


def photo_ids(photos: Sequence[Accepted]) -> set[int]:
    return {accepted.photo.pk for accepted in photos}


def _stored_name(name: str) -> str:
    return values.text(name)[-255:]
