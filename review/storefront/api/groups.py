from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsStaff
from catalog.api.negotiation import AnyAccept
from catalog.spreadsheets import csv_download
from review.moderation.api.inputs import FeedQuery
from review.moderation.api.outputs import FeedSerializer
from review.moderation.api.storefront import feed_page
from review.storefront import groups
from review.storefront.feeds import GroupChangeSerializer
from review.storefront.models import GroupChange


class GroupFeedSerializer(FeedSerializer):
    results = GroupChangeSerializer(many=True)  # type: ignore[assignment]


class GroupsFile(APIView):
    permission_classes = [IsStaff]
    content_negotiation_class = AnyAccept

    @extend_schema(tags=["storefront"], responses={(200, "text/csv"): str})
    def get(self, request: Request) -> HttpResponseBase:
        """Download every member of every group."""
        return csv_download("groups.csv", groups.COLUMNS, groups.rows())


class GroupChanges(APIView):
    permission_classes = [IsStaff]

    @extend_schema(tags=["storefront"], parameters=[FeedQuery], responses=GroupFeedSerializer)
    def get(self, request: Request) -> Response:
        """Follow the changes to groups. Oldest first; no event ever appears behind a cursor that you were given."""
        return Response(GroupFeedSerializer(feed_page(request, GroupChange.objects.all())).data)
