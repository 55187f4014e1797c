"""Each task only looks for queued work, so a lost message delays it and a repeated one does no harm."""

from celery import shared_task

from catalog.locks import Lock, holding
from ml.parallel import all_cores
from review.matching import second_tower
from review.registry import versions
from review.retraining import activation, jobs, runs
from review.retraining.models import Activation, TrainingRun


@shared_task
@all_cores()
def train() -> None:
    from review.retraining.training import carry_out  # Only the training worker needs the toolkit in memory.

    jobs.run_next(TrainingRun, Lock.TRAINING, carry_out)


@shared_task
@all_cores()
def activate() -> None:
    """Not on the training queue, where a rollback would wait for a long run."""
    while jobs.run_next(Activation, Lock.ACTIVATION, activation.carry_out):
        pass


@shared_task
@all_cores()
def run_second_tower() -> None:
    """On the training queue, which has the lowest priority. It gives way to a run."""
    with holding(Lock.SECOND_TOWER, wait=False) as held:
        if held:
            second_tower.work(must_yield=TrainingRun.objects.filter(status__in=TrainingRun.UNFINISHED).exists)


@shared_task
def sweep() -> None:
    activation.follow_upgrade()
    runs.start_if_due()
    runs.start_after_first_import()
    if second_tower.has_work(versions.active()):
        run_second_tower.apply_async(expires=15)
    if jobs.recover(TrainingRun, Lock.TRAINING):
        train.apply_async(expires=60)
    if jobs.recover(Activation, Lock.ACTIVATION):
        activate.apply_async(expires=60)
