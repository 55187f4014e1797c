"""Takes in the matcher's findings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import numpy as np
from django.db.models import QuerySet
from django.utils import timezone

from catalog.models import Product, ProductImage
from review.moderation.actions.auto_confirm import apply_rule
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.settling import refresh_pairs
from review.moderation.ledger.statuses import mark_checked, refresh_listings
from review.moderation.models import DOUBTS, CandidatePair, Kind, Policy

WITHDRAW_BATCH = 500
PRIORITY_PERIOD = timedelta(minutes=10)
BULK_DELAY = timedelta(days=1)
FINDING = ["low_photo", "high_photo", "score", "flagged", "model_version_id", "evidence", "crowd", "priority"]


@dataclass(frozen=True)
class Proposal:
    """Two listings, a and b, that may be one product, with the photo of each that matches best.

    `flagged=False` marks an audit sample. Every key of `evidence` is optional, and its values are plain JSON:

    reasons        list[str]: what the photos show, such as "same photo, mirrored". Merchants may read these.
    text_reasons   list[str]: what the text shows, such as "same barcode". Staff only: these may quote a listing.
    text_conflict  bool: barcodes or quantities differ. The pair is asked later, and never confirmed unseen.
    others_differ  bool: both listings have other photos, and none of those match. Treated like `text_conflict`.
    same_gtin      bool: the pair holds even without its photos.
    same_photo     bool: the two photos are one picture, perhaps edited.
    identical      bool: they are one picture, at most re-encoded or resized. Rejecting it teaches a model nothing.
    transform      2×3 nested list that takes b's 0..1 coordinates to a's, for the aligned views.
    crowd          int: one photo id for all pairs that rest on a picture that many listings show, which are
                   then asked as one group card. It defaults to the photo, when both listings have the same one.
    """

    products: tuple[int, int]
    photos: tuple[int | None, int | None]
    score: float
    flagged: bool = True
    model_version_id: int | None = None
    evidence: dict[str, Any] = field(default_factory=dict)


def record_check(product_revisions: dict[int, int], proposals: Sequence[Proposal], *, bulk: bool = False) -> None:
    """Stores the proposals, and gives each checked listing its status, unless its photos have changed since.

    product_revisions: the `photo_revision` at which each listing was checked; empty when only re-scoring.
    A pair that is already stored takes the new finding if that is stronger or comes from another model.
    Pairs found in `bulk` are asked after those of recent single uploads.
    Safe to repeat. Moderators wait while it runs: send a few hundred proposals at most, outside any transaction.
    """
    involved = set(product_revisions) | {product for proposal in proposals for product in proposal.products}
    with moderation_lock():
        catch_up(involved)
        on_sale = Product.objects.live().filter(pk__in=involved)
        listings = on_sale.only("merchant_id", "category", "photo_revision").in_bulk()
        current = {
            pk: p for pk, p in listings.items() if product_revisions.get(pk, p.photo_revision) == p.photo_revision
        }
        pairs = _store(_best_pairs(proposals, current, bulk))
        refresh_pairs(pairs, Policy.current())
        apply_rule([pair.pk for pair in pairs])
        refresh_listings(current)
        mark_checked({pk: revision for pk, revision in product_revisions.items() if pk in current})


def withdraw_pairs(pairs: QuerySet[CandidatePair]) -> int:
    """Drops those of these pairs that no verdict has settled, as when their model is rolled back. Returns how many."""
    settled = [CandidatePair.Status.DECIDED, CandidatePair.Status.IMPLIED]
    withdrawn = 0
    while True:
        with moderation_lock():
            batch = list(pairs.exclude(status__in=settled).values_list("pk", "low", "high")[:WITHDRAW_BATCH])
            CandidatePair.objects.filter(pk__in=[pk for pk, *_ in batch]).delete()
            refresh_listings({product for _, *products in batch for product in products})
        withdrawn += len(batch)
        if len(batch) < WITHDRAW_BATCH:
            return withdrawn


def _best_pairs(proposals: Sequence[Proposal], listings: dict[int, Product], bulk: bool) -> list[CandidatePair]:
    shown = set(ProductImage.objects.filter(product__in=listings).values_list("product", "photo"))
    # Newer periods come first, and within a period the better score.
    period = timezone.now().timestamp() // PRIORITY_PERIOD.total_seconds() - bulk * (BULK_DELAY // PRIORITY_PERIOD)
    best = {}
    for proposal in sorted(proposals, key=lambda proposal: (proposal.flagged, proposal.score)):
        sides = list(zip(proposal.products, proposal.photos, strict=True))
        if sides[0][0] != sides[1][0] and all(
            pk in listings and (not photo or (pk, photo) in shown) for pk, photo in sides
        ):
            pair = _as_pair(proposal, listings, period)
            best[pair.low_id, pair.high_id] = pair
    return [best[key] for key in sorted(best)]


def _as_pair(proposal: Proposal, listings: dict[int, Product], period: float) -> CandidatePair:
    (low_id, low_photo), (high_id, high_photo) = sorted(zip(proposal.products, proposal.photos, strict=True))
    low, high = listings[low_id], listings[high_id]
    evidence = dict(proposal.evidence)
    if low_id != proposal.products[0] and evidence.get("transform") is not None:
        evidence["transform"] = np.linalg.pinv(np.vstack([evidence["transform"], [0, 0, 1]]))[:2].tolist()
    return CandidatePair(
        low_id=low_id,
        high_id=high_id,
        low_photo_id=low_photo,
        high_photo_id=high_photo,
        score=proposal.score,
        flagged=proposal.flagged,
        model_version_id=proposal.model_version_id,
        evidence=evidence,
        crowd=evidence.pop("crowd", None) or (low_photo if low_photo == high_photo else None),
        priority=period + proposal.score * (0.45 if any(map(evidence.get, DOUBTS)) else 0.9),
        kind=Kind.SAME_MERCHANT if low.merchant_id == high.merchant_id else Kind.CROSS_MERCHANT,
        low_merchant_id=low.merchant_id,
        high_merchant_id=high.merchant_id,
        low_category=low.category.lower(),
        high_category=high.category.lower(),
    )


def _store(found: Collection[CandidatePair]) -> list[CandidatePair]:
    """Returns the stored pairs that are new or changed."""
    candidates = CandidatePair.objects.filter(
        low__in={pair.low_id for pair in found}, high__in={pair.high_id for pair in found}
    )
    stored = {(pair.low_id, pair.high_id): pair for pair in candidates}
    fresh = []
    for pair in found:
        if old := stored.get((pair.low_id, pair.high_id)):
            if not _improves(pair, old):
                continue
            pair.priority = old.priority // 1 + pair.priority % 1
            pair.status, pair.unsure_by = old.status, old.unsure_by
        fresh.append(pair)
    return CandidatePair.objects.bulk_create(
        fresh, update_conflicts=True, unique_fields=["low", "high"], update_fields=FINDING, batch_size=1000
    )


def _improves(new: CandidatePair, old: CandidatePair) -> bool:
    if old.status == CandidatePair.Status.PLACEHOLDER:
        return True
    if old.leased_until and old.leased_until > timezone.now():
        return False  # It is on a screen, and the log must hold what was shown.
    return new.model_version_id != old.model_version_id or (new.flagged, new.score) > (old.flagged, old.score)
