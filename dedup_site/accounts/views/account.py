"""A user's own account."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from catalog.access import Role, role_required
from catalog.shown_once import show_once
from dedup_site.accounts import provider, services
from dedup_site.accounts.forms import ChangePasswordForm, OwnEmailForm, OwnPasswordForm, TokenForm, submit
from dedup_site.accounts.models import ApiToken, User


@role_required(*Role)
@require_http_methods(["GET", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    sent = request.POST.get("form")
    password_form = ChangePasswordForm(user, request.POST if sent == "password" else None)
    email_form = OwnEmailForm(user, request.POST if sent == "email" else None)
    connect_form = OwnPasswordForm(user, request.POST if sent == "connect" else None, auto_id="connect_%s")
    if password_form.is_valid():
        update_session_auth_hash(request, password_form.save())
        messages.success(request, _("Your password is changed, and you are signed out everywhere else."))
    elif email_form.is_valid():
        services.update_account(user=user, email=email_form.cleaned_data["email"])
        messages.success(request, _("Your email address is saved."))
    elif connect_form.is_valid():
        return provider.visit(request, connect=True)
    else:
        context = {
            "password_form": password_form,
            "email_form": settings.SENDS_EMAIL and email_form,
            "connect_form": connect_form,
            "provider": provider.name(),
        }
        return render(request, "accounts/account.html", context)
    return redirect("accounts:account")


@role_required(*Role)
@require_http_methods(["GET", "POST"])
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = TokenForm(user, request.POST or None)
    if issued := submit(form, services.issue_token, user=user):
        show_once(request, _("Here is your new token. Copy it now: it cannot be shown again."), issued[1])
        return redirect("accounts:tokens")
    return render(request, "accounts/tokens.html", {"form": form, "tokens": user.api_tokens.order_by("-pk")})


@role_required(*Role)
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(ApiToken, pk=pk, user=request.user)
    token.delete()
    messages.success(request, _("The token “%(name)s” is revoked.") % {"name": token.name})
    return redirect("accounts:tokens")
