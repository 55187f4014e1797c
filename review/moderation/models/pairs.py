from collections.abc import Mapping

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ml.matching.listings import Whole
from ml.model.questions import MatchKind
from review.matching.links import PHOTO_DOUBTS, Link
from review.matching.listings import Listing
from review.moderation.models.fields import Leased, loose_key
from review.moderation.models.policy import Kind

PENDING = Q(status="pending")
DOUBTS = ("text_conflict", *PHOTO_DOUBTS)  # Keys of the evidence that speak against a high score.


class Match(models.TextChoices):
    SAME_PHOTO = MatchKind.SAME_PHOTO.value, _("Same photo")
    SAME_PRODUCT = MatchKind.SAME_PRODUCT.value, _("Same product, other photo")


class PairQuerySet(models.QuerySet["CandidatePair"]):
    def pending(self) -> PairQuerySet:
        return self.filter(PENDING)


class CandidatePair(Leased):
    """Two listings that may be one product. It lasts until either listing goes or gets other photos."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DECIDED = "decided"
        IMPLIED = "implied", "Follows from other verdicts"
        PLACEHOLDER = "placeholder", "Rests on a placeholder"
        IGNORED = "ignored", "Not queued, by policy"

    low = loose_key("catalog.Product", null=False, db_index=False)
    high = loose_key("catalog.Product", null=False)
    low_photo = loose_key("catalog.Photo")
    high_photo = loose_key("catalog.Photo")
    photos_since = models.DateTimeField(null=True)  # When the later of the two photos came to its listing.
    score = models.FloatField()
    match_kind = models.CharField(max_length=12, choices=Match, default=Match.SAME_PRODUCT)
    is_sure = models.BooleanField(default=False)  # One photo beyond doubt. No other pair is confirmed unseen.
    flagged = models.BooleanField(default=True, help_text="False for an audit sample from under the threshold.")
    model_version_id = models.BigIntegerField(null=True)
    evidence = models.JSONField(default=dict)  # As in Finding, with `high` as b and `low` as a.
    crowd = models.BigIntegerField(null=True)  # The photo that both listings show, if it is the very same one.
    status = models.CharField(max_length=12, choices=Status, default=Status.PENDING)
    priority = models.FloatField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    # Copied from the listings, so that one index serves a filtered queue.
    kind = models.CharField(max_length=16, choices=Kind)
    low_merchant_id = models.BigIntegerField()
    high_merchant_id = models.BigIntegerField()
    low_category = models.TextField(blank=True, db_collation="C")  # Lower case. "C" lets the index find a prefix.
    high_category = models.TextField(blank=True, db_collation="C")

    unsure_by = ArrayField(models.BigIntegerField(), default=list)
    unticked_in = loose_key("review.Step", db_index=False)  # Left out of a grid, so it is only asked as a card.

    objects = PairQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["low", "high"], name="pair_is_unique"),
            models.CheckConstraint(condition=Q(low__lt=F("high")), name="pair_is_ordered"),
        ]
        indexes = [
            models.Index(fields=["status", "id"], name="pair_by_status"),
            # With the score, a filter on it passes over other pairs without reading their rows.
            models.Index(fields=["-priority", "id", "score"], condition=PENDING, name="queue_by_priority"),
            models.Index(fields=["-score", "id"], condition=PENDING, name="queue_by_score"),
            models.Index(fields=["kind", "-priority", "id"], condition=PENDING, name="queue_by_kind"),
            models.Index(fields=["match_kind", "-priority", "id"], condition=PENDING, name="queue_by_match_kind"),
            models.Index(fields=["low_merchant_id"], condition=PENDING, name="queue_by_low_merchant"),
            models.Index(fields=["high_merchant_id"], condition=PENDING, name="queue_by_high_merchant"),
            models.Index(fields=["low_category"], condition=PENDING, name="queue_by_low_category"),
            models.Index(fields=["high_category"], condition=PENDING, name="queue_by_high_category"),
            models.Index(fields=["crowd", "id"], condition=PENDING & Q(crowd__isnull=False), name="queue_by_crowd"),
            models.Index(fields=["leased_by"], condition=Q(leased_by__isnull=False), name="pair_by_lease"),
            models.Index(fields=["unticked_in"], condition=Q(unticked_in__isnull=False), name="pair_unticked"),
        ]

    def __str__(self) -> str:
        return f"Pair {self.pk}"

    @property
    def products(self) -> list[int]:
        return [self.low_id, self.high_id]

    @property
    def card_key(self) -> str:
        return str(self.pk)

    @property
    def sides(self) -> list[tuple[int, int | None]]:
        return [(self.low_id, self.low_photo_id), (self.high_id, self.high_photo_id)]

    def as_link(self, listings: Mapping[int, Listing]) -> Link | None:
        """Without its match. None if a listing has gone, and without photos if one of those has."""
        low, high = listings.get(self.low_id), listings.get(self.high_id)
        if not low or not high:
            return None
        a, b = self.low_photo_id or 0, self.high_photo_id or 0
        photos = (a, b) if a in low.photos and b in high.photos else None
        inputs, said = self.evidence.get("inputs", {}), self.evidence.get("title_reasons", [])
        whole = Whole(self.score, MatchKind(self.match_kind), self.flagged, inputs, said)
        return Link(low, high, photos, doubts=tuple(filter(self.evidence.get, PHOTO_DOUBTS)), whole=whole)

    @property
    def reasons(self) -> list[str]:
        return [reason for key in ("reasons", "title_reasons", "text_reasons") for reason in self.evidence.get(key, ())]

    @property
    def is_in_doubt(self) -> bool:
        return any(map(self.evidence.get, DOUBTS))

    @property
    def shows_one_photo(self) -> bool:
        return bool(self.evidence.get("identical") or (self.low_photo_id and self.low_photo_id == self.high_photo_id))


class PlaceholderPhoto(models.Model):
    """A photo that says nothing about the product, such as "no image" or a size chart."""

    photo = models.OneToOneField("catalog.Photo", models.CASCADE, related_name="placeholder")
    step = models.ForeignKey("review.Step", models.SET_NULL, null=True, related_name="placeholders")

    def __str__(self) -> str:
        return f"Placeholder {self.photo_id}"
