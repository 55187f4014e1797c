from collections import defaultdict
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.api.common import validated
from review.moderation.actions import splitting
from review.moderation.api import inputs, outputs
from review.moderation.api.base import NewestFirst, StaffViewSet, step_answer
from review.moderation.ledger import groups
from review.moderation.models import Dossier
from review.moderation.reading.storefront import named_members


def _member(pk: int) -> Dossier:
    """Any member's id leads to its group, so a group's id still works after a merge."""
    return get_object_or_404(Dossier, pk=pk, group__isnull=False)


@extend_schema(tags=["groups"])
@extend_schema_view(list=extend_schema(summary="List groups of duplicates"))
class GroupViewSet(ListModelMixin, StaffViewSet):
    queryset = Dossier.objects.filter(group_size__gt=1)
    serializer_class = outputs.GroupSerializer
    pagination_class = NewestFirst

    def paginate_queryset(self, queryset: Any) -> Any:
        page, members = super().paginate_queryset(queryset) or [], defaultdict(list)
        for member in named_members().filter(group__in=[leader.group for leader in page]):
            members[member.group].append(member)
        for leader in page:
            leader.members = members[leader.group]
        return page

    @extend_schema(summary="Read a group", responses=outputs.GroupMembersSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        member = _member(pk)
        named = named_members().filter(group=member.group).in_bulk()
        members = [named[each.pk] for each in groups.members(member) if each.pk in named]
        return Response(outputs.GroupMembersSerializer({"id": member.group, "members": members}).data)

    @extend_schema(summary="Choose the listing to keep", request=inputs.Keep, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def keep(self, request: Request, pk: int) -> Response:
        group, choice = _member(pk).pk, validated(inputs.Keep, request.data)
        step = splitting.keep_listing(group=group, product_id=choice["product"], moderator=request.user)
        return step_answer(step)

    @extend_schema(summary="Split listings off", request=inputs.Split, responses={201: outputs.StepSerializer})
    @action(["post"], detail=True)
    def split(self, request: Request, pk: int) -> Response:
        group, choice = _member(pk).pk, validated(inputs.Split, request.data)
        step = splitting.split_group(
            group=group,
            product_ids=choice["products"],
            decision=choice["decision"],
            together=choice["together"],
            moderator=request.user,
        )
        return step_answer(step)
