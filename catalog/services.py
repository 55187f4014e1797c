"""Every change to merchants and products. Pages, the API and imports all come through here."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, cast

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.access import Role, has_role
from catalog.drafts import WRITTEN, Change, Draft, Edit, photo_ids
from catalog.feeds import values
from catalog.limits import MAX_MERCHANT_NAME, MAX_PHOTOS, TOO_MANY_PHOTOS
from catalog.models import ImportProblem, Merchant, Product, ProductImage
from catalog.photo_store import Accepted, PhotoPurged, Refused, Upload, purge_photos, store_photos
from catalog.precedence import Precedence, note_merchant_deletion
from catalog.retelling import retold
from catalog.signals import details_changed, merchant_removing, photos_added, products_deleting, products_removing

Check = Callable[[Product | None], object]


@dataclass(frozen=True)
class Saved:
    product: Product
    change: Change
    refused: Sequence[Refused] = ()


def merchant_named(name: str) -> Merchant:
    return Merchant.objects.get_or_create(name=name)[0]


def merchant_for(user: Any) -> Merchant:
    """The user's merchant, which is a new one if they have none yet."""
    if merchant := Merchant.objects.filter(user=user).first():
        return merchant
    name = user.get_username()
    taken = Merchant.objects.filter(name__iexact=name).exclude(user=user).exists()
    return Merchant.objects.get_or_create(user=user, defaults={"name": f"{name} ({user.pk})" if taken else name})[0]


def acting_merchant(user: Any, name: str = "") -> Merchant | None:
    """Whom the user acts for: a merchant for themselves, an admin for the merchant they name, if any."""
    name = values.text(name)
    if len(name) > MAX_MERCHANT_NAME:
        raise ValidationError(
            {"merchant": _("The name is over the limit of %(limit)s characters.") % {"limit": MAX_MERCHANT_NAME}}
        )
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
    order: Sequence[int | Upload] = (),
    check: Check = lambda stored: None,
    **details: Any,
) -> Saved:
    """Creates the product, or updates the one with this SKU. `check` sees it once it is locked, and may raise.

    Unreadable photos are reported and the rest is saved. If none is readable, it raises ValidationError.
    """
    if len(uploads) > MAX_PHOTOS:
        raise ValidationError({"images": retold(TOO_MANY_PHOTOS)})
    sku, details = tidy("sku", sku), {name: tidy(name, value) for name, value in details.items()}

    def applies(stored: Product | None) -> bool:
        check(stored)
        return True

    def attempt() -> Saved:
        draft = Draft(merchant.pk, sku, details, list(store_photos(uploads)), add, drop, applies=applies)
        if draft.refused and not draft.accepted:
            raise ValidationError({"images": [retold(f"{refusal}.") for refusal in draft.refused]})
        new = {
            upload: one.photo.pk for upload, one in zip(uploads, draft.photos, strict=True) if isinstance(one, Accepted)
        }
        draft.order = [place if isinstance(place, int) else new.get(place, 0) for place in order]
        return cast(Saved, save_drafts([draft], bulk=False)[0])

    try:
        return attempt()
    except PhotoPurged:
        return attempt()


def still_there(product: Product, stored: Product | None) -> Product:
    """The `check` of an edit, which must not bring back a listing that was deleted meanwhile."""
    if stored is None or stored.pk != product.pk:
        raise Http404
    return stored


def tidy(name: str, value: Any) -> Any:
    """Spells typed text as a feed's would be, so that a later import finds it unchanged."""
    if name == "listed_at" and value and not 1900 <= value.year < 2200:
        raise ValidationError({name: _("The date must be between the years 1900 and 2199.")})
    if not isinstance(value, str):
        return value
    try:
        value = {"gtin": values.barcode, "currency": str.upper}.get(name, str)(values.text(value))
        Product._meta.get_field(name).clean(value, None)  # type: ignore[union-attr]
    except ValueError as error:
        raise ValidationError({name: _("“%(value)s” %(fault)s.") % {"value": value, "fault": retold(error)}}) from error
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from error
    return value


@transaction.atomic
def save_drafts(drafts: Sequence[Draft], *, bulk: bool, can_wait: bool = False) -> list[Saved | None]:
    """Saves products, each named once, in a number of queries that does not depend on how many they are.

    A draft that no longer applies gives None.
    """
    _hold_photos({accepted.photo.pk for draft in drafts for accepted in draft.accepted})
    products = _lock_products(drafts)
    precedence = Precedence([(draft.merchant_id, draft.sku) for draft in drafts])
    shown: dict[int, list[Accepted]] = defaultdict(list)
    since = {}
    for image in ProductImage.objects.filter(product__in=products.values()).select_related("photo"):
        since[image.product_id, image.photo_id] = image.shown_since
        shown[image.product_id].append(Accepted(image.name, image.photo))

    def edit_of(draft: Draft) -> Edit | None:
        product = products.get((draft.merchant_id, draft.sku))
        old_photos = shown[product.pk] if product else []
        if product and product.retired_at and not draft.as_of:  # Whoever saves it by hand wants it back.
            draft = replace(draft, on_sale=True)
        if not draft.applies(product) or not (current := precedence.current(draft, old_photos)):
            return None
        precedence.note(current)
        return Edit(current, product, old_photos)

    edits = [edit_of(draft) for draft in drafts]
    precedence.save()
    _write([edit for edit in edits if edit], since, bulk=bulk, can_wait=can_wait)
    return [Saved(edit.product, edit.change, edit.refused) if edit else None for edit in edits]


def _write(edits: list[Edit], since: Mapping[tuple[int, int], datetime], *, bulk: bool, can_wait: bool) -> None:
    if withdrawn := [edit.product.pk for edit in edits if edit.is_withdrawn]:
        products_removing.send(Product, product_ids=withdrawn)
    Product.objects.bulk_create(edit.product for edit in edits if edit.change is Change.CREATED)
    updated = [edit.product for edit in edits if edit.change is Change.UPDATED]
    # An upsert on the key is several times quicker than bulk_update's CASE for each column.
    Product.objects.bulk_create(updated, update_conflicts=True, unique_fields=["id"], update_fields=WRITTEN)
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
    if revised := [edit.product.pk for edit in edits if edit.needs_check]:
        photos_added.send(Product, product_ids=revised, bulk=bulk, can_wait=can_wait)
    if refiled := [edit.product.pk for edit in edits if edit.is_refiled]:
        details_changed.send(Product, product_ids=refiled)
    _purge_later({pk for edit in relinked for pk in photo_ids(edit.old_photos) - photo_ids(edit.photos)})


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
    if locked := list(products.order_by("pk").select_for_update(no_key=True).values_list("pk", "merchant", "sku")):
        ids, listings = [row[0] for row in locked], [row[1:] for row in locked]
        precedence = Precedence(listings)
        for listing in listings:
            precedence.note_deletion(listing)
        precedence.save()
        products_deleting.send(Product, product_ids=ids)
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
    # A running import, theirs or the operator's, would add products as fast as they go.
    note_merchant_deletion(merchant.name)
    merchant.saved_feeds.all().delete()
    merchant.imports.all().delete()
    while ids := list(merchant.products.order_by("pk").values_list("pk", flat=True)[:500]):
        delete_products(ids)
    ImportProblem.objects.filter(merchant=merchant.name).delete()  # Those of the operator's feeds.
    merchant_removing.send(Merchant, merchant_id=merchant.pk)
    with transaction.atomic():
        Merchant.objects.filter(pk=merchant.pk).select_for_update().first()
        delete_products(list(merchant.products.values_list("pk", flat=True)))  # Those saved meanwhile.
        note_merchant_deletion(merchant.name)
        merchant.delete()


def _purge_later(ids: set[int]) -> None:
    # The change is saved by then, and a periodic sweep finds whatever a failed purge leaves.
    if ids:
        transaction.on_commit(lambda: purge_photos(list(ids)), robust=True)
