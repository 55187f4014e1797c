"""A scan's work on pixels, and the small copies that spare it decoding large files twice."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from ml.compare.measures import Comparison, compare_rows
from ml.model.features import Features
from ml.model.folder import Model
from ml.photos.decoding import SLOW_TO_DECODE, UnreadablePhoto, decode, encode_small_copy, is_blank
from ml.scan.files import size_of
from ml.scan.workers import Workers

Progress = Callable[[str, int, int], None]  # The stage, how much is done, and of how much.

_STAND_IN = np.zeros((8, 8, 3), np.uint8)


class Embedded(NamedTuple):
    features: Features  # Of the usable files, in order.
    small_copies: dict[int, bytes]  # By place, as are the causes.
    causes: dict[int, str]


class Photos:
    """A scan's files, by their places in `paths`."""

    def __init__(self, paths: Sequence[Path], workers: Workers, spill: IO[bytes], progress: Progress) -> None:
        self.causes: dict[int, str] = {}  # For each file that has turned out to be of no use.
        self._paths, self._workers, self._spill = paths, workers, spill.fileno()
        self._copies: dict[int, tuple[int, int]] = {}  # Each one's size and start in `spill`.
        self._progress, self._pairs_started, self._pairs_done = progress, 0, 0

    def start_embedding(self, places: Sequence[int]) -> Future[Embedded]:
        return self._workers.submit(_embed, lambda: [{place: self._paths[place] for place in places}])

    def finish_embedding(self, job: Future[Embedded]) -> Features:
        features, small_copies, causes = job.result()
        self.causes |= causes
        for place, small_copy in small_copies.items():
            with suppress(OSError):  # On a full disk, the file itself is decoded again.
                start = os.lseek(self._spill, 0, os.SEEK_END)
                if os.write(self._spill, small_copy) == len(small_copy):
                    self._copies[place] = len(small_copy), start
        return features

    def compare(
        self, places: Sequence[int], ids: list[int], records: np.ndarray, rows: np.ndarray
    ) -> Iterator[Comparison]:
        """Starts at once, and waits only when the answer is read. `ids` index `places`."""
        job = self._workers.submit(
            _compare, lambda: [[(places[row], self._source(places[row])) for row in ids], records, rows]
        )
        self._pairs_started += len(rows)
        return self._finish_comparing(job)

    def _finish_comparing(self, job: Future[tuple[list[Comparison], dict[int, str]]]) -> Iterator[Comparison]:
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
        if size_of(path) > SLOW_TO_DECODE:
            small_copies[place] = encode_small_copy(photo)
    return Embedded(model.embed(photos), small_copies, causes)


def _compare(
    model: Model, sources: list[tuple[int, Path | bytes]], records: np.ndarray, rows: np.ndarray
) -> tuple[list[Comparison], dict[int, str]]:
    photos, causes = [], {}
    for place, source in sources:
        try:
            photos.append(decode(source))
        except UnreadablePhoto as error:  # It was deleted or changed during the scan, which will drop its pairs.
            photos.append(_STAND_IN)
            causes[place] = str(error)
    return compare_rows(model, photos, records, rows), causes
