"""Checks one batch of listings."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from catalog.models import Status
from review.matching import listings, title_index
from review.matching.blocklist import Blocklist
from review.matching.findings import BlockedCopy, Findings
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.matching.links import photo_evidence
from review.matching.listings import Listing
from review.matching.neighbourhood import Neighbourhood
from review.matching.pairing import Pairing
from review.matching.shared_photos import Survey
from review.matching.weighing import Scales, Weight
from review.registry.models import ModelVersion
from review.timings import timed


def find(
    version: ModelVersion, product_ids: Collection[int], on_embed: Callable[[int | None], None] | None = None
) -> Findings:
    gallery = SiteGallery(version, on_embed)
    # A lone listing is judged by the count from before it came, as it was when it was checked ahead of publishing.
    if len(product_ids) > 1:
        title_index.recount_if_due(only_if_quick=True)
    found = despite_lost_photos(lambda: _find_stored(gallery, product_ids))
    title_index.recount_if_due(only_if_quick=True)
    return found


def _find_stored(gallery: SiteGallery, product_ids: Collection[int]) -> Findings:
    loaded = listings.load(product_ids)
    with timed("store"):
        title_index.store({pk: listing.title for pk, listing in loaded.items() if listing.photos})
    return find_for(gallery, loaded)


def find_for(gallery: SiteGallery, loaded: dict[int, Listing]) -> Findings:
    """The listings need not be stored, if the gallery holds their photos."""
    checked = {pk: listing for pk, listing in loaded.items() if listing.photos}
    with timed("store"):
        gallery.add({photo for listing in checked.values() for photo in listing.photos})
    with timed("score"):
        near = Neighbourhood(gallery, checked)
    with timed("pair"):
        survey = Survey(near)
        pairing = Pairing(near, survey.scales)
        pairs = [finding for listing in checked.values() for finding in pairing.findings_for(listing)]
        photos = {photo for finding in pairs for photo in finding.photos if photo}
        return Findings(
            checked={pk: listing.revision for pk, listing in checked.items()},
            unusable={pk: listing.revision for pk, listing in loaded.items() if pk not in checked},
            pairs=pairs,
            blocked_copies=_blocked_copies(gallery, checked.values(), survey.scales),
            crowds=survey.crowds(),
            discounts=survey.discounts(pairing.passed_over),
            placeholder_copies=survey.placeholder_copies,
            taken_as_ordinary={photo for photo in photos if survey.scales.weights[photo] != Weight.COMMON},
        )


def _blocked_copies(gallery: SiteGallery, checked: Iterable[Listing], scales: Scales) -> list[BlockedCopy]:
    """Only among listings that have just arrived or got other photos."""
    showing = defaultdict(list)
    for listing in checked:
        for photo in listing.photos:
            if listing.status == Status.PENDING and scales.weights[photo] != Weight.NONE:
                showing[photo].append(listing)
    return [
        BlockedCopy(
            listing.id,
            match.a,
            match.b,
            match.score,
            match.kind,
            photo_evidence(match).get("reasons", []),
            match.is_sure,
            is_cover=match.a in (listing.photos[0], *scales.telling(listing)[:1]),
        )
        for match in Blocklist.current(gallery.version).find_stored(gallery, sorted(showing))
        for listing in showing[match.a]
    ]
