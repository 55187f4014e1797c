"""The matcher's list of work, and the marks on photos that it goes by."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.db.models.functions import Now
from django.utils.translation import gettext_lazy as _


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


class TitleKeys(models.Model):
    """The hashes by which a checked listing's title is found."""

    product = models.OneToOneField(
        "catalog.Product", models.DO_NOTHING, primary_key=True, related_name="+", db_constraint=False
    )
    keys = ArrayField(models.IntegerField())

    class Meta:
        # A check looks up some twenty keys, and each would read the whole list of pending entries.
        indexes = [GinIndex(fields=["keys"], name="listing_by_title_key", fastupdate=False)]

    def __str__(self) -> str:
        return f"Title keys of listing {self.product_id}"


class TitleCensus(models.Model):
    """How common each hash of the titles' words was, when they were last counted."""

    counts = models.BinaryField()
    sampled = models.IntegerField()
    total = models.BigIntegerField()
    newest_listing = models.BigIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Census of {self.total} titles"


class IgnoredPhoto(models.Model):
    """A photo that the matcher could not work on."""

    class Reason(models.TextChoices):
        UNREADABLE = "unreadable", "Could not be processed"

    photo = models.OneToOneField("catalog.Photo", models.CASCADE, primary_key=True, related_name="ignored")
    reason = models.CharField(max_length=20, choices=Reason)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Photo {self.photo_id}: {self.reason}"


class DiscountedPhoto(models.Model):
    """A photo whose matches were not made pairs. Matching reads these rows, and moderation writes them."""

    class Reason(models.TextChoices):
        COMMON = "common", _("Many different products show it, like a logo")
        CHART = "chart", _("It looks like a size chart or a page of text")
        NO_COVER = "no_cover", _("Listings with other covers and other titles share it")

    photo = models.OneToOneField("catalog.Photo", models.CASCADE, related_name="discount")
    picture = models.BigIntegerField()  # The same for all of its copies.
    reason = models.CharField(max_length=8, choices=Reason)
    restored_in = models.ForeignKey("review.Step", models.SET_NULL, null=True, related_name="restored_photos")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["picture", "id"], name="discount_by_picture")]

    def __str__(self) -> str:
        return f"Photo {self.photo_id}: {self.reason}"


class Offence(models.TextChoices):
    STOLEN = "stolen", _("Stolen photo")
    BANNED = "banned", _("Banned item")
    OTHER = "other", _("Other")


class BlockedPhoto(models.Model):
    """A photo that no new listing may show. It holds its own small copy, since it outlives the catalogue's.

    Matching reads these rows, and moderation writes them.
    """

    sha256 = models.CharField(max_length=64)
    jpeg = models.BinaryField()
    reason = models.CharField(max_length=6, choices=Offence)
    dossier = models.ForeignKey("review.Dossier", models.PROTECT, related_name="+")  # The listing that it came from.
    is_cover = models.BooleanField()
    # Merchants who showed it before that listing did, and so may be its owners.
    earlier_merchants = ArrayField(models.BigIntegerField(), default=list)
    newest_listing = models.BigIntegerField()  # At the time. Feeds may backdate a photo, but not an id.
    step = models.ForeignKey("review.Step", models.PROTECT, related_name="blocked_photos")
    lifted_in = models.ForeignKey("review.Step", models.PROTECT, null=True, related_name="unblocked_photos")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sha256"], condition=Q(lifted_in=None), name="blocked_once")]

    def __str__(self) -> str:
        return f"Blocked photo {self.pk}"


class BlockedFeatures(models.Model):
    """What a trunk saw in a blocked photo."""

    blocked = models.ForeignKey(BlockedPhoto, models.CASCADE, related_name="features", db_index=False)
    trunk_id = models.CharField(max_length=100)
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocked", "trunk_id"], name="blocked_features_once")]

    def __str__(self) -> str:
        return f"Features of blocked photo {self.blocked_id}"
