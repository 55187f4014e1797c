import math
from collections.abc import Iterable

from django import template

from review.moderation.models import Match

register = template.Library()


@register.filter
def match_label(kind: str) -> str:
    return str(Match(kind).label)


@register.filter
def beyond_the_kind(reasons: Iterable[str] | None) -> list[str]:
    """Without the words that the match's label has already said."""
    return [rest for reason in reasons or () if (rest := reason.removeprefix("same photo").removeprefix(", "))]


@register.filter
def percent(share: float | None) -> str:
    """Rounds down, so that nothing short of certainty reads 100%."""
    if share is None:
        return "–"
    tenths = math.floor(share * 1000 + 1e-6)
    return f"{tenths / 10:g}%" if tenths > 990 else f"{tenths // 10}%"
