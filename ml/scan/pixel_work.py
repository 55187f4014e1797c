"""A scan's work on pixels, and the small copies that spare it decoding large files twice."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from itertools import batched
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from ml.compare.measures import Comparison, compare_rows
from ml.model import siglip
from ml.model.folder import Model
from ml.model.siglip_graph import WIDTH
from ml.photos.decoding import SLOW_TO_DECODE, Pixels, UnreadablePhoto, decode, encode_small_copy, is_blank
from ml.scan.cache import Cache, Kept, digest_of
from ml.scan.files import size_of
from ml.scan.workers import Workers

Progress = Callable[[str, int, int], None]  # The stage, how much is done, and of how much.
Compared = tuple[list[Comparison | None], dict[int, str]]  # With the causes, by place.

_STAND_IN = np.zeros((8, 8, 3), np.uint8)
_MEANINGS_AT_ONCE = 8


class Embedded(NamedTuple):
    photos: dict[int, Kept]  # By place, as are the causes.
    causes: dict[int, str]


class Embedding(NamedTuple):
    cached: dict[int, Kept]
    digests: dict[int, bytes]  # Of the others, if they are to be cached.
    job: Future[Embedded]


class Photos:
    """A scan's files, by their places in `paths`."""

    def __init__(
        self, paths: Sequence[Path], workers: Workers, spill: IO[bytes], cache: Cache | None, progress: Progress
    ) -> None:
        self.causes: dict[int, str] = {}  # For each file that has turned out to be of no use.
        self.from_cache = 0
        self._paths, self._workers, self._spill, self._cache = paths, workers, spill.fileno(), cache
        self._copies: dict[int, tuple[int, int]] = {}  # Each one's size and start in `spill`.
        self._progress, self._pairs_started, self._pairs_done = progress, 0, 0

    def start_embedding(self, places: Sequence[int]) -> Embedding:
        digests, cached = {}, {}
        if self._cache:
            digests = {place: digest for place in places if (digest := digest_of(self._paths[place]))}
            cached = {place: kept for place, digest in digests.items() if (kept := self._cache.get(digest))}
        new = {place: self._paths[place] for place in places if place not in cached}
        return Embedding(cached, digests, self._workers.submit(_embed, lambda: [new]))

    def finish_embedding(self, embedding: Embedding) -> list[bytes]:
        """The packed features of the usable files, in order."""
        new, causes = embedding.job.result()
        self.causes |= causes
        self.from_cache += len(embedding.cached)
        if self._cache:
            # A file that was replaced meanwhile would leave its features under the old one's name for good.
            digests = {place: digest for place in new if (digest := digest_of(self._paths[place]))}
            self._cache.put((digests[at], new[at]) for at in digests if digests[at] == embedding.digests.get(at))
        photos = sorted((embedding.cached | new).items())
        for place, (_, small_copy) in photos:
            with suppress(OSError):  # On a full disk, the file itself is decoded again.
                start = os.lseek(self._spill, 0, os.SEEK_END)
                if small_copy and os.write(self._spill, small_copy) == len(small_copy):
                    self._copies[place] = len(small_copy), start
        return [kept.packed for _, kept in photos]

    def meanings(self, places: Sequence[int]) -> siglip.Meanings:
        """The second tower's features."""
        jobs = [self._start_meanings(part) for part in batched(places, _MEANINGS_AT_ONCE, strict=False)]
        found = np.empty((len(places), WIDTH), np.float16)
        for start, job in zip(range(0, len(places), _MEANINGS_AT_ONCE), jobs, strict=True):
            self._progress("Looking closer", start, len(places))
            found[start : start + _MEANINGS_AT_ONCE] = job()
        self._progress("Looking closer", len(places), len(places))
        return found

    def _start_meanings(self, places: Sequence[int]) -> Callable[[], list[np.ndarray]]:
        digests = {place: digest_of(self._paths[place]) for place in places} if self._cache else {}
        known = {}
        for place, digest in digests.items():
            if self._cache and digest and (kept := self._cache.get(digest, siglip.TRUNK_ID)):
                known[place] = np.frombuffer(kept.packed, np.float16)
        new = [place for place in places if place not in known]
        job = self._workers.submit(_meanings, lambda: [[(place, self._source(place)) for place in new]])

        def finish() -> list[np.ndarray]:
            meanings, causes = job.result()
            self.causes |= causes
            known.update(zip(new, meanings, strict=True))
            if self._cache:
                fresh = [(digest, at) for at in new if (digest := digests[at]) and at not in causes]
                self._cache.put([(digest, Kept(known[at].tobytes(), None)) for digest, at in fresh], siglip.TRUNK_ID)
            return [known[place] for place in places]

        return finish

    def compare(
        self, places: Sequence[int], ids: list[int], records: np.ndarray, rows: np.ndarray, floors: np.ndarray
    ) -> Iterator[Comparison | None]:
        """Starts at once, and waits only when the answer is read. `ids` index `places`."""
        job = self._workers.submit(
            _compare, lambda: [[(places[row], self._source(places[row])) for row in ids], records, rows, floors]
        )
        self._pairs_started += len(rows)
        return self._finish_comparing(job)

    def _finish_comparing(self, job: Future[Compared]) -> Iterator[Comparison | None]:
        comparisons, causes = job.result()
        self.causes |= causes
        self._pairs_done += len(comparisons)
        self._progress("Comparing pairs", self._pairs_done, self._pairs_started)
        yield from comparisons

    def _source(self, place: int) -> Path | bytes:
        return os.pread(self._spill, *self._copies[place]) if place in self._copies else self._paths[place]


def _embed(model: Model, paths: dict[int, Path]) -> Embedded:
    photos, small_copies, causes = [], {}, {}
    for place, path in paths.items():
        try:
            photo = decode(path)
            if is_blank(photo):
                raise UnreadablePhoto("the photo is blank, so it shows no product")
        except UnreadablePhoto as error:
            causes[place] = str(error)
            continue
        photos.append(photo)
        small_copies[place] = encode_small_copy(photo) if size_of(path) > SLOW_TO_DECODE else None
    features = model.embed(photos)
    kept = {place: Kept(features.packed(row), small_copies[place]) for row, place in enumerate(small_copies)}
    return Embedded(kept, causes)


def _compare(model: Model, sources: list[tuple[int, Path | bytes]], *asked: np.ndarray) -> Compared:
    photos, causes = _decoded(sources)
    return compare_rows(model, photos, *asked), causes


def _meanings(_: Model, sources: list[tuple[int, Path | bytes]]) -> tuple[siglip.Meanings, dict[int, str]]:
    photos, causes = _decoded(sources)
    return siglip.embed(photos), causes


def _decoded(sources: list[tuple[int, Path | bytes]]) -> tuple[list[Pixels], dict[int, str]]:
    photos, causes = [], {}
    for place, source in sources:
        try:
            photos.append(decode(source))
        except UnreadablePhoto as error:  # It was deleted or changed during the scan, which will drop its pairs.
            photos.append(_STAND_IN)
            causes[place] = str(error)
    return photos, causes
