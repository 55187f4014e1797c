"""An admin's pages for merchants."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from catalog.access import Role, role_required
from catalog.models import Merchant
from dedup_site.accounts.forms import MerchantForm
from dedup_site.accounts.tasks import request_deletion
from dedup_site.accounts.views.lists import search_page

COUNTED_LISTINGS = 10_000


@role_required(Role.ADMIN)
@require_safe
def merchants(request: HttpRequest) -> HttpResponse:
    rows = Merchant.objects.select_related("user", "deletion")
    return render(request, "accounts/merchants.html", search_page(request, rows, "name"))


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
def merchant(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    known = None if pk is None else get_object_or_404(Merchant, pk=pk)
    context: dict[str, object] = {"merchant": known, "name": known.name if known else _("New merchant")}
    form = MerchantForm(request.POST or None, instance=known)
    if form.is_valid():
        messages.success(request, _("%(name)s is saved.") % {"name": form.save().name})
        return redirect("accounts:merchant", form.instance.pk)
    if known:
        listings = known.products.values("pk")[:COUNTED_LISTINGS].count()
        context |= {"listings": listings, "has_more": listings == COUNTED_LISTINGS}
    return render(request, "accounts/merchant.html", context | {"form": form})


@role_required(Role.ADMIN)
@require_POST
def delete_merchant(request: HttpRequest, pk: int) -> HttpResponse:
    doomed = get_object_or_404(Merchant, pk=pk)
    if request.POST.get("confirmation", "").strip() != doomed.name.strip():
        messages.error(request, _("Nothing was deleted: the name that you typed is not this merchant's."))
        return redirect("accounts:merchant", pk)
    request_deletion(doomed)
    messages.success(request, _("%(name)s is being deleted.") % {"name": doomed.name})
    return redirect("accounts:merchants")
