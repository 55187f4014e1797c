"""Runs queued jobs one at a time, and recovers those whose worker died."""

import logging
from collections.abc import Callable
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from catalog.locks import Lock, holding
from ml.wording import stored
from review.retraining.models import Activation, Job, TrainingRun

ATTEMPTS = 3

Status = Job.Status
logger = logging.getLogger(__name__)


class Stopped(Exception):
    """The job was cancelled, or handed to another worker."""


def run_next[J: (TrainingRun, Activation)](kind: type[J], lock: Lock, work: Callable[[J], None]) -> bool:
    """Returns whether there was a job to take."""
    with holding(lock, wait=False) as held:
        job = kind.objects.filter(status=Status.QUEUED).order_by("pk").first() if held else None
        if job is None:
            return False
        job.attempts += 1
        if not kind.objects.filter(pk=job.pk, status=Status.QUEUED).update(
            status=Status.RUNNING, attempts=job.attempts
        ):
            return False
        try:
            work(job)
            ending = {"status": Status.DONE, "stage": ""}
        except Stopped:
            return True
        except OperationalError, InterfaceError:
            raise  # The database is away. The sweep queues the job again when it is back.
        except Exception as error:
            logger.exception("job failed", extra={"job": str(job)})
            ending = {"status": Status.FAILED, "error": str(error) or type(error).__name__}
        kind.objects.filter(**_still_ours(job)).update(finished_at=timezone.now(), **ending)
        return True


def save[J: (TrainingRun, Activation)](job: J, **fields: Any) -> None:
    """Writes the fields, or raises `Stopped`."""
    if not type(job).objects.filter(**_still_ours(job)).update(**fields):
        raise Stopped
    for name, value in fields.items():
        setattr(job, name, value)


def recover[J: (TrainingRun, Activation)](kind: type[J], lock: Lock) -> bool:
    """Returns whether a job is waiting with no worker on it."""
    if not kind.objects.filter(status__in=Job.UNFINISHED).exists():
        return False
    with holding(lock, wait=False) as held:
        if held:
            orphans = kind.objects.filter(status=Status.RUNNING)
            orphans.filter(attempts__gte=ATTEMPTS).update(
                status=Status.FAILED,
                error=stored("Its worker stopped {attempts} times, perhaps for lack of memory.", attempts=ATTEMPTS),
                finished_at=timezone.now(),
            )
            orphans.update(status=Status.QUEUED)
        return held and kind.objects.filter(status=Status.QUEUED).exists()


def _still_ours(job: Job) -> dict[str, Any]:
    return {"pk": job.pk, "status": Status.RUNNING, "attempts": job.attempts}
