"""Google Merchant Center's RSS and Atom feeds."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from catalog.feeds import values
from catalog.feeds.layouts import GOOGLE, Columns, Record
from catalog.feeds.rows import Feed, FeedError, NotAFeed, Place
from catalog.feeds.tables import Opener, count_in
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS

_KEYS = (
    *("id", "itemgroupid", "title", "link", "price", "saleprice", "gtin", "producttype", "googleproductcategory"),
    *("imagelink", "additionalimagelink"),
)
# A column for these changes how the whole feed is read, so it exists only where the first items have one.
_OCCASIONAL_KEYS = ("merchant", "seller", "externalsellerid", "listedat", "pubdate", "published")


def xml_feed(opener: Opener, name: str) -> Feed:
    first_items = [_fields(item) for item in itertools.islice(_items(opener), 100)]
    if not any("id" in fields for fields in first_items):
        raise NotAFeed("The file is XML or a web page, but no Google Merchant feed: it has no item with a g:id.")
    if max(count_in(opener, b"</item>"), count_in(opener, b"</entry>")) > MAX_ROWS:
        raise FeedError(TOO_MANY_ROWS)
    keys = [*_KEYS, *(key for key in _OCCASIONAL_KEYS if any(key in fields for fields in first_items))]
    columns = Columns(GOOGLE, keys)

    def records() -> Iterator[Record]:
        for number, fields in enumerate(map(_fields, _items(opener)), 1):
            yield Record(Place(name, number), [fields.get(key, "") for key in keys])

    return Feed("Google Merchant XML", columns.names_merchants, lambda: columns.rows(records))


def _items(opener: Opener) -> Iterator[Element]:
    open_elements: list[Element] = []
    in_items = 0
    with opener() as file:
        try:
            for event, element in iterparse(file, ("start", "end")):
                is_item = _key(element.tag) in ("item", "entry")
                if event == "start":
                    open_elements.append(element)
                    in_items += is_item
                    continue
                open_elements.pop()
                in_items -= is_item
                if not in_items:
                    if is_item:
                        yield element
                    if open_elements:
                        del open_elements[-1][:]  # Or the tree would grow with the file.
        except DefusedXmlException as error:
            raise FeedError("The XML declares entities, which are not allowed. Remove its DOCTYPE.") from error
        except (ParseError, LookupError, ValueError) as error:
            raise FeedError(f"The XML is damaged or not UTF-8 ({error}). Export it again, as UTF-8.") from error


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
    return values.column_key(tag.rpartition("}")[2])
