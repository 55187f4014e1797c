"""Bounds how many pixels a process decodes at once, and so its memory."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Budget:
    """First come, first served. What is larger than the whole budget goes alone."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._reset()
        os.register_at_fork(after_in_child=self._reset)  # The threads that hold a share do not come along.

    @contextmanager
    def share(self, amount: int) -> Iterator[None]:
        amount = min(amount, self._total)
        with self._turnstile, self._changed:
            self._changed.wait_for(lambda: self._used + amount <= self._total)
            self._used += amount
        try:
            yield
        finally:
            with self._changed:
                self._used -= amount
                self._changed.notify()

    def _reset(self) -> None:
        self._used, self._turnstile, self._changed = 0, threading.Lock(), threading.Condition()
