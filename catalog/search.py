"""Finds listings by the beginnings of the words in their title, SKU and barcode."""

from typing import Any

from django.contrib.postgres.search import SearchQuery, SearchVectorField
from django.db import connection
from django.db.models import F, Func, Q, QuerySet, TextField, Value

from catalog.feeds import values


class Words(Func):
    """Splits on anything but letters and digits. Chinese and Japanese have no spaces, so each character is a word."""

    template = (
        "to_tsvector('simple', regexp_replace(regexp_replace(lower(%(expressions)s), '\\W|_', ' ', 'g'),"
        " '[\\u3040-\\u9fff]', ' \\& ', 'g'))"
    )
    arg_joiner = " || ' ' || "
    output_field = SearchVectorField()


class Plain(Func):
    """In lower case and without accents, so that "cafe" finds "Café". Composed again, for Korean and Japanese."""

    template = (
        "replace(replace(replace(translate(lower(normalize(regexp_replace(normalize(%(expressions)s, NFD),"
        " '[\\u0300-\\u036f]', '', 'g'), NFC)), 'øłđıς', 'oldiσ'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe')"
    )
    arg_joiner = " || ' ' || "
    output_field = TextField()


class _Beginnings(SearchQuery):
    # Hidden from the planner, which would answer a very common word by splitting the words of every row.
    template = "(SELECT %(function)s(%(expressions)s))"


LISTING_WORDS = Words(Plain("title", "sku", "gtin"))
LATEST, LATEST_PAGES = 2000, 20  # The listings that are sifted first: whichever is more.
WIDENING = 10
CANDIDATE_PAGES = 8
MOST_WORDS = 20


def words_of(text: str, *, plain: bool = False) -> list[str]:
    """Postgres splits them, as it does a listing's: Python has other ideas of letters and of lower case."""
    split = Words.template % {"expressions": Plain.template % {"expressions": "%s"} if plain else "%s"}
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT tsvector_to_array({split})", [values.text(text)[:500]])
        return list(cursor.fetchone()[0][:MOST_WORDS])


def words_query(words: list[str]) -> SearchQuery:
    """Matches `Words` that hold the beginning of each."""
    return _Beginnings(" & ".join(f"{word}:*" for word in words), config="simple", search_type="raw")


def newest(products: QuerySet[Any], *, count: int, before: int | None = None, text: str = "") -> list[Any]:
    """The newest `count` products under the id `before` that have every word of `text`."""
    products = products.order_by("-pk").filter(pk__lt=before) if before else products.order_by("-pk")
    if not text.strip():
        return list(products[:count])
    if not (words := words_of(text, plain=True)):
        return []
    # The planner cannot tell a common word from a rare one, and the best plan for each is the worst for the other.
    # A common word fills the page from the latest listings, and the very latest show whether it will.
    ids, latest = products.values_list("pk", flat=True), max(LATEST, count * LATEST_PAGES)
    found, is_final = _among_latest(ids, latest, words, count)
    if not is_final and len(found) >= count / WIDENING:
        found, is_final = _among_latest(ids, latest * WIDENING, words, count)
    if not is_final:
        # For any other word, an order that no index has makes the planner start from the index of words.
        indexed = ids.alias(words=LISTING_WORDS).filter(words=words_query(words))
        found = list(indexed.order_by((F("pk") + 0).desc())[:count])
    return list(products.filter(pk__in=found))


def _among_latest(ids: QuerySet[Any, int], latest: int, words: list[str], count: int) -> tuple[list[int], bool]:
    """The first matches, and whether they are the whole answer. Letters are sifted ten times as fast as words."""
    older, most = ids[latest:].first(), count * CANDIDATE_PAGES
    recent = ids.filter(pk__gt=older or 0).alias(letters=Plain("title", "sku", "gtin"))
    sifted = list(recent.filter(*(Q(letters__contains=word) for word in words))[:most])
    # The empty value keeps the index of words out of this.
    tested = ids.filter(pk__in=sifted).alias(words=Words(Plain("title", "sku", "gtin", Value(""))))
    found = list(tested.filter(words=words_query(words))[:count])
    return found, len(found) == count or (older is None and len(sifted) < most)
