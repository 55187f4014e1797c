from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsMerchant, IsStaff
from catalog.api.common import validated
from review.moderation.actions import appeals
from review.moderation.api import inputs, outputs
from review.moderation.api.base import StaffViewSet
from review.moderation.models import Appeal
from review.moderation.reading import outcomes


class OutcomeView(APIView):
    permission_classes = [IsMerchant | IsStaff]

    @extend_schema(tags=["appeals"], summary="See why a listing is hidden", responses=outputs.OutcomeSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return Response(outputs.OutcomeSerializer(outcomes.outcome_of(outcomes.listing_for(request.user, pk))).data)


class NewAppealView(APIView):
    permission_classes = [IsMerchant]

    @extend_schema(
        tags=["appeals"], summary="Appeal, once", request=inputs.NewAppeal, responses={201: outputs.AppealSerializer}
    )
    def post(self, request: Request, pk: int) -> Response:
        product = outcomes.listing_for(request.user, pk)
        appeal = appeals.file_appeal(product=product, **validated(inputs.NewAppeal, request.data))
        return Response(outputs.AppealSerializer(appeal).data, status=201)


@extend_schema(tags=["appeals"])
@extend_schema_view(
    list=extend_schema(summary="List appeals", parameters=[inputs.AppealQuery]),
    retrieve=extend_schema(summary="Read an appeal"),
)
class AppealViewSet(ListModelMixin, RetrieveModelMixin, StaffViewSet):
    queryset = Appeal.objects.select_related("dossier", "takedown")
    serializer_class = outputs.AppealSerializer

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        return queryset.filter(**validated(inputs.AppealQuery, self.request.query_params))

    @extend_schema(summary="Decide an appeal", request=inputs.AppealRuling, responses=outputs.AppealSerializer)
    @action(["post"], detail=True)
    def decision(self, request: Request, pk: int) -> Response:
        """Answers 409 to the moderator who hid the listing."""
        appeal_id, ruling = self.get_object().pk, validated(inputs.AppealRuling, request.data)
        appeal = appeals.decide_appeal(appeal_id=appeal_id, moderator=request.user, **ruling)
        return Response(outputs.AppealSerializer(appeal).data)
