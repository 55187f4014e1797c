"""An admin's pages for accounts."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from catalog.access import Role, role_required
from catalog.models import Merchant
from catalog.shown_once import show_once
from dedup_site.accounts import links, services
from dedup_site.accounts.forms import NewUserForm, UserForm, submit
from dedup_site.accounts.models import User
from dedup_site.accounts.views.lists import search_page


@role_required(Role.ADMIN)
@require_safe
def users(request: HttpRequest) -> HttpResponse:
    rows = User.objects.prefetch_related("authenticator_set", "socialaccount_set")
    return render(request, "accounts/users.html", search_page(request, rows, "username"))


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
def new_user(request: HttpRequest, merchant_id: int | None = None) -> HttpResponse:
    merchant = None if merchant_id is None else get_object_or_404(Merchant, pk=merchant_id)
    form = NewUserForm(request.POST or None, initial={"role": Role.MERCHANT if merchant else ""})
    form.fields["role"].disabled = merchant is not None
    if account := submit(form, services.create_account, **{"merchant": merchant} if merchant else {}):
        return _show_password_link(request, account)
    return render(request, "accounts/new_user.html", {"form": form, "merchant": merchant})


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
@never_cache
def user(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(User, pk=pk)
    context = {"name": account.username, "account": account, "tokens": account.api_tokens.count()}
    form = UserForm(request.POST or None, initial=model_to_dict(account))
    if submit(form, services.update_account, user=account):
        messages.success(request, _("%(username)s is saved.") % {"username": account.username})
        return redirect("home" if account == request.user and not account.is_admin else "accounts:users")
    return render(request, "accounts/user.html", context | {"form": form})


@role_required(Role.ADMIN)
@require_POST
def password_link(request: HttpRequest, pk: int) -> HttpResponse:
    return _show_password_link(request, get_object_or_404(User, pk=pk))


@role_required(Role.ADMIN)
@require_POST
def revoke_tokens(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(User, pk=pk)
    account.api_tokens.all().delete()
    messages.success(request, _("All tokens of %(username)s are revoked.") % {"username": account.username})
    return redirect("accounts:user", pk)


@role_required(Role.ADMIN)
@require_POST
def remove_second_factor(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(User, pk=pk)
    services.remove_second_factor(account)
    messages.success(request, _("The second factor of %(name)s is removed.") % {"name": account.username})
    return redirect("accounts:user", pk)


def _show_password_link(request: HttpRequest, account: User) -> HttpResponse:
    note = _("Send this link to %(name)s, who chooses a password there. It works once, for 24 hours, for anyone.")
    try:
        link = links.password_link(user=account, site_url=links.site_url(request))
        show_once(request, note % {"name": account.username}, link)
    except ValidationError as error:
        messages.error(request, error.message)
    return redirect("accounts:user", account.pk)
