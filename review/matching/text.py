"""What barcodes and titles say about two listings."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

GTIN_LENGTHS = (8, 12, 13, 14)
_DUMMY_DIGITS = "1234567890123"
_IN_STORE_PREFIXES = ("02", "04", "2")  # GS1 leaves these to each shop, so they are unique only there.


@dataclass(frozen=True)
class TextEvidence:
    same_gtin: bool
    conflicts: list[str]

    @property
    def reasons(self) -> list[str]:
        return ["same barcode"] * self.same_gtin + self.conflicts


def compare(title_a: str, gtin_a: str, title_b: str, gtin_b: str) -> TextEvidence:
    code_a, code_b = canonical_gtin(gtin_a), canonical_gtin(gtin_b)
    conflicts = ["different barcodes"] if code_a and code_b and code_a != code_b else []
    in_a, in_b = _amounts(title_a), _amounts(title_b)
    for kind in sorted(in_a.keys() & in_b.keys()):
        only_a, only_b = _unmatched(in_a[kind], in_b[kind]), _unmatched(in_b[kind], in_a[kind])
        if only_a and only_b:  # One title may simply say more than the other.
            conflicts.append(f"different {kind}: “{only_a[0]}” and “{only_b[0]}”")
    return TextEvidence(bool(code_a) and code_a == code_b, conflicts)


def likeness(title_a: str, title_b: str) -> float:
    """The share of their words that two titles have in common."""
    a, b = _words(title_a), _words(title_b)
    return len(a & b) / max(len(a | b), 1)


@lru_cache(maxsize=4096)
def _words(title: str) -> set[str]:
    return set(re.findall(r"\w+", title.casefold()))


def canonical_gtin(text: str) -> str | None:
    """The 14-digit form, if this is a barcode that names one product worldwide."""
    if len(text) not in GTIN_LENGTHS or not (text.isascii() and text.isdigit()):
        return None
    code = text.zfill(14)
    if sum(int(digit) * (1 if place % 2 else 3) for place, digit in enumerate(code)) % 10:
        return None
    body = code[:-1].lstrip("0")
    is_dummy = len(set(body)) <= 1 or _DUMMY_DIGITS.startswith(body)
    return None if is_dummy or code[1:].startswith(_IN_STORE_PREFIXES) else code


def gtin_spellings(text: str) -> list[str]:
    """One product's UPC, EAN and GTIN-14 differ only in leading zeros."""
    code = canonical_gtin(text)
    return [code[-length:] for length in GTIN_LENGTHS if not code[:-length].strip("0")] if code else []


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
