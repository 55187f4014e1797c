"""Lists are paged by a unique field, so that neither the first page nor a late one counts or skips rows."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

ROWS = 30


class CursorPages(CursorPagination):
    """How every API list is paged. Subclass it for another order."""

    ordering: str | tuple[str, ...] = "id"
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 1000

    def paginate_queryset(self, *args: Any, **kwargs: Any) -> list[Any] | None:
        try:
            return super().paginate_queryset(*args, **kwargs)
        except (ValueError, ValidationError) as error:
            if getattr(self, "cursor", None) is None:
                raise
            # DRF checks a cursor's form, and hands the position in it to the query unchecked.
            raise NotFound(self.invalid_cursor_message) from error


@dataclass(frozen=True)
class Page:
    """`_pager.html` shows its links."""

    rows: list[Any]
    previous: str | None
    next: str | None


def page_of(request: HttpRequest, rows: QuerySet[Any], order: str = "-pk", parameter: str = "cursor") -> Page:
    """For the browser. Each list on one page has its own `parameter`."""
    pages = CursorPages()
    pages.ordering, pages.cursor_query_param, pages.page_size = order, parameter, ROWS
    try:
        found = pages.paginate_queryset(rows, Request(request)) or []
    except NotFound as error:
        raise Http404 from error
    pages.base_url = request.get_full_path()
    return Page(found, pages.get_previous_link(), pages.get_next_link())
