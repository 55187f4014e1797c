"""The photos that resemble a batch's photos, and the listings that show them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from ml.matching.matcher import Match
from review.matching import listings
from review.matching.gallery import SiteGallery
from review.matching.links import Link
from review.matching.listings import Listing

AUDIT_FLOOR = 0.5  # Audit samples score between this fraction of the threshold and the threshold.
SWAMPED_AT = 10
DEEP_SEARCH = 300
OLDER_TRIED = 3


class Neighbourhood:
    def __init__(self, gallery: SiteGallery, checked: dict[int, Listing]) -> None:
        self.gallery = gallery
        self.thresholds = gallery.version.thresholds
        self.checked = checked
        self.listings = dict(checked)
        self.matches: dict[int, dict[int, Match]] = defaultdict(dict)  # Each is held under both of its photos.
        self._owners: dict[int, list[Listing]] = defaultdict(list)
        for listing in checked.values():
            for photo in listing.photos:
                self._owners[photo].append(listing)
        self.photos = sorted(self._owners)

        if self.photos:
            features = gallery.features(self.photos)
            skip, floor = self._is_within_listing, min(self.thresholds) * AUDIT_FLOOR
            self._note(gallery.matcher.find(self.photos, features, skip=skip, min_score=floor))
            self._reach_older_copies()
        self._showing: dict[int, set[int]] = defaultdict(set)
        self._find_listings()

    def showing(self, photo: int) -> list[Listing]:
        """All the listings that show the photo or, if they are many, a sample."""
        found = (self.listings.get(pk) for pk in sorted(self._showing[photo]))
        return [listing for listing in found if listing and photo in listing.photos]

    def links(self, listing: Listing) -> Iterator[Link]:
        for photo in listing.photos:
            for other, match in [(photo, None), *self.matches[photo].items()]:
                for partner in self.showing(other):
                    if partner.id != listing.id:
                        yield Link(listing, partner, (photo, other), match)

    def flagged_with(self, photo: int) -> list[int]:
        return [other for other, match in self.matches[photo].items() if match.flagged]

    def copies(self, photo: int) -> list[int]:
        """The photo, and others that are the same picture."""
        return [photo, *(other for other, match in self.matches[photo].items() if self.is_same_picture(match))]

    def is_same_picture(self, match: Match) -> bool:
        """Not a collage and one of its photos."""
        return (
            match.flagged and match.evidence is not None and match.evidence.same_photo and not match.evidence.is_panel
        )

    def include(self, showing: dict[int, list[int]]) -> None:
        for photo, products in showing.items():
            self._showing[photo].update(products)
        self.load({product for products in showing.values() for product in products})

    def load(self, product_ids: Collection[int]) -> None:
        self.listings |= listings.load(set(product_ids) - self.listings.keys())

    def _is_within_listing(self, a: int, b: int) -> bool:
        return all(b in owner.photos for owner in self._owners[a])

    def _note(self, matches: Iterable[Match]) -> None:
        for match in matches:
            if match.score >= self.thresholds.of(match.kind) * AUDIT_FLOOR:
                self.matches[match.a][match.b] = self.matches[match.b][match.a] = match

    def _reach_older_copies(self) -> None:
        """Copies that arrive together can fill each other's neighbours, and would then never meet an older one."""
        swamped = []
        for photo in self.photos:
            flagged = self.flagged_with(photo)
            if len(flagged) >= SWAMPED_AT and min(flagged) > photo:
                swamped.append(photo)
        if swamped:
            _, found = self.gallery.search(self.gallery.features(swamped).vectors, DEEP_SEARCH)
            pairs = [
                (photo, older)
                for photo, row in zip(swamped, found, strict=True)
                for older in row[(row > 0) & (row < photo)][:OLDER_TRIED].tolist()
            ]
            self._note(self.gallery.matcher.score(pairs))

    def _find_listings(self) -> None:
        oldest = listings.showing({*self.photos, *self.matches})
        self.include(oldest)
        self.include({photo: [owner.id for owner in owners] for photo, owners in self._owners.items()})
        if popular := {photo for photo, products in oldest.items() if len(products) == listings.SAMPLE}:
            self.include(listings.showing(popular, newest=True))
            # The sample must not hide a merchant's own duplicates, nor a listing with the same title.
            by_merchant: dict[int, set[int]] = defaultdict(set)
            for photo, owners in self._owners.items():
                for owner in owners:
                    by_merchant[owner.merchant_id] |= popular & {photo, *self.matches[photo]}
            for merchant, photos in by_merchant.items():
                self.include(listings.showing_at(merchant, photos))
            self.include(listings.showing_titled(popular, {listing.title for listing in self.checked.values()}))
