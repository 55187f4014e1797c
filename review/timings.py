"""Where the matcher's time goes. Stages nest, and each counts only the time not spent in another."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, models


class StageTiming(models.Model):
    """Running totals for one stage of the matcher, over all workers."""

    stage = models.CharField(max_length=20, primary_key=True)
    runs = models.BigIntegerField(default=0)
    seconds = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.stage


class _Totals(threading.local):
    def __init__(self) -> None:
        self.runs: Counter[str] = Counter()
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self.counted = 0.0


_totals = _Totals()


@contextmanager
def timed(stage: str) -> Iterator[None]:
    started, counted = time.perf_counter(), _totals.counted
    yield
    own = time.perf_counter() - started - (_totals.counted - counted)
    _totals.runs[stage] += 1
    _totals.seconds[stage] += own
    _totals.counted += own


def save() -> None:
    """Adds this thread's timings to `StageTiming`."""
    if stages := sorted(_totals.runs):
        with connection.cursor() as cursor:
            cursor.execute(
                """INSERT INTO review_stagetiming AS total (stage, runs, seconds)
                   SELECT * FROM unnest(%s::text[], %s::bigint[], %s::float8[]) ON CONFLICT (stage)
                   DO UPDATE SET runs = total.runs + excluded.runs, seconds = total.seconds + excluded.seconds""",
                [stages, [_totals.runs.pop(s) for s in stages], [_totals.seconds.pop(s) for s in stages]],
            )
