"""Models, the vectors that they made, and the matcher's list of work."""

import uuid
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q
from django.db.models.functions import Now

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
    threshold = models.FloatField()
    audit_share = models.FloatField(default=0.05)  # Of the pairs just under the threshold, those that are queued.
    is_active = models.BooleanField(default=False)
    due = models.CharField(max_length=10, choices=Due, blank=True, default="")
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

    def load(self) -> "Model":
        from review.matching.versions import load_model

        return load_model(self)


class PhotoFeatures(models.Model):
    """What a trunk saw in a photo. Every model with that trunk gets its vector from this, without the photo."""

    photo = models.ForeignKey("catalog.Photo", models.CASCADE, related_name="features", db_index=False)
    trunk_id = models.CharField(max_length=100)
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["photo", "trunk_id"], name="features_are_computed_once")]

    def __str__(self) -> str:
        return f"Features of photo {self.photo_id}"


class Embedding(models.Model):
    """The latest entry for a photo in a version's vector log: its vector, or none if it has left the index.

    A change replaces the row, so the id is the position in the log. Only `vector_log` writes here.
    """

    # A removal outlives its photo, until every index has read it.
    photo = models.ForeignKey(
        "catalog.Photo", models.DO_NOTHING, related_name="embeddings", db_constraint=False, db_index=False
    )
    version = models.ForeignKey(ModelVersion, models.CASCADE, related_name="embeddings", db_index=False)
    vector = models.BinaryField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["photo", "version"], name="one_vector_per_photo_and_version")]
        indexes = [
            models.Index(fields=["version", "id"], name="vector_log_order"),
            models.Index(fields=["version", "id"], condition=Q(vector__isnull=True), name="vector_log_removals"),
        ]

    def __str__(self) -> str:
        return f"Vector of photo {self.photo_id}"


class IndexSnapshot(models.Model):
    """A cold tier: a version's vector log up to `position`, folded into a vector store."""

    version = models.ForeignKey(ModelVersion, models.CASCADE, related_name="snapshots")
    store = models.CharField(max_length=20)
    position = models.BigIntegerField()
    manifest = models.JSONField()  # Whatever the store needs to open it.
    is_damaged = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Snapshot at {self.position}"


class CheckJob(models.Model):
    """A listing that waits for the matcher. The broker only wakes workers, so losing a message loses no work."""

    class Lane(models.IntegerChoices):
        UPLOAD = 0
        SHORT = 1, "A few re-checks, or the start of an import"
        BULK = 2
        CATALOGUE = 3, "Every listing again, for a new model or threshold"

    product = models.ForeignKey("catalog.Product", models.DO_NOTHING, related_name="+", db_constraint=False)
    lane = models.SmallIntegerField(choices=Lane)
    queued_at = models.DateTimeField(db_default=Now())
    not_before = models.DateTimeField(null=True)
    claim = models.IntegerField(null=True)  # The advisory lock that its worker holds for as long as it lives.
    crashes = models.SmallIntegerField(db_default=0)
    photo_in_hand = models.BigIntegerField(null=True)  # After a crash: the photo to blame for the next one.

    class Meta:
        indexes = [
            models.Index(fields=["lane", "id"], name="check_job_order"),
            models.Index(fields=["claim"], condition=Q(claim__isnull=False), name="check_job_claims"),
        ]

    def __str__(self) -> str:
        return f"Check of listing {self.product_id}"


class IgnoredPhoto(models.Model):
    """A photo that the matcher itself has stopped treating as ordinary evidence."""

    class Reason(models.TextChoices):
        COMMON = "common", "Shared by many different listings, like a size chart or a logo"
        UNREADABLE = "unreadable", "Could not be processed"

    photo = models.OneToOneField("catalog.Photo", models.CASCADE, primary_key=True, related_name="ignored")
    reason = models.CharField(max_length=20, choices=Reason)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Photo {self.photo_id}: {self.reason}"


class StageTiming(models.Model):
    """Running totals for one stage of the matcher, over all workers."""

    stage = models.CharField(max_length=20, primary_key=True)
    runs = models.BigIntegerField(default=0)
    seconds = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.stage
