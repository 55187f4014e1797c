"""Stores the matcher's findings as pairs."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from catalog.models import Product, ProductImage, Status
from review.matching.findings import Finding
from review.moderation.actions.auto_confirm import apply_rule
from review.moderation.actions.relistings import hide_relistings
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.geometry import turned_round
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.settling import refresh_pairs, resting_on
from review.moderation.ledger.statuses import mark_checked, refresh_listings
from review.moderation.models import CandidatePair, Kind, Match, Policy, Verdict

WITHDRAW_BATCH = 500
PRIORITY_PERIOD = timedelta(minutes=10)
BULK_DELAY = timedelta(days=1)
BARCODE_RANK = 0.5  # Within its period, a shared barcode is asked as if its photos had scored this.
FINDING = [
    *("low_photo", "high_photo", "photos_since", "score", "flagged", "match_kind", "is_sure"),
    *("model_version_id", "evidence", "crowd", "priority"),
]

Shown = dict[tuple[int, int | None], datetime]  # Since when each listing has shown each of its photos.


def record_check(
    product_revisions: dict[int, int], findings: Sequence[Finding], *, bulk: bool = False, rescored: bool = False
) -> None:
    """Stores the findings, and gives each checked listing its status, unless its photos have changed since.

    product_revisions: the `photo_revision` at which each listing was checked.
    A pair that is already stored takes the new finding if that is stronger, from another model or `rescored`.
    Pairs found in `bulk` are asked after those of recent single uploads.
    Safe to repeat. Moderators wait while it runs: send a few hundred findings at most, outside any transaction.
    """
    involved = set(product_revisions) | {product for finding in findings for product in finding.products}
    with moderation_lock():
        catch_up(involved)
        on_sale = Product.objects.live().filter(pk__in=involved)
        listings = on_sale.only("merchant_id", "category", "photo_revision", "status", "revised_at").in_bulk()
        current = {
            pk: p for pk, p in listings.items() if product_revisions.get(pk, p.photo_revision) == p.photo_revision
        }
        images = ProductImage.objects.filter(product__in=current).values_list("product", "photo", "shown_since")
        shown: Shown = {(product, photo): since for product, photo, since in images}
        new, improved = _store(_without_repeated_spot_checks(best_pairs(findings, current, shown, bulk)), rescored)
        refresh_pairs(new + improved, Policy.current())
        arrived = {side for side, since in shown.items() if _has_just_arrived(current[side[0]], since)}
        hide_relistings(new, arrived)
        apply_rule([pair for pair in new if not arrived.isdisjoint(pair.sides)])
        refresh_listings(current)
        mark_checked({pk: revision for pk, revision in product_revisions.items() if pk in current})


def _has_just_arrived(listing: Product, shown_since: datetime) -> bool:
    """Whether this is a photo's first check on this listing. Only that may lead to a verdict that nobody gives."""
    return listing.status == Status.PENDING and (listing.photo_revision == 1 or shown_since >= listing.revised_at)


def name_crowds(pictures: Collection[set[int]]) -> dict[int, int]:
    """For each copy of a much-shown picture, the one id under which all their pairs are asked, earlier ones too."""
    crowds: dict[int, int] = {}
    for copies in pictures:
        earlier = CandidatePair.objects.pending().filter(resting_on(copies))
        with moderation_lock():
            names = {name for name in earlier.values_list("crowd", flat=True).distinct() if name}
            name = min(names | copies)
            CandidatePair.objects.pending().filter(crowd__in=names - {name}).update(crowd=name)
            earlier.filter(crowd=None, flagged=True, match_kind=Match.SAME_PHOTO).update(crowd=name)
        crowds |= dict.fromkeys(copies, name)
    return crowds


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


def best_pairs(
    findings: Sequence[Finding], listings: dict[int, Product], shown: Shown, bulk: bool
) -> list[CandidatePair]:
    # Newer periods come first, and within a period the better score.
    period = timezone.now().timestamp() // PRIORITY_PERIOD.total_seconds() - bulk * (BULK_DELAY // PRIORITY_PERIOD)
    best = {}
    for finding in sorted(findings, key=lambda finding: (finding.flagged, finding.score)):
        sides = list(zip(finding.products, finding.photos, strict=True))
        if sides[0][0] != sides[1][0] and all(
            pk in listings and (not photo or (pk, photo) in shown) for pk, photo in sides
        ):
            pair = _as_pair(finding, listings, period)
            pair.photos_since = max((shown[side] for side in sides if side in shown), default=None)
            best[pair.low_id, pair.high_id] = pair
    return [best[key] for key in sorted(best)]


def _as_pair(finding: Finding, listings: dict[int, Product], period: float) -> CandidatePair:
    (low_id, low_photo), (high_id, high_photo) = sorted(zip(finding.products, finding.photos, strict=True))
    low, high = listings[low_id], listings[high_id]
    pair = CandidatePair(
        low_id=low_id,
        high_id=high_id,
        low_photo_id=low_photo,
        high_photo_id=high_photo,
        score=finding.score,
        flagged=finding.flagged,
        match_kind=finding.match_kind,
        is_sure=finding.is_sure,
        model_version_id=finding.model_version_id,
        evidence=finding.evidence if low_id == finding.products[0] else turned_round(finding.evidence),
        crowd=finding.crowd or (low_photo if low_photo == high_photo else None),
        kind=Kind.between(low.merchant_id, high.merchant_id),
        low_merchant_id=low.merchant_id,
        high_merchant_id=high.merchant_id,
        low_category=low.category.lower(),
        high_category=high.category.lower(),
    )
    rank = max(pair.score, BARCODE_RANK) if pair.evidence.get("same_gtin") else pair.score
    pair.priority = period + rank * (0.45 if pair.is_in_doubt else 0.9)
    return pair


def _without_repeated_spot_checks(found: list[CandidatePair]) -> list[CandidatePair]:
    """A spot check is about two photos, so it is asked once, whichever listings show them."""
    photos = {photo for pair in found if not pair.flagged for _, photo in pair.sides}
    among = Q(low_photo__in=photos, high_photo__in=photos)
    asked: set[frozenset[int | None]] = {
        frozenset(row)
        for model in (CandidatePair, Verdict)
        for row in model.objects.filter(among, flagged=False).values_list("low_photo", "high_photo")
    }
    fresh = []
    for pair in found:
        both = frozenset((pair.low_photo_id, pair.high_photo_id))
        if pair.flagged or both not in asked:
            fresh.append(pair)
        asked.add(both)
    return fresh


def _store(found: Collection[CandidatePair], rescored: bool) -> tuple[list[CandidatePair], list[CandidatePair]]:
    """Returns the stored pairs that are new, and those that changed."""
    candidates = CandidatePair.objects.filter(
        low__in={pair.low_id for pair in found}, high__in={pair.high_id for pair in found}
    )
    stored = {(pair.low_id, pair.high_id): pair for pair in candidates}
    new, improved = [], []
    for pair in found:
        if not (old := stored.get((pair.low_id, pair.high_id))):
            new.append(pair)
        elif _improves(pair, old, rescored):
            pair.priority = old.priority // 1 + pair.priority % 1
            pair.status, pair.unsure_by = old.status, old.unsure_by
            improved.append(pair)
    CandidatePair.objects.bulk_create(
        new + improved, update_conflicts=True, unique_fields=["low", "high"], update_fields=FINDING, batch_size=1000
    )
    return new, improved


def _improves(new: CandidatePair, old: CandidatePair, rescored: bool) -> bool:
    if old.status == CandidatePair.Status.PLACEHOLDER:
        return True
    if old.leased_until and old.leased_until > timezone.now():
        return False  # It is on a screen, and the log must hold what was shown.
    is_stronger = (new.flagged, new.score) > (old.flagged, old.score)
    return rescored or is_stronger or new.model_version_id != old.model_version_id
