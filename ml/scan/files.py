"""Finds a folder's files, and those among them that are byte for byte the same."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ml.photos.decoding import MAX_BYTES

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}


def files_under(folder: Path) -> list[Path]:
    """Every file but the operating system's own: a photo is judged by its content, not by its name."""
    found = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if path.name.startswith(".") or path.name.lower() in _CLUTTER:
            continue
        if not (path.is_dir() and os.access(path, os.R_OK | os.X_OK)):  # The decoder then names the cause.
            found.append(path)
        elif not path.is_symlink():  # A link could lead back here.
            found += files_under(path)
    return found


def first_equals(paths: Iterable[Path]) -> Iterator[int]:
    """For each file, the place of the first one with its bytes. Only files that share a size are read."""
    first_of_size: dict[int, tuple[int, Path] | None] = {}  # None once it has been read.
    first_with: dict[bytes, int] = {}

    def first_equal(place: int, path: Path) -> int:
        with suppress(OSError):
            return first_with.setdefault(hashlib.sha256(path.read_bytes()).digest(), place)
        return place

    for place, path in enumerate(paths):
        size = size_of(path)
        if size not in first_of_size or not 0 < size <= MAX_BYTES:
            first_of_size[size] = place, path
            yield place
            continue
        if unread := first_of_size[size]:
            first_equal(*unread)
            first_of_size[size] = None
        yield first_equal(place, path)


def size_of(path: Path) -> int:
    """0 for a file that cannot be opened, for which the decoder names the cause."""
    with suppress(OSError):
        return path.stat().st_size
    return 0
