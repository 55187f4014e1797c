"""Hiding one listing, showing it again, and the blocklist."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from catalog.access import is_htmx
from catalog.models import Product
from catalog.paging import page_of
from review.matching.models import Offence
from review.moderation.actions import appeals, blocking, takedowns
from review.moderation.forms import HideForm, OffenceFilterForm
from review.moderation.ledger.forecast import Forecast
from review.moderation.reading import history, statements
from review.moderation.reading.listings import load_listings
from review.moderation.views.common import cleaned, refusal_as_message, staff_only, way_back


@require_http_methods(["GET", "POST"])
@staff_only
def hide(request: HttpRequest, pk: int) -> HttpResponse:
    product = get_object_or_404(Product, pk=pk)
    back = way_back(request, product.get_absolute_url())
    if request.method == "POST":
        with refusal_as_message(request):
            step = takedowns.hide(product_id=pk, moderator=request.user, **cleaned(HideForm(request.POST)))
            messages.success(request, step.summary)
        return redirect(back)
    forecast, names = Forecast([pk]), {pk: _("this listing")}
    context: dict[str, Any] = {
        "product": product,
        "listing": load_listings([pk]).get(pk),
        "back": back,
        "reasons": [(each, statements.state(_("It"), forecast.of_takedown(pk, each), names=names)) for each in Offence],
        "blockable": blocking.blockable(pk),
        "longest_note": appeals.LONGEST_MESSAGE,
    }
    return render(request, "review/_hide.html" if is_htmx(request) else "review/hide.html", context)


@require_POST
@staff_only
def show(request: HttpRequest, pk: int) -> HttpResponse:
    product = get_object_or_404(Product, pk=pk)
    with refusal_as_message(request):
        messages.success(request, takedowns.show(product_id=pk, moderator=request.user).summary)
    return redirect(way_back(request, product.get_absolute_url()))


@require_GET
@staff_only
def takedown_list(request: HttpRequest) -> HttpResponse:
    form = OffenceFilterForm(request.GET)
    page = page_of(request, history.search_takedowns(**form.cleaned_data)) if form.is_valid() else None
    return render(request, "review/takedowns.html", {"form": form, "page": page})


@require_GET
@staff_only
def blocklist(request: HttpRequest) -> HttpResponse:
    form = OffenceFilterForm(request.GET)
    page = page_of(request, history.search_blocklist(**form.cleaned_data)) if form.is_valid() else None
    return render(request, "review/blocklist.html", {"form": form, "page": page})


@require_POST
@staff_only
def unblock(request: HttpRequest, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        messages.success(request, takedowns.unblock(blocked_id=pk, moderator=request.user).summary)
    return redirect(way_back(request, "review:blocklist"))
