"""An admin's pages for accounts."""

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from catalog.access import Role, role_required
from catalog.models import Merchant
from dedup_site.accounts import services
from dedup_site.accounts.forms import NewUserForm, UserForm, submit
from dedup_site.accounts.models import User
from dedup_site.accounts.views.lists import search_page


@role_required(Role.ADMIN)
@require_safe
def users(request: HttpRequest) -> HttpResponse:
    rows = User.objects.select_related("merchant")
    return render(request, "accounts/users.html", search_page(request, rows, "username"))


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
@never_cache
def new_user(request: HttpRequest, merchant_id: int | None = None) -> HttpResponse:
    merchant = None if merchant_id is None else get_object_or_404(Merchant, pk=merchant_id)
    form = NewUserForm(request.POST or None, initial={"role": Role.MERCHANT if merchant else ""})
    form.fields["role"].disabled = merchant is not None
    if account := submit(form, services.create_account, merchant=merchant):
        return _show_password_link(request, account)
    return render(request, "accounts/new_user.html", {"form": form, "merchant": merchant})


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
def user(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(User, pk=pk)
    context = {"name": account.username, "account": account, "tokens": account.api_tokens.count()}
    form = UserForm(request.POST or None, initial=model_to_dict(account))
    if submit(form, services.update_account, user=account):
        messages.success(request, f"{account.username} is saved.")
        return redirect("home" if account == request.user and not account.is_admin else "accounts:users")
    return render(request, "accounts/user.html", context | {"form": form})


@role_required(Role.ADMIN)
@require_POST
@never_cache
def password_link(request: HttpRequest, pk: int) -> HttpResponse:
    return _show_password_link(request, get_object_or_404(User, pk=pk))


@role_required(Role.ADMIN)
@require_POST
def revoke_tokens(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(User, pk=pk)
    account.api_tokens.all().delete()
    messages.success(request, f"All tokens of {account.username} are revoked.")
    return redirect("accounts:user", pk)


def _show_password_link(request: HttpRequest, account: User) -> HttpResponse:
    link = services.password_link(user=account, site_url=services.site_url(request))
    return render(request, "accounts/password_link.html", {"account": account, "link": link})
