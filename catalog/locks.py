"""Every Postgres advisory lock of the site. They end with their connection, so a killed process leaves none behind."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

from django.db import Error, connection, transaction

FIRST_KEY = int.from_bytes(b"mat\0")


class Lock(IntEnum):
    VECTOR_LOG = FIRST_KEY
    MODELS = FIRST_KEY + 1
    COMPACTION = FIRST_KEY + 2
    BUILD = FIRST_KEY + 3
    SETTLING = FIRST_KEY + 4
    CLAIM = FIRST_KEY + 5
    TRAINING = FIRST_KEY + 6
    ACTIVATION = FIRST_KEY + 7
    SCHEDULING = FIRST_KEY + 8
    EMBEDDING = FIRST_KEY + 9
    WEBHOOK = FIRST_KEY + 10
    CENSUS = FIRST_KEY + 11
    SECOND_TOWER = FIRST_KEY + 12
    MODERATION = FIRST_KEY + 13
    MERCHANT_DELETION = FIRST_KEY + 14
    MIGRATION = FIRST_KEY + 15
    IMPORT = FIRST_KEY + 16
    IMPORT_PLACE = FIRST_KEY + 17


@contextmanager
def locked_transaction(lock: Lock, numbers: Iterable[int] = (0,)) -> Iterator[None]:
    with transaction.atomic():
        with connection.cursor() as cursor:
            in_order = sorted(number % 2**31 for number in numbers)
            cursor.execute("SELECT pg_advisory_xact_lock(%s, unnest(%s::int[]))", [int(lock), in_order])
        yield


@contextmanager
def holding(lock: Lock, number: int = 0, *, wait: bool = True) -> Iterator[bool]:
    """Holds the lock across transactions. Yields False if it is taken and `wait` is off."""
    held = _call("pg_advisory_lock" if wait else "pg_try_advisory_lock", lock, number) is not False
    try:
        yield held
    finally:
        if held:
            with suppress(Error):  # The connection is gone, and the lock with it.
                _call("pg_advisory_unlock", lock, number)


def _call(function: str, lock: Lock, number: int) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s, %s)", [int(lock), number])
        return cursor.fetchone()[0]
