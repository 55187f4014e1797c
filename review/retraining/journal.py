"""Records a run's progress, losses and log."""

import time
from statistics import fmean

from django.utils import timezone

from ml.training.settings import Progress
from review.retraining import jobs
from review.retraining.models import TrainingRun

_SECONDS_BETWEEN_SAVES = 1
_POINTS_PER_STAGE = 100


class Journal:
    """Any call raises `jobs.Stopped` once the run is cancelled."""

    def __init__(self, run: TrainingRun) -> None:
        self._run = run
        self._saved_at = 0.0
        self._recent_losses: list[float] = []

    def note(self, line: str) -> None:
        jobs.save(self._run, log=f"{self._run.log}{timezone.localtime():%H:%M:%S}  {line}\n")

    def report(self, progress: Progress) -> None:
        stage = progress.stage.capitalize()
        is_new = stage != self._run.stage
        if is_new:
            self.note(stage)
            self._recent_losses.clear()
        if progress.loss is not None:
            self._recent_losses.append(progress.loss)
            if len(self._recent_losses) * _POINTS_PER_STAGE >= progress.total:
                # A resumed run repeats the steps since its checkpoint.
                points = [point for point in self._run.losses.get(stage, []) if point[0] < progress.done]
                self._run.losses[stage] = [*points, [progress.done, round(fmean(self._recent_losses), 5)]]
                self._recent_losses.clear()
        if is_new or progress.done == progress.total or time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES:
            jobs.save(self._run, stage=stage, done=progress.done, total=progress.total, losses=self._run.losses)
            self._saved_at = time.monotonic()
