"""Finds the duplicates among files, with no database."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile

from ml.matching.in_memory import matcher_over
from ml.matching.inspection import Comparer, Pair, by_cluster
from ml.matching.matcher import Match
from ml.model import siglip
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.lens import SIGLIP
from ml.parallel import CORES
from ml.scan.cache import open_cache
from ml.scan.equal_files import for_equal_files
from ml.scan.files import first_equals
from ml.scan.pixel_work import Embedding, Photos, Progress
from ml.scan.workers import Workers

_EMBEDDED_AT_ONCE, _MATCHED_AT_ONCE, _ASKED_AT_ONCE = 32, 32_768, 4096
_PHOTOS_PER_WORKER, _THOROUGH_PER_WORKER = 128, 16  # Fewer would not repay its start.
_MOST_WORKERS = 16  # Each holds its own networks, and this process cannot feed many more.


@dataclass(frozen=True)
class ScanResult:
    paths: list[Path]  # The usable photos, which the matches index.
    matches: list[Match]  # Each pair once, best first.
    unreadable: list[tuple[Path, str]]  # With the cause.
    places: list[int]  # Where each usable photo stood among those given.
    from_cache: int


def scan_photos(
    paths: Sequence[Path],
    model: Model,
    *,
    sides: Sequence[int] | None = None,
    asked: Iterable[Pair] = (),
    min_score: float = 0.0,
    thorough: bool = False,
    cache: Path | None = None,
    progress: Progress = lambda *_: None,
) -> ScanResult:
    """Photos with one number in `sides` are not paired, and the pairs in `asked` are compared however unlikely.

    Of files with the same bytes, only the first is embedded and compared.
    """
    sides = sides or range(len(paths))
    thorough = thorough and SIGLIP in model.lenses
    count = min(CORES, _MOST_WORKERS, len(paths) // (_THOROUGH_PER_WORKER if thorough else _PHOTOS_PER_WORKER))
    with (
        TemporaryFile() as spill,
        Workers(model, count if count > 1 else 0) as workers,
        open_cache(cache, model) if cache else nullcontext() as kept,
    ):
        if thorough:
            siglip.prepared()  # Before any work, since it may fail.
        photos = Photos(paths, workers, spill, kept, progress)
        firsts, features = _embed(paths, photos, model, progress)
        embedded = [place for place in dict.fromkeys(firsts) if place not in photos.causes]
        on_several = {first for place, first in enumerate(firsts) if sides[place] != sides[first]}
        own_sides = [None if place in on_several else sides[place] for place in embedded]
        row_of = {place: row for row, place in enumerate(embedded)}
        rows = [(row_of[firsts[a]], row_of[firsts[b]]) for a, b in asked if firsts[a] in row_of and firsts[b] in row_of]
        meanings, comparer = photos.meanings(embedded) if thorough else None, partial(photos.compare, embedded)
        found = _match(features, meanings, own_sides, rows, model, comparer, min_score, progress)

    places: list[int] = []
    unreadable, equals = [], defaultdict(list)
    for place, first in enumerate(firsts):
        if first in photos.causes:
            unreadable.append((paths[place], photos.causes[first]))
        else:
            equals[first].append(len(places))
            places.append(place)
    matches = for_equal_files(found, [equals[place] for place in embedded], [sides[place] for place in places])
    ranked = sorted(matches, key=lambda match: -match.score)
    return ScanResult([paths[place] for place in places], ranked, unreadable, places, photos.from_cache)


def _embed(paths: Sequence[Path], photos: Photos, model: Model, progress: Progress) -> tuple[list[int], Features]:
    """For each file the place of its first equal, and the features of those first ones that are usable."""
    firsts: list[int] = []
    coming, jobs = first_equals(paths), deque[Embedding]()
    features, count = model.unpack([]).room_for(len(paths)), 0
    for done in range(0, len(paths), _EMBEDDED_AT_ONCE):
        progress("Reading photos", done, len(paths))
        while len(jobs) < 4 * _MOST_WORKERS and (part := list(islice(coming, _EMBEDDED_AT_ONCE))):
            jobs.append(photos.start_embedding([first for at, first in enumerate(part, len(firsts)) if first == at]))
            firsts += part
        new = model.unpack(photos.finish_embedding(jobs.popleft()))
        features.put(count, new)
        count += len(new)
    progress("Reading photos", len(paths), len(paths))
    return firsts, features.between(0, count)


def _match(
    features: Features,
    meanings: siglip.Meanings | None,
    sides: list[int | None],
    asked: list[Pair],
    model: Model,
    comparer: Comparer,
    min_score: float,
    progress: Progress,
) -> list[Match]:
    """A photo whose equal files are on several sides has the side None."""
    if len(features) < 2:
        return []
    best: dict[Pair, Match] = {}

    def is_settled(a: int, b: int) -> bool:
        is_one_side = sides[a] is not None and sides[a] == sides[b]
        return is_one_side or ((b, a) in best and best[b, a].evidence is not None)

    matcher = matcher_over(model, features, meanings=meanings, comparer=comparer, skip=is_settled)
    for start in range(0, len(features), _MATCHED_AT_ONCE):
        progress("Matching", start, len(features))
        rows = range(start, min(start + _MATCHED_AT_ONCE, len(features)))
        queries = features.between(rows.start, rows.stop)
        for match in matcher.find(rows, queries, skip=is_settled, min_score=min_score):
            best.pop((match.b, match.a), None)
            best[match.a, match.b] = match
    seen = {frozenset(pair) for pair, match in best.items() if match.evidence}
    unseen = by_cluster(
        {(min(pair), max(pair)) for pair in asked if pair[0] != pair[1] and frozenset(pair) not in seen}
    )
    for start in range(0, len(unseen), _ASKED_AT_ONCE):
        for match in matcher.score(unseen[start : start + _ASKED_AT_ONCE]):
            best.pop((match.b, match.a), None)
            best[match.a, match.b] = match
    progress("Matching", len(features), len(features))
    return list(best.values())
