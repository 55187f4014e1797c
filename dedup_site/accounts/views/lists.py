from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from catalog.paging import page_of
from dedup_site.accounts.forms import SearchForm


def search_page(request: HttpRequest, rows: QuerySet[Any], field: str) -> dict[str, Any]:
    """A page of rows in the order of a unique text field, which is also what is searched."""
    form = SearchForm(request.GET)
    words = form.cleaned_data["q"] if form.is_valid() else ""
    page = page_of(request, rows.filter(**{f"{field}__icontains": words}), order=field)
    return {"page": page, "rows": page.rows, "q": words}
