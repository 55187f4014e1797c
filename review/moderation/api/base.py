from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from catalog.access import IsStaff, RolePermission
from catalog.paging import CursorPages
from review.moderation.api.outputs import StepSerializer
from review.moderation.models import Step


class NewestFirst(CursorPages):
    ordering = "-id"


class StaffViewSet(GenericViewSet):
    permission_classes: list[type[RolePermission]] = [IsStaff]
    lookup_value_converter = "int"


def step_answer(step: Step, status: int = 201) -> Response:
    return Response(StepSerializer(step).data, status=status)
