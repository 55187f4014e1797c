"""Writes entries, with whoever is behind the running request, command or task."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from allauth.core import context
from celery import current_task
from django.db.models import Model
from django.db.models.signals import pre_save

from dedup_site.accounts.lockout import client_address
from dedup_site.audit.models import Action, Entry, Via

_is_providers_word = ContextVar("is_providers_word", default=False)


@contextmanager
def on_the_providers_word() -> Iterator[None]:
    with _is_providers_word.set(True):
        yield


def entry(
    action: Action,
    subject: object = "",
    subject_id: int | None = None,
    *,
    merchants: Iterable[int | None] = (),
    by: Any = ...,
    **details: object,
) -> Entry:
    """An unsaved entry. `by` is for a row that names its own author, or None: the site, whoever's request it is in."""
    made = Entry(action=action, subject=str(subject), subject_id=subject_id, details=details)
    made.merchants = [merchant for merchant in merchants if merchant]
    request = context.request if by is not None else None
    if request is None:
        made.via = Via.SITE if current_task or by is None else Via.COMMAND
    else:
        token = getattr(request, "auth", None)  # DRF leaves it, and the user, on Django's request.
        made.via = Via.PROVIDER if _is_providers_word.get() else Via.TOKEN if token else Via.BROWSER
        made.token, made.address = f"{token.name} (…{token.hint})" if token else "", client_address(request)
    actor = getattr(request, "user", None) if by is ... else by
    if actor and actor.is_authenticated:
        made.actor, made.actor_id = actor.get_username(), actor.pk
    return made


def record(*arguments: Any, **options: Any) -> None:
    entry(*arguments, **options).save()


def watch(model: type[Model], fields: Sequence[str]) -> None:
    """Lets a `post_save` receiver ask `changes` what became of these fields."""

    def compare(instance: Any, update_fields: frozenset[str] | None, **_: Any) -> None:
        saved = [name for name in fields if update_fields is None or name in update_fields]
        old = model._default_manager.filter(pk=instance.pk).values(*saved).first() if instance.pk and saved else None
        instance.audited_changes = {
            name: {"from": was, "to": getattr(instance, name)}
            for name, was in (old or {}).items()
            if was != getattr(instance, name)
        }

    pre_save.connect(compare, model, weak=False)


def changes(instance: Any) -> dict[str, Any]:
    return instance.audited_changes
