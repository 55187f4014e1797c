from __future__ import annotations

from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import models, transaction
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from catalog.access import Role, has_role
from catalog.models.products import Merchant, Product, ProductQuerySet, own_merchant


class FeedImportQuerySet(models.QuerySet["FeedImport"]):
    def visible_to(self, user: Any) -> FeedImportQuerySet:
        return self if has_role(user, Role.ADMIN) else self.filter(merchant=own_merchant(user))


class FeedImport(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    # None for the operator's feed, in which each row names its merchant.
    merchant = models.ForeignKey(Merchant, models.CASCADE, null=True, blank=True, related_name="imports")
    started_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=255)
    stored_file = models.CharField(max_length=100, blank=True)  # Deleted when the import ends.
    format = models.CharField(max_length=40, blank=True)
    full_sync = models.BooleanField(default=False)
    is_retry = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    error = models.TextField(blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    rows = models.PositiveIntegerField(default=0, help_text="Rows read so far.")
    skipped_rows = models.PositiveIntegerField(default=0, help_text="Rows that could not be used.")
    total = models.PositiveIntegerField(null=True, blank=True, help_text="Products in the file, once it is read.")
    processed = models.PositiveIntegerField(default=0, help_text="Products saved so far.")
    created = models.PositiveIntegerField(default=0)
    updated = models.PositiveIntegerField(default=0)
    unchanged = models.PositiveIntegerField(default=0)
    failed = models.PositiveIntegerField(default=0, help_text="Products that were saved without a usable photo.")
    retired = models.PositiveIntegerField(default=0)
    to_retire = models.PositiveIntegerField(default=0, help_text="Absent listings that await a decision.")
    problem_count = models.PositiveIntegerField(default=0)

    # A task runs only if it carries the current turn, so repeated messages cannot multiply.
    turn = models.PositiveIntegerField(default=0)
    # Turns that began since the last progress and never ended: the worker died.
    crashes = models.PositiveSmallIntegerField(default=0)
    # Up to this product, they are saved one at a time, to find the one that kills the worker.
    careful_until = models.PositiveIntegerField(default=0)
    # The absent listings are being retired: there were few, or a person agreed.
    may_retire = models.BooleanField(default=False)

    objects = FeedImportQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(status="running"), name="import_running")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("catalog:import", args=[self.pk])

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    def catalogue(self) -> ProductQuerySet:
        """The live listings that this import speaks for."""
        products = Product.objects.live()
        return products.filter(merchant=self.merchant_id) if self.merchant_id else products

    def lock_if_running(self) -> bool:
        same = FeedImport.objects.filter(pk=self.pk, status=self.Status.RUNNING, processed=self.processed)
        return bool(same.select_for_update(no_key=True).values_list("pk"))

    def store(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        self.save(update_fields=values)

    def drop_file(self) -> None:
        if name := self.stored_file:
            transaction.on_commit(lambda: default_storage.delete(name), robust=True)


@receiver(post_delete, sender=FeedImport)
def _drop_file(instance: FeedImport, **_: Any) -> None:
    instance.drop_file()


class ImportItem(models.Model):
    """One product of a running import, gathered from its rows wherever they are in the file."""

    # A hash of import, merchant and SKU. As one column it leaves the planner no slow plan while statistics lag.
    key = models.UUIDField(primary_key=True)
    feed_import = models.ForeignKey(FeedImport, models.CASCADE, related_name="items", db_index=False)
    position = models.PositiveIntegerField()
    row = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["feed_import", "position"], name="item_in_order")]

    def __str__(self) -> str:
        return str(self.row["sku"])


class ImportProblem(models.Model):
    class Outcome(models.TextChoices):
        SKIPPED = "skipped", "Row skipped"
        VALUE = "value", "Imported without this value"
        PHOTO = "photo", "Imported without this photo"
        FAILED = "failed", "Imported, but cannot be checked"

    feed_import = models.ForeignKey(FeedImport, models.CASCADE, related_name="problems", db_index=False)
    file = models.TextField(blank=True)
    row = models.PositiveIntegerField(null=True)
    merchant = models.TextField(blank=True)
    sku = models.TextField(blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome)
    cause = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["feed_import", "id"], name="problem_in_order")]

    def __str__(self) -> str:
        return self.cause
