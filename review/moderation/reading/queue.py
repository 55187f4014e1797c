"""Chooses what each moderator sees next, and keeps it from the others for a while."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from review.matching.shared_photos import CROWD
from review.moderation.intake.changes import catch_up
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import CandidatePair

LEASE = timedelta(minutes=5)
CARDS_IN_HAND = 2  # The one on the screen, and the one that is preloaded.
MOST_STALE_CARDS = 10  # Cleared on the way. If there are more, a worker is already at it.
MOST_PAIRS_ON_A_CARD = 1500
MOST_COUNTED = 1000
CATEGORY_SEPARATORS = ">/›»|"
ORDERS = {"new": ("-priority", "pk"), "score": ("-score", "pk"), "old": ("pk",)}


@dataclass(frozen=True)
class Filters:
    min_score: float | None = None
    max_score: float | None = None
    merchant: int | None = None
    category: str = ""
    kind: str = ""
    match_kind: str = ""

    def apply(self, pairs: QuerySet[CandidatePair]) -> QuerySet[CandidatePair]:
        if self.min_score is not None:
            pairs = pairs.filter(score__gte=self.min_score)
        if self.max_score is not None:
            pairs = pairs.filter(score__lte=self.max_score)
        if self.merchant is not None:
            pairs = pairs.filter(Q(low_merchant_id=self.merchant) | Q(high_merchant_id=self.merchant))
        if self.category:
            pairs = pairs.filter(_within("low_category", self.category) | _within("high_category", self.category))
        if self.match_kind:
            pairs = pairs.filter(match_kind=self.match_kind)
        return pairs.filter(kind=self.kind) if self.kind else pairs


def _within(column: str, category: str) -> Q:
    """A category takes in those below it, as "Home" does "Home > Kitchen", but not "Home Office"."""
    name = category.lower().rstrip(f" {CATEGORY_SEPARATORS}")
    below = ((f"{column}__startswith", name + gap + mark) for mark in CATEGORY_SEPARATORS for gap in ("", " "))
    return Q((column, name), *below, _connector=Q.OR)


@dataclass(frozen=True)
class Hand:
    cards: list[list[CandidatePair]]
    leased_until: datetime


def waiting_for(user: User, filters: Filters) -> QuerySet[CandidatePair]:
    return filters.apply(CandidatePair.objects.pending().exclude(unsure_by__contains=[user.pk]))


def free_for(user: User, filters: Filters) -> QuerySet[CandidatePair]:
    free = Q(leased_by=None) | Q(leased_by=user) | Q(leased_until__lt=timezone.now())
    return waiting_for(user, filters).filter(free)


def count_some(rows: QuerySet) -> int:
    """Counts no further than MOST_COUNTED, so that a long queue does not slow a page."""
    return rows.order_by().values("pk")[:MOST_COUNTED].count()


def deal(user: User, filters: Filters, *, order: str = "new", first: int | None = None) -> Hand:
    """Leases the next cards in place of those that the user held. `first` goes on top, if it is still open."""
    cards: list[list[CandidatePair]] = []
    with moderation_lock():
        free = free_for(user, filters)
        wanted = free.filter(pk=first).first() if first else None
        for _ in range(CARDS_IN_HAND + MOST_STALE_CARDS):
            if len(cards) == CARDS_IN_HAND or not (top := wanted or free.order_by(*ORDERS[order]).first()):
                break
            wanted = None
            if catch_up(top.products):
                continue
            cards.append(_card_of(top, free))
            free = free.exclude(crowd=top.crowd) if len(cards[-1]) > 1 else free.exclude(pk=top.pk)
        return Hand(cards, lease(user, [pair for card in cards for pair in card]))


def _card_of(top: CandidatePair, free: QuerySet[CandidatePair]) -> list[CandidatePair]:
    if top.crowd:
        pairs = [top, *free.filter(crowd=top.crowd).exclude(pk=top.pk).order_by("pk")[: MOST_PAIRS_ON_A_CARD - 1]]
        if len({product for pair in pairs for product in pair.products}) >= CROWD:
            return pairs
    return [top]


def lease(user: User, pairs: Collection[CandidatePair]) -> datetime:
    """Swaps the user's leases for these. The caller holds the lock, under which it found them free."""
    until = timezone.now() + LEASE
    ids = [pair.pk for pair in pairs]
    CandidatePair.objects.filter(leased_by=user).exclude(pk__in=ids).update(leased_by=None, leased_until=None)
    CandidatePair.objects.filter(pk__in=ids).update(leased_by=user, leased_until=until)
    return until


def release(user: User, leased_until: datetime) -> None:
    """Gives back one hand. Its expiry tells it from a newer one, which a reloaded page may already hold."""
    with moderation_lock():
        CandidatePair.objects.filter(leased_by=user, leased_until=leased_until).update(
            leased_by=None, leased_until=None
        )
