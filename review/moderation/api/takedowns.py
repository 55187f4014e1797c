"""Hiding one listing, showing it again, and the blocklist."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsStaff
from catalog.api.common import validated
from catalog.api.negotiation import AnyAccept
from catalog.models import Product
from catalog.retelling import retold
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto, decode
from review.matching.models import BlockedPhoto
from review.moderation.actions import takedowns
from review.moderation.api import inputs, outputs
from review.moderation.api.base import NewestFirst, StaffViewSet, step_answer
from review.moderation.models import BlocklistMatch, Takedown
from review.moderation.reading import history


class TakedownSerializer(serializers.ModelSerializer):
    product = serializers.IntegerField(source="dossier.product_id")
    created_at = serializers.DateTimeField(source="step.created_at")

    class Meta:
        model = Takedown
        fields = ["id", "product", "reason", "note", "blocked", "step", "lifted_in", "created_at"]


class BlockedPhotoSerializer(serializers.ModelSerializer):
    url = serializers.SerializerMethodField()
    product = serializers.IntegerField(source="dossier.product_id", help_text="The listing that it came from.")
    copies_hidden = serializers.IntegerField(help_text="Lifting it shows these listings again.")

    class Meta:
        model = BlockedPhoto
        fields = ["id", "url", "sha256", "reason", "product", "copies_hidden", "step", "created_at"]

    def get_url(self, blocked: BlockedPhoto) -> str:
        return reverse("api-blocked-photo", args=[blocked.pk])


class BlockedLikeSerializer(serializers.Serializer):
    results = BlockedPhotoSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null.")


class BlocklistMatchSerializer(serializers.ModelSerializer):
    product = serializers.IntegerField(source="product_id")
    photo = serializers.CharField(source="photo.url", allow_null=True)

    class Meta:
        model = BlocklistMatch
        fields = ["id", "product", "photo", "blocked", "score", "match_kind", "created_at"]


@extend_schema(tags=["takedowns"])
class HideView(APIView):
    permission_classes = [IsStaff]

    @extend_schema(summary="Hide a listing", request=inputs.Hide, responses={201: outputs.StepSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """It stays hidden whatever the policy and whatever photos it gets. 409 if staff have hidden it already."""
        product, choice = get_object_or_404(Product, pk=pk), validated(inputs.Hide, request.data)
        return step_answer(takedowns.hide(product_id=product.pk, moderator=request.user, **choice))


@extend_schema(tags=["takedowns"])
class ShowView(APIView):
    permission_classes = [IsStaff]

    @extend_schema(summary="Show a listing again", request=None, responses={201: outputs.StepSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """409 unless staff or the blocklist hid it. Its photos stay on the blocklist."""
        return step_answer(takedowns.show(product_id=get_object_or_404(Product, pk=pk).pk, moderator=request.user))


@extend_schema(tags=["takedowns"])
@extend_schema_view(list=extend_schema(summary="List takedowns, past and present", parameters=[inputs.OffenceQuery]))
class TakedownViewSet(ListModelMixin, StaffViewSet):
    queryset = Takedown.objects.all()
    serializer_class = TakedownSerializer
    pagination_class = NewestFirst

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        return history.search_takedowns(**validated(inputs.OffenceQuery, self.request.query_params))


@extend_schema(tags=["takedowns"])
@extend_schema_view(list=extend_schema(summary="List blocked photos", parameters=[inputs.OffenceQuery]))
class BlocklistViewSet(ListModelMixin, StaffViewSet):
    queryset = BlockedPhoto.objects.defer("jpeg")
    serializer_class = BlockedPhotoSerializer
    pagination_class = NewestFirst

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        if self.action != "list":
            return queryset
        return history.search_blocklist(**validated(inputs.OffenceQuery, self.request.query_params))

    @extend_schema(
        summary="Find the blocked photos like one",
        request={"multipart/form-data": inputs.PhotoQuery},
        responses=BlockedLikeSerializer,
    )
    @action(["post"], detail=False)
    def search(self, request: Request) -> Response:
        image = validated(inputs.PhotoQuery, request.data)["image"]
        try:
            found = history.blocked_like(decode(image.read(MAX_BYTES + 1)))
        except UnreadablePhoto as error:
            raise serializers.ValidationError({"image": retold(f"{image.name}: {error}")}) from error
        return Response(BlockedLikeSerializer({"results": found, "next": None}).data)

    @extend_schema(summary="Take a photo off the blocklist", request=None, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def lift(self, request: Request, pk: int) -> Response:
        """The listings that were hidden for copying it are shown again."""
        return step_answer(takedowns.unblock(blocked_id=self.get_object().pk, moderator=request.user))


class BlockedPhotoFile(APIView):
    permission_classes = [IsStaff]
    content_negotiation_class = AnyAccept

    @extend_schema(
        tags=["takedowns"], summary="See a blocked photo", responses={(200, "image/jpeg"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        jpeg = bytes(get_object_or_404(BlockedPhoto, pk=pk).jpeg)
        return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=3600"})


@extend_schema(tags=["takedowns"])
@extend_schema_view(list=extend_schema(summary="List listings that may show a blocked photo"))
class BlocklistMatchViewSet(ListModelMixin, StaffViewSet):
    queryset = BlocklistMatch.objects.select_related("photo")
    serializer_class = BlocklistMatchSerializer

    def filter_queryset(self, queryset: QuerySet) -> QuerySet[Any]:
        return BlocklistMatch.waiting().select_related("photo") if self.action == "list" else queryset

    @extend_schema(summary="Say whether it does", request=inputs.MatchDecision, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def decision(self, request: Request, pk: int) -> Response:
        match, choice = self.get_object(), validated(inputs.MatchDecision, request.data)
        return step_answer(takedowns.decide_match(match_id=match.pk, moderator=request.user, **choice))
