"""Single sign-on. allauth speaks OpenID Connect; this says whose account it is, and with which role."""

import hashlib
import logging
import re
from typing import Any, NoReturn

from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from catalog.access import Role
from dedup_site.accounts import services
from dedup_site.accounts.models import User
from dedup_site.audit.recording import on_the_providers_word

logger = logging.getLogger(__name__)

ID = "sso"


def name() -> str:
    """Empty if the site has no provider."""
    return settings.OIDC_NAME if settings.SOCIALACCOUNT_PROVIDERS else ""


def visit(request: HttpRequest, *, connect: bool = False) -> HttpResponse:
    """Sends the browser to the provider, to sign in or to connect the account that is signed in."""
    if not name():
        raise Http404
    process, back = AuthProcess.LOGIN, get_next_redirect_url(request)
    if connect:
        process, back = AuthProcess.CONNECT, reverse("accounts:account")
    address = get_adapter().get_provider(request, ID).redirect(request, process, back)["Location"]
    # The content policy would stop a form's redirect at another host.
    response = render(request, "accounts/to_provider.html", {"address": address, "provider": name()})
    response["Refresh"] = f"0; url={address}"
    return response


def role_in(claims: dict[str, Any]) -> Role | None:
    """The highest that the claim gives. A name with dots is also a path, as in `realm_access.roles`."""
    found: Any = claims
    for key in (
        [settings.OIDC_ROLE_CLAIM] if settings.OIDC_ROLE_CLAIM in claims else settings.OIDC_ROLE_CLAIM.split(".")
    ):
        found = found.get(key) if isinstance(found, dict) else None
    held = found if isinstance(found, list | dict) else [found]
    return next((role for role in reversed(Role) if any(value in held for value in settings.OIDC_ROLES[role])), None)


class Adapter(DefaultSocialAccountAdapter):
    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> User:
        # A subject is unique only at its issuer, and a site may move to another.
        identity = f"{_claims(sociallogin).get('iss')} {sociallogin.account.uid}"
        sociallogin.account.uid = hashlib.sha256(identity.encode()).hexdigest()
        return super().populate_user(request, sociallogin, data)

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        role = role_in(_claims(sociallogin))
        if not role:
            if sociallogin.is_existing:
                services.end_sessions_and_links(sociallogin.user)
            _refuse(request, _("%(provider)s gives you no role on this site. Ask its admin.") % {"provider": name()})
        try:
            with transaction.atomic(), on_the_providers_word():
                _admit(request, sociallogin, role)
        except services.WhichMerchant:
            _refuse(request, _("There is already a merchant of your name. Ask an admin to set up your account."))
        except ValidationError as error:
            _refuse(request, " ".join(error.messages))
        sociallogin.state["process"] = AuthProcess.LOGIN

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: Any = None,
        exception: Exception | None = None,
        extra_context: Any = None,
    ) -> None:
        cause = f"{exception}: {exception.__cause__}" if exception else request.GET.get("error", "unknown state")
        logger.warning("single sign-on failed", extra={"cause": cause})
        message = _("Signing in with %(provider)s did not succeed. Try again. The cause is in the server's log.")
        _refuse(request, message % {"provider": name()})


def _claims(login: SocialLogin) -> dict[str, Any]:
    """Some providers put roles only in the ID token, and others only in the user's details."""
    return login.account.extra_data.get("userinfo", {}) | login.account.extra_data.get("id_token", {})


def _admit(request: HttpRequest, login: SocialLogin, role: Role) -> None:
    connecting = request.user if login.state.get("process") == AuthProcess.CONNECT else None
    if not login.is_existing:
        user = connecting if isinstance(connecting, User) else _invited(login) or _new_account(login, role)
        # From now on, the provider alone says who gets in.
        user.set_unusable_password()
        services.remove_second_factor(user)
        login.connect(request, user)
    elif connecting and connecting != login.user:
        raise ValidationError(_("That identity already signs in as %(name)s.") % {"name": login.user.username})
    if not login.user.is_active:
        raise ValidationError(services.SUSPENDED)
    if login.user.role != role:
        services.update_account(user=login.user, role=role)


def _invited(login: SocialLogin) -> User | None:
    """An account that an admin made for this address. Once in use, its address is only its user's word."""
    unused = User.objects.filter(last_login=None, password__startswith=UNUSABLE_PASSWORD_PREFIX, socialaccount=None)
    verified = [address.email for address in login.email_addresses if address.verified]
    return unused.filter(email__iexact=verified[0]).order_by("pk").first() if verified else None


def _new_account(login: SocialLogin, role: Role) -> User:
    wanted = login.user.username or login.user.email or _claims(login)["sub"]
    username = re.sub(r"[^\w.@+-]", "-", wanted)[:150]
    # People can often choose their name at the provider, so it proves no right to an account here.
    if User.objects.filter(username__iexact=username).exists():
        message = _(
            "The account %(name)s exists. If it is yours, sign in with its password and connect it under Account."
        )
        raise ValidationError(message % {"name": username})
    return services.create_account(username=username, role=role, email=login.user.email)


def _refuse(request: HttpRequest, message: str) -> NoReturn:
    messages.error(request, message)
    raise ImmediateHttpResponse(redirect("home"))
