import math

from django import template

register = template.Library()


@register.filter
def percent(share: float | None) -> str:
    """Rounds down, so that nothing short of certainty reads 100%."""
    if share is None:
        return "–"
    tenths = math.floor(share * 1000 + 1e-6)
    return f"{tenths / 10:g}%" if tenths > 990 else f"{tenths // 10}%"
