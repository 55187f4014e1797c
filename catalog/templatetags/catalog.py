from typing import Any

from django import template

from catalog.samples import site_is_empty

register = template.Library()


@register.inclusion_tag("catalog/_first_steps.html", takes_context=True)
def first_steps(context: template.Context) -> dict[str, Any]:
    """What to do next for a user who sees no listings. An empty site also offers the sample catalogue."""
    return {"site_is_empty": site_is_empty(), "user": context["user"], "csrf_token": context["csrf_token"]}
