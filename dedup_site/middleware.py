import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

logger = logging.getLogger("dedup_site.requests")

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' blob: data:",  # Previews of a photo that is not uploaded yet.
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        if match := request.resolver_match:
            # The route and not the path, which may hold a password-reset token.
            details = {"method": request.method, "route": f"/{match.route}", "status": response.status_code}
            logger.info("request", extra=details | {"seconds": round(time.perf_counter() - started, 4)})
        return response

    return middleware
