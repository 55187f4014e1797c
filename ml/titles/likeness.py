"""How alike two titles are, by what is rare in their catalogue and by the titles around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ml.model.head import Floats
from ml.titles import variants
from ml.titles.census import Census
from ml.titles.splitting import is_unspaced
from ml.titles.terms import Hashes, Words, hashed, keys_of, terms_of, words_in

NEIGHBOURS = 24
PER_KEY = 100  # The most titles that an index gives for one key, oldest first.
SAYS_NOTHING = 3.0  # Nats, as in one word that every twentieth title has.

_READ_FOR_A_TITLE = 400  # About how many of an index's entries.
_RELATED, _CLOSE = 0.3, 0.4  # Cosines.
_OTHER_CIRCLE = 0.6  # The blended cosine below which a neighbour only shares the kind of goods.


@dataclass(frozen=True, slots=True)
class Title:
    text: str
    words: Words
    hashes: Hashes
    weights: Floats  # Of unit length.

    @classmethod
    def of(cls, text: str, census: Census) -> Title:
        terms = terms_of(words := words_in(text))
        hashes = np.fromiter(terms, np.int32, len(terms))
        weights = np.sqrt(np.fromiter(terms.values(), np.float32, len(terms))) * census.rarities(hashes)
        return cls(text, words, hashes, (weights / np.sqrt(weights @ weights)).astype(np.float32, copy=False))


class TitleMatch(NamedTuple):
    likeness: float = 0  # From 0 to 1.
    information: float = 0  # In the words that they share, in nats.
    swap: variants.Swap | None = None  # What makes them variants.
    is_reworded: bool = False  # Each has a word that the other lacks.
    is_unrelated: bool = False  # Each says much, in one script, and they share nothing.
    is_stock: bool = False  # Word for word one title, which still more listings have.


def probes(title: Title, census: Census) -> dict[int, int]:
    """The keys to look up, each with its worth. The neighbours are the titles whose keys add up to the most."""
    if information(title.words, census) <= SAYS_NOTHING:
        return {}
    keys = np.array(keys_of(title.words), np.int32)
    holders = census.holders(keys)
    holders[0] = 0  # A title's equals are always looked for.
    rarest = np.argsort(holders, kind="stable")
    chosen = keys[rarest[np.cumsum(holders[rarest]) <= _READ_FOR_A_TITLE]]
    return dict(zip(chosen.tolist(), (census.rarities(chosen) * 100).astype(int).tolist(), strict=True))


def among_neighbours(title: Title, neighbours: Sequence[Title], census: Census) -> list[TitleMatch]:
    """Each title is blended with those like it, so two wordings that a third one bridges come closer."""
    if not neighbours:
        return []
    cosines = _cosines([title, *neighbours])
    blend = cosines * (cosines > _RELATED)
    products = blend @ cosines @ blend
    own, blended = cosines[0, 1:], products[0, 1:] / np.sqrt(products[0, 0] * products.diagonal()[1:] + 1e-9)
    crowd = np.sort(own[blended < _OTHER_CIRCLE])[-3:].sum() / 3
    likenesses = (((own + 2 * blended) / 3 - crowd) / (1 - crowd)).clip(0, 1).tolist()

    swaps = [
        _swap(title, other) if likeness > _RELATED else None
        for other, likeness in zip(neighbours, likenesses, strict=True)
    ]
    equals = [other.words == title.words for other in neighbours]
    close = [
        swap for swap, cosine, is_equal in zip(swaps, own, equals, strict=True) if cosine > _CLOSE and not is_equal
    ]
    # One of a range: its neighbours differ from it as variants do, so the remaining ones are likely variants too.
    is_in_range = sum(map(bool, close)) >= max(2, len(close) / 3)
    return [
        _match(title, other, likeness, swap, census, is_in_range)._replace(is_stock=is_equal and sum(equals) > 1)
        for other, likeness, swap, is_equal in zip(neighbours, likenesses, swaps, equals, strict=True)
    ]


def between(a: Title, b: Title, census: Census) -> TitleMatch:
    """For two that are not neighbours."""
    likeness = min(float(_cosines([a, b])[0, 1]), 1)
    match = _match(a, b, likeness, _swap(a, b) if likeness > _RELATED else None, census, is_in_range=False)
    wordy = [[word for word in title.words if word.isalpha() and len(word) > 2] for title in (a, b)]
    scripts = {ord(max("".join(words), default=" ")) // 0x300 for words in wordy}
    return match._replace(is_unrelated=likeness < 0.03 and min(map(len, wordy)) >= 3 and len(scripts) == 1)


def information(words: Sequence[str], census: Census) -> float:
    distinct = set(words)
    shares = np.array([0.5 if is_unspaced(word) else 1 for word in distinct])
    return float(shares @ census.rarities(list(map(hashed, distinct))))


def _match(
    a: Title, b: Title, likeness: float, swap: variants.Swap | None, census: Census, is_in_range: bool
) -> TitleMatch:
    if likeness <= _RELATED:
        return TitleMatch(likeness)
    reworded = variants.swapped_words(a.words, b.words)
    ours, theirs = (
        set(title.words) - set(variants.only_in(title.words, other.words)) for title, other in [(a, b), (b, a)]
    )
    shared = max(information(list(ours), census), information(list(theirs), census))
    return TitleMatch(likeness, shared, swap or (reworded if is_in_range else None), bool(reworded))


def _swap(a: Title, b: Title) -> variants.Swap | None:
    return variants.swap_between(a.text, a.words, b.text, b.words)


def _cosines(titles: Sequence[Title]) -> Floats:
    terms, columns = np.unique(np.concatenate([title.hashes for title in titles]), return_inverse=True)
    vectors = np.zeros((len(titles), len(terms)), np.float32)
    rows = np.repeat(np.arange(len(titles)), [len(title.hashes) for title in titles])
    vectors[rows, columns] = np.concatenate([title.weights for title in titles])
    return vectors @ vectors.T
