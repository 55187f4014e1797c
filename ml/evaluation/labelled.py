"""Reads a labelled folder: photos, and a table that says which product each one shows."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TABLES = ("truth.csv", "labels.csv")
_REQUIRED = {"file", "product"}


class UnusableLabels(ValueError):
    """The message names the file and the cause."""


@dataclass(frozen=True)
class LabelledFile:
    path: Path
    product: str  # Photos of one product are duplicates.
    style: str  # Shared by a product's colourways.
    source: str
    category: str


def find_scenarios(folder: Path) -> dict[str, list[LabelledFile]]:
    """The folder itself when it has a table, or else each of its sub-folders that has one."""
    if not folder.is_dir():
        raise UnusableLabels(f"{folder} is not a folder.")
    inner = [] if _table_in(folder) else [path for path in sorted(folder.iterdir()) if _table_in(path)]
    return {path.resolve().name: read_labelled(path) for path in inner or [folder]}


def read_labelled(folder: Path) -> list[LabelledFile]:
    """Files are named relative to `folder/photos`, or to `folder`. Only `file` and `product` are required."""
    table = _table_in(folder)
    if table is None:
        raise UnusableLabels(f"{folder} has no {' or '.join(TABLES)}. It needs one, with the columns file and product.")
    photos: dict[Path, LabelledFile] = {}
    for line, row in _rows(table):
        name, product = row.get("file", ""), row.get("product", "")
        if not name or not product:
            raise UnusableLabels(f"{table}, line {line}: the {'product' if name else 'file'} is empty.")
        path = next((base / name for base in (folder / "photos", folder) if (base / name).is_file()), None)
        if path is None:
            raise UnusableLabels(f"{table}, line {line}: there is no file {name} in {folder} or its photos folder.")
        source = row.get("source", "")
        photo = LabelledFile(path, product, row.get("style") or product, source, row.get("category") or source)
        if photos.setdefault(path, photo).product != product:
            raise UnusableLabels(f"{table}, line {line}: {name} was already given the product {photos[path].product}.")
    if not photos:
        raise UnusableLabels(f"{table} lists no photos.")
    return list(photos.values())


def _table_in(folder: Path) -> Path | None:
    return next((folder / name for name in TABLES if (folder / name).is_file()), None)


def _rows(table: Path) -> Iterator[tuple[int, dict[str, str]]]:
    try:
        text = table.read_text(encoding="utf-8-sig")
        for separator in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            names = ([cell.strip().lower() for cell in row] for row in reader)
            if header := next((row for row in names if _REQUIRED.issubset(row)), None):
                for row in reader:
                    cells = [cell.strip() for cell in row]
                    if any(cells) and [cell.lower() for cell in cells] != header:
                        yield reader.line_num, dict(zip(header, cells, strict=False))
                return
    except UnicodeDecodeError as error:
        raise UnusableLabels(f'{table} is not UTF-8 text. Save it as "CSV UTF-8".') from error
    except csv.Error as error:
        raise UnusableLabels(f"{table} cannot be read as CSV: {error}.") from error
    raise UnusableLabels(f"{table} has no header row with the columns file and product.")
