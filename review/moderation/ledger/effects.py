"""What an action does to the display, as seen while it runs."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from review.moderation.errors import Refusal
from review.moderation.ledger.locking import moderation_lock


@dataclass
class Effect:
    """Listings that go off display, and those that come back."""

    hides: set[int] = field(default_factory=set)
    shows: set[int] = field(default_factory=set)


_watched: ContextVar[Effect | None] = ContextVar("effect", default=None)


def note(*, was_hidden: set[int], is_hidden: set[int]) -> None:
    if effect := _watched.get():
        hidden, shown = is_hidden - was_hidden, was_hidden - is_hidden
        effect.hides, effect.shows = (
            (effect.hides - shown) | (hidden - effect.shows),
            ((effect.shows - hidden) | (shown - effect.hides)),
        )


@contextmanager
def watching() -> Iterator[Effect]:
    token = _watched.set(effect := Effect())
    try:
        with moderation_lock():
            yield effect
    finally:
        _watched.reset(token)


def rehearse(action: Callable[[], object]) -> Effect:
    """Carries the action out and rolls it back. Call it outside the moderation lock."""
    with transaction.atomic():
        with watching() as effect:
            action()
        transaction.set_rollback(True)
    return effect


@contextmanager
def hiding_at_most(promised: Collection[int] | None) -> Iterator[None]:
    """Saves nothing if the action hides a listing that its page did not name."""
    with watching() as effect:
        yield
        if promised is not None and not effect.hides.issubset(promised):
            message = _("That would now hide other listings than the page said, since something changed. Look again.")
            raise Refusal(message, code="effect_changed")
