"""Questions to the index that store nothing: by photo, and by listing."""

import hashlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from catalog.models import Merchant, Photo
from ml.index.base import photo_of
from ml.matching.matcher import Match
from ml.model.questions import MatchKind
from ml.photos.decoding import decode, is_blank
from review.index import live_index, vector_log
from review.matching import listings
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.matching.links import photo_evidence
from review.matching.weighing import counts_as_evidence
from review.registry import versions

QUERY_ID = -2  # The pipeline's name for a photo that is not in the gallery.


@dataclass(frozen=True)
class Hit:
    product_id: int
    photo_id: int
    similarity: float
    score: float
    match_kind: MatchKind
    flagged: bool
    reasons: list[str]


class Query:
    """An uploaded photo. Raises UnreadablePhoto."""

    def __init__(self, upload: bytes) -> None:
        self.pixels = decode(upload)
        self.sha256 = hashlib.sha256(upload).hexdigest()


def search_by_photo(query: Query, limit: int = 20, *, merchant_id: int | None = None) -> list[Hit]:
    """The listings most like the photo, best first, each by its best photo. A blank photo is like none."""
    if is_blank(query.pixels):
        return []
    gallery = SiteGallery(versions.active())
    matches = despite_lost_photos(lambda: _matches(gallery, query))
    showing = listings.showing(matches, limit) if merchant_id is None else listings.showing_at(merchant_id, matches)
    flagged = [(product, photo) for photo, match in matches.items() if match.flagged for product in showing[photo]]
    telling = counts_as_evidence(gallery, flagged)
    hits: dict[int, Hit] = {}
    for photo, match in sorted(matches.items(), key=lambda item: (-item[1].score, -item[1].similarity)):
        reasons = photo_evidence(None if match.a == match.b else match).get("reasons", [])
        for product in showing[photo]:
            is_flagged = (product, photo) in telling
            hits.setdefault(
                product, Hit(product, photo, match.similarity, match.score, match.kind, is_flagged, reasons)
            )
    return list(hits.values())[:limit]


def _matches(gallery: SiteGallery, query: Query) -> dict[int, Match]:
    """By the other photo. A file that is listed is asked about as itself, or it would crowd its own neighbours."""
    listed = (
        vector_log.present(gallery.version).filter(photo__sha256=query.sha256).values_list("photo", flat=True).first()
    )
    if listed is None:
        found = gallery.matcher.find([QUERY_ID], gallery.model.embed([query.pixels]), pixels=[query.pixels])
        return {max(match.a, match.b): match for match in found}
    found = [Match.of_one_file(listed, listed), *gallery.matcher.find([listed], gallery.features([listed]))]
    return {match.b if match.a == listed else match.a: match for match in found}


def own_matches(merchant: Merchant, upload: bytes, except_sku: str = "") -> list[Hit]:
    """The merchant's listings that show this picture. Size charts, logos and placeholders are meant to repeat."""
    query = Query(upload)
    hits = [hit for hit in search_by_photo(query, merchant_id=merchant.pk) if hit.flagged]
    # The very same file is known before its listing has been checked.
    stored = Photo.objects.filter(sha256=query.sha256)
    same_file = listings.showing_at(merchant.pk, list(stored.values_list("pk", flat=True)))
    for photo, products in same_file.items():
        hits = [
            Hit(product, photo, 1, 1, MatchKind.SAME_PHOTO, True, photo_evidence(None)["reasons"])
            for product in products
        ] + hits
    telling = counts_as_evidence(SiteGallery(versions.active()), {(hit.product_id, hit.photo_id) for hit in hits})
    edited = set(merchant.products.filter(sku=except_sku).values_list("pk", flat=True))
    best: dict[int, Hit] = {}
    for hit in hits:
        if (hit.product_id, hit.photo_id) in telling and hit.product_id not in edited:
            best.setdefault(hit.product_id, hit)
    return list(best.values())


def neighbours(product_ids: Collection[int], limit: int) -> dict[int, list[tuple[int, float]]]:
    """Each listing's nearest listings and their similarities, by stored vectors alone. One with none is left out."""
    version = versions.active()
    stored = vector_log.present(version).filter(
        photo__images__product__in=product_ids, photo__images__product__retired_at=None
    )
    rows = list(stored.values_list("photo__images__product", "vector"))
    if not rows:
        return {}
    queries = [query for query, _ in rows]
    own_photos = max(np.unique(queries, return_counts=True)[1])
    vectors = vector_log.own_vectors(version, [vector for _, vector in rows if vector])
    similarities, found_ids = live_index.search(version, vectors, limit + int(own_photos))
    photos = photo_of(found_ids)
    showing = listings.showing(np.unique(photos[photos >= 0]).tolist(), limit + 1)

    best: dict[int, dict[int, float]] = defaultdict(dict)
    for query, row, values in zip(queries, photos.tolist(), similarities.tolist(), strict=True):
        found = best[query]
        for photo, similarity in zip(row, values, strict=True):
            for product in showing.get(photo, ()):
                if product != query and similarity > found.get(product, -2):
                    found[product] = similarity
    return {query: sorted(found.items(), key=lambda item: -item[1])[:limit] for query, found in best.items()}
