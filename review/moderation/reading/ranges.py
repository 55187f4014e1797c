"""One design in many models or sizes, such as a print on the cases of forty phones. It is asked as one card."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from django.db.models import QuerySet

from catalog.models import Product
from ml.titles.splitting import numbers, words
from review.matching.shared_photos import CROWD
from review.moderation.ledger.settling import touching
from review.moderation.models import CandidatePair, Kind

MOST_HOPS = 40


def is_range(titles: Collection[str]) -> bool:
    """Whether these titles name many models, and are not just other words for one thing."""
    by_numbers = Counter(frozenset(numbers(title).items()) for title in titles)
    return len(titles) >= CROWD and max(by_numbers.values()) <= len(titles) / 2 < len(set(map(words, titles)))


def range_around(start: Sequence[CandidatePair], free: QuerySet[CandidatePair], limit: int) -> list[CandidatePair]:
    """The open pairs of the range that `start` is part of, if any, whether their photos are one picture or not.

    A pair that may be true copies is left to a card of its own, so that one key does not clear it too.
    """
    titles: dict[int, str] = defaultdict(str)  # A listing may have just been deleted.

    def within_one_design(pairs: Sequence[CandidatePair]) -> list[CandidatePair]:
        titles.update(Product.objects.filter(pk__in=_listings_of(pairs) - titles.keys()).values_list("pk", "title"))
        return [
            pair
            for pair in pairs
            if pair.flagged and pair.low_photo_id and _share_a_name(titles[pair.low_id], titles[pair.high_id])
        ]

    if len(within_one_design(start)) <= len(start) / 2:
        return []
    found, reached, frontier = list(start), _listings_of(start), _listings_of(start)
    for _ in range(MOST_HOPS):
        near = free.filter(touching(frontier)).exclude(pk__in=[pair.pk for pair in found])
        found += (added := within_one_design(list(near[: limit - len(found)])))
        if not (frontier := _listings_of(added) - reached):
            break
        reached |= frontier
    if not is_range([titles[product] for product in reached]):
        return []
    return [pair for pair in found if not _may_be_one_model(pair, titles[pair.low_id], titles[pair.high_id])]


def _may_be_one_model(pair: CandidatePair, a: str, b: str) -> bool:
    """Within a shop, another word names another model, as "Pro" does. Another shop just has its own words."""
    if pair.kind == Kind.CROSS_MERCHANT or pair.evidence.get("same_gtin"):
        return numbers(a) == numbers(b)
    return words(a) == words(b)


def _share_a_name(*titles: str) -> bool:
    """A third will do, since a model's name may well be most of a title."""
    a, b = (words(title) - numbers(title).keys() for title in titles)
    return len(a & b) >= max(min(len(a), len(b)) / 3, 1)


def _listings_of(pairs: Iterable[CandidatePair]) -> set[int]:
    return {product for pair in pairs for product in pair.products}
