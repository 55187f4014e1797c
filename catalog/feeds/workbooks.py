"""XLSX files. Only the cells that exist are read, so the time follows the file's size and not its farthest cell."""

import heapq
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import IO, Any
from xml.etree.ElementTree import Element

from catalog.feeds.rows import FeedError, Place, Record, Records, RichCell
from catalog.feeds.tables import MAX_COLUMNS
from catalog.feeds.workbook_media import Media, SheetMedia
from catalog.feeds.xml_stream import elements
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS
from ml.wording import stored

warnings.filterwarnings("ignore", module="openpyxl")  # It remarks on styles and extensions, which we never read.

_TERM = re.compile(r'"((?:[^"]|"")*)"|\$?([A-Z]{1,3})(\d+)')
# The function, and its first argument.
_LEADING_SOMEWHERE = re.compile(r'\b(HYPERLINK|IMAGE|DISPIMG)\(\s*((?:"[^"]*"|[^",;)])*)', re.IGNORECASE)


def sheets(file: IO[bytes], name: str) -> list[tuple[str, Records]]:
    """The visible ones, each with the name that its problems go by. Pictures are named as members of the file."""
    from openpyxl.reader.excel import ExcelReader  # Late, since every process of the site would hold its 5 MB.

    with _reporting_damage():
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
        reader.read()
        media = Media(reader.archive, f"{name}/" if name else "")
        parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
    found: list[tuple[str, Records]] = []
    for sheet in visible:
        title = f"{name} {sheet.title}".strip() if len(visible) > 1 else name
        found.append((title, partial(_records, reader, sheet, SheetMedia(media, parts[sheet.title]), title)))
    return found


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except FeedError, MemoryError:
        raise
    except Exception as error:  # openpyxl reports damage as whatever its ZIP and XML readers happen to raise.
        raise FeedError(stored("The workbook is damaged ({error}). Open it and save it again.", error=error)) from error


def _records(reader: Any, sheet: Any, media: SheetMedia, name: str) -> Iterator[Record]:
    with _reporting_damage():
        # A picture may lie on a row that has no cells.
        pictured: Iterator[tuple[int, dict[int, str]]] = ((number, {}) for number in sorted(media.pictures))
        merged = heapq.merge(_rows(reader, sheet, media), pictured, key=itemgetter(0))
        for number, same in groupby(merged, itemgetter(0)):
            if number > 2 * MAX_ROWS:
                raise FeedError(TOO_MANY_ROWS)
            cells = next(same)[1]
            for column, link in media.links.get(number, {}).items():
                if column in cells and not isinstance(cells[column], RichCell):
                    cells[column] = RichCell(cells[column], link)
            for column, pictures in media.pictures.get(number, {}).items():
                cells[column] = RichCell(cells.get(column, ""), pictures=pictures)
            if cells:
                row = [""] * (min(max(cells), MAX_COLUMNS) + 1)
                for column, cell in cells.items():
                    row[min(column, MAX_COLUMNS)] = cell
                yield Record(Place(name, number), row)


def _rows(reader: Any, sheet: Any, media: SheetMedia) -> Iterator[tuple[int, dict[int, str]]]:
    """Each row's number, and its filled cells by column."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser  # `iter_rows` pads every row, and hides its formulas.

    book = reader.wb
    parser = WorkSheetParser(None, reader.shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
    shared: dict[str, tuple[str, int]] = {}
    with reader.archive.open(media.part) as source:
        for row in elements(source, ["row"]):
            number, parsed = parser.parse_row(row)
            parser.row_dimensions.clear()
            shown = ((cell["column"] - 1, ReadOnlyCell(sheet, **cell)) for cell in parsed if cell["value"] is not None)
            cells = {column: text for column, cell in shown if (text := _shown(cell)).strip()}
            for element, cell in zip(row, parsed, strict=True):
                if len(element) and (target := _target(element, number, cells, shared, media.book)):
                    text = cells.get(cell["column"] - 1, "")
                    cells[cell["column"] - 1] = RichCell("" if text.startswith(("#", "=")) else text, *target)
            yield number, cells


def _target(
    cell: Element, row: int, cells: dict[int, str], shared: dict[str, tuple[str, int]], media: Media
) -> tuple[str, list[str]] | None:
    """The link or the picture that a cell's formula or value stands for."""
    formula = cell.find("{*}f")
    if formula is not None:
        written = formula.text or "", row
        if (group := formula.get("si")) is not None:  # Filled down: only its first cell spells it out.
            written = shared.setdefault(group, written)
        if match := _LEADING_SOMEWHERE.search(written[0]):
            argument = _evaluate(match[2], written[1], cells)
            if match[1].upper() == "DISPIMG":
                return "", [media.by_name.get(argument, argument)]
            return argument, []
    if (index := cell.get("vm")) and (picture := media.by_metadata.get(index)):
        return "", [picture]
    return None


def _evaluate(argument: str, row: int, cells: dict[int, str]) -> str:
    """Texts and cells of the same row, joined by &. Anything else stays as written, and is refused as no URL."""
    from openpyxl.utils import column_index_from_string

    terms = list(_TERM.finditer(argument))
    if _TERM.sub("", argument).strip("& ") or any(term[3] and int(term[3]) != row for term in terms):
        return f"={argument}"
    return "".join(
        cells.get(column_index_from_string(term[2]) - 1, "") if term[2] else term[1].replace('""', '"')
        for term in terms
    )


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):  # How a number keeps leading zeros.
        return str(value).zfill(len(cell.number_format))
    return str(value)
