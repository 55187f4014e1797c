"""Error responses: a page for people, and the API's one error shape under /api/."""

import errno
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from psycopg2.errors import DiskFull

from dedup_site.api.errors import error_body


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    match exception:
        case TooManyFilesSent():
            message = _("One request may carry at most %(limit)s files.") % {
                "limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES
            }
        case TooManyFieldsSent():
            message = _("One request may carry at most %(limit)s fields.") % {
                "limit": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
            }
        case RequestDataTooBig():
            message = _("Files aside, one request may carry at most %(limit)s bytes.") % {
                "limit": f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,}"
            }
        case DisallowedHost():
            message = _("The site does not answer to this host name. Its operator sets the name in DEDUP_URL.")
        case _:
            message = _("The request is malformed.")
    return _respond(request, 400, "bad_request", _("Bad request"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _respond(
        request, 403, "permission_denied", _("Not for your role"), _("Your account may not open this page.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _respond(request, 403, "csrf", _("The form has expired"), _("Go back, reload the page and try again."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _respond(
        request, 404, "not_found", _("Not found"), _("There is nothing at this address. It may be deleted.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if isinstance(getattr(error, "__cause__", None), DiskFull) or getattr(error, "errno", None) == errno.ENOSPC:
        message = _("The server's disk is full. Try again when its operator has made room.")
        return _respond(request, 507, "disk_full", _("The disk is full"), message)
    if isinstance(error, OperationalError | InterfaceError):
        response = _respond(
            request, 503, "unavailable", _("Back shortly"), _("The database is not answering. Try again.")
        )
        response["Retry-After"] = "5"
        return response
    return _respond(request, 500, "server_error", _("Something went wrong"), _("The error is in the server's log."))


def _respond(request: HttpRequest, status: int, code: str, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        return JsonResponse(error_body(code, message), status=status)
    # The header needs the database, which may be what failed.
    page = render_to_string("error.html", {"title": title, "message": message}, request if status < 500 else None)
    return HttpResponse(page, status=status)
