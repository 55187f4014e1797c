from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsAdmin, IsStaff
from catalog.api.common import validated
from review.moderation.actions import auto_confirm, policy
from review.moderation.api import inputs, outputs
from review.moderation.api.base import NewestFirst, StaffViewSet, step_answer
from review.moderation.models import Policy, Rule
from review.moderation.reading import dashboard


@extend_schema(tags=["policy"])
class PolicyView(APIView):
    permission_classes = [IsAdmin]

    @extend_schema(summary="Read the policy", responses=inputs.PolicyChoice)
    def get(self, request: Request) -> Response:
        return Response(inputs.PolicyChoice(Policy.current()).data)

    @extend_schema(summary="Set the policy", request=inputs.PolicyChoice, responses={202: outputs.StepSerializer})
    def put(self, request: Request) -> Response:
        """Existing groups and pairs follow in the background."""
        step = policy.set_policy(admin=request.user, **validated(inputs.PolicyChoice, request.data))
        return step_answer(step, 202)


class PolicyPreviewView(APIView):
    permission_classes = [IsAdmin]

    @extend_schema(
        tags=["policy"],
        summary="See what a policy would do",
        parameters=[inputs.PolicyChoice],
        responses=outputs.PolicyPreviewSerializer,
    )
    def get(self, request: Request) -> Response:
        preview = policy.preview(**validated(inputs.PolicyChoice, request.query_params))
        return Response(outputs.PolicyPreviewSerializer(preview).data)


@extend_schema(tags=["policy"])
@extend_schema_view(list=extend_schema(summary="List auto-confirm rules, past and present"))
class RuleViewSet(ListModelMixin, StaffViewSet):
    permission_classes = [IsAdmin]
    queryset = Rule.objects.all()
    serializer_class = outputs.RuleSerializer
    pagination_class = NewestFirst

    @extend_schema(summary="Turn auto-confirm on", request=inputs.RuleTerms, responses={201: outputs.RuleSerializer})
    def create(self, request: Request) -> Response:
        """The new rule replaces the one that was on."""
        rule = auto_confirm.turn_rule_on(admin=request.user, **validated(inputs.RuleTerms, request.data))
        return Response(outputs.RuleSerializer(rule).data, status=201)

    @extend_schema(summary="Turn auto-confirm off", request=None, responses={204: None})
    @action(["post"], detail=False)
    def off(self, request: Request) -> Response:
        auto_confirm.turn_rule_off()
        return Response(status=204)

    @extend_schema(
        summary="Try a rule on past verdicts", parameters=[inputs.RuleTerms], responses=outputs.TrackRecordSerializer
    )
    @action(["get"], detail=False)
    def preview(self, request: Request) -> Response:
        record = auto_confirm.track_record(**validated(inputs.RuleTerms, request.query_params))
        return Response(outputs.TrackRecordSerializer(record).data)


class DashboardView(APIView):
    permission_classes = [IsStaff]

    @extend_schema(tags=["verdicts"], summary="Read the dashboard's figures", responses=outputs.DashboardSerializer)
    def get(self, request: Request) -> Response:
        report = dashboard.current_report()
        return Response(outputs.DashboardSerializer({"made_at": report.made_at, **report.figures}).data)
