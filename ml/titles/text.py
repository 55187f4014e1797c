"""What barcodes and titles say about two listings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ml.titles.splitting import numbers, words
from ml.wording import stored

DIFFERENT_BARCODES = stored("different barcodes")


@dataclass(frozen=True)
class TextEvidence:
    same_gtin: bool
    conflicts: list[str]

    @property
    def reasons(self) -> list[str]:
        return [stored("same barcode")] * self.same_gtin + self.conflicts

    def as_json(self) -> dict[str, Any]:
        return {"text_reasons": self.reasons, "text_conflict": bool(self.conflicts), "same_gtin": self.same_gtin}


def compare(title_a: str, barcodes_a: Collection[str], title_b: str, barcodes_b: Collection[str]) -> TextEvidence:
    share_a_barcode = not set(barcodes_a).isdisjoint(barcodes_b)
    conflicts = [DIFFERENT_BARCODES] if barcodes_a and barcodes_b and not share_a_barcode else []
    conflicts += _amount_conflicts(title_a, title_b) or _number_conflicts(title_a, title_b)
    return TextEvidence(share_a_barcode, conflicts)


def differing_amounts(title_a: str, title_b: str) -> Iterator[tuple[str, str, str]]:
    """Each kind, with both titles' words for it. English units also tell 5 kg from 5 lb, and M from XL."""
    in_a, in_b = _amounts(title_a), _amounts(title_b)
    for kind in sorted(in_a.keys() & in_b.keys()):
        only_a, only_b = _unmatched(in_a[kind], in_b[kind]), _unmatched(in_b[kind], in_a[kind])
        if only_a and only_b:
            yield kind, only_a[0], only_b[0]


def _amount_conflicts(title_a: str, title_b: str) -> list[str]:
    return [
        stored("different {kind!s}: “{a}” and “{b}”", kind=kind, a=a, b=b)
        for kind, a, b in differing_amounts(title_a, title_b)
    ]


def _number_conflicts(title_a: str, title_b: str) -> list[str]:
    a, b = numbers(title_a), numbers(title_b)
    named = [next(iter(only)) for only in (a - b, b - a) if only]
    if len(named) == 2:
        return [stored("different numbers: “{a}” and “{b}”", a=named[0], b=named[1])]
    return [stored("only one title says “{number}”", number=number) for number in named]


def likeness(title_a: str, title_b: str) -> float:
    """The share of their words that two titles have in common."""
    a, b = words(title_a), words(title_b)
    return len(a & b) / max(len(a | b), 1)


def say_the_same(title_a: str, title_b: str) -> bool:
    """One may say more, but neither has a word in place of the other's, as two colours of a top do."""
    shorter, longer = sorted((words(title_a), words(title_b)), key=len)
    return shorter <= longer and len(shorter) >= len(longer) / 2


def are_alike(title_a: str, title_b: str) -> bool:
    """As two sellers' titles for one product are: no number against another, and half of the shorter's words."""
    a, b = words(title_a), words(title_b)
    in_a, in_b = numbers(title_a), numbers(title_b)
    return not (in_a - in_b and in_b - in_a) and len(a & b) >= min(len(a), len(b)) / 2


_UNITS: dict[str, dict[str, float]] = {
    "capacity": {"mb": 1e-3, "gb": 1, "tb": 1e3},
    "volume": {"ml": 1, "cl": 10, "dl": 100, "l|ltr|litres?|liters?": 1e3, r"fl\.? ?oz": 29.57, "gal|gallons?": 3785},
    "weight": {"mg": 1e-3, "g|grams?": 1, "kg": 1e3, "oz|ounces?": 28.35, "lbs?|pounds?": 453.6},
    "length": {
        "mm": 1,
        "cm": 10,
        "m|metres?|meters?": 1e3,
        r"inch|inches|in(?! \w)|\"|”|′′": 25.4,
        "ft|feet|foot": 304.8,
    },
    "power": {"w|watts?": 1, "kw": 1e3},
    "battery capacity": {"mah": 1, "ah": 1e3},
    "quantity": {"packs?|pk|pcs?|pieces?|count|ct|pairs?": 1},
}
_NUMBER = r"(?<![\w.,])(?:\d{1,6} ?x)?(\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9}(?:[.,]\d{1,3})?)"
_MEASURES = [
    (kind, factor, re.compile(rf"{_NUMBER}[ -]?(?:{spellings})(?!\w)"))
    for kind, units in _UNITS.items()
    for spellings, factor in units.items()
]
_MEASURES += [
    ("quantity", 1, re.compile(rf"\b(?:pack|set|box|case|lot) of {_NUMBER}")),
    ("quantity", 1, re.compile(r"(?<![\w.,])(\d{1,3}) ?x ?(?=\d[\d.,]* ?(?:ml|cl|l|g|kg|oz)\b)")),
    ("size", 1, re.compile(rf"\bsize:? {_NUMBER}")),
]
_LETTER_SIZE = re.compile(
    r"(?:\bsize:? |[,(/-] ?)(s|m|l|small|medium|large)(?= ?(?:[,)/]|- |$))"  # Only when set off from other words.
    r"|\b(x{1,3}[sl]|[2-5]xl)\b"
)
_SIZE_NAMES = {"small": "s", "medium": "m", "large": "l", "2xl": "xxl", "3xl": "xxxl"}
_ROUNDING = 0.03  # "16 oz" and "450 g" are one tin, as are "1 TB" and "1024 GB".

Amount = tuple[float | str, float, str]  # Its value, its unit's factor, and the words that gave it.


@lru_cache(maxsize=4096)
def _amounts(title: str) -> dict[str, list[Amount]]:
    title = " ".join(unicodedata.normalize("NFKC", title).lower().replace("×", "x").split())
    found: dict[str, list[Amount]] = defaultdict(list)
    for kind, factor, pattern in _MEASURES:
        for match in pattern.finditer(title):
            number = re.sub(r"(?<!^0),(?=\d{3})", "", match[1]).replace(",", ".")
            found[kind].append((float(number) * factor, factor, match[0].strip()))
    for match in _LETTER_SIZE.finditer(title):
        size = match[1] or match[2]
        found["size"].append((_SIZE_NAMES.get(size, size), 1, size.upper() if len(size) <= 4 else size))
    return dict(found)


def _unmatched(amounts: list[Amount], others: list[Amount]) -> list[str]:
    return [amount[2] for amount in amounts if not any(_is_equal(amount, other) for other in others)]


def _is_equal(a: Amount, b: Amount) -> bool:
    if isinstance(a[0], str) or isinstance(b[0], str) or a[1] == b[1]:
        return a[0] == b[0]
    return abs(a[0] - b[0]) <= _ROUNDING * max(a[0], b[0])
