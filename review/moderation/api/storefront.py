from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from catalog.access import IsStaff
from catalog.api.common import validated
from catalog.api.negotiation import AnyAccept
from catalog.spreadsheets import csv_download
from review.moderation.api import inputs, outputs
from review.moderation.models import DisplayChange
from review.moderation.reading import storefront

FEED_PAGE = 500


@extend_schema(tags=["storefront"], summary="List hidden listings, each with its reason")
class HiddenListings(ListAPIView):
    permission_classes = [IsStaff]
    serializer_class = outputs.HiddenListingSerializer

    def get_queryset(self) -> QuerySet:
        return storefront.hidden_listings()


class HiddenListingsFile(APIView):
    permission_classes = [IsStaff]
    content_negotiation_class = AnyAccept

    @extend_schema(
        tags=["storefront"], summary="Download the hidden listings", responses={(200, "text/csv"): OpenApiTypes.STR}
    )
    def get(self, request: Request) -> HttpResponseBase:
        return csv_download("hidden-listings.csv", storefront.COLUMNS, storefront.hidden_rows())


class DisplayChanges(APIView):
    permission_classes = [IsStaff]

    @extend_schema(
        tags=["storefront"],
        summary="Follow the changes",
        parameters=[inputs.FeedQuery],
        responses=outputs.FeedSerializer,
    )
    def get(self, request: Request) -> Response:
        """Oldest first, reversals included. No event ever appears behind a cursor that you were given."""
        return Response(outputs.FeedSerializer(feed_page(request, DisplayChange.objects.all())).data)


def feed_page(request: Request, events: QuerySet) -> dict[str, object]:
    after = validated(inputs.FeedQuery, request.query_params)["after"]
    page = list(events.filter(pk__gt=after).order_by("pk")[:FEED_PAGE])
    cursor = page[-1].pk if page else after
    more = replace_query_param(request.build_absolute_uri(), "after", cursor) if len(page) == FEED_PAGE else None
    return {"results": page, "next": more, "cursor": cursor}
