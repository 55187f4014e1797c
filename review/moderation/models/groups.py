from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.retelling import retold
from catalog.search import Words
from review.matching.models import Offence
from review.moderation.models.fields import loose_key

DOSSIER_WORDS = Words("sku", "title", "merchant_name")


class HiddenAs(models.TextChoices):
    DUPLICATE = "duplicate", _("Duplicate")
    STOLEN = Offence.STOLEN.value, Offence.STOLEN.label
    BANNED = Offence.BANNED.value, Offence.BANNED.label
    OTHER = Offence.OTHER.value, Offence.OTHER.label


class Dossier(models.Model):
    """A listing for as long as it shows a photo that was judged: the thing that verdicts are about.

    Without any such photo it gets another dossier, and inherits no verdict. A dossier that is no longer live still
    links the copies that were judged against it.
    """

    product = loose_key("catalog.Product", null=False, db_index=False)
    photo_hashes = ArrayField(models.CharField(max_length=64))  # Sorted, and of the day that the dossier was opened.
    pixels = models.BigIntegerField(default=0)  # Of those photos.
    sku = models.TextField()
    title = models.TextField()
    merchant_id = models.BigIntegerField()
    merchant_name = models.TextField()
    is_live = models.BooleanField(default=True)
    ended_hidden = models.BooleanField(default=False)  # It was hidden as a duplicate when it was last live.
    chosen_in = models.ForeignKey("review.Step", models.SET_NULL, null=True, related_name="chosen")

    # These follow from the verdicts, the takedowns and the policy; `groups.regroup` alone writes them.
    group = models.BigIntegerField(db_index=True, null=True)  # The lowest dossier id in the group; None if alone.
    group_size = models.PositiveIntegerField(default=0)  # Live members, on the group's first listing only.
    kept = loose_key("catalog.Product", db_index=False)  # Set while this listing is hidden in favour of that one.
    hidden_as = models.CharField(max_length=9, choices=HiddenAs, blank=True)

    class Meta:
        db_table = "review_subject"
        constraints = [
            models.UniqueConstraint(fields=["product"], condition=Q(is_live=True), name="one_live_subject"),
        ]
        indexes = [
            models.Index(fields=["product"], name="subject_by_product"),
            models.Index(fields=["id"], condition=~Q(hidden_as=""), name="subject_off_display"),
            models.Index(fields=["id"], condition=Q(group_size__gt=1), name="subject_leading"),
            GinIndex(DOSSIER_WORDS, name="subject_words"),
        ]

    def __str__(self) -> str:
        return self.title or self.sku

    # Those of a deleted merchant have no SKU, and the site's own words for names.
    @property
    def shown_title(self) -> str:
        return str(self) if self.sku else retold(self)

    @property
    def shown_merchant(self) -> str:
        return self.merchant_name if self.sku else retold(self.merchant_name)

    @property
    def group_key(self) -> int:
        return self.group or self.pk


class ListingChange(models.Model):
    """A note, written in the catalogue's own transaction, that a listing went or changed."""

    product_id = models.BigIntegerField(db_index=True)
    details_only = models.BooleanField(default=False)  # Only its details changed, so its pairs still hold.

    def __str__(self) -> str:
        return f"Change to listing {self.product_id}"


class DisplayChange(models.Model):
    """The storefront's feed. Rows are written under the moderation lock, so their ids commit in order."""

    class Event(models.TextChoices):
        HIDDEN = "hidden"
        RESTORED = "restored"
        REMOVED = "removed"

    event = models.CharField(max_length=8, choices=Event)
    reason = models.CharField(max_length=9, choices=HiddenAs, blank=True)
    product_id = models.BigIntegerField()
    sku = models.TextField()
    merchant = models.TextField()
    kept_id = models.BigIntegerField(null=True)
    kept_sku = models.TextField(blank=True)
    kept_merchant = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.sku} {self.event}"


class Appeal(models.Model):
    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for a second moderator")
        ACCEPTED = "accepted", _("Accepted")
        REJECTED = "rejected", _("Rejected")
        LAPSED = "lapsed", _("No longer needed")

    dossier = models.ForeignKey(Dossier, models.CASCADE, related_name="appeals", db_column="subject_id")
    # None for an appeal against being hidden as a duplicate.
    takedown = models.OneToOneField("review.Takedown", models.CASCADE, null=True, related_name="appeal")
    message = models.TextField()
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    reply = models.TextField(blank=True)
    decided_in = models.ForeignKey("review.Step", models.SET_NULL, null=True, related_name="appeals")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dossier"], condition=Q(takedown=None), name="one_appeal")]
        indexes = [models.Index(fields=["status", "id"], name="appeal_by_status")]

    def __str__(self) -> str:
        return f"Appeal {self.pk}"

    @property
    def is_against_the_present(self) -> bool:
        if self.takedown:
            return self.dossier.is_live and self.takedown.lifted_in_id is None
        return self.dossier.hidden_as == HiddenAs.DUPLICATE

    @property
    def against(self) -> HiddenAs:
        return HiddenAs(self.takedown.reason) if self.takedown else HiddenAs.DUPLICATE
