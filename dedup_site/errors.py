"""Error responses: a page for people, and the API's one error shape under /api/."""

import errno
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from psycopg2.errors import DiskFull

from dedup_site.api.errors import error_body


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    match exception:
        case TooManyFilesSent():
            message = f"One request may carry at most {settings.DATA_UPLOAD_MAX_NUMBER_FILES} files."
        case TooManyFieldsSent():
            message = f"One request may carry at most {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS} fields."
        case RequestDataTooBig():
            message = f"Files aside, one request may carry at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
        case DisallowedHost():
            message = "The site does not answer to this host name. Its operator sets the name in DEDUP_URL."
        case _:
            message = "The request is malformed."
    return _respond(request, 400, "bad_request", "Bad request", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _respond(request, 403, "permission_denied", "Not for your role", "Your account may not open this page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _respond(request, 403, "csrf", "The form has expired", "Go back, reload the page and try again.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _respond(request, 404, "not_found", "Not found", "There is nothing at this address. It may be deleted.")


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if isinstance(getattr(error, "__cause__", None), DiskFull) or getattr(error, "errno", None) == errno.ENOSPC:
        message = "The server's disk is full. Try again when its operator has made room."
        return _respond(request, 507, "disk_full", "The disk is full", message)
    if isinstance(error, OperationalError | InterfaceError):
        response = _respond(request, 503, "unavailable", "Back shortly", "The database is not answering. Try again.")
        response["Retry-After"] = "5"
        return response
    return _respond(request, 500, "server_error", "Something went wrong", "The error is in the server's log.")


def _respond(request: HttpRequest, status: int, code: str, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        return JsonResponse(error_body(code, message), status=status)
    # The header needs the database, which may be what failed.
    page = render_to_string("error.html", {"title": title, "message": message}, request if status < 500 else None)
    return HttpResponse(page, status=status)
