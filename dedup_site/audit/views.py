from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.views import APIView

from catalog.access import IsAdmin, Role, role_required
from catalog.api.negotiation import AnyAccept
from catalog.paging import CursorPages, page_of
from catalog.spreadsheets import csv_download
from dedup_site.audit.models import Action, Entry
from dedup_site.audit.search import COLUMNS, Search, rows

FILTERS = [
    OpenApiParameter("q", description="Words in the actor, subject or details."),
    OpenApiParameter("actor", description="A user name."),
    OpenApiParameter("action", enum=Action.values),
    OpenApiParameter("since", description="The first day, as 2030-01-31."),
    OpenApiParameter("until", description="The last day."),
]


@role_required(Role.ADMIN)
@require_safe
def log(request: HttpRequest) -> HttpResponse:
    form = Search(request.GET)
    entries = form.entries() if form.is_valid() else Entry.objects.none()
    return render(request, "audit/log.html", {"form": form, "page": page_of(request, entries)})


def _found(request: Request) -> QuerySet[Entry]:
    form = Search(request.query_params)
    if not form.is_valid():
        raise ValidationError(form.errors.as_data())
    return form.entries()


class AuditEntrySerializer(serializers.ModelSerializer[Entry]):
    action = serializers.CharField()

    class Meta:
        model = Entry
        fields = COLUMNS


class NewestFirst(CursorPages):
    ordering = "-id"


@extend_schema(parameters=FILTERS)
class Entries(ListAPIView[Entry]):
    """The audit log, newest first."""

    permission_classes = [IsAdmin]
    serializer_class = AuditEntrySerializer
    pagination_class = NewestFirst

    def get_queryset(self) -> QuerySet[Entry]:
        return _found(self.request)


class Export(APIView):
    permission_classes = [IsAdmin]
    content_negotiation_class = AnyAccept

    @extend_schema(parameters=FILTERS, responses={(200, "text/csv"): bytes})
    def get(self, request: Request) -> StreamingHttpResponse:
        """The audit log as CSV."""
        return csv_download("audit-log.csv", COLUMNS, rows(_found(request)))


app_name = "audit"
urlpatterns = [
    path("admin/audit-log/", log, name="log"),
    path("api/v1/audit-log/", Entries.as_view(), name="api"),
    path("api/v1/audit-log/csv/", Export.as_view(), name="csv"),
]
