from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.access import IsAdmin
from catalog.api.common import validated
from review.moderation.actions import discounts, undo, verdicts
from review.moderation.api import inputs, outputs
from review.moderation.api.base import NewestFirst, StaffViewSet, step_answer
from review.moderation.models import PlaceholderPhoto, Step, Verdict
from review.moderation.reading import history


@extend_schema(tags=["verdicts"])
@extend_schema_view(list=extend_schema(summary="Search the verdict log", parameters=[inputs.VerdictQuery]))
class VerdictViewSet(ListModelMixin, StaffViewSet):
    queryset = Verdict.objects.all()
    serializer_class = outputs.VerdictSerializer
    pagination_class = NewestFirst

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        if self.action != "list":
            return queryset
        return history.search_verdicts(**validated(inputs.VerdictQuery, self.request.query_params))

    @extend_schema(summary="Read a verdict", responses=outputs.CheckedVerdictSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(outputs.CheckedVerdictSerializer(self.get_object()).data)

    @extend_schema(summary="Change a verdict", request=inputs.VerdictChange, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def change(self, request: Request, pk: int) -> Response:
        verdict = self.get_object()
        step = verdicts.change_verdict(
            verdict_id=verdict.pk, moderator=request.user, **validated(inputs.VerdictChange, request.data)
        )
        return step_answer(step)

    @extend_schema(
        summary="Revert a moderator or a rule", request=inputs.Revert, responses={202: outputs.StepSerializer}
    )
    @action(["post"], detail=False, permission_classes=[IsAdmin])
    def revert(self, request: Request) -> Response:
        step = undo.revert(admin=request.user, **validated(inputs.Revert, request.data))
        return step_answer(step, 202)


@extend_schema(tags=["verdicts"])
@extend_schema_view(list=extend_schema(summary="List steps"), retrieve=extend_schema(summary="Follow a step"))
class StepViewSet(ListModelMixin, RetrieveModelMixin, StaffViewSet):
    """A step is one thing that somebody did, however many verdicts it gave or withdrew."""

    queryset = Step.objects.all()
    serializer_class = outputs.StepSerializer
    pagination_class = NewestFirst

    @extend_schema(summary="Undo a step", request=None, responses={202: outputs.StepSerializer})
    @action(["post"], detail=True)
    def undo(self, request: Request, pk: int) -> Response:
        step = undo.undo_step(step_id=self.get_object().pk, user=request.user)
        return step_answer(step, 202)


@extend_schema(tags=["pairs"], summary="List placeholder photos")
class PlaceholderViewSet(ListModelMixin, StaffViewSet):
    """To make one count as evidence again, undo its step."""

    queryset = PlaceholderPhoto.objects.select_related("photo")
    serializer_class = outputs.PlaceholderSerializer


@extend_schema(tags=["pairs"])
@extend_schema_view(list=extend_schema(summary="List photos whose matches were not made pairs"))
class DiscountViewSet(ListModelMixin, StaffViewSet):
    queryset = discounts.pictures()
    serializer_class = outputs.DiscountSerializer
    pagination_class = NewestFirst

    @extend_schema(summary="Let a photo count as evidence", request=None, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def restore(self, request: Request, pk: int) -> Response:
        """Its listings are checked again."""
        return step_answer(discounts.restore(discount_id=self.get_object().pk, moderator=request.user))
