"""Backs a site up while it runs."""

import os
import tarfile
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from catalog.models import Photo, Product
from dedup_site import __version__
from dedup_site.backup import postgres
from dedup_site.backup.archive import DUMP, FILES, BackupError, Writer
from dedup_site.storage import DRAFT_PREFIX

ROUNDS = 20
# Photos are found through their rows, and snapshots are rebuilt.
NOT_LISTED = ("photos", "snapshots")


@dataclass(frozen=True)
class Summary:
    listings: int
    files: int
    lost: list[str]  # Files that the database names, and that the site itself no longer has.


def stored_files(folder: str = "", skip: Collection[str] = ()) -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in files if not name.startswith(DRAFT_PREFIX))
    for name in folders:
        if name not in skip:
            yield from stored_files(f"{folder}{name}/")


def create_backup(target: Path, on_file: Callable[[], object] = lambda: None) -> Summary:
    if target.exists():
        raise BackupError(f"{target} already exists. Choose another name.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".dedup-backup-") as scratch:
        draft = Path(scratch) / "backup"
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with tarfile.open(fileobj=file, mode="w") as tar:
                summary = _Backup(Writer(tar), Path(scratch), on_file).run()
            file.flush()
            os.fsync(file.fileno())
        draft.rename(target)
    return summary


class _Backup:
    """The site may delete a photo after the database's snapshot is taken, but before its file is copied.

    So files are copied in rounds, each shorter than the last, until a snapshot names no file that the backup lacks.
    """

    def __init__(self, writer: Writer, scratch: Path, on_file: Callable[[], object]) -> None:
        self.writer = writer
        self.scratch = scratch
        self.on_file = on_file
        self.client = postgres.Client.for_backup()
        self.copied: set[str] = set()

    def run(self) -> Summary:
        # The long first round holds no snapshot, which would keep Postgres from tidying up.
        missing_before = self._copy_new_files()[1]
        for _ in range(ROUNDS):
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT pg_export_snapshot()")
                snapshot = cursor.fetchone()[0]
                stale, missing = self._copy_new_files()
                # A file that is missed twice was not just deleted: a purge removes the row first.
                if missing <= missing_before:
                    return self._finish(snapshot, stale, missing)
            missing_before = missing
        raise BackupError("Photos were being deleted faster than they could be copied. Try again in a while.")

    def _copy_new_files(self) -> tuple[set[str], set[str]]:
        """Returns the files that were copied but are no longer wanted, and those that are wanted but gone."""
        stale, missing = set(self.copied), set()
        for name in _wanted_files():
            stale.discard(name)
            if name not in self.copied:
                try:
                    with default_storage.open(name) as file:
                        self.writer.add(FILES + name, file)
                except FileNotFoundError:
                    missing.add(name)
                else:
                    self.copied.add(name)
                    self.on_file()
        return stale, missing

    def _finish(self, snapshot: str, stale: set[str], lost: set[str]) -> Summary:
        with tempfile.TemporaryFile(dir=self.scratch) as dump:
            self.client.dump(snapshot, dump)
            self.writer.add(DUMP, dump)
        summary = Summary(Product.objects.count(), len(self.copied) - len(stale), sorted(lost))
        self.writer.finish(
            {
                "version": __version__,
                "created_at": timezone.now().isoformat(timespec="seconds"),
                "pg_dump": self.client.version,
                "schema": postgres.schema(),
                "listings": summary.listings,
                "migrations": sorted(map(".".join, MigrationRecorder(connection).applied_migrations())),
                "deleted_meanwhile": sorted(stale),
            }
        )
        return summary


def _wanted_files() -> Iterator[str]:
    yield from stored_files(skip=NOT_LISTED)
    for photo in Photo.objects.only("file_key", "has_small_copy").iterator():
        yield from {photo.original_file, photo.small_file}
