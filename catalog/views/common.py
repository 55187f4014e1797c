from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from catalog.access import Role, is_htmx, role_required

anyone_signed_in = role_required(*Role)
merchant_or_admin = role_required(Role.MERCHANT, Role.ADMIN)


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def show_errors(form: BaseForm, error: ValidationError) -> None:
    """Puts a service's complaints beside their fields. Those about files have no field, and go on top."""
    for name, messages in error.update_error_dict({}).items():
        form.add_error(name if name in form.fields else None, messages)


def whole_numbers(texts: list[str]) -> list[int]:
    return [int(text) for text in texts if text.isdecimal() and len(text) < 19]
