"""Fits allauth's sign-in stages and its second factor to this site."""

from typing import Any

from allauth.account import views as account_views
from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.authentication import get_authentication_records
from allauth.mfa.base import views as base_views
from allauth.mfa.recovery_codes import views as code_views
from allauth.mfa.totp import views as totp_views
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.generic import RedirectView

from catalog.access import Role, is_htmx, role_required
from dedup_site.accounts.lockout import client_address
from dedup_site.api.errors import error_body

PROVIDER_SESSION_SECONDS = 12 * 3600  # The provider is asked about a user only when they sign in.
ON_THE_WAY_TO_SETTING_UP = {
    "mfa_activate_totp",
    "account_reauthenticate",
    "sign-out",
    "choose-language",
    "script-words",
}


class Adapter(DefaultAccountAdapter):
    def get_client_ip(self, request: HttpRequest) -> str | None:
        return client_address(request)

    def login(self, request: HttpRequest, user: Any) -> None:
        super().login(request, user)
        if _came_from_provider(request):
            request.session.set_expiry(PROVIDER_SESSION_SECONDS)

    def add_message(
        self, request: HttpRequest, level: int, message_template: Any = None, *args: Any, **kw: Any
    ) -> None:
        if not str(message_template).startswith("account/messages/logged_"):  # The page shows who is signed in.
            super().add_message(request, level, message_template, *args, **kw)


class DemandSecondFactor(MiddlewareMixin):
    """Keeps a session of a role that must have a second factor from all but setting one up."""

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        user: Any = request.user
        if not settings.SECOND_FACTOR_ROLES or getattr(user, "role", None) not in settings.SECOND_FACTOR_ROLES:
            return None
        page = request.resolver_match and request.resolver_match.url_name
        if page in ON_THE_WAY_TO_SETTING_UP or _came_from_provider(request) or user.has_second_factor:
            return None
        if request.path.startswith("/api/v1/"):
            return JsonResponse(error_body("second_factor", _("Set up a second factor first.")), status=403)
        if is_htmx(request):
            return HttpResponse(status=403, headers={"HX-Refresh": "true"})
        return redirect("mfa_activate_totp")


def _came_from_provider(request: HttpRequest) -> bool:
    return any(record["method"] == "socialaccount" for record in get_authentication_records(request, request.user))


def _page(route: str, view_class: Any, template: str, name: str) -> URLPattern:
    view = view_class.as_view(template_name=f"accounts/{template}")

    @role_required(*Role)
    @never_cache
    def page(request: Any) -> HttpResponse:
        return view(request) if request.user.has_usable_password() else redirect("accounts:account")

    return path(route, page, name=name)


# allauth looks these names up.
urlpatterns = [
    path(
        "sign-in/code/",
        base_views.AuthenticateView.as_view(template_name="accounts/code.html"),
        name="mfa_authenticate",
    ),
    path(
        "account/factor/", role_required(*Role)(RedirectView.as_view(pattern_name="accounts:account")), name="mfa_index"
    ),
    _page("account/confirm/", account_views.ReauthenticateView, "confirm.html", "account_reauthenticate"),
    _page("account/confirm/code/", base_views.ReauthenticateView, "confirm.html", "mfa_reauthenticate"),
    _page("account/factor/on/", totp_views.ActivateTOTPView, "factor_on.html", "mfa_activate_totp"),
    _page("account/factor/off/", totp_views.DeactivateTOTPView, "factor_off.html", "mfa_deactivate_totp"),
    _page("account/factor/codes/", code_views.ViewRecoveryCodesView, "recovery_codes.html", "mfa_view_recovery_codes"),
    _page(
        "account/factor/codes/new/",
        code_views.GenerateRecoveryCodesView,
        "new_codes.html",
        "mfa_generate_recovery_codes",
    ),
]
