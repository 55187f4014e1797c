from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ModelViewSet

from catalog.access import IsAdmin
from catalog.api.common import validated
from review.moderation.api.base import NewestFirst
from review.moderation.api.inputs import Id
from review.storefront import webhooks
from review.storefront.models import Delivery, Webhook


class WebhookSerializer(serializers.ModelSerializer):
    # Without a default, a field that a multipart form leaves out would count as false.
    display_changes = serializers.BooleanField(default=True)
    group_changes = serializers.BooleanField(default=True)
    is_on = serializers.BooleanField(default=True)

    class Meta:
        model = Webhook
        fields = ["id", "url", "display_changes", "group_changes", "is_on", "created_at"]

    def save(self, **extra: Any) -> Webhook:
        return webhooks.save_webhook(self.instance or Webhook(), **self.validated_data)


class WebhookWithSecret(WebhookSerializer):
    secret = serializers.CharField(read_only=True, help_text="Shown only in this answer.")

    class Meta(WebhookSerializer.Meta):
        fields = [*WebhookSerializer.Meta.fields, "secret"]


class DeliverySerializer(serializers.ModelSerializer):
    message_id = serializers.CharField()
    type = serializers.CharField(source="topic")
    status = serializers.CharField(help_text="`waiting`, `delivered` or `failed`.")

    class Meta:
        model = Delivery
        exclude = ["webhook", "key", "topic"]


class SendAgain(serializers.Serializer[Any]):
    delivery = Id(required=False, help_text="Send its events and all later ones again. Without it, retry now.")


@extend_schema(tags=["webhooks"])
class Webhooks(ModelViewSet):
    """Addresses to which both feeds are pushed."""

    permission_classes = [IsAdmin]
    lookup_value_converter = "int"
    http_method_names = ["get", "post", "patch", "delete", "head", "options"]
    queryset = Webhook.objects.all()
    serializer_class = WebhookSerializer
    pagination_class = NewestFirst

    @extend_schema(responses={201: WebhookWithSecret})
    def create(self, request: Request) -> Response:
        """Add a webhook. It gets both feeds from their start."""
        webhook = webhooks.save_webhook(Webhook(), **validated(WebhookSerializer, request.data))
        return Response(WebhookWithSecret(webhook).data, 201)

    @extend_schema(responses=DeliverySerializer(many=True))
    @action(["get"], detail=True)
    def deliveries(self, request: Request, pk: int) -> Response:
        """List its messages of the last 30 days."""
        page = self.paginate_queryset(self.get_object().deliveries.all())
        return self.get_paginated_response(DeliverySerializer(page, many=True).data)

    @extend_schema(request=None, responses=DeliverySerializer)
    @action(["post"], detail=True)
    def test(self, request: Request, pk: int) -> Response:
        """Send a test message now."""
        return Response(DeliverySerializer(webhooks.send_test(self.get_object())).data)

    @extend_schema(request=SendAgain, responses={202: None})
    @action(["post"], detail=True)
    def retry(self, request: Request, pk: int) -> Response:
        """Try the waiting message now, or go back to an earlier one."""
        webhook = self.get_object()
        if delivery := validated(SendAgain, request.data).get("delivery"):
            webhooks.send_again_from(get_object_or_404(webhook.deliveries, pk=delivery))
        webhooks.retry_now(webhook)
        return Response(status=202)

    @extend_schema(request=None, responses=WebhookWithSecret)
    @action(["post"], detail=True)
    def secret(self, request: Request, pk: int) -> Response:
        """Make a new secret. For a day, messages are also signed with the old one."""
        webhooks.renew_secret(webhook := self.get_object())
        return Response(WebhookWithSecret(webhook).data)
