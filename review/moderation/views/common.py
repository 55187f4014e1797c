from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from catalog.access import STAFF, Role, is_htmx, role_required
from review.moderation.errors import Refusal
from review.moderation.ledger.effects import hiding_at_most
from review.moderation.reading import statements

staff_only = role_required(*STAFF)
admin_only = role_required(Role.ADMIN)


def cleaned(form: Form) -> dict[str, Any]:
    """For input that only a page's own buttons write, so that a fault in it is nobody's typing."""
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    return form.cleaned_data


@contextmanager
def refusal_as_message(request: HttpRequest, lead: str = "") -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.warning(request, " ".join([lead or _("Not saved."), str(refusal)]))


def way_back(request: HttpRequest, otherwise: str) -> str:
    back = request.POST.get("back") or request.GET.get("back", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None) else otherwise


def confirm_or_preview(
    request: HttpRequest, lead: StrOrPromise, choice: dict[str, Any], action: Callable[..., object], promises: list[str]
) -> HttpResponse | None:
    """A form asks with htmx what `action(**choice)` would do, and is answered. Sent in earnest, it does no more."""
    act = partial(action, moderator=request.user, **choice)
    if is_htmx(request):
        return render(request, "review/_effect.html", {"effect": statements.rehearsed(lead, act, choice)})
    with hiding_at_most(statements.promised(promises, choice)):
        act()
    return None
