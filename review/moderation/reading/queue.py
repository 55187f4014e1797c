"""Chooses what each moderator sees next, and keeps it from the others for a while."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.utils import timezone

from review.matching.shared_photos import CROWD
from review.moderation.actions import second_looks
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import safeguards
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import BlocklistMatch, CandidatePair, SecondLook
from review.moderation.reading.ranges import range_around

LEASE = timedelta(minutes=5)
CARDS_IN_HAND = 2  # The one on the screen, and the one that is preloaded.
MOST_STALE_CARDS = 10  # Cleared on the way. If there are more, a worker is already at it.
MOST_PAIRS_ON_A_CARD = 1500
MOST_COUNTED = 1000
GRID_SIZE = 24
MOST_GRID_REFILLS = 40
CATEGORY_SEPARATORS = ">/›»|"
ORDERS = {"new": ("-priority", "pk"), "score": ("-score", "pk"), "old": ("pk",)}


Question = list[CandidatePair] | BlocklistMatch | SecondLook  # What one card asks.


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
    cards: list[Question]
    leased_until: datetime


def waiting_for(user: User, filters: Filters) -> QuerySet[CandidatePair]:
    return filters.apply(CandidatePair.objects.pending().exclude(unsure_by__contains=[user.pk]))


def free_for(user: User, filters: Filters) -> QuerySet[CandidatePair]:
    return waiting_for(user, filters).filter(_is_free(user))


def _is_free(user: User) -> Q:
    return Q(leased_by=None) | Q(leased_by=user) | Q(leased_until__lt=timezone.now())


def count_some(rows: QuerySet) -> int:
    """Counts no further than MOST_COUNTED, so that a long queue does not slow a page."""
    return rows.order_by().values("pk")[:MOST_COUNTED].count()


def deal(
    user: User, filters: Filters, *, order: str = "new", first: Sequence[str] = (), only_pairs: bool = False
) -> Hand:
    """Leases the next cards in place of those that the user held. The first of `first` that is open goes on top.

    Without filters, copies of blocked photos and second looks come before the pairs.
    """
    with moderation_lock():
        free = free_for(user, filters)
        others = [] if only_pairs or filters != Filters() else _other_questions(user)
        wanted = next(filter(None, (_named(key, free, others) for key in first)), None)
        cards: list[Question] = []
        for _ in range(CARDS_IN_HAND + MOST_STALE_CARDS):
            if len(cards) == CARDS_IN_HAND:
                break
            top = wanted or next((each for each in others if each not in cards), None)
            wanted = None
            if not (top := top or free.order_by(*ORDERS[order]).first()):
                break
            if not isinstance(top, CandidatePair):
                cards.append(top)
            elif not catch_up(top.products):
                cards.append(pairs := card_of(top, free))
                crowds = {pair.crowd for pair in pairs if pair.crowd and len(pairs) > 1}
                free = free.exclude(pk__in=[pair.pk for pair in pairs]).exclude(crowd__in=crowds)
        return Hand(cards, lease(user, [row for card in cards for row in (card if isinstance(card, list) else [card])]))


def _other_questions(user: User) -> list[BlocklistMatch | SecondLook]:
    matches = BlocklistMatch.waiting().select_related("blocked__dossier", "blocked__step__user").defer("blocked__jpeg")
    looks = second_looks.waiting_for(user)
    # The user's own come first, since one of them may be on the screen already.
    order = (ExpressionWrapper(Q(leased_by=user), BooleanField()).desc(nulls_last=True), "pk")
    return [
        *matches.filter(_is_free(user)).order_by(*order)[:CARDS_IN_HAND],
        *looks.filter(_is_free(user)).order_by(*order)[:CARDS_IN_HAND],
    ]


def _named(
    key: str, free: QuerySet[CandidatePair], others: list[BlocklistMatch | SecondLook]
) -> CandidatePair | BlocklistMatch | SecondLook | None:
    if key.isdecimal():
        return free.filter(pk=key).first()
    return next((each for each in others if each.card_key == key), None)


def deal_grid(user: User, filters: Filters) -> tuple[list[CandidatePair], datetime]:
    """Leases the best pairs that nothing speaks against."""
    offered = safeguards.undisputed(free_for(user, filters)).order_by(*ORDERS["score"])
    with moderation_lock():
        for _ in range(MOST_GRID_REFILLS):
            pairs = list(offered[:GRID_SIZE])
            if not (now_in_doubt := safeguards.reread_text(pairs)):
                break
            CandidatePair.objects.bulk_update(now_in_doubt, ["evidence"])
        pairs = [pair for pair in pairs if not pair.is_in_doubt]
        return pairs, lease(user, pairs)


def card_of(top: CandidatePair, free: QuerySet[CandidatePair]) -> list[CandidatePair]:
    crowd = [top]
    if top.crowd:
        crowd += free.filter(crowd=top.crowd).exclude(pk=top.pk).order_by("pk")[: MOST_PAIRS_ON_A_CARD - 1]
    is_large = len({product for pair in crowd for product in pair.products}) >= CROWD
    return range_around(crowd, free, MOST_PAIRS_ON_A_CARD) or (crowd if is_large else [top])


def lease(user: User, rows: Collection[CandidatePair | BlocklistMatch | SecondLook]) -> datetime:
    """Swaps the user's leases for these. The caller holds the lock, under which it found them free."""
    until = timezone.now() + LEASE
    for held in _leasable():
        ids = [row.pk for row in rows if isinstance(row, held.model)]
        held.filter(leased_by=user).exclude(pk__in=ids).update(leased_by=None, leased_until=None)
        held.filter(pk__in=ids).update(leased_by=user, leased_until=until)
    return until


def release(user: User, leased_until: datetime) -> None:
    """Gives back one hand. Its expiry tells it from a newer one, which a reloaded page may already hold."""
    with moderation_lock():
        for held in _leasable():
            held.filter(leased_by=user, leased_until=leased_until).update(leased_by=None, leased_until=None)


def _leasable() -> list[QuerySet]:
    return [
        CandidatePair.objects.all(),
        BlocklistMatch.objects.filter(decided_in=None),
        SecondLook.objects.filter(answered_in=None),
    ]
