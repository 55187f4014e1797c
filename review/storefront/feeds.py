"""The two feeds, in the one form that both polling and webhooks give."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from review.moderation.api.outputs import DisplayChangeSerializer
from review.storefront.models import GroupChange, Topic


class GroupChangeSerializer(serializers.ModelSerializer):
    product = serializers.IntegerField(source="product_id")
    group = serializers.IntegerField(allow_null=True, help_text="Null if it is in no group any more.")
    kept = serializers.BooleanField(help_text="True for one member of each group.")

    class Meta:
        model = GroupChange
        fields = ["id", "product", "merchant", "sku", "group", "kept", "created_at"]


FEEDS: dict[str, Any] = {Topic.DISPLAY: DisplayChangeSerializer, Topic.GROUPS: GroupChangeSerializer}


def events_after(topic: str, cursor: int) -> QuerySet[Any]:
    return FEEDS[topic].Meta.model.objects.filter(pk__gt=cursor).order_by("pk")
