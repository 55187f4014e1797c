"""Google Merchant Center's RSS and Atom feeds."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException

from catalog.feeds import values
from catalog.feeds.delimited import TextOpener, count_in
from catalog.feeds.layouts import GOOGLE
from catalog.feeds.rows import FeedError, NotAFeed, Place, Record
from catalog.feeds.tables import Table
from catalog.feeds.xml_stream import elements, local_name
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS
from ml.wording import stored

_KEYS = (
    *("id", "itemgroupid", "title", "link", "price", "saleprice", "gtin", "producttype", "googleproductcategory"),
    *("imagelink", "additionalimagelink"),
)
# A column for these changes how the whole feed is read, so it exists only where the first items have one.
_OCCASIONAL_KEYS = ("merchant", "seller", "externalsellerid", "listedat", "pubdate", "published")


def xml_table(opener: TextOpener, name: str) -> Table:
    first_items = [_fields(item) for item in itertools.islice(_items(opener), 100)]
    if not any("id" in fields for fields in first_items):
        raise NotAFeed(
            stored("The file is XML or a web page, but no Google Merchant feed: it has no item with a g:id.")
        )
    if max(count_in(opener, "</item>"), count_in(opener, "</entry>")) > MAX_ROWS:
        raise FeedError(TOO_MANY_ROWS)
    keys = [*_KEYS, *(key for key in _OCCASIONAL_KEYS if any(key in fields for fields in first_items))]

    def records() -> Iterator[Record]:
        for number, fields in enumerate(map(_fields, _items(opener)), 1):
            yield Record(Place(name, number), [fields.get(key, "") for key in keys])

    return Table(name, keys, GOOGLE, records, stored("Google Merchant XML"))


def _items(opener: TextOpener) -> Iterator[Element]:
    with opener() as text:
        try:
            yield from elements(text, ("item", "entry"))
        except DefusedXmlException as error:
            raise FeedError(stored("The XML declares entities, which are not allowed. Remove its DOCTYPE.")) from error
        except ParseError as error:
            raise FeedError(stored("The XML is damaged ({error}). Export it again.", error=error)) from error


def _fields(item: Element) -> dict[str, str]:
    fields: dict[str, str] = {}
    # Atom has an id, title and link of its own, which count only where Google's are absent.
    for child in sorted(item, key=lambda child: "base.google.com" not in child.tag):
        key = _key(child.tag)
        value = "".join(child.itertext()).strip()
        if key == "link" and not value and child.get("rel", "alternate") == "alternate":
            value = child.get("href", "")
        if key == "additionalimagelink":
            fields[key] = f"{fields.get(key, '')[: 2**17]} {value}"
        elif value:
            fields.setdefault(key, value)
    return fields


@lru_cache(256)
def _key(tag: str) -> str:
    return values.column_key(local_name(tag))
