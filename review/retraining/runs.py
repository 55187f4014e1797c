"""Starts and cancels training runs."""

from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from review.locks import Lock, locked_transaction
from review.moderation.errors import Refusal
from review.moderation.ledger.log import User
from review.moderation.models import Verdict
from review.registry.models import ModelVersion
from review.retraining import labels
from review.retraining.models import Schedule, TrainingRun
from review.retraining.options import DEFAULTS


def start_training(options: dict[str, Any], user: User, *, automatic: bool = False) -> TrainingRun:
    if shortage := labels.supply().shortage:
        raise Refusal(shortage, "too_few_verdicts")
    return _queue(options=options, user=user, is_automatic=automatic)


def start_comparison(model: ModelVersion, user: User) -> TrainingRun:
    waiting = TrainingRun.objects.filter(model=model, status__in=TrainingRun.UNFINISHED).first()
    return waiting or _queue(model=model, user=user)


def start_if_due() -> None:
    """A failed or cancelled run also resets the count, so that a fault does not start run after run."""
    every = Schedule.current().every_verdicts
    if every is None:
        return
    with locked_transaction(Lock.SCHEDULING):
        trainings = TrainingRun.objects.filter(options__isnull=False)
        if trainings.filter(status__in=TrainingRun.UNFINISHED).exists():
            return
        last = trainings.aggregate(last=Max("last_verdict_id", default=0))["last"]
        if Verdict.objects.labels().filter(pk__gt=last)[:every].count() == every and not labels.supply().needed:
            start_training(DEFAULTS, None, automatic=True)


def cancel(run: TrainingRun) -> None:
    """The worker stops at its next step."""
    unfinished = TrainingRun.objects.filter(pk=run.pk, status__in=TrainingRun.UNFINISHED)
    if not unfinished.update(status=TrainingRun.Status.FAILED, error="Cancelled.", finished_at=timezone.now()):
        raise Refusal("That run has already finished.")
    run.refresh_from_db()


def _queue(**fields: Any) -> TrainingRun:
    last = Verdict.objects.aggregate(last=Max("pk", default=0))["last"]
    run = TrainingRun.objects.create(last_verdict_id=last, **fields)
    transaction.on_commit(current_app.signature("review.retraining.tasks.train").delay)
    return run
