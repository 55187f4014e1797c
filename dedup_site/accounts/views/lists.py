from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from dedup_site.accounts.forms import SearchForm

PAGE_SIZE = 50


def search_page(request: HttpRequest, rows: QuerySet[Any], field: str) -> dict[str, Any]:
    """A page of rows in the order of a unique text field, which is also what is searched."""
    form = SearchForm(request.GET)
    wanted = form.cleaned_data if form.is_valid() else {"q": "", "after": ""}
    matching = rows.filter(**{f"{field}__icontains": wanted["q"], f"{field}__gt": wanted["after"]})
    page = list(matching.order_by(field)[: PAGE_SIZE + 1])
    after = getattr(page[PAGE_SIZE - 1], field) if len(page) > PAGE_SIZE else None
    return {"rows": page[:PAGE_SIZE], "q": wanted["q"], "next_after": after}
