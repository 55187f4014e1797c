from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from catalog.api.common import IsMerchantOrAdmin, MerchantName, validated
from catalog.api.imports import ImportOutput, NewestFirst
from catalog.imports import schedules
from catalog.models import SavedFeed
from catalog.services import acting_merchant


class FeedEdit(serializers.ModelSerializer[SavedFeed]):
    class Meta:
        model = SavedFeed
        fields = ["url", "schedule", "at", "full_sync"]


class FeedInput(FeedEdit):
    merchant = MerchantName(help_text="For an admin: one merchant. Without it, all: each row names its own.")

    class Meta(FeedEdit.Meta):
        fields = ["merchant", *FeedEdit.Meta.fields]


class FeedOutput(FeedEdit):
    merchant = serializers.CharField(source="merchant.name", allow_null=True, default=None)
    last_run = ImportOutput(allow_null=True)

    class Meta(FeedEdit.Meta):
        fields = ["id", *FeedInput.Meta.fields, "next_run_at", "last_run"]


class Feeds(mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, GenericViewSet[Any]):
    """Feeds that are imported from their URL on a schedule. Deleting one leaves its listings."""

    permission_classes = [IsMerchantOrAdmin]
    serializer_class = FeedOutput
    pagination_class = NewestFirst
    lookup_value_converter = "int"

    def get_queryset(self) -> QuerySet[SavedFeed]:
        return SavedFeed.objects.visible_to(self.request.user).select_related("merchant", "last_run__merchant")

    @extend_schema(request=FeedInput, responses={201: FeedOutput})
    def create(self, request: Request) -> Response:
        """Saves a feed, and imports it at once."""
        fields = validated(FeedInput, request.data)
        merchant = acting_merchant(request.user, fields.pop("merchant", ""))
        feed = schedules.save_feed(SavedFeed(merchant=merchant), saved_by=request.user, **fields)
        return Response(FeedOutput(feed).data, 201)

    @extend_schema(request=FeedEdit)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Changes the fields that are given. A new URL is imported at once."""
        feed = self.get_object()
        return Response(FeedOutput(schedules.save_feed(feed, **validated(FeedEdit, request.data, partial=True))).data)

    @extend_schema(request=None, responses={202: ImportOutput})
    @action(["POST"], detail=True)
    def run(self, request: Request, pk: int) -> Response:
        """Imports it now."""
        return Response(ImportOutput(schedules.run_now(self.get_object())).data, 202)
