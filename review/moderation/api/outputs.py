"""What the API answers."""

from typing import Any

from rest_framework import serializers

from catalog.api.common import RetoldField
from review.matching.models import DiscountedPhoto
from review.moderation.actions.auto_confirm import is_paused
from review.moderation.ledger import log
from review.moderation.models import (
    Appeal,
    CandidatePair,
    DisplayChange,
    HiddenAs,
    PlaceholderPhoto,
    Rule,
    Step,
    Verdict,
)


def ids(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


class PairSerializer(serializers.ModelSerializer):
    products = ids()
    photos = serializers.SerializerMethodField(help_text="The URL of each listing's matching photo.")
    reasons = serializers.ListField(child=RetoldField())
    model = serializers.IntegerField(source="model_version_id", allow_null=True)

    class Meta:
        model = CandidatePair
        fields = [
            *("id", "score", "products", "flagged", "status", "kind", "match_kind", "is_sure"),
            *("photos", "reasons", "model", "created_at"),
        ]

    def get_photos(self, pair: CandidatePair) -> list[str | None]:
        return [photo and photo.url for photo in (pair.low_photo, pair.high_photo)]


class CardSerializer(serializers.Serializer):
    pairs = PairSerializer(many=True, help_text="More than one when many listings share a photo.")


class HandSerializer(serializers.Serializer):
    cards = CardSerializer(many=True)
    leased_until = serializers.DateTimeField()


class ClusterListingSerializer(serializers.Serializer):
    product = serializers.IntegerField(source="pk")
    photo_revision = serializers.IntegerField()


class ClusterSerializer(serializers.Serializer):
    shown = ClusterListingSerializer(many=True)
    as_of = serializers.IntegerField(help_text="The newest verdict.")
    pairs = PairSerializer(many=True)


class VerdictSerializer(serializers.ModelSerializer):
    pair = serializers.IntegerField(source="pair_id", allow_null=True)
    products = ids()
    photo_hashes = serializers.SerializerMethodField(help_text="SHA-256 of the two photos that were shown.")
    model = serializers.IntegerField(source="model_version_id", allow_null=True)

    class Meta:
        model = Verdict
        fields = [
            *("id", "pair", "products", "decision", "source", "step", "moderator", "rule", "author", "created_at"),
            *("photo_hashes", "score", "match_kind", "model", "stands", "is_contradicted"),
        ]
        read_only_fields = fields

    def get_photo_hashes(self, verdict: Verdict) -> list[str]:
        return [verdict.low_sha256, verdict.high_sha256]


class CheckedVerdictSerializer(VerdictSerializer):
    contradicts = serializers.SerializerMethodField(help_text="Standing verdicts that cannot be true if this one is.")

    class Meta(VerdictSerializer.Meta):
        fields = [*VerdictSerializer.Meta.fields, "contradicts"]

    def get_contradicts(self, verdict: Verdict) -> list[int]:
        return [other.pk for other in log.contradicted_by(verdict)]


class StepSerializer(serializers.ModelSerializer):
    summary = RetoldField()

    class Meta:
        model = Step
        fields = ["id", "action", "state", "summary", "user", "progress", "created_at", "undone_at"]
        read_only_fields = fields


class MemberSerializer(serializers.Serializer):
    product = serializers.IntegerField(source="product_id")
    merchant = serializers.CharField()
    sku = serializers.CharField(source="sku_now")
    kept = serializers.BooleanField(source="is_kept")
    hidden_for = serializers.IntegerField(source="kept_id", allow_null=True)


class GroupSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="group")
    size = serializers.IntegerField(source="group_size")
    kept = serializers.IntegerField(source="product_id", help_text="The listing that is kept before all others.")
    members = MemberSerializer(many=True, help_text="The kept one first.")


class GroupMembersSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    members = MemberSerializer(many=True, help_text="The best to keep first.")


class PlaceholderSerializer(serializers.ModelSerializer):
    url = serializers.CharField(source="photo.url")

    class Meta:
        model = PlaceholderPhoto
        fields = ["id", "url", "step"]


class DiscountSerializer(serializers.ModelSerializer):
    url = serializers.CharField(source="photo.url")
    reason = serializers.CharField(help_text="`common`, `chart` or `no_cover`.")

    class Meta:
        model = DiscountedPhoto
        fields = ["id", "url", "reason", "restored_in", "created_at"]


class RuleSerializer(serializers.ModelSerializer):
    is_paused = serializers.SerializerMethodField(help_text="A model has been activated since.")

    class Meta:
        model = Rule
        fields = ["id", "min_score", "kind", "is_on", "is_paused", "created_at"]
        read_only_fields = fields

    def get_is_paused(self, rule: Rule) -> bool:
        return is_paused(rule)


class TrackRecordSerializer(serializers.Serializer):
    judged = serializers.IntegerField()
    confirmed = serializers.IntegerField()
    precision = serializers.FloatField(allow_null=True)
    lowest_likely = serializers.FloatField(allow_null=True, help_text="The lower end of the 95% interval.")


class PolicyPreviewSerializer(serializers.Serializer):
    hides = ids(source="effect.hides")
    shows = ids(source="effect.shows")
    is_whole = serializers.BooleanField(help_text="False if these are of the newest 2,000 groups only.")
    pairs_closed = serializers.IntegerField(help_text="Counted up to 1,000, as are `pairs_opened`.")
    pairs_opened = serializers.IntegerField()


class HiddenListingSerializer(serializers.Serializer):
    product = serializers.IntegerField(source="product_id")
    merchant = serializers.CharField()
    sku = serializers.CharField()
    url = serializers.CharField()
    reason = serializers.ChoiceField(HiddenAs.choices)
    kept = serializers.IntegerField(source="kept_id", allow_null=True, help_text="Null unless it is a duplicate.")
    kept_merchant = serializers.CharField(allow_null=True)
    kept_sku = serializers.CharField(allow_null=True)
    kept_url = serializers.CharField(allow_null=True)


class DisplayChangeSerializer(serializers.ModelSerializer):
    product = serializers.IntegerField(source="product_id")
    kept = serializers.IntegerField(source="kept_id", allow_null=True)

    class Meta:
        model = DisplayChange
        fields = [
            "id",
            "event",
            "reason",
            "product",
            "merchant",
            "sku",
            "kept",
            "kept_merchant",
            "kept_sku",
            "created_at",
        ]


class FeedSerializer(serializers.Serializer):
    results = DisplayChangeSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    cursor = serializers.IntegerField(help_text="Keep it, and send it as `after` next time.")


class AppealSerializer(serializers.ModelSerializer):
    product = serializers.IntegerField(source="dossier.product_id")
    against = serializers.ChoiceField(HiddenAs.choices)

    class Meta:
        model = Appeal
        fields = ["id", "product", "against", "message", "status", "reply", "created_at"]


class OutcomeSerializer(serializers.Serializer):
    hidden = serializers.BooleanField()
    reason = serializers.ChoiceField(HiddenAs.choices, allow_blank=True)
    note = serializers.CharField(allow_blank=True, help_text="What the moderator who hid it wrote.")
    kept = serializers.IntegerField(source="kept.pk", allow_null=True, help_text="Null if it is another merchant's.")
    reasons = serializers.ListField(child=RetoldField())
    look_alikes = serializers.ListField(
        child=serializers.IntegerField(),
        source="look_alike_ids",
        help_text="The merchant's own listings that it waits to be compared with.",
    )
    may_appeal = serializers.BooleanField()
    appeal = AppealSerializer(allow_null=True)


class PointSerializer(serializers.Serializer):
    name = serializers.CharField()
    value = serializers.IntegerField()


class ScoreBandSerializer(serializers.Serializer):
    min_score = serializers.FloatField()
    max_score = serializers.FloatField()
    judged = serializers.IntegerField()
    confirmed = serializers.IntegerField()


class DashboardSerializer(serializers.Serializer):
    made_at = serializers.DateTimeField()
    pending = serializers.IntegerField()
    oldest_pending_at = serializers.DateTimeField(allow_null=True)
    days_to_clear = serializers.FloatField(allow_null=True)
    open_appeals = serializers.IntegerField()
    groups = serializers.IntegerField()
    duplicate_listings = serializers.IntegerField(help_text="All but one of each group.")
    hidden_listings = serializers.IntegerField(help_text="As duplicates.")
    taken_down = serializers.IntegerField(help_text="Hidden by staff or the blocklist.")
    saved_by_grouping = serializers.IntegerField()
    saved_by_placeholders = serializers.IntegerField()
    saved_by_rules = serializers.IntegerField()
    saved_by_relistings = serializers.IntegerField()
    saved_by_bulk = serializers.IntegerField()
    queue_by_hour = PointSerializer(many=True)
    queue_by_age = PointSerializer(many=True)
    decisions_by_hour = PointSerializer(many=True)
    confirm_rate_by_score = ScoreBandSerializer(many=True)
