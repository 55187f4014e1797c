from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dedup_site.operations.health import readiness


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = readiness()
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)
