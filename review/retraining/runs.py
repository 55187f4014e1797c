"""Starts and cancels training runs."""

from typing import Any

from celery import current_app
from django.core.cache import cache
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.locks import Lock, locked_transaction
from catalog.models import FeedImport
from review.matching.jobs import has_first_checks
from review.moderation.errors import Refusal
from review.moderation.ledger.log import User
from review.moderation.models import Verdict
from review.registry.models import ModelVersion
from review.retraining import albums, labels
from review.retraining.models import Schedule, TrainingRun
from review.retraining.options import DEFAULTS

LARGE_IMPORT = 1000  # Listings with several photos.


def start_training(options: dict[str, Any], user: User, *, automatic: bool = False) -> TrainingRun:
    """If such a run is under way already, that is the answer."""
    supply = labels.supply()
    if supply.shortage:
        raise Refusal(supply.shortage, "too_few_verdicts")
    with locked_transaction(Lock.SCHEDULING):
        equal = TrainingRun.objects.filter(options=options, status__in=TrainingRun.UNFINISHED).first()
        return equal or _queue(options=options, user=user, is_automatic=automatic, listings=supply.listings)


def start_comparison(model: ModelVersion, user: User) -> TrainingRun:
    with locked_transaction(Lock.SCHEDULING):
        waiting = TrainingRun.objects.filter(model=model, status__in=TrainingRun.UNFINISHED).first()
        return waiting or _queue(model=model, user=user)


def start_after_first_import() -> None:
    """Once, when a large import has been checked. The listings are counted only after each import."""
    if TrainingRun.objects.filter(listings__gte=LARGE_IMPORT).exists() or has_first_checks():
        return
    last = FeedImport.objects.filter(status=FeedImport.Status.DONE).aggregate(last=Max("finished_at"))["last"]
    if not last or FeedImport.objects.filter(status=FeedImport.Status.RUNNING).exists():
        return
    if cache.add(f"listings-counted:{last.isoformat()}", True, 86_400) and albums.count(LARGE_IMPORT) == LARGE_IMPORT:
        start_training(DEFAULTS, None, automatic=True)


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
        if Verdict.objects.labels().filter(pk__gt=last)[:every].count() == every and not labels.supply().verdicts_short:
            start_training(DEFAULTS, None, automatic=True)


def cancel(run: TrainingRun) -> None:
    """The worker stops at its next step."""
    unfinished = TrainingRun.objects.filter(pk=run.pk, status__in=TrainingRun.UNFINISHED)
    if not unfinished.update(status=TrainingRun.Status.FAILED, error=run.CANCELLED, finished_at=timezone.now()):
        raise Refusal(_("That run has already finished."))
    run.refresh_from_db()


def _queue(**fields: Any) -> TrainingRun:
    last = Verdict.objects.aggregate(last=Max("pk", default=0))["last"]
    run = TrainingRun.objects.create(last_verdict_id=last, **fields)
    transaction.on_commit(current_app.signature("review.retraining.tasks.train").delay)
    return run
