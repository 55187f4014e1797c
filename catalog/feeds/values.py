"""Reads single values as people and spreadsheets write them. An unclear one raises ValueError with the fix."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal

from dateutil import parser as date_parser

from catalog.feeds.vocabulary import OFF_SALE, ON_SALE, WITHHELD, YES
from ml.wording import stored

_NOT_TEXT = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\ud800-\udfff]")
_EXPONENT = re.compile(r"\d([.,]\d+)?E[+-]\d{1,2}", re.IGNORECASE)
_NOTHING = {"n/a", "na", "nan", "null", "none", "-", "–", "—"}
_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"}
_PRICE = re.compile(
    r"(?P<before>[^\d.,(−-]{0,6}?) ?(?P<amount>[\d.,](?:[\d.,' ’]*\d)?)(?:[.,]-)? ?(?P<after>\D{0,6})", re.A
)
_CURRENCY_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "US$": "USD", "R$": "BRL", "ZŁ": "PLN"}
_SHARED_SIGNS = {"", "$", "¥", "元", "円", "KR", "KR."}  # Each stands for several currencies.
_BETWEEN_URLS = re.compile(r"[\s,;|]+(?=https?://)", re.IGNORECASE)
_OPTION_BEFORE_URL = re.compile(r"^[^/=]{1,65}=(?=https?://)", re.IGNORECASE)  # As in eBay's Red=https://…
_LIST_OF_URLS = re.compile(r"""\[\s*["']https?:""")  # As JSON or Python writes one.
_TWO_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 3)


def text(value: str) -> str:
    """One line, with accents composed, so that the same words typed on any system are equal."""
    return unicodedata.normalize("NFC", " ".join(_NOT_TEXT.sub("", value).split()))


def folded(value: str) -> str:
    return unicodedata.normalize("NFKC", value).casefold()


def column_key(name: str) -> str:
    """One spelling for Image Src, image_src, g:IMAGE-SRC and Image src (required)."""
    return re.sub(r"^\s*g:|\([^()]*\)\s*$|[\W_]", "", folded(name))


def is_nothing(value: str) -> bool:
    return not value or value.casefold() in _NOTHING


def identifier(value: str) -> str:
    """A SKU or barcode, without the apostrophe or ="…" that keeps a spreadsheet from reading it as a number."""
    value = value[2:-1] if value.startswith('="') and value.endswith('"') else value.removeprefix("'")
    if _EXPONENT.fullmatch(value):
        raise ValueError(stored("was shortened by a spreadsheet. Format the column as text and enter it again"))
    if value in _SPREADSHEET_ERRORS:
        raise ValueError(stored("is a spreadsheet error"))
    return value


def barcode(value: str) -> str:
    return barcodes(value)[0]


def barcodes(value: str) -> list[str]:
    """All that the cell holds. Whether each is valid is for `catalog.barcodes` to judge."""
    value = unicodedata.normalize("NFKC", value)
    parts = [value] if _EXPONENT.fullmatch(value) else re.split(r"[;|]|,(?= ?'?\d{8})|(?<=\d{8}) (?='?\d{8})", value)
    codes = (re.sub(r"(?i)^(gtin|ean|upc|isbn)(-?1\d)?: ?", "", identifier(part.strip())) for part in parts)
    return [
        re.sub(r"[ ,.-]", "", re.sub(r"[.,]0{1,2}$", "", code)) if re.fullmatch(r"[0-9 ,.-]+", code) else code
        for code in codes
    ]


def price(value: str) -> tuple[str, str]:
    """The amount, and its currency where the value names one."""
    value = unicodedata.normalize("NFKC", value).upper()
    if _EXPONENT.fullmatch(value):
        return _cents(value.replace(",", ".")), ""
    match = _PRICE.fullmatch(value)
    sign = (match["before"] + match["after"]).strip() if match else "?"
    code = re.fullmatch(r"[$€£¥]? ?([A-Z]{3}) ?[$€£¥]?", sign)
    if not match or not (code or sign in _CURRENCY_SIGNS or sign in _SHARED_SIGNS):
        raise ValueError(stored("is not a price. Write it like 1299.50"))
    return _cents(_plain_number(match["amount"])), code[1] if code else _CURRENCY_SIGNS.get(sign, "")


def _plain_number(amount: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", amount):
        raise ValueError(stored("could mean thousands or decimals. Write it with two decimals, like 1299.50"))
    for point, separator in (".", "[,' ’]"), (",", "[.' ’]"):
        grouped = rf"[1-9]\d{{0,2}}(?:{separator}\d{{2,3}})*{separator}\d{{3}}"
        if match := re.fullmatch(rf"(\d*|{grouped})(?:[{point}](\d+))?", amount):
            return re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")
    raise ValueError(stored("is not a price. Write it like 1299.50"))


def _cents(number: str) -> str:
    amount = Decimal(number)
    if amount >= 10**12 - 1:
        raise ValueError(stored("is too large for a price"))
    return str(amount.quantize(Decimal("0.01"), ROUND_HALF_UP))


def currency(value: str) -> str:
    value = folded(value).upper().removesuffix(".")
    if value in _SHARED_SIGNS:
        return ""
    if not re.fullmatch("[A-Z]{3}", code := _CURRENCY_SIGNS.get(value, value)):
        raise ValueError(stored("is not a currency code such as USD"))
    return code


def column_is_day_first(cells: Iterable[str]) -> bool | None:
    """What dates such as 31/12/2024 tell about those such as 01/02/2024. None if nothing, or if they disagree."""
    orders = set()
    for cell in cells:
        if match := re.match(r"(\d\d?)[/-](\d\d?)[/-]", cell):
            orders |= {
                day_first for day_first, part in zip((True, False), match.groups(), strict=True) if int(part) > 12
            }
        elif not orders and re.match(r"\d{4}-", cell):  # A column of ISO dates is not worth reading twice.
            break
    return orders.pop() if len(orders) == 1 else None


def date(value: str, day_first: bool | None = None) -> str:
    """In ISO form and UTC. A time without a zone is taken as UTC."""
    readings = _date_readings(re.sub("[年月]", "-", unicodedata.normalize("NFKC", value)).replace("日", " "), day_first)
    if len(readings) > 1:
        raise ValueError(stored("could be day or month first. Write it like 2024-12-31"))
    if not readings:
        raise ValueError(stored("is not a full date. Write it like 2024-12-31"))
    return readings.pop().isoformat()


def _date_readings(value: str, day_first: bool | None) -> set[datetime]:
    if re.fullmatch(r"1\d{9}(\d{3}|\.\d+)?", value, re.A):
        return {datetime.fromtimestamp(int(value[:10]), UTC)}
    if len(value) > 60 or re.fullmatch(r"\d{1,7}([.,]\d+)?|\d\d-\d\d-\d\d", value):
        return set()
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d([T ][\d:.]+(Z|[+-][\d:]+)?)?", value):  # Nearly all, and 100 times quicker.
            moments = [datetime.fromisoformat(value)]
        elif re.match(r"\d{4}", value):
            moments = [_parse_date(value, day_first=False)]
        elif re.match(r"\d\d?\. ?\d\d?\.", value):
            moments = [_parse_date(value, day_first=True)]
        else:
            moments = [_parse_date(value, order) for order in (False, True) if day_first in (None, order)]
        in_utc = {moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC) for moment in moments}
    except ValueError, ArithmeticError:
        return set()
    return in_utc if all(1900 <= moment.year < 2200 for moment in in_utc) else set()


def _parse_date(value: str, day_first: bool) -> datetime:
    # dateutil fills in a missing day or year from the default, which two defaults reveal.
    one, other = (
        date_parser.parse(value, dayfirst=day_first, default=default, tzinfos=_zone) for default in _TWO_DEFAULTS
    )
    if one != other:
        raise ValueError(value)
    return one


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:  # CST and IST each name several zones.
        raise ValueError(name)
    return offset


def is_web_address(value: str) -> bool:
    return value[:8].lower().startswith(("http://", "https://"))


def state_word(value: str) -> str:
    return re.sub("[ _.]", "", folded(value).removesuffix(".0"))


def on_sale(value: str, heading: str = "") -> bool:
    word = state_word(value)
    if word not in ON_SALE and word not in OFF_SALE:
        raise ValueError(stored("is not known, so the product counts as on sale. Write active or draft"))
    return word not in YES if heading.removeprefix("is") in WITHHELD and word not in WITHHELD else word in ON_SALE


def storefront_url(value: str) -> str:
    if not is_web_address(value):
        raise ValueError(stored("is not a web address that starts with https://"))
    return value.replace(" ", "%20")


def photo_references(cell: str) -> list[str]:
    """Splits a list of URLs, each of which may hold commas. Other text stays whole: it may be one file's name."""
    if _LIST_OF_URLS.match(cell):
        cell = "|".join(url for _, url in re.findall(r"""(["'])(.*?)\1""", cell.replace("\\/", "/")))
    cell = text(cell.replace("\n", "|")).strip(" ,;|")
    if is_nothing(cell):
        return []
    cell = _OPTION_BEFORE_URL.sub("", cell)
    return _BETWEEN_URLS.split(re.sub(r"(^|[\s,;|])//", r"\1https://", cell))
