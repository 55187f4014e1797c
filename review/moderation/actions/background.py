"""Runs steps too large for one request, a batch at a time. Their state is in Postgres, so they survive a restart."""

from collections.abc import Callable
from typing import Any

from celery import shared_task
from django.db import transaction

from review.moderation.ledger.locking import moderation_lock
from review.moderation.models import Step

BATCH = 200

Batch = Callable[[Step], bool]  # Does some of the work under the moderation lock, and says whether more is left.
_batches: dict[str, Batch] = {}


def batch_of(work: str) -> Callable[[Batch], Batch]:
    """Registers the batch for an action, or for the state `undoing`."""
    return lambda batch: _batches.setdefault(work, batch)


def start(**fields: Any) -> Step:
    with moderation_lock():
        return advance(Step.objects.create(state=Step.State.RUNNING, **fields).pk)


def advance(step_id: int) -> Step:
    """Does one batch now and leaves the rest to a worker, so a small step is done when this returns."""
    with moderation_lock():
        step = Step.objects.get(pk=step_id)
        if step.is_unfinished:
            undoing = step.state == Step.State.UNDOING
            if _batches[step.state if undoing else step.action](step):
                transaction.on_commit(lambda: advance_step.delay(step_id), robust=True)
            else:
                step.state = Step.State.UNDONE if undoing else Step.State.DONE
            step.save()
        return step


@shared_task
def advance_step(step_id: int) -> None:
    advance(step_id)
