"""An action's effect in words, with the promise that its form sends back."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from catalog.models import Product
from review.moderation.errors import Refusal
from review.moderation.ledger.effects import Effect, rehearse

MOST_NAMED = 3
LONGEST_TITLE = 40


@dataclass(frozen=True)
class Statement:
    text: str
    promise: str = ""
    changes_display: bool = False


def state(
    lead: StrOrPromise, effect: Effect, choice: object = None, names: Mapping[int, str] | None = None
) -> Statement:
    """choice: what the form must hold for this to be its effect. names: of the listings that the page labels."""
    parts = []
    if effect.hides:
        parts.append(_("hides %(listings)s") % {"listings": _named(effect.hides, names or {})})
    if effect.shows:
        parts.append(_("puts %(listings)s back on display") % {"listings": _named(effect.shows, names or {})})
    promise = f"{_digest(choice)}:{','.join(map(str, sorted(effect.hides)))}"
    does = _(", and ").join(parts) or _("hides nothing")
    return Statement(_("%(action)s %(effect)s.") % {"action": lead, "effect": does}, promise, bool(parts))


def rehearsed(lead: StrOrPromise, action: Callable[[], object], choice: object) -> Statement:
    try:
        return state(lead, rehearse(action), choice)
    except Refusal as refusal:
        return Statement(str(refusal))


def promised(promises: Iterable[str], choice: object) -> set[int] | None:
    """The listings that the page said this choice would hide. None if it had not caught up with the choice."""
    for promise in promises:
        digest, _colon, ids = promise.partition(":")
        if digest == _digest(choice):
            return {int(pk) for pk in ids.split(",") if pk.isdecimal() and len(pk) < 19}
    return None


def _digest(choice: object) -> str:
    return hashlib.blake2b(repr(choice).encode(), digest_size=8).hexdigest()


def _named(product_ids: Collection[int], names: Mapping[int, str]) -> str:
    if len(product_ids) > MOST_NAMED:
        return _("%(count)s listings") % {"count": f"{len(product_ids):,}"}
    others = Product.objects.filter(pk__in=set(product_ids) - names.keys()).select_related("merchant").order_by("pk")
    labels = sorted(names[pk] for pk in product_ids if pk in names)
    for each in others:
        title = Truncator(each.title).chars(LONGEST_TITLE)
        labels.append(
            _("“%(title)s” (%(sku)s, %(merchant)s)") % {"title": title, "sku": each.sku, "merchant": each.merchant}
        )
    return _(" and ").join(labels)
