from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest

from catalog.access import STAFF, role_required
from review.moderation.errors import Refusal

PAGE = 30

staff_only = role_required(*STAFF)


def cleaned(form: Form) -> dict[str, Any]:
    """For input that only a page's own buttons write, so that a fault in it is nobody's typing."""
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    return form.cleaned_data


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.warning(request, f"Not saved. {refusal}")


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    next: int | None


def page_of(request: HttpRequest, rows: QuerySet, *, oldest_first: bool = False) -> Page:
    """Paged by id, so that neither the first page nor a late one counts or skips rows."""
    past = request.GET.get("past", "")
    if past.isdecimal() and len(past) < 19:
        rows = rows.filter(pk__gt=past) if oldest_first else rows.filter(pk__lt=past)
    found = list(rows.order_by("pk" if oldest_first else "-pk")[: PAGE + 1])
    return Page(found[:PAGE], found[PAGE - 1].pk if len(found) > PAGE else None)
