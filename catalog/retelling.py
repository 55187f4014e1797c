"""Puts stored English into the reader's language, by finding the wordings that it was made from."""

import gettext
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from string import Formatter
from typing import NamedTuple

from django.conf import settings
from django.utils import translation

from ml.wording import stored

_FIELD = re.compile(r"\{(\w+)[^}]*\}")
_SEPARATOR = re.compile(r"[;,:.] ")
_MOST_SEPARATORS = 120  # Enough for a fault in each photo of a listing. It bounds the search.
_LISTS = {"; ": stored("{first!s}; {rest!s}"), ", ": stored("{first!s}, {rest!s}"), " ": stored("{first!s} {rest!s}")}
_BETWEEN_ITEMS = re.compile(r"; |, |(?<=\.) ")
_MOST_GAPS_IN_AN_ITEM = 6


class _Reading(NamedTuple):
    unexplained: int  # Characters that were taken over as they are.
    text: str


class _Wording(NamedTuple):
    pattern: re.Pattern[str]
    nested: frozenset[str]
    translated: str

    def filled(self, parts: dict[str, _Reading]) -> str:
        return _FIELD.sub(lambda field: parts[field[1]].text, self.translated)


def retold(english: object) -> str:
    """Text that no wording explains in full, such as a library's error, stays as it is."""
    text, language = str(english), translation.get_language()
    if language in (None, settings.LANGUAGE_CODE) or len(_SEPARATOR.findall(text)) > _MOST_SEPARATORS:
        return text
    reading = _best_reading(text, language)
    return reading.text if reading else text


@lru_cache(maxsize=4096)
def _best_reading(text: str, language: str) -> _Reading | None:
    """A field for a name could take in a whole sentence, so the reading that explains the most wins."""
    return min(_readings(text, language), default=None)


def _readings(text: str, language: str) -> Iterator[_Reading]:
    for wording, fields in _splits(text, language):
        parts = [
            (name, _best_reading(part, language) if name in wording.nested else _Reading(len(part), part))
            for name, part in fields.items()
        ]
        known = {name: reading for name, reading in parts if reading}
        if len(known) == len(parts):
            yield _Reading(sum(part.unexplained for part in known.values()), wording.filled(known))


def _splits(text: str, language: str) -> Iterator[tuple[_Wording, dict[str, str]]]:
    for wording in _wordings(language):
        if found := wording.pattern.fullmatch(text):
            yield wording, found.groupdict()
    for gap in islice(_BETWEEN_ITEMS.finditer(text), _MOST_GAPS_IN_AN_ITEM + 1):
        yield _wording(_LISTS[gap[0]], language), {"first": text[: gap.start()], "rest": text[gap.end() :]}


@cache
def _catalogue(language: str) -> dict[str, str]:
    found = gettext.translation("stored", settings.LOCALE_PATHS[0], [translation.to_locale(language)])
    return found._catalog  # type: ignore[attr-defined]  # The module has no public way to list it.


@cache
def _wordings(language: str) -> list[_Wording]:
    return [_wording(english, language) for english in _catalogue(language).keys() - {"", *_LISTS.values()}]


@cache
def _wording(english: str, language: str) -> _Wording:
    pattern, nested = "", set()
    for words, name, number_format, conversion in Formatter().parse(english):
        # Its writer may have capitalised it.
        pattern += re.escape(words) if pattern else f"(?i:{re.escape(words[:1])}){re.escape(words[1:])}"
        if name:
            pattern += rf"(?P<{name}>[\d.,]+%?)" if number_format else f"(?P<{name}>.*?)"
        if name and conversion:
            nested.add(name)
    return _Wording(re.compile(pattern, re.DOTALL), frozenset(nested), _catalogue(language)[english])
