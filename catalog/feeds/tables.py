"""CSV, TSV and XLSX files."""

import csv
import io
import itertools
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import IO, Any

from catalog.feeds.layouts import Columns, Record, recognise
from catalog.feeds.rows import BadRow, Feed, FeedError, NotAFeed, Place
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS

Opener = Callable[[], AbstractContextManager[IO[bytes]]]  # Each call reads the file from its start.

SEPARATORS = ",;\t|"
HEADER_WITHIN = 30
MAX_LINE = 16 * 2**20  # A description can hold whole pictures as data URLs.
NO_HEADER = (
    "No row of the file names the columns of a known format. Upload an unedited export from Shopify, WooCommerce or"
    " Google Merchant Center, or a table with the columns sku, title and images."
)
NOT_UTF8 = (
    "The file is not UTF-8 text. In your spreadsheet, choose Save As, then “CSV UTF-8” or “Excel Workbook (.xlsx)”."
)

csv.field_size_limit(MAX_LINE)
warnings.filterwarnings("ignore", module="openpyxl")  # It remarks on styles and extensions, which we never read.


def text_feed(opener: Opener, name: str) -> Feed:
    tables = [
        (found, separator)
        for separator in SEPARATORS
        if (found := _find_header(_text_records(opener, name, separator)))
    ]
    if not tables:
        raise NotAFeed(NO_HEADER)
    (columns, header), separator = max(tables, key=lambda table: table[0][0].width)
    records = partial(_text_records, opener, name, separator)
    # Counting lines takes a moment, so a file of too many rows is refused before the slow work on each.
    if count_in(opener, b"\n") > MAX_ROWS and any(itertools.islice(_below(header, records), MAX_ROWS, None)):
        raise FeedError(TOO_MANY_ROWS)
    return _feed(columns, header, records)


def count_in(opener: Opener, part: bytes) -> int:
    with opener() as file:
        return sum(chunk.count(part) for chunk in iter(partial(file.read, 2**20), b""))


def workbook_feeds(opener: Opener, name: str) -> list[Feed]:
    """One for each visible sheet that lists products."""
    with _workbook(opener) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        headers = [(sheet.title, _find_header(_sheet_records(sheet, name))) for sheet in sheets]

    def records(title: str) -> Iterator[Record]:
        with _workbook(opener) as workbook:
            yield from _sheet_records(workbook[title], f"{name} {title}".strip() if len(sheets) > 1 else name)

    feeds = [_feed(*found, partial(records, title)) for title, found in headers if found]
    if not feeds:
        raise NotAFeed(NO_HEADER)
    return feeds


def _feed(columns: Columns, header: Record, records: Callable[[], Iterable[Record | BadRow]]) -> Feed:
    return Feed(columns.layout.name, columns.names_merchants, partial(columns.rows, partial(_below, header, records)))


def _find_header(records: Iterable[Record | BadRow]) -> tuple[Columns, Record] | None:
    for record in itertools.islice(records, HEADER_WITHIN):
        if isinstance(record, Record) and (columns := recognise(record.cells)):
            return columns, record
    return None


def _below(header: Record, records: Callable[[], Iterable[Record | BadRow]]) -> Iterator[Record | BadRow]:
    for record in records():
        # Files that were joined end to end repeat their header.
        if (record.place.row or 0) > (header.place.row or 0) and getattr(record, "cells", None) != header.cells:
            yield record


def _text_records(opener: Opener, name: str, separator: str) -> Iterator[Record | BadRow]:
    """Numbered as a spreadsheet would show them, without the empty ones."""
    with opener() as file:
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")
        try:
            for number, cells in enumerate(_split(iter(partial(text.readline, MAX_LINE), ""), separator), 1):
                if cells is None:
                    yield BadRow(Place(name, number), 'A quotation mark is not closed. Inside quotes, write " as "".')
                elif _has_text(cells):
                    yield Record(Place(name, number), cells)
        except UnicodeDecodeError as error:
            raise FeedError(NOT_UTF8) from error
        finally:
            if not file.closed:
                text.detach()  # Or it would close a file that is read again.


def _split(lines: Iterator[str], separator: str) -> Iterator[list[str] | None]:
    """The cells of each record, or None for a broken one. An unclosed quote costs its own line, not those after it."""
    taken: list[str] = []
    again: deque[str] = deque()

    def supply() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            if len(line) == MAX_LINE:
                raise FeedError(f"A line of the file is over the limit of {MAX_LINE >> 20} MB.")
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(supply(), delimiter=separator, skipinitialspace=True, strict=True):
                taken.clear()
                yield cells
            return
        except csv.Error:
            # Google's tab-separated files do not quote at all, so there a quotation mark is just text.
            yield taken[0].rstrip("\r\n").split("\t") if separator == "\t" else None
            again.extendleft(reversed(taken[1:]))
            taken.clear()


@contextmanager
def _workbook(opener: Opener) -> Iterator[Any]:
    import openpyxl  # Late, since every process of the site would hold its 5 MB.

    with opener() as file:
        try:
            yield openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        except (FeedError, MemoryError):
            raise
        except Exception as error:  # openpyxl reports damage as whatever its ZIP and XML readers happen to raise.
            raise FeedError(f"The workbook is damaged ({error}). Open it and save it again.") from error


def _sheet_records(sheet: Any, name: str) -> Iterator[Record]:
    sheet.reset_dimensions()  # Some programs write a size that hides rows.
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > 2 * MAX_ROWS:
            raise FeedError(TOO_MANY_ROWS)
        if _has_text(cells := [_shown(cell) for cell in row]):
            yield Record(Place(name, number), cells)


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):  # How a number keeps leading zeros.
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else str(value)


def _has_text(cells: Sequence[str]) -> bool:
    return any(map(str.strip, cells))
