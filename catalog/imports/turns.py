"""Gives each turn of an import a thread, so that one which waits or takes long does not hold the worker."""

import logging
import resource
import threading
from collections.abc import Callable

from django.db import connection

logger = logging.getLogger(__name__)

TURNS_AT_ONCE = 8  # In each process. Each has a connection to the database.
PATIENCE_SECONDS = 1  # Short turns still go one after the other.
OPEN_FILES = 10_240  # A turn may hold 500 downloads, and a process is usually allowed 1,024 files.

_places = threading.Semaphore(TURNS_AT_ONCE)


def take_turn(work: Callable[[], None]) -> None:
    """Returns when the work has ended, or goes on beside the next. A process that exits loses it, as a kill would."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < allowed < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, most) if most > 0 else OPEN_FILES, most))

    def run() -> None:
        try:
            work()
        except Exception:
            logger.exception("Import interrupted")  # The sweep resumes it.
        finally:
            _places.release()
            connection.close()

    _places.acquire()
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
