from django.contrib.postgres.fields import ArrayField
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.retelling import retold


class Action(models.TextChoices):
    """The part before the dot says what `subject_id` is the id of."""

    LISTING_DELETED = "listing.deleted", _("Deleted a listing")
    LISTING_HIDDEN = "listing.hidden", _("Hid a listing")
    STEP_TAKEN = "step.taken", _("Decided in review")
    STEP_UNDONE = "step.undone", _("Undid a review step")
    IMPORT_STARTED = "import.started", _("Started an import")
    IMPORT_RETIRING = "import.retiring", _("Agreed to retire absent listings")
    FEED_CREATED = "feed.created", _("Scheduled a feed")
    FEED_CHANGED = "feed.changed", _("Changed a feed")
    FEED_DELETED = "feed.deleted", _("Deleted a feed")
    MERCHANT_CHANGED = "merchant.changed", _("Changed a merchant")
    MERCHANT_DELETED = "merchant.deleted", _("Deleted a merchant")
    USER_CREATED = "user.created", _("Added a user")
    USER_CHANGED = "user.changed", _("Changed a user")
    SIGNED_IN = "user.signed_in", _("Signed in")
    PASSWORD_SET = "user.password_set", _("Set a password")
    LINK_MADE = "user.link_made", _("Made a password link")
    CONNECTED = "user.connected", _("Connected to single sign-on")
    FACTOR_ADDED = "user.factor_added", _("Added a second factor")
    FACTOR_REMOVED = "user.factor_removed", _("Removed a second factor")
    TOKEN_CREATED = "user.token_created", _("Made a token")
    TOKEN_REVOKED = "user.token_revoked", _("Revoked a token")
    POLICY_CHANGED = "policy.changed", _("Changed the policy")
    RULE_CREATED = "rule.created", _("Turned a rule on")
    RULE_CHANGED = "rule.changed", _("Turned a rule off")
    MODEL_ADDED = "model.added", _("Added a model")
    MODEL_CHANGED = "model.changed", _("Changed a model's thresholds or spot checks")
    MODEL_ACTIVATED = "model.activated", _("Activated a model")
    MODEL_DELETED = "model.deleted", _("Deleted a model")
    TRAINING_STARTED = "training.started", _("Started a training run")
    SCHEDULE_CHANGED = "schedule.changed", _("Changed the retraining schedule")
    WEBHOOK_CREATED = "webhook.created", _("Added a webhook")
    WEBHOOK_CHANGED = "webhook.changed", _("Changed a webhook")
    WEBHOOK_DELETED = "webhook.deleted", _("Deleted a webhook")


class Via(models.TextChoices):
    BROWSER = "browser", _("Browser")
    TOKEN = "token", _("API token")
    PROVIDER = "provider", _("Single sign-on")
    COMMAND = "command", _("Command line")
    SITE = "site", _("The site itself")


class Entry(models.Model):
    """Holds names as they were, and no foreign key, so that it outlives what it tells of."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    action = models.CharField(max_length=32, choices=Action)
    actor = models.TextField(blank=True)
    actor_id = models.BigIntegerField(null=True)
    via = models.CharField(max_length=8, choices=Via)
    token = models.TextField(blank=True, help_text="The name and last characters of the API token that was used.")
    address = models.GenericIPAddressField(null=True)
    subject = models.TextField(blank=True)
    subject_id = models.BigIntegerField(null=True)
    details = models.JSONField(default=dict, encoder=DjangoJSONEncoder, help_text="A change is `{from, to}`.")
    merchants = ArrayField(models.BigIntegerField(), default=list)  # Those whose words are in it.

    class Meta:
        indexes = [models.Index(fields=["action", "-id"], name="audit_by_action")]

    def __str__(self) -> str:
        return f"{self.action}: {self.subject}"

    @property
    def subject_text(self) -> str:
        """Titles and people's names are never retold."""
        is_ours = self.action.startswith(("step.", "rule.", "model.", "training.", "import."))
        return retold(self.subject) if is_ours else self.subject

    @property
    def details_text(self) -> str:
        def told(value: object) -> str:
            return f"{value['from']} → {value['to']}" if isinstance(value, dict) and "to" in value else str(value)

        return "; ".join(f"{name}: {told(value)}" for name, value in self.details.items())
