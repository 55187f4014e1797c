"""Which barcodes name one product worldwide, and their one spelling. Nothing here touches the database.

`Product.gtin` is the first barcode as the merchant wrote it, valid or not, and is only for showing. To compare
listings, use `Product.barcodes`: the sorted `canonical` codes of the product and of all its variants. Two listings
share a barcode if those lists overlap, and have different ones if neither is empty and they do not. It is indexed:

    Product.objects.live().filter(barcodes__overlap=product.barcodes).exclude(pk=product.pk)

In SQL that is `barcodes && %s::text[]`, or `barcodes @> ARRAY[code]` for one code. The index has no order, so put
`OFFSET 0` under an `ORDER BY id LIMIT n`, or the planner may walk the whole table. A change of `barcodes` is a new
`photo_revision`, and sends `photos_added`.
"""

import re
from collections.abc import Iterable

MAX_BARCODES = 2048  # Of one product: as many as Shopify allows it variants.
_DUMMY_DIGITS = "1234567890123"
# In 13 digits. GS1 leaves these to each shop or to coupons. The last two are 8-digit codes that start with 0 or 2.
_LOCAL_PREFIXES = ("02", "04", "2", "98", "99", "000000", "000002")


def canonical(text: str) -> str | None:
    """The 14-digit form of a GTIN, EAN, UPC-A, UPC-E or ISBN. None if it is invalid, a dummy or a shop's own."""
    digits = re.sub("[ -]", "", text).upper()
    if not re.fullmatch(r"\d{8}|\d{9}[\dX]|\d{11,14}", digits, re.ASCII) or _is_dummy(digits):
        return None
    if len(digits) == 10:
        digits = _from_isbn_10(digits)
    elif len(digits) == 8 and digits[0] == "0":
        digits = _from_upc_e(digits)
    code = digits.zfill(14)  # Which also mends a UPC whose leading zero a spreadsheet dropped.
    return code if code[-1] == _check_digit(code[:-1]) and not code[1:].startswith(_LOCAL_PREFIXES) else None


def all_canonical(texts: Iterable[str]) -> list[str]:
    """As `Product.barcodes` holds them."""
    return sorted({code for text in texts if (code := canonical(text))})[:MAX_BARCODES]


def _is_dummy(digits: str) -> bool:
    body = digits[:-1].lstrip("0")
    return len(set(body)) <= 1 or _DUMMY_DIGITS.startswith(body)


def _check_digit(body: str) -> str:
    return str(-sum(int(digit) * (1 if place % 2 else 3) for place, digit in enumerate(reversed(body))) % 10)


def _from_isbn_10(isbn: str) -> str:
    """Empty if its own check digit is wrong."""
    if sum(weight * "0123456789X".index(digit) for weight, digit in enumerate(isbn, 1)) % 11:
        return ""
    return f"978{isbn[:9]}{_check_digit(f'978{isbn[:9]}')}"


def _from_upc_e(short: str) -> str:
    """Puts back the zeros that UPC-E leaves out. Its seventh digit says where they go."""
    place = short[6]
    if place in "012":
        return f"{short[:3]}{place}0000{short[3:6]}{short[7]}"
    if place in "34":
        return f"{short[: int(place) + 1]}00000{short[int(place) + 1 : 6]}{short[7]}"
    return "" if short < "008" else f"{short[:6]}0000{short[6:]}"  # GS1 leaves the low ones to each shop.
