"""The processes that do a scan's work on pixels. Threads would spend their time queueing for the interpreter."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ml.comparison import Comparison, compare_rows
from ml.features import Features
from ml.model import Model
from ml.parallel import CORES, use_threads
from ml.photos import SLOW_TO_DECODE, UnreadablePhoto, decode, encode_small_copy, is_blank
from ml.runtime import openvino

_MOST_WORKERS = 16  # Each holds its own networks, and the parent cannot feed many more.
_PHOTOS_PER_TASK = 32


class Embedded(NamedTuple):
    usable: list[tuple[Path, bytes | None]]  # Each with a small copy, if it is slow to decode.
    features: Features
    unreadable: list[tuple[Path, str]]


class Workers(ProcessPoolExecutor):
    def __init__(self, model: Model, photos: int) -> None:
        self._folder = model.folder
        count = max(1, min(CORES, _MOST_WORKERS, photos // _PHOTOS_PER_TASK))
        super().__init__(count, _context(), initializer=_start)

    def embed(self, paths: Sequence[Path]) -> Iterator[Embedded]:
        parts = (paths[start : start + _PHOTOS_PER_TASK] for start in range(0, len(paths), _PHOTOS_PER_TASK))
        return self.map(partial(_embed, self._folder), parts)

    def compare(self, files: list[Path | bytes], records: np.ndarray, rows: np.ndarray) -> Iterator[Comparison]:
        """Starts at once, and waits only when the answer is read."""
        return chain.from_iterable(self.map(partial(_compare, self._folder, files, records), [rows]))

    def __exit__(self, *_: object) -> None:
        self.shutdown(cancel_futures=True)


def _context() -> multiprocessing.context.BaseContext:
    # A fork spares each worker the imports, but is safe only while this process has one thread.
    if len(list(Path("/proc/self/task").glob("*"))) != 1:
        return multiprocessing.get_context("spawn")
    openvino()
    return multiprocessing.get_context("fork")


def _start() -> None:
    use_threads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


@cache
def _model(folder: Path) -> Model:
    return Model(folder)


def _embed(model_folder: Path, paths: Sequence[Path]) -> Embedded:
    usable, photos, unreadable = [], [], []
    for path in paths:
        try:
            photo = decode(path)
            if is_blank(photo):
                raise UnreadablePhoto("the photo is blank, so it shows no product")
        except UnreadablePhoto as error:
            unreadable.append((path, str(error)))
        else:
            usable.append((path, encode_small_copy(photo) if path.stat().st_size > SLOW_TO_DECODE else None))
            photos.append(photo)
    return Embedded(usable, _model(model_folder).embed(photos), unreadable)


def _compare(model_folder: Path, files: list[Path | bytes], records: np.ndarray, rows: np.ndarray) -> list[Comparison]:
    return compare_rows(_model(model_folder).verifier, [decode(file) for file in files], records, rows)
