"""Whether a photo counts as evidence, on its own and between two listings. Nothing here writes."""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from catalog.models import Photo
from ml.titles import text
from review.matching import listings
from review.matching.gallery import SiteGallery
from review.matching.links import Link
from review.matching.listings import Listing
from review.matching.models import DiscountedPhoto

Reason = DiscountedPhoto.Reason


class Weight(Enum):
    FULL = auto()
    RESTORED = auto()  # Staff said that it counts, wherever it stands.
    COMMON = auto()
    CHART = auto()
    NONE = auto()  # Blank, unreadable or a placeholder.


TELLING = (Weight.FULL, Weight.RESTORED)


def counts_as_evidence(gallery: SiteGallery, shown: Collection[tuple[int, int]]) -> set[tuple[int, int]]:
    """Each listing and photo where that says which product it is, unlike a placeholder, a logo or a size chart."""
    known, scales = listings.load({product for product, _ in shown}), Scales(gallery)
    scales.load([*(photo for _, photo in shown), *(photo for listing in known.values() for photo in listing.photos)])
    return {(pk, photo) for pk, photo in shown if pk in known and scales.speaks_for(known[pk], photo)}


def weigh(gallery: SiteGallery, photo_ids: Collection[int]) -> dict[int, Weight]:
    weights = dict.fromkeys(photo_ids, Weight.NONE)
    usable = Photo.objects.filter(pk__in=photo_ids, is_blank=False, ignored=None, placeholder=None)
    rows: list[tuple[int, str | None, int | None]] = [(pk, None, None) for pk in weights if pk in gallery.unstored]
    rows += usable.values_list("pk", "discount__reason", "discount__restored_in")
    charts = gallery.charts([photo for photo, *_ in rows])
    for photo, reason, restored in rows:
        if restored:
            weights[photo] = Weight.RESTORED
        elif photo in charts:
            weights[photo] = Weight.CHART
        else:
            weights[photo] = Weight.COMMON if reason == Reason.COMMON else Weight.FULL
    return weights


class Scales:
    """Weighs a match by its photos, their places in the two listings, and the titles."""

    def __init__(self, gallery: SiteGallery) -> None:
        self._gallery = gallery
        self.weights: dict[int, Weight] = {}

    def load(self, photo_ids: Iterable[int]) -> None:
        if new := set(photo_ids) - self.weights.keys():
            self.weights |= weigh(self._gallery, new)

    def telling(self, listing: Listing) -> list[int]:
        """Its photos that show the product. The first is its cover, even behind a logo."""
        return [photo for photo in listing.photos if self.weights[photo] in TELLING]

    def speaks_for(self, listing: Listing, photo: int) -> bool:
        """Whether the photo says which product the listing is. A poster or a book may look like a page of text."""
        weight = self.weights[photo]
        return weight in TELLING or (weight == Weight.CHART and not self.telling(listing))

    def covers_in(self, link: Link) -> int:
        return sum(self.telling(listing)[:1] == [photo] for listing, photo in link.sides)

    def is_telling(self, link: Link) -> bool:
        return all(self.weights[photo] in TELLING for _, photo in link.sides)

    def is_void(self, link: Link) -> bool:
        return any(self.weights[photo] == Weight.NONE for _, photo in link.sides)

    def objection(self, link: Link) -> DiscountedPhoto.Reason | None:
        """Why the match does not make the two listings a pair. Where that is in doubt, it does."""
        weights = {self.weights[photo] for _, photo in link.sides}
        if Weight.RESTORED in weights:
            return None
        titles = link.a.title, link.b.title
        if weights == {Weight.FULL}:
            return None if self.covers_in(link) or text.say_the_same(*titles) else Reason.NO_COVER
        if all(set(self.telling(listing)) <= {photo} for listing, photo in link.sides):
            return None
        both_lead = all(listing.photos[0] == photo for listing, photo in link.sides)
        if Weight.CHART in weights:
            is_the_product = any(self.speaks_for(*side) for side in link.sides)
            agree = text.are_alike if is_the_product else text.say_the_same
            return None if both_lead and agree(*titles) else Reason.CHART
        return None if text.say_the_same(*titles) or (both_lead and text.are_alike(*titles)) else Reason.COMMON
