"""Which of several copies has the best claim to stay on display."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, F, Max, Min, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from catalog.models import ProductImage
from review.moderation.models import Decision, Dossier, Verdict


@dataclass(frozen=True)
class Claim:
    product: int
    merchant: int
    chosen_in: int | None  # The step in which a person chose to keep it.
    listed_at: datetime
    shown_since: datetime  # Of the photo that matched.
    photos: int
    pixels: int

    def by_age(self, date: datetime) -> tuple[Any, ...]:
        return date, -self.photos, -self.pixels, self.product


def best_first(claims: Collection[Claim]) -> list[Claim]:
    """A person's choice, then the merchant who showed the photo first, then that merchant's oldest listing.

    Merchants set `listed_at` themselves, so it never decides between two of them.
    """
    seniority: dict[int, tuple[Any, ...]] = {}
    for claim in claims:
        own = claim.by_age(claim.shown_since)
        seniority[claim.merchant] = min(own, seniority.get(claim.merchant, own))
    return sorted(claims, key=lambda c: (-(c.chosen_in or 0), seniority[c.merchant], c.by_age(c.listed_at)))


def with_claims(dossiers: QuerySet[Dossier]) -> QuerySet[Any]:
    """Adds what `on_sale_best_first` needs. Subqueries, since a join would drop the dossiers of deleted listings."""
    images = ProductImage.objects.filter(product=OuterRef("product")).order_by().values("product")
    dossier, photo = OuterRef(OuterRef("pk")), OuterRef("photo")
    confirmed = Verdict.objects.filter(stands=True, decision=Decision.DUPLICATE)
    matched = Exists(confirmed.filter(Q(low=dossier, low_photo=photo) | Q(high=dossier, high_photo=photo)))

    def over(rows: QuerySet[Any], aggregate: Any) -> Subquery:
        return Subquery(rows.annotate(value=aggregate).values("value"))

    return dossiers.annotate(
        listed_at=over(images, Min("product__listed_at")),
        shown_since=Coalesce(over(images.filter(matched), Min("shown_since")), over(images, Max("shown_since"))),
        photos=over(images, Count("pk")),
        pixels=over(images, Sum(F("photo__width") * F("photo__height"))),
    )


def on_sale_best_first(group: Collection[Any]) -> list[Dossier]:
    on_sale = {
        Claim(s.product_id, s.merchant_id, s.chosen_in_id, s.listed_at, s.shown_since, s.photos, s.pixels): s
        for s in group
        if s.is_live and s.photos
    }
    return [on_sale[claim] for claim in best_first(on_sale)]
