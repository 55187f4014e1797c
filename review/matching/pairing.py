"""Turns matching photos and barcodes into a few pairs for each listing: enough to connect a group of copies."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from review.matching import listings, shared_photos, text
from review.matching.links import Link
from review.matching.listings import Listing
from review.matching.neighbourhood import SWAMPED_AT, Neighbourhood
from review.moderation.intake.pairs import Proposal

PAIRS_PER_KIND = 3


class Pairing:
    def __init__(self, near: Neighbourhood) -> None:
        self._near = near
        self._version = near.gallery.version
        self.common = shared_photos.find_common(near)
        self._placeholders = shared_photos.find_placeholders(near)
        bare = {photo for listing in near.checked.values() if self._is_bare(listing) for photo in listing.photos}
        near.include(listings.showing_nothing_else({copy for photo in bare for copy in near.copies(photo)}))
        self._crowds = shared_photos.find_crowds(near)
        spellings = {code for listing in near.checked.values() for code in text.gtin_spellings(listing.gtin)}
        self._by_gtin = listings.with_gtins(spellings)
        near.load({product for products in self._by_gtin.values() for product in products})

    def proposals_for(self, listing: Listing) -> list[Proposal]:
        links = list(filter(self._counts, self._near.links(listing)))
        best = _best_for_each_partner(links)
        best = {partner: replace(link, others_differ=self._others_differ(link)) for partner, link in best.items()}
        flagged = {partner: link for partner, link in best.items() if link.score >= self._near.threshold}

        chosen = {link.b.id: link for link in _few_of_each_kind(flagged.values())}
        for partner in self._older_partners(links, flagged):
            chosen[partner] = flagged[partner]
        for link in _few_of_each_kind(self._barcode_links(listing)):
            chosen.setdefault(link.b.id, flagged.get(link.b.id, link))

        proposals = [link.as_proposal(self._version, **self._crowd(link)) for link in chosen.values()]
        for partner in best.keys() - flagged.keys() - chosen.keys():
            if _lottery(listing.id, partner) < self._version.audit_share:
                proposals.append(best[partner].as_proposal(self._version, audit_share=self._version.audit_share))
        return proposals

    def _is_bare(self, listing: Listing) -> bool:
        return self.common.issuperset(listing.photos)

    def _counts(self, link: Link) -> bool:
        """A placeholder never counts, and a common photo only between listings that have nothing better."""
        photos = link.photos or ()
        if not self._placeholders.isdisjoint(photos):
            return False
        return self.common.isdisjoint(photos) or (self._is_bare(link.a) and self._is_bare(link.b))

    def _others_differ(self, link: Link) -> bool:
        """Whether each listing has a photo that the other lacks, as when they share only a size chart."""
        ours, theirs = ({*side.photos} - self.common - self._placeholders for side in (link.a, link.b))
        if len(ours) < 2 or len(theirs) < 2:
            return False
        like = {photo: {photo, *self._near.flagged_with(photo)} for photo in ours}
        # A photo with very many copies may well match one that its search did not return.
        we_have_more = any(len(alike) <= SWAMPED_AT and alike.isdisjoint(theirs) for alike in like.values())
        return we_have_more and bool(theirs.difference(*like.values()))

    def _older_partners(self, links: Iterable[Link], flagged: dict[int, Link]) -> set[int]:
        """For each photo, its best match among older listings. With these, every copy leads back to the first."""
        by_photo = defaultdict(list)
        for link in links:
            if link.photos and link.b.id < link.a.id and link.score >= self._near.threshold:
                by_photo[link.photos[0]].append(flagged[link.b.id])
        return {min(older, key=_rank).b.id for older in by_photo.values()}

    def _barcode_links(self, listing: Listing) -> list[Link]:
        products = {pk for code in text.gtin_spellings(listing.gtin) for pk in self._by_gtin.get(code, ())}
        links = (Link(listing, self._near.listings[pk]) for pk in products - {listing.id} if pk in self._near.listings)
        return [link for link in links if link.text.same_gtin]

    def _crowd(self, link: Link) -> dict[str, int]:
        if link.photos and link.photos[0] in self._crowds:
            name = self._crowds[link.photos[0]]
            if self._crowds.get(link.photos[1]) == name:
                return {"crowd": name}
        return {}


def _rank(link: Link) -> tuple[float, ...]:
    """When many listings show one picture their scores tie, and the rest of each listing tells the true copy."""
    doubts = bool(link.text.conflicts), not link.text.same_gtin, link.others_differ
    return *doubts, -round(link.score, 2), -text.likeness(link.a.title, link.b.title), link.b.id


def _best_for_each_partner(links: Iterable[Link]) -> dict[int, Link]:
    best: dict[int, Link] = {}
    for link in sorted(links, key=lambda link: -link.score):
        best.setdefault(link.b.id, link)
    return best


def _few_of_each_kind(links: Iterable[Link]) -> list[Link]:
    """Counted apart, since an admin's policy may drop either kind."""
    ranked = sorted(links, key=_rank)
    own = [link for link in ranked if link.a.merchant_id == link.b.merchant_id]
    others = [link for link in ranked if link.a.merchant_id != link.b.merchant_id]
    return own[:PAIRS_PER_KIND] + others[:PAIRS_PER_KIND]


def _lottery(a: int, b: int) -> float:
    """Uniform in 0..1, and fixed for a pair, so that checking it twice does not double its chance."""
    return int.from_bytes(hashlib.blake2b(f"{min(a, b)}:{max(a, b)}".encode(), digest_size=4).digest()) / 2**32
