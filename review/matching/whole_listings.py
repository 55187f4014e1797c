"""Weighs two listings as wholes, and links those that only their titles propose."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from ml.matching.listings import Circumstances, ListingScorer
from ml.titles.census import Census
from ml.titles.likeness import Title, TitleMatch, among_neighbours, between, probes
from review.matching import title_index
from review.matching.links import Link
from review.matching.listings import Listing
from review.matching.neighbourhood import Neighbourhood
from review.matching.weighing import Scales

PROPOSED_PER_KIND = 3


@lru_cache(maxsize=1)
def _reader(census: Census) -> Callable[[str], Title]:
    """One census at a time: each takes 8 MB, and there is a new one every day."""
    return lru_cache(maxsize=20_000)(partial(Title.of, census=census))


class WholeListings:
    def __init__(self, near: Neighbourhood, scales: Scales) -> None:
        self._near, self._scales, self._census = near, scales, title_index.census()
        self._title = _reader(self._census)
        self._scorer = ListingScorer(near.gallery.model, near.thresholds)
        self._titles: dict[tuple[int, int], TitleMatch] = {}
        own = {pk: self._title(listing.title) for pk, listing in near.checked.items()}
        found = title_index.neighbours({pk: probes(title, self._census) for pk, title in own.items()})
        proposed = {}
        for pk, rows in found.items():
            others = [Listing(other, merchant, 0, title, barcodes, "") for other, merchant, title, barcodes in rows]
            matches = among_neighbours(own[pk], [self._title(each.title) for each in others], self._census)
            self._titles |= {(pk, other.id): match for other, match in zip(others, matches, strict=True)}
            proposed[pk] = self._likeliest(near.checked[pk], others)
        near.load({partner for partners in proposed.values() for partner in partners})
        scales.load(photo for listing in near.listings.values() for photo in listing.photos)
        self._links = self._between_covers(
            [(near.checked[pk], near.listings[b]) for pk in proposed for b in proposed[pk] if b in near.listings]
        )

    def links(self, listing: Listing) -> list[Link]:
        """To the listings that its title proposes, each between the two covers."""
        return self._links.get(listing.id, [])

    def weighed(self, best: Link, links: Iterable[Link]) -> Link:
        """`links` are all those between the two listings, whether or not they would make a pair alone."""
        if best.is_one_file:
            return best
        others = [link.match for link in links if link.match and self._scales.is_telling(link)]
        have_photos = bool(best.photos)
        return replace(best, whole=self._scorer.score(best.match, others, self._around(best.a, best.b, have_photos)))

    def _around(self, a: Listing, b: Listing, have_photos: bool) -> Circumstances:
        titles = self._titles.get((a.id, b.id)) or between(self._title(a.title), self._title(b.title), self._census)
        return Circumstances.of(titles, have_photos, a.merchant_id == b.merchant_id, a.barcodes, b.barcodes)

    def _likeliest(self, listing: Listing, others: Sequence[Listing]) -> list[int]:
        """The merchant's own and others' are counted apart, since an admin's policy may drop either kind."""
        have_photos = bool(self._scales.telling(listing))
        likely = [each for each in others if self._scorer.are_titles_enough(self._around(listing, each, have_photos))]
        likely.sort(key=lambda other: -round(self._titles[listing.id, other.id].likeness, 3))
        own = [other.id for other in likely if other.merchant_id == listing.merchant_id]
        foreign = [other.id for other in likely if other.merchant_id != listing.merchant_id]
        return own[:PROPOSED_PER_KIND] + foreign[:PROPOSED_PER_KIND]

    def _between_covers(self, pairs: Sequence[tuple[Listing, Listing]]) -> dict[int, list[Link]]:
        """They are compared, since one shot in two colours outweighs any title."""
        links = []
        for a, b in pairs:
            ours, theirs = self._scales.telling(a), self._scales.telling(b)
            links.append(Link(a, b, (ours[0], theirs[0]) if ours and theirs else None))
        known = self._near.matches
        wanted = {
            (min(each), max(each)) for link in links if (each := link.photos) and each[1] not in known.get(each[0], ())
        }
        matches = {frozenset((m.a, m.b)): m for m in self._near.gallery.score(sorted(wanted)) if m.a != m.b}
        by_listing: dict[int, list[Link]] = {}
        for link in links:
            if link.photos:
                a_photo, b_photo = link.photos
                link = replace(link, match=known.get(a_photo, {}).get(b_photo) or matches.get(frozenset(link.photos)))
            by_listing.setdefault(link.a.id, []).append(link)
        return by_listing
