"""Acts on new listings that show a blocked photo: a sure copy is hidden, and any other is asked about first."""

from collections import defaultdict
from collections.abc import Collection, Mapping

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
    blocks = BlockedPhoto.objects.filter(lifted_in=None).defer("jpeg").in_bulk({copy.blocked for copy in copies})
    shown = ProductImage.objects.filter(product__in=products, product__retired_at=None).select_related("product")
    images = {(each.product_id, each.photo_id): each for each in shown}
    earlier = BlocklistMatch.objects.filter(product__in=products)
    raised = set(earlier.values_list("product", "blocked", "photo"))
    hidden = Takedown.objects.filter(dossier__product__in=products).values_list("dossier__product", "lifted_in")
    # Once staff have shown a listing again or cleared it, only a person hides it.
    cleared = {pk for pk, _ in hidden} | set(earlier.exclude(decided_in=None).values_list("product", flat=True))
    still_hidden = {pk for pk, lifted_in in hidden if not lifted_in}

    found = defaultdict(list)
    for copy in copies:
        blocked, image = blocks.get(copy.blocked), images.get((copy.product, copy.photo))
        if not blocked or not image or image.product.photo_revision != revisions[copy.product]:
            continue
        was_there = copy.product <= blocked.newest_listing and image.shown_since < blocked.created_at
        if (
            not was_there
            and copy.product not in still_hidden
            and (copy.product, copy.blocked, copy.photo) not in raised
        ):
            needs_a_look = copy.product in cleared or image.product.merchant_id in blocked.earlier_merchants
            found[copy.product].append(
                (copy.is_sure and (copy.is_cover or blocked.is_cover) and not needs_a_look, copy)
            )
    for own in found.values():
        hides, best = max(own, key=lambda each: (each[0], each[1].score))
        match = BlocklistMatch.objects.create(
            blocked=blocks[best.blocked],
            product_id=best.product,
            photo_id=best.photo,
            score=best.score,
            match_kind=best.match_kind,
            reasons=best.reasons,
        )
        if hides:
            takedowns.hide_copy(match, None)
    refresh_listings(found)
