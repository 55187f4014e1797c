"""Says what the queue would say of a listing. It calls the queue's own steps, and leaves out those that write."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from django.core.exceptions import ValidationError
from django.utils import timezone

from catalog.barcodes import all_canonical
from catalog.imports.fetching import Download, Fetcher, wait_for
from catalog.models import Merchant, Product, ProductImage, Status
from catalog.photo_store import Refused, Upload
from catalog.retelling import retold
from ml.photos.decoding import UnreadablePhoto
from ml.wording import stored
from review.matching import checking
from review.matching.findings import Findings
from review.matching.gallery import despite_lost_photos
from review.matching.listings import Listing
from review.moderation.actions import takedowns
from review.moderation.intake import blocked_copies
from review.moderation.intake.pairs import Shown, best_pairs
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.settling import statuses_of
from review.moderation.models import CandidatePair, Policy
from review.registry import versions
from review.storefront.drafts import LISTING_ID, DraftGallery, DraftPhoto, read_photos

DOWNLOAD_SECONDS = 15  # For all of a listing's photos. Someone is waiting to publish it.


@dataclass(frozen=True)
class Result:
    product: Product
    pair: CandidatePair  # Not saved.
    flagged: bool


@dataclass
class Check:
    refused_images: list[Refused]
    results: list[Result] = field(default_factory=list)
    blocked: bool = False
    suspected: bool = False
    reason: str = ""


def check_listing(*, merchant: str, title: str, uploads: Sequence[Upload], gtin: str = "", sku: str = "") -> Check:
    """With the `sku` of a stored listing, it answers for that listing as if it were given these photos and details."""
    photos = read_photos(uploads)
    check = Check([photo for photo in photos if isinstance(photo, Refused)])
    if len(check.refused_images) == len(photos):
        raise ValidationError({"images": [retold(f"{refusal}.") for refusal in check.refused_images]})
    seller = Merchant.objects.filter(name=merchant).values_list("pk", flat=True).first() or 0
    stored = Product.objects.filter(merchant=seller, sku=sku).first() if sku else None
    draft = stored or Product(pk=LISTING_ID, merchant_id=seller)
    barcodes = draft.barcodes if stored and gtin == stored.gtin else all_canonical([gtin])

    gallery = DraftGallery(versions.active(), [photo for photo in photos if isinstance(photo, DraftPhoto)])
    listing = Listing(draft.pk, seller, 0, title, barcodes, Status.PENDING, gallery.photo_ids)
    found = despite_lost_photos(lambda: checking.find_for(gallery, {draft.pk: listing}))

    shown: Shown = {(draft.pk, photo): timezone.now() for photo in listing.photos}
    if found.pairs or found.blocked_copies:
        shown |= _shown_by({draft.pk, *(product for finding in found.pairs for product in finding.products)})
        check.results = _results(found, draft, shown)
    holders = {(product, photo): (seller, since) for (product, photo), since in shown.items() if photo}
    for hides, _copy, blocked in blocked_copies.assess(found.blocked_copies, holders):
        check.blocked, check.suspected, check.reason = hides, not hides, blocked.reason
    if stored and (takedown := takedowns.in_force().filter(dossier__product=stored).first()):
        check.blocked, check.reason = True, takedown.reason
    return check


def _shown_by(product_ids: set[int]) -> Shown:
    images = ProductImage.objects.filter(product__in=product_ids).values_list("product", "photo", "shown_since")
    return {(product, photo): since for product, photo, since in images}


def _results(found: Findings, draft: Product, shown: Shown) -> list[Result]:
    """Spot checks are left out: they are drawn by lot, and say nothing about the listing."""
    if not (findings := [finding for finding in found.pairs if finding.flagged]):
        return []
    named = Product.objects.live().filter(pk__in={product for finding in findings for product in finding.products})
    listings = named.select_related("merchant").in_bulk() | {draft.pk: draft}
    pairs = best_pairs(findings, listings, shown, bulk=False)
    known, results = Knowledge.of(pairs), []
    for pair, status in zip(pairs, statuses_of(pairs, known, Policy.current()), strict=True):
        is_confirmed = known.group_of(pair.low_id) == known.group_of(pair.high_id)
        other = listings[pair.low_id if pair.high_id == draft.pk else pair.high_id]
        results.append(Result(other, pair, is_confirmed or status == CandidatePair.Status.PENDING))
    return sorted(results, key=lambda result: (not result.flagged, -result.pair.score, result.product.pk))


@contextmanager
def downloaded(urls: Sequence[str]) -> Iterator[list[Upload]]:
    """Under the rules for photo URLs in imports."""
    late = stored("the server did not send it within {seconds:g} seconds", seconds=DOWNLOAD_SECONDS)

    def read(download: Future[Download]) -> bytes:
        if not download.done():
            raise UnreadablePhoto(late)
        return download.result().read()

    with closing(Fetcher.of_site()) as fetcher:
        downloads = {url: fetcher.start(url) for url in dict.fromkeys(urls)}
        wait_for(downloads.values(), lambda: None, monotonic() + DOWNLOAD_SECONDS)
        yield [Upload(url, partial(read, download)) for url, download in downloads.items()]
