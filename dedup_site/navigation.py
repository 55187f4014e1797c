"""The links at the top of every page."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog import access
from catalog.access import Role, has_role

EVERYONE = tuple(Role)
MERCHANT = (Role.MERCHANT,)
STAFF = access.STAFF
ADMIN = (Role.ADMIN,)

# (label, URL name, roles)
MAIN: list[tuple[StrOrPromise, str, tuple[Role, ...]]] = [
    (_("Queue"), "review:queue", STAFF),
    (_("Groups"), "review:groups", STAFF),
    (_("Appeals"), "review:appeals", STAFF),
    (_("Blocklist"), "review:blocklist", STAFF),
    (_("History"), "review:history", STAFF),
    (_("Search"), "review:photo-search", STAFF),
    (_("Dashboard"), "review:dashboard", STAFF),
    (_("Listings"), "catalog:products", EVERYONE),
    (_("Imports"), "catalog:imports", (*MERCHANT, *ADMIN)),
]
ADMIN_MENU: list[tuple[StrOrPromise, str, tuple[Role, ...]]] = [
    (_("Training"), "review:training", ADMIN),
    (_("Policy and rules"), "review:policy", ADMIN),
    (_("Users"), "accounts:users", ADMIN),
    (_("Merchants"), "accounts:merchants", ADMIN),
    (_("Webhooks"), "review:webhooks", ADMIN),
    (_("Audit log"), "audit:log", ADMIN),
    (_("Status"), "status", ADMIN),
]


@dataclass
class Link:
    label: str
    url: str
    current: bool = False


def navigation(request: HttpRequest) -> dict[str, object]:
    # Lazy, because most responses are fragments with no header.
    return {"navigation": SimpleLazyObject(lambda: _menus(request))}


def _menus(request: HttpRequest) -> dict[str, list[Link]]:
    user = getattr(request, "user", None)
    menus = {
        name: [Link(str(label), reverse(view)) for label, view, roles in entries if has_role(user, *roles)]
        for name, entries in (("main", MAIN), ("admin", ADMIN_MENU))
    }
    parents = [link for links in menus.values() for link in links if request.path.startswith(link.url)]
    if parents:
        max(parents, key=lambda link: len(link.url)).current = True
    return menus
