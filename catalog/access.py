"""Roles, and the checks that pages and API views use to demand them."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, cast

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_htmx.middleware import HtmxDetails
from rest_framework.permissions import BasePermission

if TYPE_CHECKING:
    from rest_framework.request import Request
    from rest_framework.views import APIView


class Role(models.TextChoices):
    MERCHANT = "merchant", _("Merchant")
    MODERATOR = "moderator", _("Moderator")
    ADMIN = "admin", pgettext_lazy("role", "Admin")


STAFF = (Role.MODERATOR, Role.ADMIN)


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def has_role(user: object, *roles: Role) -> bool:
    return getattr(user, "role", None) in roles


def role_required[View: Callable[..., HttpResponseBase]](*roles: Role) -> Callable[[View], View]:
    """Sends visitors to the sign-in page, and answers 403 to other roles."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return _ask_to_sign_in(request)
            if not has_role(request.user, *roles):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return cast(View, guarded)

    return decorate


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        # A redirect would put the sign-in page inside a fragment; reloading leads to it and back.
        return HttpResponse(status=401, headers={"HX-Refresh": "true"})
    return redirect(reverse(settings.LOGIN_URL, query={"next": request.get_full_path()}))


class RolePermission(BasePermission):
    roles: ClassVar[tuple[Role, ...]]
    message = _("Your role may not do this.")

    def has_permission(self, request: Request, view: APIView) -> bool:
        return has_role(request.user, *self.roles)


class IsMerchant(RolePermission):
    roles = (Role.MERCHANT,)


class IsStaff(RolePermission):
    roles = STAFF


class IsAdmin(RolePermission):
    roles = (Role.ADMIN,)
