import base64
import secrets
import uuid
from urllib.parse import urlsplit

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class GroupChange(models.Model):
    """A listing's place among the groups from now on. Written under the moderation lock, so ids commit in order."""

    product_id = models.BigIntegerField()
    merchant_id = models.BigIntegerField()
    merchant = models.TextField()
    sku = models.TextField()
    group = models.BigIntegerField(null=True)  # None: it is in no group any more.
    kept = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["product_id", "-id"], name="group_change_by_product")]

    def __str__(self) -> str:
        return f"{self.sku} in group {self.group}"


class Topic(models.TextChoices):
    """A webhook message's `type`."""

    DISPLAY = "display.changed", _("Hidden and restored listings")
    GROUPS = "groups.changed", _("Groups")
    TEST = "webhook.test", _("Test")


def new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


class Webhook(models.Model):
    url = models.CharField(_("URL"), max_length=2000)
    display_changes = models.BooleanField(_("Send hidden and restored listings"), default=True)
    group_changes = models.BooleanField(_("Send changes to groups"), default=True)
    is_on = models.BooleanField(_("On"), default=True)
    secret = models.CharField(max_length=64, default=new_secret)
    old_secret = models.CharField(max_length=64, blank=True)
    secret_since = models.DateTimeField(default=timezone.now)
    cursors = models.JSONField(default=dict)  # By topic, the last event that was delivered.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        """Without the password or token that the URL may hold."""
        parts = urlsplit(self.url)
        return parts.netloc.rpartition("@")[2] + parts.path

    def get_absolute_url(self) -> str:
        return reverse("review:webhook", args=[self.pk])

    @property
    def topics(self) -> list[Topic]:
        return [Topic.DISPLAY] * self.display_changes + [Topic.GROUPS] * self.group_changes


class Delivery(models.Model):
    """One message: the events of a feed after one cursor, up to another. Its text is made when it is sent."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Failed")

    class Trouble(models.TextChoices):
        PRIVATE = "private", _("The address is on a private network, and its host is not in DEDUP_FETCH_PRIVATE_HOSTS.")
        CERTIFICATE = "certificate", _("The server's HTTPS certificate or connection is not valid.")
        UNREACHABLE = "unreachable", _("The server could not be reached, or did not answer in time.")

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    key = models.UUIDField(default=uuid.uuid4)
    topic = models.CharField(max_length=16, choices=Topic)
    after = models.BigIntegerField(default=0)
    cursor = models.BigIntegerField(default=0)
    events = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=9, choices=Status, default=Status.WAITING)
    attempts = models.PositiveIntegerField(default=0)
    answer = models.PositiveSmallIntegerField(null=True, help_text="The HTTP status of the last attempt.")
    trouble = models.CharField(
        max_length=16, choices=Trouble, blank=True, help_text="Why the last attempt got no answer."
    )
    created_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(null=True)
    next_attempt_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["webhook"], condition=Q(status="waiting"), name="one_waiting_delivery")
        ]
        indexes = [models.Index(fields=["webhook", "-id"], name="delivery_by_webhook")]

    def __str__(self) -> str:
        return self.message_id

    @property
    def message_id(self) -> str:
        return f"msg_{self.key.hex}"

    @property
    def outcome(self) -> str:
        return f"HTTP {self.answer}" if self.answer else self.get_trouble_display()
