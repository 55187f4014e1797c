"""Splits a title into its words and numbers, in any script."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

_UNSPACED = "\u3040-\u9fff"  # Chinese and Japanese have no spaces, so each character is a word.
_NUMERALS = "〇零一二两兩三四五六七八九十百千万萬半壹贰貳叁參肆伍陆陸柒捌玖拾¼-¾⅐-ↂ①-⒛"
_NUMBER = rf"\d+(?:[.,]\d+)*|[{_NUMERALS}]+|\b(?:II|III|IV|VI|VII|VIII|IX)\b"
_PIECE = re.compile(rf"{_NUMBER}|[{_UNSPACED}]|[^\W\d_{_UNSPACED}{_NUMERALS}]+|.", re.DOTALL)
_SPELLED = "two three four five six seven eight nine ten eleven twelve"
_SPELLED_NUMBERS = {word: str(value) for value, word in enumerate(_SPELLED.split(), 2)}


def pieces(title: str) -> list[str]:
    """Words, numbers, and each character between them. Joined, they are the title."""
    return _PIECE.findall(title)


def is_unspaced(word: str) -> bool:
    return _UNSPACED[0] <= word[0] <= _UNSPACED[-1]


def number_in(piece: str) -> str | None:
    """In one spelling, whatever its digits and its decimal mark."""
    if not re.fullmatch(_NUMBER, piece):
        return _SPELLED_NUMBERS.get(piece.lower())
    plain = unicodedata.normalize("NFKC", piece).replace(",", ".")
    return "".join(str(unicodedata.decimal(character, character)) for character in plain)


def word_in(piece: str) -> str:
    """Empty for spaces and punctuation."""
    return number_in(piece) or (unicodedata.normalize("NFKC", piece).casefold() if piece.isalnum() else "")


@lru_cache(maxsize=4096)
def numbers(title: str) -> Counter[str]:
    return Counter(filter(None, map(number_in, pieces(title))))


@lru_cache(maxsize=4096)
def words(title: str) -> frozenset[str]:
    return frozenset(filter(None, map(word_in, pieces(title))))
