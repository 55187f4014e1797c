"""A file that keeps what the model made of each photo, so that a later scan embeds only the new ones."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ml.model.folder import Model
from ml.photos.decoding import MAX_BYTES
from ml.scan.files import size_of

_APPLICATION = int.from_bytes(b"ddup")
_SECONDS_WAITED = 60  # For another scan that writes to it.


class Kept(NamedTuple):
    packed: bytes
    small_copy: bytes | None


class Cache:
    """Goes by a photo's bytes and the model's trunk, so a file may be renamed and one cache serves several models."""

    def __init__(self, database: sqlite3.Connection, model: Model) -> None:
        self._database, self._trunk = database, model.trunk_id

    def get(self, digest: bytes, trunk: str = "") -> Kept | None:
        query = "SELECT packed, small_copy FROM photos WHERE trunk = ? AND digest = ?"
        row = self._database.execute(query, [trunk or self._trunk, digest]).fetchone()
        return row and Kept(*row)

    def put(self, photos: Iterable[tuple[bytes, Kept]], trunk: str = "") -> None:
        with self._database:
            rows = ((trunk or self._trunk, digest, *kept) for digest, kept in photos)
            self._database.executemany("INSERT OR REPLACE INTO photos VALUES (?, ?, ?, ?)", rows)


@contextmanager
def open_cache(path: Path, model: Model) -> Iterator[Cache]:
    """Raises OSError, also for a file that is something else, which it leaves as it is."""
    try:
        with closing(sqlite3.connect(path, timeout=_SECONDS_WAITED)) as database:
            with database:
                database.execute("BEGIN IMMEDIATE")
                if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
                    database.execute(f"PRAGMA application_id = {_APPLICATION}")
                    database.execute("CREATE TABLE photos (trunk, digest, packed, small_copy, UNIQUE (trunk, digest))")
                elif database.execute("PRAGMA application_id").fetchone() != (_APPLICATION,):
                    raise sqlite3.DatabaseError("it is another program's database")
            yield Cache(database, model)
    except sqlite3.Error as error:
        raise OSError(f"{path} cannot be used as a cache: {error}") from error


def digest_of(path: Path) -> bytes | None:
    """None for a file that the decoder will refuse."""
    try:
        return hashlib.sha256(path.read_bytes()).digest() if 0 < size_of(path) <= MAX_BYTES else None
    except OSError:
        return None
