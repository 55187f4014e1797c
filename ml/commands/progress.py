"""Progress on standard error: bars on a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_SECONDS_BETWEEN_LINES = 20


@contextmanager
def progress_bars() -> Iterator[Callable[..., None]]:
    """Yields `show(stage, done, total, note="")`."""
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    tasks: dict[str, TaskID] = {}
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bars = Progress(*columns, "{task.fields[note]}", console=Console(stderr=True))
    with ExitStack() as stack:

        def show(stage: str, done: int, total: int, note: str = "") -> None:
            if not tasks:  # The bars have a thread, which must not start before a scan has forked its workers.
                stack.enter_context(bars)
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, note=note)
            bars.update(tasks[stage], completed=done, total=total, note=note)

        yield show


class _Lines:
    def __init__(self) -> None:
        self._shown_at = time.monotonic()

    def __call__(self, stage: str, done: int, total: int, note: str = "") -> None:
        if time.monotonic() - self._shown_at >= _SECONDS_BETWEEN_LINES:
            self._shown_at = time.monotonic()
            print(f"{stage}: {done} of {total} {note}".rstrip(), file=sys.stderr, flush=True)
