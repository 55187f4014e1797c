"""Turns matching photos and barcodes into a few pairs for each listing: enough to connect a group of copies."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ml.titles import text
from review.matching import listings
from review.matching.findings import Finding
from review.matching.links import Link
from review.matching.listings import Listing
from review.matching.neighbourhood import AUDIT_FLOOR, SWAMPED_AT, Neighbourhood
from review.matching.weighing import Scales
from review.matching.whole_listings import WholeListings

PAIRS_PER_KIND = 3
AUDIT_TILT = 0.8


class Pairing:
    def __init__(self, near: Neighbourhood, scales: Scales) -> None:
        self._near, self._scales = near, scales
        self._version = near.gallery.version
        self.passed_over: dict[int, str] = {}  # By photo, why a match of it was not made a pair.
        self._by_barcode = listings.with_barcodes({code for each in near.checked.values() for code in each.barcodes})
        self._wholes = WholeListings(near, scales)
        near.load({product for products in self._by_barcode.values() for product in products})

    def findings_for(self, listing: Listing) -> list[Finding]:
        every = [
            link
            for link in (*self._near.links(listing), *self._wholes.links(listing))
            if not self._scales.is_void(link)
        ]
        links, to_each = self._those_that_count(every), _by_partner(every)
        best = {
            partner: self._wholes.weighed(self._best_of(shared), to_each[partner])
            for partner, shared in _by_partner(links).items()
        }
        flagged = {partner: link for partner, link in best.items() if link.flagged}

        chosen = {link.b.id: link for link in _few_of_each_kind(flagged.values())}
        for partner in _older_partners(links, flagged):
            chosen[partner] = flagged[partner]
        for link in _few_of_each_kind(self._barcode_links(listing)):
            chosen.setdefault(link.b.id, best.get(link.b.id, link))

        near_misses = [link for link in best.values() if not link.flagged and not link.text.same_gtin]
        return [
            *(link.as_finding(self._version) for link in chosen.values()),
            *(
                link.as_finding(self._version, audit_share=self._audit_chance(link))
                for link in self._spot_checks(near_misses)
            ),
        ]

    def _those_that_count(self, links: list[Link]) -> list[Link]:
        objections = [link.photos and self._scales.objection(link) for link in links]
        counting = [link for link, objection in zip(links, objections, strict=True) if not objection]
        paired = {link.b.id for link in counting if link.flagged}
        for link, objection in zip(links, objections, strict=True):
            if objection and link.flagged and link.photos and link.b.id not in paired:
                self.passed_over[link.photos[0]] = objection
        return counting

    def _best_of(self, shared: list[Link]) -> Link:
        """shared: the links to one other listing."""
        scales = self._scales

        def strength(link: Link) -> tuple[float, ...]:
            covers = scales.covers_in(link)
            return link.flagged, scales.is_telling(link), bool(covers), link.is_sure, covers, link.score

        best = max(shared, key=strength)
        matched = {(side.id, photo) for link in shared if link.flagged or link is best for side, photo in link.sides}
        covers = {(side.id, photo) for side in (best.a, best.b) for photo in scales.telling(side)[:1]}
        doubts = {
            "others_differ": self._others_differ(best),
            "covers_differ": not covers <= matched,
            "is_common": not scales.is_telling(best),
        }
        return replace(best, doubts=tuple(name for name, holds in doubts.items() if holds))

    def _others_differ(self, link: Link) -> bool:
        """Whether each listing has a photo that the other lacks."""
        ours, theirs = (set(self._scales.telling(side)) for side in (link.a, link.b))
        if len(ours) < 2 or len(theirs) < 2:
            return False
        like = {photo: {photo, *self._near.flagged_with(photo)} for photo in ours}
        # A photo with very many copies may well match one that its search did not return.
        we_have_more = any(len(alike) <= SWAMPED_AT and alike.isdisjoint(theirs) for alike in like.values())
        return we_have_more and bool(theirs.difference(*like.values()))

    def _spot_checks(self, near_misses: Iterable[Link]) -> list[Link]:
        """Two pictures have one chance, however many listings and files show them, and a photo brings one at most."""
        drawn: dict[int, Link] = {}
        for link in sorted(near_misses, key=lambda link: (link.photos or (), link.b.id)):
            is_first_copy = link.photos and min(self._near.copies(link.photos[0])) == link.photos[0]
            if link.match and link.photos and is_first_copy and _lottery(*link.photos) < self._audit_chance(link):
                drawn.setdefault(link.photos[0], link)
        return list(drawn.values())

    def _audit_chance(self, link: Link) -> float:
        """Pairs nearest the threshold teach most, so they are drawn more often. There are fewer of them, too."""
        assert link.match
        closeness = (link.score / self._version.thresholds.of(link.match.kind) - AUDIT_FLOOR) / (1 - AUDIT_FLOOR)
        share = self._version.audit_share
        return share + min(share, 1 - share) * AUDIT_TILT * (2 * min(closeness, 1) - 1) if closeness >= 0 else 0

    def _barcode_links(self, listing: Listing) -> list[Link]:
        products = {pk for code in listing.barcodes for pk in self._by_barcode.get(code, ())}
        links = (Link(listing, self._near.listings[pk]) for pk in products - {listing.id} if pk in self._near.listings)
        return [link for link in links if link.text.same_gtin]


def _by_partner(links: Iterable[Link]) -> dict[int, list[Link]]:
    by_partner = defaultdict(list)
    for link in links:
        by_partner[link.b.id].append(link)
    return by_partner


def _older_partners(links: Iterable[Link], flagged: dict[int, Link]) -> set[int]:
    """For each photo, its best match among older listings. With these, every copy leads back to the first."""
    by_photo = defaultdict(list)
    for link in links:
        if link.photos and link.b.id < link.a.id and link.flagged and link.b.id in flagged:
            by_photo[link.photos[0]].append(flagged[link.b.id])
    return {min(older, key=_rank).b.id for older in by_photo.values()}


def _rank(link: Link) -> tuple[float, ...]:
    """When many listings show one picture their scores tie, and the rest of each listing tells the true copy."""
    doubts = bool(link.text.conflicts), not link.text.same_gtin, len(link.doubts)
    return *doubts, -round(link.score, 2), -text.likeness(link.a.title, link.b.title), link.b.id


def _few_of_each_kind(links: Iterable[Link]) -> list[Link]:
    """Counted apart, since an admin's policy may drop either kind."""
    ranked = sorted(links, key=_rank)
    own = [link for link in ranked if link.a.merchant_id == link.b.merchant_id]
    others = [link for link in ranked if link.a.merchant_id != link.b.merchant_id]
    return own[:PAIRS_PER_KIND] + others[:PAIRS_PER_KIND]


def _lottery(a: int, b: int) -> float:
    """Uniform in 0..1, and fixed for a pair, so that checking it twice does not double its chance."""
    return int.from_bytes(hashlib.blake2b(f"{min(a, b)}:{max(a, b)}".encode(), digest_size=4).digest()) / 2**32
