"""Pictures that many listings show: size charts and logos, placeholders, and much-copied product photos."""

from collections.abc import Mapping, Sequence

from review.matching import listings
from review.matching.findings import Discount
from review.matching.neighbourhood import Neighbourhood
from review.matching.weighing import Reason, Scales, Weight

CROWD = 5  # From this many listings on, a shared photo is one group card.
MANY = 6  # Different products that must show a picture before it is taken for common.
LISTINGS_COMPARED = 24
PHOTOS_COMPARED = 6


class Survey:
    """Weighs the photos in play. A new copy of a picture weighs what the picture does."""

    def __init__(self, near: Neighbourhood) -> None:
        self._near = near
        self.scales = Scales(near.gallery)
        self.placeholder_copies: dict[int, int] = {}
        self._marked: list[set[int]] = []
        self._load_weights()
        judged: set[int] = set()
        for photo in near.photos:
            self._pass_on_weight(photo, is_judged=photo in judged)
            judged.update(near.copies(photo))
        bare = {photo for each in near.checked.values() if not self.scales.telling(each) for photo in each.photos}
        near.include(listings.showing_nothing_else({copy for photo in bare for copy in near.copies(photo)}))
        self._load_weights()

    def discounts(self, passed_over: Mapping[int, str]) -> list[Discount]:
        """passed_over: the photos whose match was not made a pair, each with the reason."""
        common = [Discount(copies, Reason.COMMON) for copies in self._marked]
        others = {photo: reason for photo, reason in passed_over.items() if reason != Reason.COMMON}
        return common + [Discount(set(self._near.copies(photo)), reason) for photo, reason in others.items()]

    def crowds(self) -> list[set[int]]:
        """The copies of each picture that many listings show, in more than one file."""
        pictures: list[set[int]] = []
        for photo in self._near.photos:
            if len(copies := set(self._near.copies(photo))) > 1:
                copies.update(*(picture for picture in pictures if picture & copies))
                pictures = [*(picture for picture in pictures if not picture & copies), copies]
        return [
            copies
            for copies in pictures
            if len({listing.id for photo in copies for listing in self._near.showing(photo)}) >= CROWD
        ]

    def _load_weights(self) -> None:
        near = self._near
        shown = (photo for listing in near.listings.values() for photo in listing.photos)
        self.scales.load([*shown, *near.matches])

    def _pass_on_weight(self, photo: int, *, is_judged: bool) -> None:
        weights, copies = self.scales.weights, set(self._near.copies(photo))
        if void := [copy for copy in copies if weights[copy] == Weight.NONE]:
            if weights[photo] != Weight.NONE:
                original = min(void)
                self.placeholder_copies[photo] = self.placeholder_copies.get(original, original)
                weights[photo] = Weight.NONE
            return
        known = {weights[copy] for copy in copies}
        if Weight.RESTORED in known:
            weight, unmarked = Weight.RESTORED, {copy for copy in copies if weights[copy] != Weight.RESTORED}
        else:
            weight, unmarked = Weight.COMMON, {copy for copy in copies if weights[copy] == Weight.FULL}
        if unmarked and (weight in known or (not is_judged and _shown_by_many_products(self._near, copies))):
            weights.update(dict.fromkeys(unmarked, weight))
            self._marked.append(copies)


def _shown_by_many_products(near: Neighbourhood, copies: set[int]) -> bool:
    showing = {listing.id: listing for photo in copies for listing in near.showing(photo)}
    albums = sorted({tuple(pk for pk in showing[key].photos if pk not in copies) for key in showing} - {()})
    if len(albums) < MANY:
        return False
    step = -(-len(albums) // LISTINGS_COMPARED)
    return _count_products(near, [album[:PHOTOS_COMPARED] for album in albums[::step]]) >= MANY


def _count_products(near: Neighbourhood, albums: Sequence[Sequence[int]]) -> int:
    """Counts the albums that bring a picture which no earlier one has. Copies of one listing bring none."""
    albums = sorted(albums, key=len, reverse=True)
    first_in = {photo: number for number, album in reversed(list(enumerate(albums))) for photo in album}
    photos = sorted(first_in, key=first_in.__getitem__)
    vectors = near.gallery.features(photos).vectors
    similarities = vectors @ vectors.T
    pairs = []
    for row, photo in enumerate(photos):
        if earlier := sum(first_in[other] < first_in[photo] for other in photos):
            pairs.append((photo, photos[similarities[row, :earlier].argmax()]))
    matches = near.gallery.matcher.score(pairs)
    return 1 + len({max(first_in[m.a], first_in[m.b]) for m in matches if not near.is_same_picture(m)})
