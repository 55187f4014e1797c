from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.core.mail import EmailMessage
from django.utils import translation


def letters(people: Iterable[Any], compose: Callable[[], tuple[str, str]]) -> list[EmailMessage]:
    """One for each language that the accounts use. `compose` gives the subject and the text."""
    addresses = defaultdict(set)
    for person in people:
        if person and person.is_active and person.email:
            addresses[person.language].add(person.email)
    written = []
    for language, recipients in addresses.items():
        with translation.override(language):
            written.append(EmailMessage(*compose(), to=sorted(recipients)))
    return written
