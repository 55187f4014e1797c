"""What a scan reads: a folder of photos, or a feed."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ml.scan.entries import Entry
from ml.scan.files import files_under


class ScanError(Exception):
    """A source, the model or the cache cannot be used. The message says why."""


@dataclass(frozen=True)
class Skipped:
    """A file, row or photo that took no part."""

    name: str
    cause: str


@dataclass(frozen=True)
class Answers:
    """For a feed that leaves a doubt."""

    encoding: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    folders: str = ""
    accept_guess: bool = False


@dataclass
class Read:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    photo_names: dict[Path, str] = field(default_factory=dict)  # What a person calls each photo.
    skipped: list[Skipped] = field(default_factory=list)
    is_folder: bool = False


def read_folder(folder: Path, leave_out: Collection[Path]) -> Read:
    names = {path: path.relative_to(folder).as_posix() for path in files_under(folder) if path not in leave_out}
    return Read(folder, [Entry(name, [path]) for path, name in names.items()], names, is_folder=True)
