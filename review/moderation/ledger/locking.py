from collections.abc import Iterator
from contextlib import contextmanager

from catalog.locks import Lock, locked_transaction
from review.moderation.ledger.statuses import written_at_the_end


@contextmanager
def moderation_lock() -> Iterator[None]:
    """A transaction in which nobody else changes pairs, verdicts or groups.

    Any verdict may merge any two groups, so finer locks would buy little. Holders work in bounded batches.
    Never take it while holding a lock on a listing: its holder may be waiting for that listing.
    """
    with locked_transaction(Lock.MODERATION), written_at_the_end():
        yield
