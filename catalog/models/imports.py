from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import models, transaction
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.access import Role, has_role
from catalog.models.products import Merchant, Photo, Product, ProductQuerySet, own_merchant
from ml.wording import stored

_OPEN = Q(status__in=["running", "needs_answer"]) | Q(to_retire__gt=0)


class FeedImportQuerySet(models.QuerySet["FeedImport"]):
    def visible_to(self, user: Any) -> FeedImportQuerySet:
        return self if has_role(user, Role.ADMIN) else self.filter(merchant=own_merchant(user))

    def open(self) -> FeedImportQuerySet:
        """Those that may yet save or retire listings as of their start."""
        return self.filter(_OPEN, is_retry=False)


class FeedImport(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        NEEDS_ANSWER = "needs_answer"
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
    # The import whose photos it retries. A retry without one covers all of its merchant's.
    retry_of = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    saved_feed = models.ForeignKey("SavedFeed", models.SET_NULL, null=True, blank=True, related_name="runs")
    url = models.TextField(blank=True, db_default="", default="")  # Where to get the file, until it is stored.
    reply = models.JSONField(default=dict, db_default={})  # A `Reply` to questions that have not come up yet.
    answers = models.JSONField(default=dict, db_default={})  # By question key: its `value`, and if it `is_general`.
    wants_preview = models.BooleanField(default=False, db_default=False)
    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING)
    is_stopped = models.BooleanField(default=False, db_default=False)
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
    not_on_sale = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Drafts, private and archived products: saved, and not matched."
    )
    overtaken = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Products left out, since a later deletion or full sync removed them."
    )
    photos_read = models.PositiveIntegerField(default=0, db_default=0)
    photos_failed = models.PositiveIntegerField(default=0, db_default=0)
    retired = models.PositiveIntegerField(default=0)
    to_retire = models.PositiveIntegerField(default=0, help_text="Absent listings that await a decision.")
    problem_count = models.PositiveIntegerField(default=0)
    is_pruned = models.BooleanField(default=False, db_default=False, help_text="Its problems are no longer kept.")
    is_reported = models.BooleanField(default=True, db_default=True)  # False until a saved feed's run is looked at.

    hosts = models.JSONField(default=dict, db_default={})  # The pace of those that have asked for one, between turns.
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
        indexes = [
            models.Index(fields=["id"], condition=Q(status="running"), name="import_running"),
            models.Index(fields=["merchant"], condition=_OPEN, name="import_open"),
            models.Index(fields=["started_at"], condition=Q(may_retire=True), name="import_synced"),
            models.Index(
                fields=["finished_at"], condition=Q(is_pruned=False, problem_count__gt=0), name="import_to_prune"
            ),
            models.Index(fields=["id"], condition=Q(is_reported=False), name="import_to_report"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("catalog:import", args=[self.pk])

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def needs_answer(self) -> bool:
        return self.status == self.Status.NEEDS_ANSWER

    @property
    def got_no_photo(self) -> bool:
        saved = self.created + self.updated + self.unchanged
        return (
            self.status == self.Status.DONE
            and not self.photos_read
            and (self.photos_failed > 0 or 0 < saved == self.failed)
        )

    @property
    def trouble(self) -> str:
        """What a person must hear of it, even if they did not start it."""
        if self.needs_answer:
            return stored("It has a question about the file, and saves nothing until that is answered.")
        if self.to_retire:
            return stored(
                "It asks whether to retire {to_retire:,} listings that the file does not name.",
                to_retire=self.to_retire,
            )
        if self.got_no_photo:
            return stored("No listing got a photo.")
        return "" if self.is_stopped else self.error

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
        SKIPPED = "skipped", _("Row skipped")
        VALUE = "value", _("Imported without this value")
        PHOTO = "photo", _("Imported without this photo")
        FAILED = "failed", _("Imported, but cannot be checked")
        LEFT_OUT = "left_out", _("Not imported")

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


class ImportQuestion(models.Model):
    """What an import that `needs_answer` asks."""

    feed_import = models.OneToOneField(FeedImport, models.CASCADE, primary_key=True, related_name="waiting")
    asked = models.JSONField()  # A `Question`.
    # By the photo's name: a small `picture` as a data URL, or the `cause` of having none. No photo is stored yet.
    thumbnails = models.JSONField()

    def __str__(self) -> str:
        return " ".join(self.asked["doubts"])


class RememberedAnswer(models.Model):
    key = models.UUIDField(primary_key=True)  # A hash of the merchant and the question.
    merchant = models.ForeignKey(Merchant, models.CASCADE, null=True, related_name="+")
    value = models.JSONField()

    def __str__(self) -> str:
        return str(self.value)


class LastWord(models.Model):
    """When a listing was last named, changed or deleted: see `catalog.precedence`."""

    key = models.UUIDField(primary_key=True)
    said_at = models.DateTimeField(db_index=True)
    fields = models.JSONField()  # Unix times, by what was set.

    def __str__(self) -> str:
        return str(self.fields)


class PhotoRetry(models.Model):
    """All that a file named for a product with `retry_urls`, so that a retry ends as a good import would have."""

    product = models.OneToOneField(Product, models.CASCADE, primary_key=True, related_name="+")
    feed_import = models.ForeignKey(FeedImport, models.SET_NULL, null=True, related_name="retries")
    photos = models.JSONField()  # In order: [name, id of the photo or null, file, row].

    def __str__(self) -> str:
        return str(self.photos)


class PhotoSource(models.Model):
    """The photo that a URL gave last time, and how to ask its server whether that has changed."""

    key = models.UUIDField(primary_key=True)  # A hash of the URL.
    # With no constraint, so that noting it cannot clash with a purge. Look-ups join the photo.
    photo = models.ForeignKey(Photo, models.CASCADE, related_name="+", db_constraint=False)
    validators = models.JSONField()
    fetched_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.validators)
