"""Finds a table's header, settles what its columns are, and shows how its first rows would land."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any

from catalog.feeds import values
from catalog.feeds.columns import Columns, photos_in, pictures_on
from catalog.feeds.guessing import Guess
from catalog.feeds.layouts import LAYOUTS, PLAIN, Layout, recognise
from catalog.feeds.questions import COLUMNS, IGNORE, Ask, Question, Unanswered, answer_to, key_of
from catalog.feeds.rows import BadRow, Feed, Place, Record, Records, RichCell, Row, first_photos, readable
from catalog.feeds.vocabulary import COLUMN_NAMES
from ml.wording import stored

HEADER_WITHIN = 30
MAX_COLUMNS = 2048
SAMPLE_ROWS = 200
SAMPLE_CELLS = 20_000  # Fewer rows of a very wide table.
SAMPLE_CELL = 2000  # Characters.
_COLUMN_WORDS = {name for names in COLUMN_NAMES.values() for name in names}

Resolve = Callable[[str], Sequence[str]]  # From what a cell says to the files of a ZIP.


@dataclass
class Table:
    name: str
    header: Sequence[str]  # Empty cells where the file has no header.
    layout: Layout | None
    records: Records  # Those below the header.
    format: str = ""

    @cached_property
    def sample(self) -> list[Record]:
        count = min(SAMPLE_ROWS, SAMPLE_CELLS // len(self.header))
        return list(map(_shortened, readable(islice(self.records(), count))))

    @cached_property
    def names(self) -> list[str]:
        """One for each column, no two alike. Pictures often stand beside the table, under no heading."""
        pictured = [i + 1 for one in self.sample for i, cell in enumerate(one.cells) if pictures_on(cell)]
        header = [*self.header, *[""] * (max(pictured, default=0) - len(self.header))]
        names: dict[str, None] = {}
        for number, cell in enumerate(header, 1):
            name = values.text(cell[:100]) or f"Column {number}"
            names[f"{name} ({number})" if name in names else name] = None
        return list(names)

    @property
    def has_photos(self) -> bool:
        return "photos" in self._guess().roles

    @property
    def merit(self) -> tuple[bool, int, int]:
        """Tells the right separator from a wrong one."""
        fitting = sum(len(record.cells) == len(self.header) for record in self.sample)
        return self.layout is not None, len(self.header) if self.layout else fitting, len(self.header)

    def feed(self, ask: Ask, resolve: Resolve | None = None) -> tuple[Feed, list[str]] | None:
        """With the roles of its columns. None if a person says that it lists no products."""
        question = self._question(resolve)
        answer = answer_to(question, ask)
        if set(roles := answer or question.guess) == {IGNORE}:
            return None
        columns = _columns(self.layout or PLAIN, self.names, roles)
        records = self.records if answer else partial(self._watched_records, roles, resolve)
        is_known = self.layout and not (self.layout is PLAIN and answer)
        name = self.format or (self.layout.name if self.layout and is_known else stored("Table"))
        return Feed(name, columns.names_merchants, partial(columns.rows, records)), roles

    def _guess(self) -> Guess:
        return Guess(self.layout, self.names, [record.cells for record in self.sample])

    def _question(self, resolve: Resolve | None) -> Question:
        guess = self._guess()
        key = key_of(COLUMNS, "\n".join(self.names).casefold().encode())
        references = {
            name for record in self.sample for cell in record.cells if "." in cell for name in photos_in(cell)
        }
        files = {name: resolve(name) for name in references} if resolve else {}
        sample = {
            "layout": (self.layout or PLAIN).name,
            "records": [[record.place.row, [_pack(cell) for cell in record.cells]] for record in self.sample],
            "files": {name: found for name, found in files.items() if found != [name]},
        }
        return Question(COLUMNS, key, self.name, guess.doubts, guess.roles, any(self.header), [], self.names, sample)

    def _watched_records(self, roles: list[str], resolve: Resolve | None) -> Iterator[Record | BadRow]:
        """A column that was empty in the sample may turn out to hold photos after all."""
        filled = {index for record in self.sample for index, cell in enumerate(record.cells) if cell}
        blank = [index for index, role in enumerate(roles) if role == IGNORE and index not in filled]
        for record in self.records():
            if isinstance(record, Record):
                cells = record.cells
                if news := [index for index in blank if index < len(cells) and cells[index]]:
                    blank = [index for index in blank if index not in news]
                    self.sample.append(_shortened(record))
                    if self._guess().doubts:
                        raise Unanswered(self._question(resolve))
            yield record


def find_table(name: str, records: Records) -> Table | None:
    """The header is a known one, or else the first row that is about as wide as any. A title may stand above it."""
    top = [Record(one.place, one.cells[:MAX_COLUMNS]) for one in readable(islice(records(), HEADER_WITHIN))]
    keys = [[values.column_key(cell[:100]) for cell in record.cells] for record in top]
    # Amazon's templates have a row of labels, then one of field names.
    for record, spelled, below in zip(top, keys, [*keys[1:], []], strict=False):
        if (layout := recognise(spelled)) and not recognise(below):
            return Table(name, record.cells, layout, partial(_below, record, records))
    widths = [sum(map(bool, spelled)) for spelled in keys]
    wide = [index for index, width in enumerate(widths) if width >= max(2, 0.6 * max(widths))]
    if not wide:
        return None
    header = top[max(wide, key=lambda index: max(1, len(_COLUMN_WORDS.intersection(keys[index]))))]
    if any(pictures_on(cell) or values.is_web_address(cell) for cell in header.cells):  # It is a product.
        header = Record(Place(name, (header.place.row or 1) - 1), [""] * max(map(len, keys)))
    table = Table(name, header.cells, None, partial(_below, header, records))
    return table if any(len(record.cells) > 1 for record in table.sample) else None


def preview(question: Question, roles: Sequence[str]) -> tuple[list[Row], list[BadRow]]:
    """The products and the unusable rows of a question's sample, were its columns to have these roles."""
    records, files = sample_of(question), question.sample["files"]
    products: dict[tuple[str, str], Row] = {}
    bad = []
    for row in _columns(LAYOUTS[question.sample["layout"]], question.columns, roles).rows(lambda: records):
        if isinstance(row, BadRow):
            bad.append(row)
            continue
        row.photos = first_photos(found for name in row.photos for found in files.get(name, [name]))
        if (first := products.setdefault((row.merchant, row.sku), row)) is not row:
            try:
                first.absorb(row)
            except ValueError as error:
                bad.append(BadRow(row.place, str(error), row.sku))
    return list(products.values()), bad


def sample_of(question: Question) -> list[Record]:
    return [
        Record(Place(question.file, row), [cell if isinstance(cell, str) else RichCell(*cell) for cell in cells])
        for row, cells in question.sample["records"]
    ]


def _columns(layout: Layout, names: Sequence[str], roles: Sequence[str]) -> Columns:
    return Columns(layout, [values.column_key(name) for name in names], roles)


def _below(header: Record, records: Records) -> Iterator[Record | BadRow]:
    for record in records():
        # Files that were joined end to end repeat their header.
        if (record.place.row or 0) > (header.place.row or 0) and getattr(record, "cells", None) != header.cells:
            yield record


def _shortened(record: Record) -> Record:
    cells = record.cells[:MAX_COLUMNS]
    return Record(record.place, [cell[:SAMPLE_CELL] if len(cell) > SAMPLE_CELL else cell for cell in cells])


def _pack(cell: str) -> Any:
    text = cell.replace("\0", "")  # JSON in Postgres cannot hold it.
    return [text, cell.link, cell.pictures] if isinstance(cell, RichCell) else text
