"""A listing as staff pages show it."""

import itertools
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime

from catalog.models import Photo, Product
from ml.titles import splitting
from review.moderation.ledger.dossiers import live_dossiers
from review.moderation.models import Dossier

Runs = list[tuple[str, bool]]  # The parts of a title, each with whether it is a difference.


@dataclass
class CardListing:
    product: Product
    dossier: Dossier | None = None
    photo: Photo | None = None  # The one that matched, or else the first.
    group_size: int = 0
    title: Runs = field(default_factory=list)
    differences: list[list[float]] = field(default_factory=list)  # Boxes on the photo: left, top, right, bottom.

    @property
    def photos(self) -> list[Photo]:
        return [image.photo for image in self.product.images.all()]

    @property
    def other_photos(self) -> list[Photo]:
        return [photo for photo in self.photos if photo != self.photo]

    @property
    def price(self) -> str:
        return "" if self.product.price is None else f"{self.product.price:,} {self.product.currency}".strip()

    @property
    def shown_since(self) -> datetime:
        dates = (image.shown_since for image in self.product.images.all() if image.photo == self.photo)
        return next(dates, self.product.revised_at)

    @property
    def boxes(self) -> list[dict[str, str]]:
        """The differences as SVG rectangles, in the photo's pixels."""
        width, height = (self.photo.width, self.photo.height) if self.photo else (0, 0)
        return [
            {
                "x": f"{left * width:.1f}",
                "y": f"{top * height:.1f}",
                "width": f"{(right - left) * width:.1f}",
                "height": f"{(bottom - top) * height:.1f}",
            }
            for left, top, right, bottom in self.differences
        ]

    def showing(self, photo_id: int | None) -> CardListing:
        return replace(self, photo=next((photo for photo in self.photos if photo.pk == photo_id), self.photo))


def load_listings(product_ids: Collection[int]) -> dict[int, CardListing]:
    products = Product.objects.filter(pk__in=product_ids).select_related("merchant").with_photos()
    dossiers = live_dossiers(product_ids)
    groups = {dossier.group for dossier in dossiers.values() if dossier.group}
    # Asked even when there is no group, so that every card costs the same number of queries.
    sizes = dict(Dossier.objects.filter(group__in=groups or [0], group_size__gt=1).values_list("group", "group_size"))
    listings = {}
    for product in products:
        dossier = dossiers.get(product.pk)
        size = sizes.get(dossier.group, 0) if dossier else 0
        listings[product.pk] = listing = CardListing(product, dossier, group_size=size, title=[(product.title, False)])
        listing.photo = next(iter(listing.photos), None)
    return listings


def marked(title: str, *, against: str) -> Runs:
    """Re-listers shuffle a title, so a difference is a word that the other lacks, or a number that it has fewer of."""
    known, extra_numbers = splitting.words(against), splitting.numbers(title) - splitting.numbers(against)
    pieces = splitting.pieces(title)
    differs = [bool(word) and (word not in known or word in extra_numbers) for word in map(splitting.word_in, pieces)]
    for place in range(1, len(pieces) - 1):
        differs[place] |= pieces[place] == " " and differs[place - 1] and differs[place + 1]
    runs = itertools.groupby(zip(pieces, differs, strict=True), key=lambda piece: piece[1])
    return [("".join(piece for piece, _ in run), is_difference) for is_difference, run in runs]


def mark_against_the_commonest(counted: Counter[str], listings: Collection[CardListing]) -> None:
    for listing in listings:
        listing.title = marked(listing.product.title, against=counted.most_common(1)[0][0])
