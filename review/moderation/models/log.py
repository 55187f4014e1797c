from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import OuterRef, Q, Subquery
from django.db.models.lookups import IsNull
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.models import Photo
from catalog.retelling import retold
from review.moderation.models.fields import Leased, loose_key
from review.moderation.models.groups import Appeal, Dossier
from review.moderation.models.pairs import Match
from review.moderation.models.policy import Kind, Rule


class Decision(models.TextChoices):
    DUPLICATE = "duplicate", _("Duplicate")
    VARIANT = "variant", _("Variant")
    DIFFERENT = "different", _("Different")
    UNSURE = "unsure", _("Unsure")


class AppealDecision(models.TextChoices):
    """For a duplicate, `variant` and `different` also say why its appeal is accepted."""

    ACCEPT = "accept"
    REJECT = "reject"
    DUPLICATE = "duplicate"
    VARIANT = "variant"
    DIFFERENT = "different"


class Rejection(models.TextChoices):
    """The decisions that keep two listings apart."""

    VARIANT = "variant"
    DIFFERENT = "different"


class Step(models.Model):
    """One thing that a person or a rule did, however many verdicts it gave or withdrew. It is undone as a whole."""

    class Action(models.TextChoices):
        DECIDE = "decide"
        BULK = "bulk"
        PLACEHOLDER = "placeholder"
        KEEP = "keep"
        SPLIT = "split"
        CHANGE = "change"
        REVERT = "revert"
        APPEAL = "appeal"
        POLICY = "policy"
        HIDE = "hide"
        SHOW = "show"
        UNBLOCK = "unblock"
        DISMISS = "dismiss"
        RESTORE = "restore"
        SECOND_LOOK = "second_look"

    class State(models.TextChoices):
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        UNDOING = "undoing", _("Undoing")
        UNDONE = "undone", _("Undone")

    action = models.CharField(max_length=12, choices=Action)
    state = models.CharField(max_length=8, choices=State, default=State.DONE)
    summary = models.TextField()
    quoted_merchants = ArrayField(models.BigIntegerField(), default=list)  # Those whose titles end the summary.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False)
    details = models.JSONField(default=dict)  # What a long step needs to carry on after a restart.
    progress = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    advanced_at = models.DateTimeField(auto_now=True)
    undone_at = models.DateTimeField(null=True)
    undone_by = loose_key(settings.AUTH_USER_MODEL, db_index=False)

    class Meta:
        indexes = [
            models.Index(fields=["user", "-id"], name="step_by_user"),
            models.Index(fields=["id"], condition=Q(state__in=["running", "undoing"]), name="step_unfinished"),
        ]

    def __str__(self) -> str:
        return self.summary

    @property
    def shown_author(self) -> str:
        return self.user.get_username() if self.user else str(_("the site or a deleted account"))

    @property
    def is_unfinished(self) -> bool:
        return self.state in (self.State.RUNNING, self.State.UNDOING)


def _photo_is_usable(side: str) -> IsNull:
    """Asked verdict by verdict. Given a join, the planner starts from every photo of the catalogue."""
    photo = Photo.objects.filter(pk=OuterRef(f"{side}_photo"), sha256=OuterRef(f"{side}_sha256"), placeholder=None)
    return IsNull(Subquery(photo.values("pk")), False)


class VerdictQuerySet(models.QuerySet["Verdict"]):
    def standing(self) -> VerdictQuerySet:
        """Verdicts that settle their pair: neither unsure nor withdrawn."""
        return self.filter(stands=True).exclude(decision=Decision.UNSURE)

    def seen(self) -> VerdictQuerySet:
        """Standing verdicts on pairs that a person looked at."""
        return self.standing().exclude(source__in=Verdict.UNSEEN_SOURCES)

    def labels(self) -> VerdictQuerySet:
        """Verdicts fit to learn from: seen, undisputed, and about two stored photos that are no placeholders."""
        appealed = Appeal.objects.values("dossier")
        return (
            self.seen()
            .filter(_photo_is_usable("low"), _photo_is_usable("high"), is_contradicted=False)
            .exclude(Q(low__in=appealed) | Q(high__in=appealed))
            # Rejecting one photo against itself, as for two sizes, says nothing about looks.
            .filter(Q(decision=Decision.DUPLICATE) | Q(same_photo=False))
        )


class Verdict(models.Model):
    """A line of the log. Rows are never deleted and what they say never changes: they only stop standing."""

    class Source(models.TextChoices):
        CARD = "card", _("Card")
        GROUP = "group", _("Group view")
        GRID = "grid", _("Grid")
        BULK = "bulk", _("Bulk confirmation")
        RULE = "rule", _("Auto-confirm")
        SPLIT = "split", _("Split")
        CHANGE = "change", _("Changed in history")
        APPEAL = "appeal", _("Appeal")
        RELISTED = "relisted", _("Listed again")

    UNSEEN_SOURCES = (Source.RULE, Source.BULK, Source.RELISTED)

    low = models.ForeignKey(Dossier, models.CASCADE, related_name="+")
    high = models.ForeignKey(Dossier, models.CASCADE, related_name="+")
    decision = models.CharField(max_length=10, choices=Decision)
    source = models.CharField(max_length=8, choices=Source)
    step = models.ForeignKey(Step, models.PROTECT, related_name="verdicts")
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    author = models.TextField()  # The name at the time: the log outlives an account.
    rule = models.ForeignKey(Rule, models.PROTECT, null=True, related_name="verdicts")
    # For a photo that was listed again: the person's verdict on it, without which this one is withdrawn.
    rests_on = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    # What was shown. `pair_id` and `score` are None for two listings that the matcher had not paired.
    pair_id = models.BigIntegerField(null=True)
    kind = models.CharField(max_length=16, choices=Kind)
    low_photo = loose_key("catalog.Photo")
    high_photo = loose_key("catalog.Photo")
    low_sha256 = models.CharField(max_length=64, blank=True)
    high_sha256 = models.CharField(max_length=64, blank=True)
    same_photo = models.BooleanField(default=False)
    score = models.FloatField(null=True)
    flagged = models.BooleanField(default=True)
    match_kind = models.CharField(max_length=12, choices=Match, default=Match.SAME_PRODUCT)
    was_routine = models.BooleanField(default=False)  # A rule from its score would have confirmed the pair.
    model_version_id = models.BigIntegerField(null=True)
    evidence = models.JSONField(default=dict)

    stands = models.BooleanField(default=True)
    withdrawn_in = models.ForeignKey(Step, models.PROTECT, null=True, related_name="withdrawn")
    # A "duplicate" that joins nothing, because it would put two listings judged to differ in one group.
    is_contradicted = models.BooleanField(default=False)

    objects = VerdictQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["low", "high"],
                condition=Q(stands=True) & ~Q(decision="unsure"),
                name="one_standing_verdict",
            ),
        ]
        indexes = [
            models.Index(fields=["moderator", "-id"], name="verdict_by_moderator"),
            models.Index(fields=["decision", "-id"], name="verdict_by_decision"),
            models.Index(fields=["-id"], condition=Q(is_contradicted=True), name="verdict_contradicted"),
            models.Index(fields=["-id"], condition=Q(stands=False), name="verdict_withdrawn"),
        ]

    def __str__(self) -> str:
        return f"Verdict {self.pk}: {self.decision}"

    @property
    def shown_author(self) -> str:
        return self.author if self.moderator_id else retold(self.author)

    @property
    def products(self) -> list[int]:
        return [self.low.product_id, self.high.product_id]


class SecondLook(Leased):
    """A verdict drawn at random for another moderator, who is not told what it says. The answer changes nothing."""

    verdict = models.OneToOneField(Verdict, models.CASCADE, related_name="second_look")
    decision = models.CharField(max_length=10, choices=Decision, blank=True)
    answered_in = models.ForeignKey(Step, models.PROTECT, null=True, related_name="second_looks")

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(answered_in=None), name="second_look_waiting")]

    def __str__(self) -> str:
        return f"Second look at verdict {self.verdict_id}"

    @property
    def card_key(self) -> str:
        return f"look-{self.pk}"
