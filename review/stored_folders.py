"""Keeps immutable folders, such as models and snapshots, in file storage, and gives each machine a local copy."""

import shutil
import tempfile
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone

from catalog.photo_files import is_local

ABANDONED_AFTER = 6 * 3600  # Seconds. A scratch folder this old was left by a killed process.


class StorageShelf:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        parent = Path(settings.DEDUP_HOME, "cache", "scratch")
        parent.mkdir(parents=True, exist_ok=True)
        for old in parent.iterdir():
            with suppress(FileNotFoundError):
                if old.stat().st_mtime < time.time() - ABANDONED_AFTER:
                    shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=parent) as folder:
            yield Path(folder)

    def put(self, name: str, folder: Path, files: Iterable[str]) -> None:
        self.delete(name)  # An interrupted attempt may have left half of it.
        try:
            for file in files:
                with (folder / file).open("rb") as content:
                    default_storage.save(f"{self._prefix}/{name}/{file}", File(content))
        except OSError:
            self.delete(name)
            raise

    def get(self, name: str, files: Iterable[str]) -> Path:
        if is_local():
            return Path(default_storage.path(f"{self._prefix}/{name}"))
        copy = self._copies / name
        if not copy.exists():
            self._drop_copies_of_deleted_folders()
            with self.scratch() as scratch:
                (scratch / name).mkdir()
                for file in files:
                    stored = default_storage.open(f"{self._prefix}/{name}/{file}")
                    with stored, (scratch / name / file).open("wb") as local:
                        shutil.copyfileobj(stored, local)
                try:
                    (scratch / name).rename(copy)
                except OSError:
                    if not copy.exists():  # Otherwise another process was quicker.
                        raise
        return copy

    def forget_copy(self, name: str) -> None:
        shutil.rmtree(self._copies / name, ignore_errors=True)

    def delete(self, name: str) -> None:
        folder = f"{self._prefix}/{name}"
        for file in _files_in(folder):
            default_storage.delete(f"{folder}/{file}")
        default_storage.delete(folder)
        self.forget_copy(name)

    def delete_abandoned(self, kept: Collection[str]) -> None:
        """Deletes the folders of processes that were killed before they could record them."""
        long_ago = timezone.now() - timedelta(seconds=ABANDONED_AFTER)
        with suppress(FileNotFoundError):
            for name in set(default_storage.listdir(self._prefix)[0]).difference(kept):
                folder = f"{self._prefix}/{name}"
                times = [default_storage.get_modified_time(f"{folder}/{file}") for file in _files_in(folder)]
                if times and max(times) < long_ago:
                    self.delete(name)

    @property
    def _copies(self) -> Path:
        return Path(settings.DEDUP_HOME, "cache", self._prefix)

    def _drop_copies_of_deleted_folders(self) -> None:
        self._copies.mkdir(parents=True, exist_ok=True)
        for copy in self._copies.iterdir():
            if not _files_in(f"{self._prefix}/{copy.name}"):
                self.forget_copy(copy.name)


def _files_in(folder: str) -> list[str]:
    try:
        return default_storage.listdir(folder)[1]
    except FileNotFoundError:
        return []
