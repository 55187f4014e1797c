"""Acts on new listings that show a blocked photo: a sure copy is hidden, and any other is asked about first."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime

from catalog.models import ProductImage
from review.matching.findings import BlockedCopy
from review.matching.models import BlockedPhoto
from review.moderation.actions import takedowns
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import BlocklistMatch, Takedown


def record(copies: Collection[BlockedCopy], revisions: Mapping[int, int]) -> None:
    """revisions: the `photo_revision` at which each listing was checked. The caller holds the lock."""
    if not copies:
        return
    products = {copy.product for copy in copies}
    catch_up(products)
    images = ProductImage.objects.filter(product__in=products, product__retired_at=None).select_related("product")
    shown = {
        (each.product_id, each.photo_id): (each.product.merchant_id, each.shown_since)
        for each in images
        if each.product.photo_revision == revisions[each.product_id]
    }
    raised = assess(copies, shown)
    for hides, best, blocked in raised:
        match = BlocklistMatch.objects.create(
            blocked=blocked,
            product_id=best.product,
            photo_id=best.photo,
            score=best.score,
            match_kind=best.match_kind,
            reasons=best.reasons,
        )
        if hides:
            takedowns.hide_copy(match, None)
    refresh_listings([copy.product for _, copy, _ in raised])


def assess(
    copies: Collection[BlockedCopy], shown: Mapping[tuple[int, int], tuple[int, datetime]]
) -> list[tuple[bool, BlockedCopy, BlockedPhoto]]:
    """For each listing that must be acted on: whether it is hidden at once, and for which copy of what.

    shown: by listing and photo, the merchant and since when.
    """
    if not copies:
        return []
    products = {copy.product for copy in copies}
    blocks = BlockedPhoto.objects.filter(lifted_in=None).defer("jpeg").in_bulk({copy.blocked for copy in copies})
    earlier = BlocklistMatch.objects.filter(product__in=products)
    raised = set(earlier.values_list("product", "blocked", "photo"))
    hidden = Takedown.objects.filter(dossier__product__in=products).values_list("dossier__product", "lifted_in")
    # Once staff have shown a listing again or cleared it, only a person hides it.
    cleared = {pk for pk, _ in hidden} | set(earlier.exclude(decided_in=None).values_list("product", flat=True))
    still_hidden = {pk for pk, lifted_in in hidden if not lifted_in}

    found = defaultdict(list)
    for copy in copies:
        blocked = blocks.get(copy.blocked)
        if not blocked or (copy.product, copy.photo) not in shown:
            continue
        merchant, since = shown[copy.product, copy.photo]
        was_there = copy.product <= blocked.newest_listing and since < blocked.created_at
        if (
            not was_there
            and copy.product not in still_hidden
            and (copy.product, copy.blocked, copy.photo) not in raised
        ):
            needs_a_look = copy.product in cleared or merchant in blocked.earlier_merchants
            hides = copy.is_sure and (copy.is_cover or blocked.is_cover) and not needs_a_look
            found[copy.product].append((hides, copy, blocked))
    return [max(own, key=lambda each: (each[0], each[1].score)) for own in found.values()]
