"""Finds the duplicates among files, with no database."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryFile

from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Comparer, Pair
from ml.matching.matcher import Match, Matcher
from ml.matching.neighbours import NEIGHBOURS
from ml.model.features import Features
from ml.model.folder import Model
from ml.parallel import CORES
from ml.scan.files import first_equals
from ml.scan.pixel_work import Embedded, Photos, Progress
from ml.scan.workers import Workers

_EMBEDDED_AT_ONCE, _MATCHED_AT_ONCE = 32, 32_768
_PHOTOS_PER_WORKER = 128  # Fewer would not repay its start.
_MOST_WORKERS = 16  # Each holds its own networks, and this process cannot feed many more.


@dataclass(frozen=True)
class ScanResult:
    paths: list[Path]  # The usable photos, which the matches index.
    matches: list[Match]  # Each pair once, best first.
    unreadable: list[tuple[Path, str]]  # With the cause.


def scan_photos(
    paths: Sequence[Path], model: Model, *, min_score: float = 0.0, progress: Progress = lambda *_: None
) -> ScanResult:
    """Of files with the same bytes, only the first is embedded and compared."""
    count = min(CORES, _MOST_WORKERS, len(paths) // _PHOTOS_PER_WORKER)
    with TemporaryFile() as spill, Workers(model, count if count > 1 else 0) as workers:
        photos = Photos(paths, workers, spill, progress)
        firsts, features = _embed(paths, photos, model, progress)
        embedded = [place for place in dict.fromkeys(firsts) if place not in photos.causes]
        found = _match(features, model, partial(photos.compare, embedded), min_score, progress)

    usable: list[Path] = []
    unreadable, equals = [], defaultdict(list)
    for path, first in zip(paths, firsts, strict=True):
        if first in photos.causes:
            unreadable.append((path, photos.causes[first]))
        else:
            equals[first].append(len(usable))
            usable.append(path)
    matches = _for_equal_files(found, [equals[place] for place in embedded])
    return ScanResult(usable, sorted(matches, key=lambda match: -match.score), unreadable)


def _embed(paths: Sequence[Path], photos: Photos, model: Model, progress: Progress) -> tuple[list[int], Features]:
    """For each file the place of its first equal, and the features of those first ones that are usable."""
    firsts: list[int] = []
    coming, jobs = first_equals(paths), deque[Future[Embedded]]()
    features, count = model.unpack([]).room_for(len(paths)), 0
    for done in range(0, len(paths), _EMBEDDED_AT_ONCE):
        progress("Reading photos", done, len(paths))
        while len(jobs) < 4 * _MOST_WORKERS and (part := list(islice(coming, _EMBEDDED_AT_ONCE))):
            jobs.append(photos.start_embedding([first for at, first in enumerate(part, len(firsts)) if first == at]))
            firsts += part
        new = photos.finish_embedding(jobs.popleft())
        features.put(count, new)
        count += len(new)
    progress("Reading photos", len(paths), len(paths))
    return firsts, features.between(0, count)


def _match(features: Features, model: Model, comparer: Comparer, min_score: float, progress: Progress) -> list[Match]:
    if len(features) < 2:
        return []
    gallery = MemoryGallery(features, read=None)
    best: dict[Pair, Match] = {}

    def is_settled(a: int, b: int) -> bool:
        return (b, a) in best and best[b, a].evidence is not None

    matcher = Matcher(model, gallery, comparer=comparer)
    for start in range(0, len(features), _MATCHED_AT_ONCE):
        progress("Matching", start, len(features))
        rows = range(start, min(start + _MATCHED_AT_ONCE, len(features)))
        queries = features.between(rows.start, rows.stop)
        for match in matcher.find(rows, queries, skip=is_settled, min_score=min_score):
            best.pop((match.b, match.a), None)
            best[match.a, match.b] = match
    progress("Matching", len(features), len(features))
    return list(best.values())


def _for_equal_files(matches: Iterable[Match], equals: Sequence[list[int]]) -> Iterator[Match]:
    """Pairs equal files, and repeats each match for them. Past its first 20, a group is only kept connected."""
    for files in equals:
        for place, later in enumerate(files):
            yield from (Match.of_one_file(earlier, later) for earlier in files[: min(place, NEIGHBOURS)])
    for match in matches:
        for a, b in product(equals[match.a][:NEIGHBOURS], equals[match.b][:NEIGHBOURS]):
            yield replace(match, a=a, b=b)
