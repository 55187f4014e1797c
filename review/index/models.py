"""What models made of the photos."""

from django.db import models
from django.db.models import Q

from review.registry.models import ModelVersion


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
    lens = models.CharField(max_length=8, db_default="")  # Each has a log of its own. Empty for the model's head.
    vector = models.BinaryField(null=True)  # Those of its panels follow it.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["photo", "version", "lens"], name="one_vector_per_photo_and_log")
        ]
        indexes = [
            models.Index(fields=["version", "lens", "id"], name="vector_log_order"),
            models.Index(fields=["version", "id"], condition=Q(vector__isnull=True), name="vector_log_removals"),
        ]

    def __str__(self) -> str:
        return f"Vector of photo {self.photo_id}"


class IndexSnapshot(models.Model):
    """A cold tier: a version's vector log up to `position`, folded into a vector store."""

    version = models.ForeignKey(ModelVersion, models.CASCADE, related_name="snapshots")
    lens = models.CharField(max_length=8, db_default="")
    store = models.CharField(max_length=20)
    position = models.BigIntegerField()
    manifest = models.JSONField()  # Whatever the store needs to open it.
    is_damaged = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Snapshot at {self.position}"
