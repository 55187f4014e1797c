from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from review.moderation.ledger.statuses import written_at_the_end

LOCK_ID = int.from_bytes(b"moderate")


@contextmanager
def moderation_lock() -> Iterator[None]:
    """A transaction in which nobody else changes pairs, verdicts or groups.

    Any verdict may merge any two groups, so finer locks would buy little. Holders work in bounded batches.
    Never take it while holding a lock on a listing: its holder may be waiting for that listing.
    """
    with transaction.atomic(), written_at_the_end():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK_ID])
        yield
