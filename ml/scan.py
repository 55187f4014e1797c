"""Finds the duplicates among files, with no database."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from ml.bridges import bridged
from ml.features import Features
from ml.gallery import MemoryGallery
from ml.inspection import Pair
from ml.matching import SCREEN_FROM, Match, find_matches
from ml.model import Model
from ml.photos import decode
from ml.scan_workers import Workers

_MATCHED_AT_ONCE = 8192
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


class _Files:
    """The usable photos. Small copies wait on the disk, where they cost no memory."""

    def __init__(self, spill: IO[bytes]) -> None:
        self.paths: list[Path] = []
        self._spill = spill
        self._copies: dict[int, tuple[int, int]] = {}

    def add(self, path: Path, small_copy: bytes | None) -> None:
        if small_copy:
            self._copies[len(self.paths)] = self._spill.tell(), self._spill.write(small_copy)
        self.paths.append(path)

    def __getitem__(self, row: int) -> Path | bytes:
        if row not in self._copies:
            return self.paths[row]
        start, size = self._copies[row]
        self._spill.seek(start)
        return self._spill.read(size)


def scan_photos(
    paths: Sequence[Path], model: Model, *, min_score: float = 0.0, progress: Progress = lambda *_: None
) -> ScanResult:
    with Workers(model, len(paths)) as workers, TemporaryFile() as spill:
        files = _Files(spill)
        features, unreadable = _embed(paths, files, model, workers, progress)
        found = _match(files, features, model, workers, min_score, progress) if len(features) > 1 else []
    matches = (match for match in bridged(found) if match.score >= min_score)
    return ScanResult(files.paths, sorted(matches, key=lambda match: -match.score), unreadable)


def _embed(
    paths: Sequence[Path], files: _Files, model: Model, workers: Workers, progress: Progress
) -> tuple[Features, list[tuple[Path, str]]]:
    parts, unreadable = [model.unpack([])], []
    for part in workers.embed(paths):
        for path, small_copy in part.usable:
            files.add(path, small_copy)
        parts.append(part.features)
        unreadable += part.unreadable
        progress("Reading photos", len(files.paths) + len(unreadable), len(paths))
    return Features.join(parts), unreadable


def _match(
    files: _Files, features: Features, model: Model, workers: Workers, min_score: float, progress: Progress
) -> list[Match]:
    gallery = MemoryGallery(features, lambda row: decode(files[row]))
    best: dict[Pair, Match] = {}

    def is_settled(a: int, b: int) -> bool:
        return (b, a) in best and best[b, a].evidence is not None

    for start in range(0, len(features), _MATCHED_AT_ONCE):
        progress("Comparing", start, len(features))
        rows = range(start, min(start + _MATCHED_AT_ONCE, len(features)))
        for match in find_matches(
            model,
            gallery,
            rows,
            features.take(rows),
            skip=is_settled,
            min_score=min(min_score, SCREEN_FROM),
            comparer=lambda ids, records, pairs: workers.compare([files[row] for row in ids], records, pairs),
        ):
            best.pop((match.b, match.a), None)
            best[match.a, match.b] = match
    progress("Comparing", len(features), len(features))
    return list(best.values())
