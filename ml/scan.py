"""Finds the duplicates among files, with no database."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from ml.bridges import bridged
from ml.features import Features
from ml.gallery import MemoryGallery
from ml.matching import SCREEN_FROM, Match, find_matches
from ml.model import Model
from ml.parallel import in_parallel
from ml.photos import Pixels, UnreadablePhoto, decode, is_blank

_READ_AT_ONCE, _MATCHED_AT_ONCE = 256, 4096
_PHOTOS_KEPT = 2048  # At most 630 MB.
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}

Progress = Callable[[str, int, int], None]  # The stage, how much is done, and of how much.


@dataclass(frozen=True)
class ScanResult:
    paths: list[Path]  # The usable photos, which the matches index.
    matches: list[Match]  # Each pair once, best first.
    unreadable: list[tuple[Path, str]]  # With the cause.


def files_under(folder: Path) -> list[Path]:
    """Every file but the operating system's own: a photo is judged by its content, not by its name."""
    found = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name.lower() in _CLUTTER:
            continue
        if not (path.is_dir() and os.access(path, os.R_OK | os.X_OK)):  # The decoder then names the cause.
            found.append(path)
        elif not path.is_symlink():  # A link could lead back here.
            found += files_under(path)
    return found


class _Reader:
    """Keeps the first photos that it decodes, since many are looked at again in a pair."""

    def __init__(self) -> None:
        self._kept: dict[Path, Pixels] = {}

    def __call__(self, path: Path) -> Pixels:
        photo = self._kept.get(path)
        if photo is None:
            photo = decode(path)
            if len(self._kept) < _PHOTOS_KEPT:
                self._kept[path] = photo
        return photo

    def read_ahead(self, paths: Sequence[Path], during: Callable[[], None]) -> None:
        with ThreadPoolExecutor(1) as beside:
            job = beside.submit(during)
            for path in takewhile(lambda _: not job.done(), paths[:_PHOTOS_KEPT]):
                with suppress(UnreadablePhoto):
                    self(path)
            job.result()


def scan_photos(
    paths: Sequence[Path], model: Model, *, min_score: float = 0.0, progress: Progress = lambda *_: None
) -> ScanResult:
    read = _Reader()
    read.read_ahead(paths, during=model.compile)
    usable, features, unreadable = _embed(paths, read, model, progress)
    if len(usable) < 2:
        return ScanResult(usable, [], unreadable)
    gallery = MemoryGallery(features, lambda row: read(usable[row]))
    best: dict[tuple[int, int], Match] = {}

    def is_settled(a: int, b: int) -> bool:
        return (b, a) in best and best[b, a].evidence is not None

    for start in range(0, len(usable), _MATCHED_AT_ONCE):
        progress("Comparing", start, len(usable))
        rows = range(start, min(start + _MATCHED_AT_ONCE, len(usable)))
        for match in find_matches(
            model, gallery, rows, features.take(rows), skip=is_settled, min_score=min(min_score, SCREEN_FROM)
        ):
            best.pop((match.b, match.a), None)
            best[match.a, match.b] = match
    progress("Comparing", len(usable), len(usable))
    matches = (match for match in bridged(list(best.values())) if match.score >= min_score)
    return ScanResult(usable, sorted(matches, key=lambda match: -match.score), unreadable)


def _embed(
    paths: Sequence[Path], read: _Reader, model: Model, progress: Progress
) -> tuple[list[Path], Features, list[tuple[Path, str]]]:
    def describe(path: Path) -> bytes | str:
        try:
            photo = read(path)
        except UnreadablePhoto as error:
            return str(error)
        return "the photo is blank, so it shows no product" if is_blank(photo) else model.describe(photo)

    usable, parts, unreadable = [], [model.unpack([])], []
    for start in range(0, len(paths), _READ_AT_ONCE):
        chunk = paths[start : start + _READ_AT_ONCE]
        outcomes = list(zip(chunk, in_parallel(describe, chunk), strict=True))
        usable += [path for path, outcome in outcomes if isinstance(outcome, bytes)]
        unreadable += [(path, outcome) for path, outcome in outcomes if isinstance(outcome, str)]
        parts.append(model.unpack([outcome for _, outcome in outcomes if isinstance(outcome, bytes)]))
        progress("Reading photos", start + len(chunk), len(paths))
    return usable, Features.join(parts), unreadable
