"""Every change to merchants and products. Pages, the API and imports all come through here."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.utils import timezone

from catalog.access import Role, has_role
from catalog.barcodes import all_canonical, canonical
from catalog.feeds import values
from catalog.limits import MAX_MERCHANT_NAME, MAX_PHOTOS, TOO_MANY_PHOTOS
from catalog.models import ImportProblem, Merchant, Product, ProductImage, Status
from catalog.photo_store import Accepted, PhotoPurged, Refused, Upload, purge_photos, store_photos
from catalog.signals import details_changed, merchant_removing, photos_added, products_removing

DETAILS = ("title", "price", "currency", "gtin", "category", "url", "listed_at")
_WRITTEN = (
    *DETAILS,
    "barcodes",
    "retired_at",
    "status",
    "status_reason",
    "photo_revision",
    "revised_at",
    "photos_as_of",
    "retry_urls",
)
OVERTAKEN = "the listing was given other photos after this import began"
NO_PHOTO = "The listing has no photo."
ONLY_BLANK_PHOTOS = "Its photos are blank or of one colour, so there is nothing to compare."


class Change(Enum):
    CREATED = "created"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@dataclass
class Draft:
    """What a product should become. Details that are not given stay as they are."""

    merchant_id: int
    sku: str
    details: dict[str, Any] = field(default_factory=dict)
    photos: Sequence[Accepted] = ()
    refused: Sequence[Refused] = ()
    add: bool = False  # Add the photos to those it has, instead of replacing them.
    drop: Collection[int] = ()  # Ids of photos to take off.
    retry_urls: list[str] = field(default_factory=list)
    by_operator: bool = False  # Its `listed_at` is the marketplace's own record, not a merchant's claim.
    barcodes: Sequence[str] | None = None  # Those of all its variants, where a feed gives them.
    as_of: datetime | None = None  # When its import began. Photos that were given later stay.


@dataclass(frozen=True)
class Saved:
    product: Product
    change: Change
    refused: Sequence[Refused] = ()


def merchant_named(name: str) -> Merchant:
    return Merchant.objects.get_or_create(name=name)[0]


def merchant_for(user: Any) -> Merchant:
    """The user's merchant. A new login takes over the merchant of its name, if a feed made one that has no login."""
    if merchant := Merchant.objects.filter(user=user).first():
        return merchant
    name = user.get_username()
    Merchant.objects.filter(name=name, user=None).update(user=user)
    taken = Merchant.objects.filter(name=name).exclude(user=user).exists()
    return Merchant.objects.get_or_create(user=user, defaults={"name": f"{name} ({user.pk})" if taken else name})[0]


def acting_merchant(user: Any, name: str = "") -> Merchant | None:
    """Whom the user acts for: a merchant for themselves, an admin for the merchant they name, if any."""
    name = values.text(name)
    if len(name) > MAX_MERCHANT_NAME:
        raise ValidationError({"merchant": f"The name is over the limit of {MAX_MERCHANT_NAME} characters."})
    if has_role(user, Role.ADMIN):
        return merchant_named(name) if name else None
    merchant = merchant_for(user)
    if name and name != merchant.name:
        raise PermissionDenied
    return merchant


def save_product(
    *,
    merchant: Merchant,
    sku: str,
    uploads: Sequence[Upload] = (),
    add: bool = False,
    drop: Collection[int] = (),
    **details: Any,
) -> Saved:
    """Creates the product, or updates the one with this SKU.

    Unreadable photos are reported and the rest is saved. If none is readable, it raises ValidationError.
    """
    if len(uploads) > MAX_PHOTOS:
        raise ValidationError({"images": TOO_MANY_PHOTOS})
    sku, details = _tidy("sku", sku), {name: _tidy(name, value) for name, value in details.items()}

    def attempt() -> Saved:
        results = list(store_photos(uploads))
        photos = [result for result in results if isinstance(result, Accepted)]
        refused = [result for result in results if isinstance(result, Refused)]
        if refused and not photos:
            raise ValidationError({"images": [f"{refusal}." for refusal in refused]})
        return save_drafts([Draft(merchant.pk, sku, details, photos, refused, add, drop)], bulk=False)[0]

    try:
        return attempt()
    except PhotoPurged:
        return attempt()


def _tidy(name: str, value: Any) -> Any:
    """Spells typed text as a feed's would be, so that a later import finds it unchanged."""
    if name == "listed_at" and value and not 1900 <= value.year < 2200:
        raise ValidationError({name: "The date must be between the years 1900 and 2199."})
    if not isinstance(value, str):
        return value
    try:
        value = {"gtin": values.barcode, "currency": str.upper}.get(name, str)(values.text(value))
        Product._meta.get_field(name).clean(value, None)  # type: ignore[union-attr]
    except ValueError as error:
        raise ValidationError({name: f"“{value}” {error}."}) from error
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from error
    return value


@transaction.atomic
def save_drafts(drafts: Sequence[Draft], *, bulk: bool, can_wait: bool = False) -> list[Saved]:
    """Saves products, each named once, in a number of queries that does not depend on how many they are."""
    _hold_photos({accepted.photo.pk for draft in drafts for accepted in draft.photos})
    products = _lock_products(drafts)
    shown: dict[int, list[Accepted]] = defaultdict(list)
    since = {}
    for image in ProductImage.objects.filter(product__in=products.values()).select_related("photo"):
        since[image.product_id, image.photo_id] = image.shown_since
        shown[image.product_id].append(Accepted(image.name, image.photo))

    edits = []
    for draft in drafts:
        product = products.get((draft.merchant_id, draft.sku))
        edits.append(_Edit(draft, product, shown[product.pk] if product else []))
    saved = [Saved(edit.product, edit.change, edit.refused) for edit in edits]

    Product.objects.bulk_create(edit.product for edit in edits if edit.change is Change.CREATED)
    updated = [edit.product for edit in edits if edit.change is Change.UPDATED]
    # An upsert on the key is several times quicker than bulk_update's CASE for each column.
    Product.objects.bulk_create(updated, update_conflicts=True, unique_fields=["id"], update_fields=_WRITTEN)
    relinked = [edit for edit in edits if edit.photos != edit.old_photos or edit.operators_date]
    ProductImage.objects.filter(product__in=[edit.product for edit in relinked if edit.old_photos]).delete()
    now = timezone.now()
    ProductImage.objects.bulk_create(
        ProductImage(
            product_id=edit.product.pk,
            photo_id=accepted.photo.pk,
            position=position,
            name=accepted.name,
            shown_since=edit.operators_date or since.get((edit.product.pk, accepted.photo.pk), now),
        )
        for edit in relinked
        for position, accepted in enumerate(edit.photos)
    )
    if revised := [edit.product.pk for edit in edits if edit.is_revised]:
        photos_added.send(Product, product_ids=revised, bulk=bulk, can_wait=can_wait)
    if refiled := [edit.product.pk for edit in edits if edit.is_refiled]:
        details_changed.send(Product, product_ids=refiled)
    _purge_later({pk for edit in relinked for pk in _ids(edit.old_photos) - _ids(edit.photos)})
    return saved


class _Edit:
    """Applies a draft to its product, in memory."""

    def __init__(self, draft: Draft, known: Product | None, old_photos: list[Accepted]) -> None:
        self.old_photos = old_photos
        self.refused = list(draft.refused)
        if known and known.photos_as_of and draft.as_of and draft.as_of < known.photos_as_of:
            self.refused = [
                Refused(new.name, OVERTAKEN) for new in draft.photos if new.photo.pk not in _ids(old_photos)
            ]
            draft = replace(draft, photos=(), refused=())
        self.photos = self._choose_photos(draft)
        self.product = product = known or Product(
            merchant_id=draft.merchant_id, sku=draft.sku, title=draft.sku, photo_revision=0
        )
        before = {name: getattr(product, name) for name in _WRITTEN}
        for name, value in draft.details.items():
            if value or name not in ("title", "listed_at"):  # These two cannot be cleared.
                setattr(product, name, value)
        if draft.barcodes is not None:
            product.barcodes = all_canonical([product.gtin, *draft.barcodes])
        elif product.gtin != before["gtin"]:  # A corrected barcode leaves the variants' as they are.
            variants = set(product.barcodes) - {canonical(before["gtin"])}
            product.barcodes = all_canonical([product.gtin, *variants]) if product.gtin else []
        if draft.photos or draft.refused:
            product.retry_urls = draft.retry_urls or None
        if _ids(self.photos) != _ids(old_photos):
            product.photos_as_of = draft.as_of or timezone.now()
        self.is_revised = (
            known is None
            or product.retired_at is not None
            or (product.gtin, product.barcodes) != (before["gtin"], before["barcodes"])
            or _ids(self.photos) != _ids(old_photos)
        )
        self.is_refiled = known is not None and any(
            getattr(known, name) != before[name] for name in ("category", "listed_at")
        )
        is_dated = draft.by_operator and product.listed_at != before["listed_at"]
        self.operators_date = product.listed_at if is_dated else None
        fault = self._fault()
        if self.is_revised:
            product.photo_revision += 1
            product.revised_at = timezone.now()
            product.retired_at = None
            product.status, product.status_reason = Status.FAILED if fault else Status.PENDING, fault
        elif fault and draft.refused:
            product.status_reason = fault
        same = self.photos == old_photos and all(getattr(product, name) == before[name] for name in _WRITTEN)
        self.change = Change.CREATED if known is None else Change.UNCHANGED if same else Change.UPDATED

    def _choose_photos(self, draft: Draft) -> list[Accepted]:
        # A refused photo may stand for one that is stored, so photos are only replaced by a complete new set.
        is_new_set = draft.photos and not draft.add and not draft.refused
        kept = [] if is_new_set else [old for old in self.old_photos if old.photo.pk not in draft.drop]
        distinct: dict[int, Accepted] = {}
        for accepted in (*kept, *draft.photos):
            distinct.setdefault(accepted.photo.pk, Accepted(values.text(accepted.name)[-255:], accepted.photo))
        photos = list(distinct.values())
        cause = f"the product already has the limit of {MAX_PHOTOS} photos"
        self.refused += [Refused(extra.name, cause) for extra in photos[MAX_PHOTOS:]]
        return photos[:MAX_PHOTOS]

    def _fault(self) -> str:
        if any(not accepted.photo.is_blank for accepted in self.photos):
            return ""
        if self.photos:
            return ONLY_BLANK_PHOTOS
        if self.refused:
            return f"No photo could be read. {'; '.join(map(str, self.refused))}."
        return NO_PHOTO


def _ids(photos: Sequence[Accepted]) -> set[int]:
    return {accepted.photo.pk for accepted in photos}


def _hold_photos(ids: set[int]) -> None:
    """Keeps a purge off the photos until the commit. The ORM has no shared lock."""
    if ids:
        with connection.cursor() as cursor:
            cursor.execute("SELECT id FROM catalog_photo WHERE id = ANY(%s) FOR KEY SHARE", [list(ids)])
            if cursor.rowcount != len(ids):
                raise PhotoPurged


def _lock_products(drafts: Sequence[Draft]) -> dict[tuple[int, str], Product]:
    # A product that does not exist yet cannot be locked, so its merchant is.
    merchants = Merchant.objects.filter(pk__in={draft.merchant_id for draft in drafts})
    list(merchants.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    # The subquery makes one index look-up a product, even while the planner's statistics lag behind an import.
    products = Product.objects.raw(
        """SELECT * FROM catalog_product WHERE id = ANY(ARRAY(
               SELECT (SELECT id FROM catalog_product WHERE merchant_id = wanted.merchant_id AND sku = wanted.sku)
               FROM unnest(%s::bigint[], %s::text[]) AS wanted (merchant_id, sku)
           )) ORDER BY id FOR NO KEY UPDATE""",
        [[draft.merchant_id for draft in drafts], [draft.sku for draft in drafts]],
    )
    return {(product.merchant_id, product.sku): product for product in products}


@transaction.atomic
def delete_products(product_ids: Sequence[int]) -> None:
    products = Product.objects.filter(pk__in=product_ids)
    if ids := list(products.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True)):
        products_removing.send(Product, product_ids=ids)
        _purge_later(set(ProductImage.objects.filter(product__in=ids).values_list("photo", flat=True)))
        products.delete()


@transaction.atomic
def retire_products(product_ids: Sequence[int]) -> int:
    """Takes products out of matching and keeps their data. Saving one again brings it back."""
    products = Product.objects.live().filter(pk__in=product_ids)
    if ids := list(products.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True)):
        products_removing.send(Product, product_ids=ids)
        products.update(retired_at=timezone.now())
    return len(ids)


def delete_merchant(merchant: Merchant) -> None:
    """Deletes the merchant with their products, photos and imports, in short transactions. The login stays."""
    merchant.imports.all().delete()  # A running one would add products as fast as they go.
    while ids := list(merchant.products.order_by("pk").values_list("pk", flat=True)[:500]):
        delete_products(ids)
    ImportProblem.objects.filter(merchant=merchant.name).delete()  # Those of the operator's feeds.
    merchant_removing.send(Merchant, merchant_id=merchant.pk)
    with transaction.atomic():
        Merchant.objects.filter(pk=merchant.pk).select_for_update().first()
        delete_products(list(merchant.products.values_list("pk", flat=True)))  # Those saved meanwhile.
        merchant.delete()


def _purge_later(photo_ids: set[int]) -> None:
    # The change is saved by then, and a periodic sweep finds whatever a failed purge leaves.
    if photo_ids:
        transaction.on_commit(lambda: purge_photos(list(photo_ids)), robust=True)
