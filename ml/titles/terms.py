"""Turns a title into numbers: terms by which it is compared, and keys by which it is found."""

import unicodedata
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ml.titles.splitting import is_unspaced, pieces, word_in

Hashes = NDArray[np.int32]
Words = tuple[str, ...]

_GRAM_LENGTHS = (3, 4, 5)
_MOST_WORDS = 64
_HALF_WEIGHT_AT = 12  # Words. A seller names the product first, and heaps up search words after it.


def words_in(title: str) -> Words:
    """In order, in small letters and without accents."""
    return tuple(filter(None, map(_plain, pieces(unicodedata.normalize("NFKC", title)))))[:_MOST_WORDS]


def terms_of(words: Words) -> dict[int, float]:
    """Words and their runs of letters, which share each word's weight however long it is.

    A number counts again with each word beside it, as in "HK 900" and "100 ml", and so counts most.
    """
    terms: dict[int, float] = {}
    for at in reversed(range(len(words))):  # The first use of a term decides.
        word, weight = words[at], 1 / (1 + at / _HALF_WEIGHT_AT)
        hashes, share = _spelling(word)
        terms.update(dict.fromkeys(hashes, share * weight))
        if at and (_is_bound(word) or _is_bound(words[at - 1])):
            terms[hashed(words[at - 1] + word)] = weight / 2
    return terms


def keys_of(words: Words) -> list[int]:
    """All words together, then each, and each two neighbours: in a large catalogue no single word may be rare."""
    whole = ["=" + " ".join(sorted(set(words)))] if words else []
    neighbours = (f"{a} {b}" if a < b else f"{b} {a}" for a, b in pairwise(words))
    return list(dict.fromkeys(map(hashed, [*whole, *words, *neighbours])))


def hashed(term: str) -> int:
    return crc32(term.encode()) >> 1


@lru_cache(maxsize=2**16)
def _plain(piece: str) -> str:
    """Only Latin letters lose their marks, which sellers often leave out."""
    bare = unicodedata.normalize("NFKD", word := word_in(piece)).encode("ascii", "ignore").decode()
    return bare if len(bare) == len(word) else word


@lru_cache(maxsize=2**15)
def _spelling(word: str) -> tuple[list[int], float]:
    if _is_bound(word):
        return [hashed(word)], 0.5 if is_unspaced(word) else 1
    padded = f"<{word}>"
    grams = {padded[at : at + length] for length in _GRAM_LENGTHS for at in range(len(padded) - length + 1)}
    return [hashed(word), *(hashed(f"~{gram}") for gram in grams)], 1 / (len(grams) + 1)


@lru_cache(maxsize=2**16)
def _is_bound(word: str) -> bool:
    """Whether it means little without its neighbours."""
    return word[0].isdigit() or is_unspaced(word)
