"""Writes `clear`, `in_review` and `duplicate`, once, at the end of each moderation transaction.

The catalogue locks listings in one statement, in id order. Doing the same here is what rules out a deadlock.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Q, Subquery

from catalog.models import Product, Status
from ml.wording import stored
from review.matching import jobs
from review.matching.models import Offence
from review.moderation.models import BlocklistMatch, CandidatePair, Dossier

CHECKED = (Status.CLEAR, Status.IN_REVIEW, Status.DUPLICATE)
TAKEDOWN_REASONS: dict[str, str] = {
    Offence.STOLEN: stored("It is hidden because it shows a photo that belongs to someone else."),
    Offence.BANNED: stored("It is hidden because the item may not be sold here."),
    Offence.OTHER: stored("It is hidden by a moderator’s decision."),
}


@dataclass
class _Due:
    refresh: set[int] = field(default_factory=set)
    recheck: set[int] = field(default_factory=set)
    checked: dict[int, int] = field(default_factory=dict)


_due: ContextVar[_Due] = ContextVar("listings_due")


def refresh_listings(product_ids: Collection[int]) -> None:
    """A listing that awaits its check, or failed it, keeps that status."""
    _due.get().refresh.update(product_ids)


def recheck_listings(product_ids: Collection[int]) -> None:
    """Pairs are bounded, so one that a listing has lost may have been its only link to other copies."""
    _due.get().recheck.update(product_ids)


def mark_checked(product_revisions: Mapping[int, int]) -> None:
    _due.get().checked.update(product_revisions)


@contextmanager
def written_at_the_end() -> Iterator[None]:
    if _due.get(None):
        yield
        return
    token = _due.set(due := _Due())
    try:
        yield
    finally:
        _due.reset(token)
    _write_statuses(due)
    jobs.recheck(sorted(due.recheck))


def _write_statuses(due: _Due) -> None:
    if not (ids := due.refresh | due.recheck | due.checked.keys()):
        return
    asked = CandidatePair.objects.pending().filter(flagged=True)
    listing = OuterRef("pk")
    products = Product.objects.filter(pk__in=ids).annotate(
        hidden_as=Subquery(Dossier.objects.filter(product=listing, is_live=True).values("hidden_as")),
        asked=Q(Exists(asked.filter(low=listing)))
        | Q(Exists(asked.filter(high=listing)))
        | Q(Exists(BlocklistMatch.waiting().filter(product=listing))),
    )
    locked = products.select_for_update(no_key=True).order_by("pk")
    moved = defaultdict(list)
    for row in locked.values_list("pk", "status", "status_reason", "photo_revision", "hidden_as", "asked", named=True):
        status = Status.DUPLICATE if row.hidden_as else Status.IN_REVIEW if row.asked else Status.CLEAR
        new = status, TAKEDOWN_REASONS.get(row.hidden_as, "")
        is_checked = row.status in CHECKED or due.checked.get(row.pk) == row.photo_revision
        if is_checked and new != (row.status, row.status_reason):
            moved[new].append(row.pk)
    for (status, reason), moving in moved.items():
        Product.objects.filter(pk__in=moving).update(status=status, status_reason=reason)
