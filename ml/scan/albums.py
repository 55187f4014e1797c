"""Which of the matches between listings' photos say that the listings are one product."""

from collections import defaultdict
from collections.abc import Sequence

from ml.matching.matcher import Match
from ml.scan.groups import connected
from ml.titles import text

MANY = 6  # Different products that must show a picture before it is taken for a logo or a chart.


class Albums:
    """`owners` has the listing of each photo, and a listing's photos are in their order."""

    def __init__(self, owners: Sequence[int], titles: Sequence[str], matches: Sequence[Match]) -> None:
        self._owners, self._titles = owners, titles
        self._photos = defaultdict(list)
        for photo, owner in enumerate(owners):
            self._photos[owner].append(photo)
        self._common = self._common_photos(matches)

    def telling(self, listing: int) -> list[int]:
        """Its photos that show the product. The first is its cover, even behind a logo."""
        return [photo for photo in self._photos[listing] if photo not in self._common]

    def counts(self, match: Match) -> bool:
        """As on the site: a cover counts, and what else a shop puts beside many products only if the titles agree."""
        sides = [(self._owners[photo], photo) for photo in (match.a, match.b)]
        titles = [self._titles[listing] for listing, _ in sides]
        if self.is_telling(match):
            return any(self.telling(listing)[0] == photo for listing, photo in sides) or text.say_the_same(*titles)
        if not any(self.telling(listing) for listing, _ in sides):
            return True
        both_lead = all(self._photos[listing][0] == photo for listing, photo in sides)
        return text.say_the_same(*titles) or (both_lead and text.are_alike(*titles))

    def is_telling(self, match: Match) -> bool:
        return self._common.isdisjoint((match.a, match.b))

    def _common_photos(self, matches: Sequence[Match]) -> set[int]:
        copies = (match for match in matches if match.flagged and match.evidence and match.evidence.same_photo)
        pictures = connected((each.a, each.b) for each in copies if each.evidence and not each.evidence.is_panel)
        picture_of = {photo: picture[0] for picture in pictures for photo in picture}
        common = set()
        for picture in pictures:
            albums = [self._photos[listing] for listing in {self._owners[photo] for photo in picture}]
            seen, products = {picture[0]}, 0
            for album in sorted(albums, key=len, reverse=True):  # Copies of one listing bring no new picture.
                shown = {picture_of.get(photo, photo) for photo in album}
                products += not shown <= seen
                seen |= shown
            if products >= MANY:
                common.update(picture)
        return common
