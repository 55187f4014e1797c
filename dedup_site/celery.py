"""The Celery application. `apps.py` loads it, so that every `shared_task` is sent through it."""

import gc
import logging
import os
import sys
from typing import Any

from celery import Celery, Task, beat, signals
from celery.contrib.django.task import DjangoTask
from django.db import close_old_connections
from kombu.exceptions import OperationalError
from redis import RedisError

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dedup_site.settings")

logging.captureWarnings(True)
logger = logging.getLogger(__name__)


class SweptTask(DjangoTask):
    """The work is in Postgres before its task is sent, and a sweep finds it there. So a failed send fails nothing."""

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().apply_async(*args, **kwargs)
        except (OperationalError, RedisError) as error:
            logger.warning("task not sent", extra={"task": self.name, "cause": str(error)})
            return None


class Scheduler(beat.Scheduler):
    """Keeps no file, and lets a periodic task lapse when the next one is due, so that they cannot pile up."""

    producer = None  # Each task takes a connection from the pool, as everywhere else.

    def apply_async(self, entry: beat.ScheduleEntry, *args: Any, **kwargs: Any) -> Any:
        if hasattr(entry.schedule, "seconds"):
            entry.options.setdefault("expires", entry.schedule.seconds)
        return super().apply_async(entry, *args, **kwargs)


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Celery sets up logging its own way unless this signal has a receiver."""


@signals.worker_before_create_process.connect
def spare_imports_the_collector(**_: Any) -> None:
    """Its passes would cost time, and give each process its own copy of the memory that they share."""
    gc.freeze()


@signals.task_prerun.connect
def drop_broken_connection(task: Task, **_: Any) -> None:
    """A process would otherwise keep a dead connection after Postgres restarts."""
    if not task.request.is_eager:
        close_old_connections()


# Celery would put the current folder, whatever it holds, first on the import path.
import_path = sys.path.copy()
app = Celery("dedup", task_cls=SweptTask)
sys.path[:] = import_path
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.beat_scheduler = f"{__name__}:Scheduler"
app.autodiscover_tasks()
app.set_default()  # The current app is per thread, and the web server has several.
