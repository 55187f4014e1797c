"""Merchants by their duplicates, the team's work, and second looks."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsAdmin, IsStaff
from catalog.api.common import validated
from review.moderation.actions import second_looks
from review.moderation.api import inputs, outputs
from review.moderation.api.base import StaffViewSet, step_answer
from review.moderation.models import Policy, SecondLook
from review.moderation.reading import dashboard, people


class MerchantRecordSerializer(serializers.Serializer):
    merchant = serializers.IntegerField()
    name = serializers.CharField()
    duplicates = serializers.IntegerField(help_text="Listings in a group that keeps another one first.")
    hidden = serializers.IntegerField()
    relisted = serializers.IntegerField(help_text="Hidden on arrival, for a confirmed or a blocked photo.")
    appeals_lost = serializers.IntegerField()


class MerchantRecordsSerializer(serializers.Serializer):
    results = MerchantRecordSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null.")


class ModeratorRecordSerializer(serializers.Serializer):
    moderator = serializers.IntegerField()
    name = serializers.CharField()
    decisions = serializers.IntegerField(help_text="Cards, grids and group views.")
    verdicts = serializers.IntegerField()
    in_bulk = serializers.IntegerField()
    seconds_each = serializers.FloatField(allow_null=True, help_text="The median time between two decisions.")
    overturned = serializers.IntegerField(help_text="By someone else.")
    second_looks = serializers.IntegerField()
    agreed = serializers.IntegerField()


class TeamSerializer(serializers.Serializer):
    results = ModeratorRecordSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null.")
    second_look_share = serializers.FloatField()


class SecondLookSerializer(serializers.ModelSerializer):
    products = outputs.ids(source="verdict.products")
    score = serializers.FloatField(source="verdict.score", allow_null=True)

    class Meta:
        model = SecondLook
        fields = ["id", "products", "score"]


class MerchantRecordsView(APIView):
    permission_classes = [IsStaff]

    @extend_schema(
        tags=["verdicts"],
        summary="List the 100 merchants with the most duplicates",
        parameters=[inputs.MerchantQuery],
        responses=MerchantRecordsSerializer,
    )
    def get(self, request: Request) -> Response:
        order = validated(inputs.MerchantQuery, request.query_params)["order"]
        rows = people.merchant_table(dashboard.current_report().figures, order)
        return Response(MerchantRecordsSerializer({"results": rows, "next": None}).data)


@extend_schema(tags=["verdicts"], responses=TeamSerializer)
class TeamView(APIView):
    permission_classes = [IsAdmin]

    @extend_schema(summary="Read each moderator's last 30 days")
    def get(self, request: Request) -> Response:
        rows, share = people.team_table(dashboard.current_report().figures), Policy.current().second_look_share
        return Response(TeamSerializer({"results": rows, "next": None, "second_look_share": share}).data)

    @extend_schema(summary="Set the share of verdicts that get a second look", request=inputs.SecondLookShare)
    def put(self, request: Request) -> Response:
        second_looks.set_share(validated(inputs.SecondLookShare, request.data)["second_look_share"])
        return self.get(request)


@extend_schema(tags=["verdicts"])
@extend_schema_view(list=extend_schema(summary="List colleagues' verdicts that wait for your second look"))
class SecondLookViewSet(ListModelMixin, StaffViewSet):
    queryset = SecondLook.objects.all()
    serializer_class = SecondLookSerializer

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        return second_looks.waiting_for(self.request.user) if self.action == "list" else queryset

    @extend_schema(summary="Give a second look", request=inputs.SecondDecision, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def decision(self, request: Request, pk: int) -> Response:
        """It measures agreement, and changes no verdict."""
        look, choice = self.get_object(), validated(inputs.SecondDecision, request.data)
        return step_answer(second_looks.answer(look_id=look.pk, moderator=request.user, **choice))
