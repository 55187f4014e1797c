from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from ml.evaluation.comparison import Change
from ml.wording import stored
from review.registry.models import ModelVersion


class Job(models.Model):
    """Background work. Its worker holds an advisory lock, so a running job whose lock is free has lost its worker."""

    class Status(models.TextChoices):
        QUEUED = "queued", _("Queued")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    UNFINISHED = (Status.QUEUED, Status.RUNNING)

    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED)
    stage = models.CharField(max_length=100, blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED


class TrainingRun(Job):
    """Trains a model and compares it with the live one. Given a model from the start, it only compares."""

    CANCELLED = stored("Cancelled.")

    options = models.JSONField(null=True)  # `options.Options`; None if nothing is trained.
    is_automatic = models.BooleanField(default=False)
    last_verdict_id = models.BigIntegerField(default=0)  # Later verdicts wait for the next run.
    listings = models.PositiveIntegerField(default=0)  # With several photos, when it was started.
    base = models.ForeignKey(ModelVersion, models.PROTECT, null=True, related_name="+")  # What a quick run refitted.
    model = models.ForeignKey(ModelVersion, models.PROTECT, null=True, related_name="runs")
    losses = models.JSONField(default=dict)  # For each stage, [step, loss] points.
    log = models.TextField(blank=True)

    def __str__(self) -> str:
        return stored("Run {id:d}", id=self.pk or 0)

    def get_absolute_url(self) -> str:
        return reverse("review:training-run", args=[self.pk])

    @property
    def is_cancelled(self) -> bool:
        return self.error == self.CANCELLED

    @property
    def log_lines(self) -> list[tuple[str, str]]:
        """Each as its time and its words."""
        return [line.partition("  ")[::2] for line in self.log.splitlines()]

    @property
    def kind(self) -> str:
        return "comparison" if self.options is None else "quick" if self.options["depth"] == "head" else "deep"


class Activation(Job):
    model = models.ForeignKey(ModelVersion, models.PROTECT, related_name="activations")
    is_forced = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Activation {self.pk}"


class Assessment(models.Model):
    """How a model did against the one that was live then. The live model is assessed against itself."""

    TRIALS = ("verdicts", "listings", "copies")

    model = models.ForeignKey(ModelVersion, models.CASCADE, related_name="assessments")
    against = models.ForeignKey(ModelVersion, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=8)  # `ml.evaluation.comparison.Outcome`
    changes = models.JSONField()  # For each of `TRIALS`, a list of `Change`.
    verdict_ids = models.JSONField()
    verdicts = models.JSONField()  # A `Contest`, in the order of `verdict_ids`.
    copies = models.JSONField()  # A `Contest` on edited copies of catalogue photos.
    listings = models.JSONField(null=True)  # A `Contest` on the photos of held-out listings.
    forecast = models.JSONField()  # A `forecast.Forecast`.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Assessment {self.pk}"

    @property
    def largest_gain(self) -> tuple[str, Change]:
        """In F1, with the trial that shows it."""
        changes = ((name, Change(*row)) for name, rows in self.changes.items() for row in rows)
        return max((each for each in changes if each[1].figure == "F1"), key=lambda each: each[1].difference)


class JudgedPhoto(models.Model):
    """Whether a judged photo teaches models or tests them. One that has taught never tests."""

    sha256 = models.CharField(max_length=64, primary_key=True)
    is_held_out = models.BooleanField()

    def __str__(self) -> str:
        return self.sha256


class Schedule(models.Model):
    """One row."""

    every_verdicts = models.PositiveIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return "Retraining schedule"

    @classmethod
    def current(cls) -> Schedule:
        return cls.objects.filter(pk=1).first() or cls(pk=1)
