from decimal import Decimal
from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.core.files.storage import default_storage
from django.core.validators import MinValueValidator, RegexValidator, URLValidator
from django.db import models
from django.db.models import Prefetch, Q
from django.db.models.functions import Now
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.access import STAFF, has_role
from catalog.limits import MAX_MERCHANT_NAME
from catalog.search import LISTING_WORDS
from ml.photos.decoding import Pixels, decode

CURRENCY_CODE = RegexValidator(r"^[A-Za-z]{3}$", _("Enter a currency code such as USD."))
WEB_ADDRESS = URLValidator(["http", "https"], message=_("Enter a web address that starts with https://"))


class Merchant(models.Model):
    name = models.CharField(max_length=MAX_MERCHANT_NAME, unique=True)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="merchant"
    )

    def __str__(self) -> str:
        return self.name

    @classmethod
    def meant_by(cls, typed: str) -> Merchant | None:
        """For a page's filter: the merchant of that name, or the only one whose name has those letters."""
        for lookup in "name", "name__iexact", "name__icontains":
            if len(found := cls.objects.filter(**{lookup: typed})[:2]) == 1:
                return found[0]
        return None


def own_merchant(user: Any) -> int:
    """The id of the user's merchant, or 0, which matches nothing."""
    return int(user.merchant.pk) if hasattr(user, "merchant") else 0


class Photo(models.Model):
    """One distinct upload, however many products show it."""

    sha256 = models.CharField(max_length=64)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    is_blank = models.BooleanField(default=False, db_default=False)
    # A random prefix and the hash, so that purging a photo cannot take the files of a simultaneous upload of it.
    file_key = models.CharField(max_length=80)
    # False for an upload that is already as small as the model wants it.
    has_small_copy = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(db_default=Now())

    class Meta:
        # Not `unique=True`, which would add a second index for LIKE.
        constraints = [models.UniqueConstraint(fields=["sha256"], name="photo_is_stored_once")]

    def __str__(self) -> str:
        return self.sha256[:12]

    @property
    def url(self) -> str:
        return reverse("catalog:photo", args=[self.sha256])

    @property
    def thumbnail_url(self) -> str:
        return reverse("catalog:thumbnail", args=[self.sha256])

    @property
    def original_file(self) -> str:
        return f"photos/{self.file_key[:3]}/{self.file_key}"

    @property
    def small_file(self) -> str:
        return f"{self.original_file}.small.jpg" if self.has_small_copy else self.original_file

    @property
    def large_file(self) -> str:
        return f"{self.original_file}.large.jpg"

    def small_pixels(self) -> Pixels:
        with default_storage.open(self.small_file) as file:
            return decode(file.read())


class LooseFiles(models.Model):
    """A photo's files while no row names them: they are being written, or being deleted."""

    file_key = models.CharField(max_length=80, primary_key=True)
    noted_at = models.DateTimeField(db_default=Now())

    def __str__(self) -> str:
        return self.file_key


class ProductQuerySet(models.QuerySet["Product"]):
    def live(self) -> ProductQuerySet:
        return self.filter(retired_at=None)

    def visible_to(self, user: Any) -> ProductQuerySet:
        return self if has_role(user, *STAFF) else self.filter(merchant=own_merchant(user))

    def with_photos(self) -> ProductQuerySet:
        return self.prefetch_related(images_with_photos())


def images_with_photos() -> Prefetch[Any]:
    return Prefetch("images", ProductImage.objects.select_related("photo"))


class Status(models.TextChoices):
    PENDING = "pending", _("Being checked")
    CLEAR = "clear", _("All clear")
    IN_REVIEW = "in_review", _("With a moderator")
    DUPLICATE = "duplicate", _("Hidden as a duplicate")
    FAILED = "failed", _("Could not be checked")


class Product(models.Model):
    Status = Status

    merchant = models.ForeignKey(Merchant, models.CASCADE, related_name="products", db_index=False)
    sku = models.CharField("SKU", max_length=255)
    title = models.CharField(max_length=500)
    price = models.DecimalField(
        max_digits=14, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(Decimal(0))]
    )
    currency = models.CharField(max_length=3, blank=True, db_default="", default="", validators=[CURRENCY_CODE])
    gtin = models.CharField("barcode", max_length=64, blank=True, db_default="", default="")
    # Its own and its variants', as `catalog.barcodes` spells them.
    barcodes = ArrayField(models.TextField(), blank=True, db_default=[], default=list)
    category = models.CharField(max_length=500, blank=True, db_default="", default="")
    url = models.CharField(
        "storefront URL", max_length=2000, blank=True, db_default="", default="", validators=[WEB_ADDRESS]
    )
    listed_at = models.DateTimeField(default=timezone.now, db_default=Now())
    retired_at = models.DateTimeField(null=True, blank=True)
    # Why it is retired: its shop calls it a draft, private or archived.
    is_off_sale = models.BooleanField(default=False, db_default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    status_reason = models.TextField(blank=True, db_default="", default="")
    photo_revision = models.PositiveIntegerField(default=1, db_default=1)
    # When this revision was saved: the age of a pending product is counted from here.
    revised_at = models.DateTimeField(default=timezone.now, db_default=Now())
    # The photo URLs that the last import could not fetch.
    retry_urls = models.JSONField(null=True, blank=True)

    objects = ProductQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["merchant", "sku"], name="sku_is_unique_per_merchant")]
        # Each list is read newest first from one of these, so that no page sorts or counts the catalogue.
        indexes = [
            models.Index(fields=["merchant", "id"], name="product_by_merchant"),
            models.Index(fields=["status", "id"], name="product_by_status"),
            models.Index(fields=["merchant", "status", "id"], name="product_by_merchant_status"),
            models.Index(fields=["id"], condition=Q(retired_at__isnull=False), name="product_retired"),
            models.Index(fields=["merchant"], condition=Q(retry_urls__isnull=False), name="product_to_retry"),
            models.Index(fields=["gtin"], condition=~Q(gtin=""), name="product_by_gtin"),
            # With no list of pending entries, which every look-up would read through during an import.
            GinIndex(fields=["barcodes"], fastupdate=False, name="product_by_barcode"),
            GinIndex(LISTING_WORDS, name="product_by_words"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("catalog:product", args=[self.pk])


class ProductImage(models.Model):
    product = models.ForeignKey(Product, models.CASCADE, related_name="images", db_index=False)
    photo = models.ForeignKey(Photo, models.PROTECT, related_name="images", db_index=False)
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=255, blank=True)
    # When this listing got this photo, by the site's clock or the operator's word. No merchant can set it.
    shown_since = models.DateTimeField(default=timezone.now, db_default=Now())

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["product", "photo"], name="photo_is_shown_once")]
        indexes = [models.Index(fields=["photo", "product"], name="image_by_photo")]

    def __str__(self) -> str:
        return self.name

    @property
    def short_name(self) -> str:
        """Without the folders, or the rest of the URL."""
        return self.name.partition("?")[0].rpartition("/")[2] if "/" in self.name else self.name
