"""The pace at which one server is asked. It slows when the server says so, and picks up again."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ml.photos.decoding import UnreadablePhoto
from ml.wording import stored

FIRST_PAUSE = 0.5
LONGEST_WAIT = 60
# After this many attempts in a row get no answer, or this many pauses bring no photo, its photos fail for a while.
SILENCES = 50
PAUSES = 9
SERVED_FOR_A_SLOT = 20


class Postponed(Exception):
    """The fetcher was stopped before this download could start, or try again."""


class TryAgain(Exception):
    pass


class SlowDown(TryAgain):
    def __init__(self, cause: str, pause: float | None, *, is_rate_limit: bool) -> None:
        super().__init__(cause)
        self.pause, self.is_rate_limit = pause, is_rate_limit


@dataclass
class Pace:
    """Plain values and wall-clock times, since the import's next turn may be in another process."""

    lost_slots: int = 0
    pauses: int = 0  # Since the last photo.
    quiet_until: float = 0
    silences: int = 0
    given_up_until: float = 0


class Host:
    def __init__(self, limit: int, pace: Pace, is_stopped: Callable[[], bool]) -> None:
        self.pace, self._limit, self._is_stopped = pace, limit, is_stopped
        self._turnstile = threading.Lock()
        self._changed = threading.Condition()
        self._busy = self._served = 0
        self._paused_at = 0.0

    @contextmanager
    def slot(self) -> Iterator[None]:
        # The turnstile keeps a thread from taking back the slot that it has just freed while others starve.
        with self._turnstile, self._changed:
            while (wait := self._wait()) > 0:
                self._changed.wait(min(wait, 0.2))
            self._busy += 1
        began = time.time()
        try:
            yield
        except SlowDown as answer:
            self._slow_down(answer, began)
            raise
        else:
            self._speed_up(began)
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify()

    def note_silence(self) -> None:
        self.pace.silences += 1
        if self.pace.silences >= SILENCES:
            self.pace.given_up_until = time.time() + LONGEST_WAIT

    def _wait(self) -> float:
        pace, now = self.pace, time.time()
        if self._is_stopped():
            raise Postponed
        if now < pace.given_up_until:
            raise UnreadablePhoto(
                stored("the server keeps refusing to answer")
                if pace.pauses >= PAUSES
                else stored("the server keeps failing to answer")
            )
        if pace.quiet_until - now > LONGEST_WAIT:
            raise UnreadablePhoto(
                stored("the server asks for a pause of more than {limit} seconds", limit=LONGEST_WAIT)
            )
        is_full = self._busy >= max(1, self._limit - pace.lost_slots)
        return LONGEST_WAIT if is_full else pace.quiet_until - now

    def _slow_down(self, answer: SlowDown, began: float) -> None:
        """A request that is turned away takes its slot with it. Where no pause is named, each is twice the last."""
        with self._changed:
            pace, now = self.pace, time.time()
            pace.lost_slots, self._served = min(pace.lost_slots + 1, self._limit - 1), 0
            if answer.is_rate_limit and began >= self._paused_at:  # Those that were under way together count once.
                pace.pauses, self._paused_at = pace.pauses + 1, now
            doubled = min(FIRST_PAUSE * 2 ** min(max(pace.pauses - 1, 0), PAUSES), LONGEST_WAIT)
            pace.quiet_until = max(pace.quiet_until, now + (doubled if answer.pause is None else answer.pause))
            if pace.pauses >= PAUSES:
                pace.given_up_until = now + LONGEST_WAIT

    def _speed_up(self, began: float) -> None:
        with self._changed:
            if began >= self._paused_at:
                self.pace.pauses = 0
            self._served += 1
            if self._served % SERVED_FOR_A_SLOT == 0:
                self.pace.lost_slots = max(0, self.pace.lost_slots - 1)
