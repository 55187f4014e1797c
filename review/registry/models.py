"""The models that the site holds."""

import uuid
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q

from ml.model.lens import DIMENSIONS, LENS_FILES
from ml.model.questions import Thresholds

if TYPE_CHECKING:
    from ml.model.folder import Model


class ModelVersion(models.Model):
    """A model folder in storage, with the site's settings for it. Vectors of two versions are never compared."""

    class Due(models.TextChoices):
        """What must still follow a switch or a moved threshold."""

        PAIRS = "pairs", "Judge the open pairs again"
        CATALOGUE = "catalogue", "Judge the open pairs again, then check every listing"

    name = models.CharField(max_length=200)
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)  # Names its index outside Postgres.
    fingerprint = models.CharField(max_length=64)  # Of the folder's content, and its name in storage.
    files = models.JSONField(default=list)
    trunk_id = models.CharField(max_length=100)
    dimensions = models.PositiveIntegerField(default=0)
    threshold = models.FloatField()  # For `same-photo` pairs.
    product_threshold = models.FloatField(default=0.5)  # For `same-product` pairs.
    audit_share = models.FloatField(default=0.05)  # Of the pairs just under the threshold, those that are queued.
    is_shipped = models.BooleanField(default=False)  # It came with the program, so an upgrade may replace it.
    is_active = models.BooleanField(default=False)
    due = models.CharField(max_length=10, choices=Due, blank=True, default="")
    judged_at_size = models.BigIntegerField(default=0)  # Of its vector log, when the open pairs were last scored.
    lens_odds = models.JSONField(default=dict)  # For each of its `logs`, how common second photos are here.
    siglip_position = models.BigIntegerField(default=0)  # How far the second tower has followed its vector log.
    created_at = models.DateTimeField(auto_now_add=True)
    activated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["is_active"], condition=Q(is_active=True), name="one_active_model"),
            models.CheckConstraint(condition=Q(threshold__gte=0, threshold__lte=1), name="threshold_is_a_score"),
            models.CheckConstraint(condition=Q(audit_share__gte=0, audit_share__lte=1), name="audit_share_is_a_share"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds(self.threshold, self.product_threshold)

    @property
    def lenses(self) -> list[str]:
        return [name for name, file in LENS_FILES.items() if file in self.files]

    @property
    def logs(self) -> list[str]:
        """The names of its vector logs: its head's, then its lenses'."""
        return ["", *self.lenses]

    def dimensions_of(self, lens: str) -> int:
        return DIMENSIONS if lens else self.dimensions

    def load(self) -> Model:
        from review.registry.versions import load_model

        return load_model(self)
