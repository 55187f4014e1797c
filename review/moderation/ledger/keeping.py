"""Which of several copies has the best claim to stay on display, and which are hidden for it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q

from catalog.models import ProductImage
from review.matching.models import Offence
from review.moderation.ledger.partition import hidden_in_favour_of
from review.moderation.models import Decision, Dossier, Policy, Takedown, Treatment, Verdict


@dataclass(frozen=True)
class Claim:
    """A photo that is added after the first verdict neither helps nor harms it."""

    product: int
    merchant: int
    listed_at: datetime
    shown: Mapping[int, datetime]  # By photo, since when.
    complete_since: datetime  # When it had all of its photos.
    photos: int
    pixels: int
    matched: frozenset[int] = frozenset()  # Its photos that were confirmed.
    chosen_in: int = 0  # The step in which a person chose to keep it.
    is_relisting: bool = False
    offence: str = ""  # While it is taken down.

    @property
    def shown_since(self) -> datetime:
        return min((self.shown[photo] for photo in self.matched & self.shown.keys()), default=self.complete_since)

    def by_age(self, date: datetime) -> tuple[Any, ...]:
        return self.is_relisting, date, -self.photos, -self.pixels, self.product


def best_first(claims: Collection[Claim]) -> list[Claim]:
    """A person's choice, then the merchant who showed the photo first, then that merchant's oldest listing.

    Merchants set `listed_at` themselves, so it never decides between two of them. A listing that is taken down
    makes way for its copies, unless they share its fault: a banned item's do, and the thief's own for a stolen photo.
    """
    seniority: dict[int, tuple[Any, ...]] = {}
    for claim in claims:
        own = claim.by_age(claim.shown_since)
        seniority[claim.merchant] = min(own, seniority.get(claim.merchant, own))
    thieves = {claim.merchant for claim in claims if claim.offence == Offence.STOLEN}

    def rank(claim: Claim) -> tuple[Any, ...]:
        makes_way = claim.merchant in thieves, claim.offence == Offence.OTHER
        return makes_way, -claim.chosen_in, seniority[claim.merchant], claim.by_age(claim.listed_at)

    return sorted(claims, key=rank)


def hidden_duplicates(ranked: list[Claim], policy: Policy) -> dict[int, int]:
    """Maps each listing of one group that the policy hides to the one that is kept for it."""
    return hidden_in_favour_of(
        [(claim.product, claim.merchant) for claim in ranked],
        hide_own=policy.same_merchant == Treatment.HIDE,
        hide_others=policy.cross_merchant == Treatment.HIDE,
    )


def offences_of(dossiers: Collection[Dossier]) -> dict[int, str]:
    """By dossier, why it is taken down."""
    return dict(Takedown.objects.filter(dossier__in=dossiers, lifted_in=None).values_list("dossier", "reason"))


def load_claims(dossiers: Mapping[int, Dossier | None]) -> dict[int, Claim]:
    """dossiers: each listing's live one, if it has any. A listing that has gone, or has no photo, is left out."""
    opened = [dossier for dossier in dossiers.values() if dossier]
    offences = offences_of(opened)
    matched, relisted = defaultdict(set), set()
    confirmed = Verdict.objects.filter(Q(low__in=opened) | Q(high__in=opened), stands=True, decision=Decision.DUPLICATE)
    for low, high, low_photo, high_photo, relisting in confirmed.values_list(
        "low", "high", "low_photo", "high_photo", "evidence__relisting"
    ):
        matched[low].add(low_photo)
        matched[high].add(high_photo)
        relisted.add(relisting)

    images = defaultdict(list)
    columns = ("product", "product__merchant", "product__listed_at", "photo", "shown_since")
    rows = ProductImage.objects.filter(product__in=dossiers).order_by()
    for image in rows.values_list(*columns, "photo__sha256", "photo__width", "photo__height", named=True):
        images[image.product].append(image)

    claims = {}
    for product, own in images.items():
        dossier = dossiers[product]
        first = [image for image in own if dossier and image.photo__sha256 in dossier.photo_hashes] or own
        claims[product] = Claim(
            product,
            own[0].product__merchant,
            own[0].product__listed_at,
            shown={image.photo: image.shown_since for image in own},
            complete_since=max(image.shown_since for image in first),
            photos=len(dossier.photo_hashes if dossier else own),
            pixels=dossier.pixels if dossier else sum(image.photo__width * image.photo__height for image in own),
            matched=frozenset(matched[dossier.pk] if dossier else ()),
            chosen_in=(dossier and dossier.chosen_in_id) or 0,
            is_relisting=bool(dossier and dossier.pk in relisted),
            offence=offences.get(dossier.pk, "") if dossier else "",
        )
    return claims
