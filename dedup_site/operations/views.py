from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from prometheus_client import generate_latest
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsAdmin, Role, role_required
from dedup_site.operations.health import readiness
from dedup_site.operations.metrics import SiteCollector
from dedup_site.operations.status import findings


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = readiness()
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


@role_required(Role.ADMIN)
@require_safe
def status(request: HttpRequest) -> HttpResponse:
    found = findings()
    problems = sorted((finding for finding in found if finding.state != "ok"), key=lambda finding: finding.state)
    return render(request, "operations/status.html", {"findings": found, "problems": problems})


class FindingSerializer(serializers.Serializer[Any]):
    part = serializers.CharField()
    state = serializers.CharField(help_text="ok, warning or down")
    text = serializers.CharField()


class SiteStatusSerializer(serializers.Serializer[Any]):
    findings = FindingSerializer(many=True)


class Status(APIView):
    """What the status page says."""

    permission_classes = [IsAdmin]

    @extend_schema(responses=SiteStatusSerializer)
    def get(self, request: Request) -> Response:
        return Response(SiteStatusSerializer({"findings": findings()}).data)


class IsScraper(IsAdmin):
    """An admin, or the holder of DEDUP_METRICS_TOKEN, which opens nothing else and works without the database."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        offered = request.headers.get("Authorization", "")
        if settings.METRICS_TOKEN and constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
            return True
        return super().has_permission(request, view)


class Metrics(APIView):
    permission_classes = [IsScraper]
    schema = None

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # Scrapers do not accept JSON.

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(generate_latest(SiteCollector()), content_type="text/plain; version=0.0.4; charset=utf-8")
