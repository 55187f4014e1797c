from django import template

from catalog.retelling import retold

register = template.Library()


@register.filter("retold")
def retold_filter(english: object) -> str | list[str]:
    return [retold(each) for each in english] if isinstance(english, list) else retold(english)
