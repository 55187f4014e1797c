from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from ml.wording import stored


class Kind(models.TextChoices):
    SAME_MERCHANT = "same_merchant", _("Same merchant")
    CROSS_MERCHANT = "cross_merchant", _("Different merchants")

    @classmethod
    def between(cls, merchant_id: int | None, other_id: int | None) -> Kind:
        return cls.SAME_MERCHANT if merchant_id == other_id else cls.CROSS_MERCHANT


class Treatment(models.TextChoices):
    HIDE = "hide", _("Hide all but one")
    GROUP = "group", _("Only group them")
    IGNORE = "ignore", _("Do not queue them")


class Policy(models.Model):
    """What happens to duplicates of each kind. The newest row is in force."""

    same_merchant = models.CharField(max_length=8, choices=Treatment, default=Treatment.HIDE)
    cross_merchant = models.CharField(max_length=8, choices=Treatment, default=Treatment.GROUP)
    second_look_share = models.FloatField(default=0.02)  # Of people's verdicts.

    def __str__(self) -> str:
        return stored(
            "same merchant: {same!s}, different merchants: {cross!s}",
            same=self.same_merchant,
            cross=self.cross_merchant,
        )

    @classmethod
    def current(cls) -> Policy:
        return cls.objects.order_by("-pk").first() or cls()

    def treatment(self, kind: str) -> str:
        return self.same_merchant if kind == Kind.SAME_MERCHANT else self.cross_merchant


class Rule(models.Model):
    """Confirms new pairs at or above a score. It holds for one model, and any switch pauses it for good."""

    min_score = models.FloatField()
    kind = models.CharField(max_length=16, choices=Kind, blank=True)
    model_version_id = models.BigIntegerField(null=True)
    is_on = models.BooleanField(default=True)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["is_on"], condition=Q(is_on=True), name="one_rule_is_on")]

    def __str__(self) -> str:
        return stored("Rule {id} (score from {score:.1%})", id=self.pk, score=self.min_score)
