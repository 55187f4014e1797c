"""One pool of threads for the work that releases the interpreter: decoding, inference and OpenCV."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

_threads = CORES


def use_threads(count: int) -> None:
    """A process that is one of many wants 1: threads cost up to half as much CPU time again."""
    global _threads
    _threads = count


@contextmanager
def all_cores() -> Iterator[None]:
    """For a long job that one process does alone. Networks that are compiled already keep their threads."""
    before = _threads
    use_threads(CORES)
    try:
        yield
    finally:
        use_threads(before)


def threads() -> int:
    return _threads


def in_parallel[Item, Result](work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`work` must not call this again: it would wait for its own thread."""
    if len(items) < 2 or _threads == 1:
        return [work(item) for item in items]
    size = max(1, min(8, len(items) // (2 * _threads)))
    chunks = [items[start : start + size] for start in range(0, len(items), size)]
    return [result for done in _pool().map(lambda chunk: [work(item) for item in chunk], chunks) for result in done]


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(CORES, "dedup")
