from django.db import models
from django.db.models import Q
from django.utils import timezone

from review.matching.models import BlockedPhoto, Offence
from review.moderation.models.fields import Leased, loose_key
from review.moderation.models.groups import Dossier
from review.moderation.models.log import Step
from review.moderation.models.pairs import Match


class Takedown(models.Model):
    """A listing that staff or the blocklist hid, whatever the policy and whatever photos it gets later."""

    dossier = models.ForeignKey(Dossier, models.CASCADE, related_name="takedowns")
    reason = models.CharField(max_length=6, choices=Offence)
    note = models.TextField(blank=True)  # The merchant reads it.
    blocked = models.ForeignKey(BlockedPhoto, models.PROTECT, null=True, related_name="takedowns")
    photo = loose_key("catalog.Photo", db_index=False)  # The listing's copy of the blocked one.
    step = models.ForeignKey(Step, models.PROTECT, related_name="takedowns")
    lifted_in = models.ForeignKey(Step, models.PROTECT, null=True, related_name="lifted_takedowns")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dossier"], condition=Q(lifted_in=None), name="one_takedown")]

    def __str__(self) -> str:
        return f"Takedown {self.pk}: {self.reason}"


class BlocklistMatch(Leased):
    """A new listing's photo that resembles a blocked one. Once settled, it keeps that from being raised again."""

    blocked = models.ForeignKey(BlockedPhoto, models.PROTECT, related_name="matches")
    product = loose_key("catalog.Product", null=False, db_index=False)
    photo = loose_key("catalog.Photo", db_index=False)
    score = models.FloatField()
    match_kind = models.CharField(max_length=12, choices=Match)
    reasons = models.JSONField(default=list)
    decided_in = models.ForeignKey(Step, models.PROTECT, null=True, related_name="blocklist_matches")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["product", "blocked", "photo"], name="blocklist_match_once")]
        indexes = [models.Index(fields=["id"], condition=Q(decided_in=None), name="blocklist_match_waiting")]

    def __str__(self) -> str:
        return f"Blocklist match {self.pk}"

    @property
    def card_key(self) -> str:
        return f"blocked-{self.pk}"

    @classmethod
    def waiting(cls) -> models.QuerySet[BlocklistMatch]:
        return cls.objects.filter(decided_in=None, blocked__lifted_in=None, product__retired_at=None)
