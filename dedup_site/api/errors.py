"""Every API error has one shape: {"error": {"code": …, "message": …, "fields": {name: [messages]}}}."""

from collections.abc import Iterator
from typing import Any

from django.core import exceptions as django_exceptions
from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler


def error_body(code: str, message: str, fields: dict[str, list[str]] | None = None) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, "fields": fields or {}}}


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case django_exceptions.ValidationError():
            error = exceptions.ValidationError(as_serializer_error(error))
        case django_exceptions.PermissionDenied():
            error = exceptions.PermissionDenied()
        case Http404():
            error = exceptions.NotFound()
    response = exception_handler(error, context)
    if response is None or not isinstance(error, exceptions.APIException):
        return response
    if isinstance(error, exceptions.ValidationError):
        fields = {name: list(_messages(detail)) for name, detail in as_serializer_error(error).items()}
        general = fields.pop(api_settings.NON_FIELD_ERRORS_KEY, [])
        sentences = general + [f"{name}: {text}" for name, texts in fields.items() for text in texts]
        response.data = error_body("invalid", " ".join(sentences), fields)
    else:
        code = getattr(error.detail, "code", None) or error.default_code
        response.data = error_body(code, " ".join(_messages(error.detail)))
    return response


def _messages(detail: object) -> Iterator[str]:
    if isinstance(detail, dict | list):
        for part in detail.values() if isinstance(detail, dict) else detail:
            yield from _messages(part)
    else:
        yield str(detail)
