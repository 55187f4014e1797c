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
MAIN: list[tuple[str, str, tuple[Role, ...]]] = [
    ("Queue", "review:queue", STAFF),
    ("Groups", "review:groups", STAFF),
    ("Appeals", "review:appeals", STAFF),
    ("Blocklist", "review:blocklist", STAFF),
    ("History", "review:history", STAFF),
    ("Search", "review:photo-search", STAFF),
    ("Dashboard", "review:dashboard", STAFF),
    ("Listings", "catalog:products", EVERYONE),
    ("Imports", "catalog:imports", (*MERCHANT, *ADMIN)),
]
ADMIN_MENU: list[tuple[StrOrPromise, str, tuple[Role, ...]]] = [
    ("Training", "review:training", ADMIN),
    ("Policy and rules", "review:policy", ADMIN),
    ("Users", "accounts:users", ADMIN),
    ("Merchants", "accounts:merchants", ADMIN),
    (_("Webhooks"), "review:webhooks", ADMIN),
    (_("Audit log"), "audit:log", ADMIN),
    ("Status", "status", ADMIN),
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
