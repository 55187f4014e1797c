"""CSV and TSV files."""

import csv
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import islice
from typing import IO

from catalog.feeds import values
from catalog.feeds.rows import BadRow, FeedError, Place, Record
from catalog.feeds.tables import HEADER_WITHIN, Table, find_table
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS
from ml.wording import stored

TextOpener = Callable[[], AbstractContextManager[IO[str]]]  # Each call reads the file from its start.

SEPARATORS = ",;\t|"
MAX_RECORD = 16 * 2**20  # A description can hold whole pictures as data URLs.

csv.field_size_limit(MAX_RECORD)


def text_table(opener: TextOpener, name: str) -> Table | None:
    tables = [table for sign in SEPARATORS if (table := find_table(name, partial(_records, opener, name, sign)))]
    if not tables:
        return None
    table = max(tables, key=lambda table: table.merit)
    # Counting lines takes a moment, so a file of too many rows is refused before the slow work on each.
    if count_in(opener, "\n") > MAX_ROWS and any(islice(table.records(), MAX_ROWS, None)):
        raise FeedError(TOO_MANY_ROWS)
    return table


def count_in(opener: TextOpener, part: str) -> int:
    with opener() as text:
        return sum(chunk.count(part) for chunk in iter(partial(text.read, 2**20), ""))


def _records(opener: TextOpener, name: str, separator: str) -> Iterator[Record | BadRow]:
    """Numbered as a spreadsheet would show them, without the empty ones."""
    with opener() as text:
        for number, cells in enumerate(_split(iter(partial(text.readline, MAX_RECORD), ""), separator), 1):
            if cells is None:
                yield BadRow(
                    Place(name, number), stored('A quotation mark is not closed. Inside quotes, write " as "".')
                )
            elif any(map(str.strip, cells)):
                yield Record(Place(name, number), cells)


def _split(lines: Iterator[str], separator: str) -> Iterator[list[str] | None]:
    """The cells of each record, or None for a broken one. A stray quote costs its own line, not those after it."""
    taken: list[str] = []
    again: deque[str] = deque()
    size = width = count = 0

    def supply() -> Iterator[str]:
        nonlocal size
        # A quote that stays open among the lines that are read again would end as the last one did. Not following it
        # keeps the time linear.
        while not (taken and again) and (line := again.popleft() if again else next(lines, "")):
            if len(line) == MAX_RECORD:
                raise FeedError(stored("A line of the file is over the limit of {limit} MB.", limit=MAX_RECORD >> 20))
            size = size + len(line) if taken else len(line)
            taken.append(line)
            if size > MAX_RECORD:
                raise csv.Error
            yield line

    while True:
        try:
            for cells in csv.reader(supply(), delimiter=separator, skipinitialspace=True, strict=True):
                if (len(taken) > 1 or len(cells) < width) and _swallows_cells(taken, cells, separator, width):
                    raise csv.Error
                if (count := count + 1) <= HEADER_WITHIN:
                    width = max(width, len(cells))
                taken.clear()
                yield cells
            return
        except csv.Error:
            # Google's tab-separated files do not quote at all, so there a quotation mark is just text.
            yield taken[0].rstrip("\r\n").split("\t") if separator == "\t" else None
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _swallows_cells(lines: list[str], cells: list[str], separator: str, width: int) -> bool:
    """Whether two stray quotes, such as marks for inches, happen to pair up around the cells between them."""
    first = lines[0].rstrip("\r\n").split(separator)
    if len(lines) == 1:
        return separator == "\t" and len(first) == width
    opened = next(cell for cell in cells if "\n" in cell or "\r" in cell).splitlines()[0].split(separator)[1:]
    if not opened or len(first) > width or not all(separator in line for line in lines if line.strip()):
        return False
    # Tabs are rare inside a text, so there one sign is enough.
    return (any if separator == "\t" else all)((len(first) == width, any(map(values.is_web_address, opened))))
