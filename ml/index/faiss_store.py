"""Snapshots as immutable folders: memory-mapped ids and vectors and, when there are many, a FAISS shortlist index."""

import shutil
import uuid
import zlib
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal, Protocol

import faiss
import numpy as np

from ml.index import exact
from ml.index.approximate import ROWS_AT_ONCE, ApproximateIndex, add_rows, train_shortlist
from ml.index.base import NO_ID, Ids, Index, Vectors
from ml.index.store import Changes, DamagedSnapshot, Manifest, OnBegin

FORMAT = 1
IDS, VECTORS, SHORTLIST = "ids.i64", "vectors.f16", "shortlist.faiss"
MOST_BLANK = 0.1  # Blank rows for each one in use. They slow every search a little.


class Shelf(Protocol):
    """Keeps folders where every process that searches can get them."""

    def scratch(self) -> AbstractContextManager[Path]: ...

    def put(self, name: str, folder: Path, files: Iterable[str]) -> None: ...

    def get(self, name: str, files: Iterable[str]) -> Path:
        """A local folder with those files. Raises FileNotFoundError."""

    def forget_copy(self, name: str) -> None: ...

    def delete(self, name: str) -> None: ...


class FaissStore:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._opened: dict[str, tuple[Path, object]] = {}

    def fold(
        self, base: Manifest | None, changes: Iterable[Changes], dimensions: int, on_begin: OnBegin = None
    ) -> Manifest:
        name = uuid.uuid4().hex
        with self._shelf.scratch() as folder:
            shortlist = None
            if base:
                changes = list(changes)
                shortlist = _carry_over(self._verified(base), folder, base, changes)
            _append(folder, ((change.added, change.vectors) for change in changes))
            vectors = _read(folder, dimensions)[1]
            if base and shortlist:
                add_rows(shortlist, vectors[shortlist.ntotal :])
                trained_on = base["trained_on"]
            elif len(vectors) > exact.EXACT_LIMIT:
                shortlist, trained_on = train_shortlist(vectors), len(vectors)
            else:
                trained_on = 0
            if shortlist:  # Written by Python, so that a full disk is an OSError like any other.
                (folder / SHORTLIST).write_bytes(faiss.serialize_index(shortlist).data)
            checksums = {path.name: _checksum(path) for path in folder.iterdir()}
            self._shelf.put(name, folder, checksums)
        return {"format": FORMAT, "name": name, "dimensions": dimensions, "trained_on": trained_on, "files": checksums}

    def open(self, manifest: Manifest) -> Index:
        folder = self._verified(manifest)
        self._opened[manifest["name"]] = folder, _stamp(folder)
        ids, vectors = _read(folder, manifest["dimensions"])
        if manifest["trained_on"]:
            return ApproximateIndex(faiss.read_index(str(folder / SHORTLIST)), ids, vectors)
        index = exact.ExactIndex(manifest["dimensions"])
        index.add(ids, vectors)
        return index

    def was_touched(self, manifest: Manifest) -> bool:
        # Mapped files show a change at once: as wrong answers or, if they were cut short, as a crash.
        folder, stamp = self._opened[manifest["name"]]
        return _stamp(folder) != stamp

    def discard(self, manifest: Manifest, kept: Sequence[Manifest]) -> None:
        self._shelf.delete(manifest["name"])

    def _verified(self, manifest: Manifest) -> Path:
        if manifest["format"] == FORMAT:
            for _ in range(2):  # The first may have been only a bad local copy.
                try:
                    folder = self._shelf.get(manifest["name"], manifest["files"])
                    if all(_checksum(folder / file) == checksum for file, checksum in manifest["files"].items()):
                        return folder
                except FileNotFoundError:
                    pass
                self._shelf.forget_copy(manifest["name"])
        raise DamagedSnapshot(f"snapshot {manifest['name']} is missing, altered or of another format")


def _carry_over(source: Path, folder: Path, base: Manifest, changes: Sequence[Changes]) -> faiss.Index | None:
    """Copies the rows that have not changed, and returns their shortlist if it can go on serving.

    Then the other rows stay as blanks, since FAISS's `remove_ids` leaves bits behind that spoil codes added later.
    """
    ids, vectors = _read(source, base["dimensions"])
    changed = np.concatenate([[NO_ID], *(part for change in changes for part in (change.added, change.removed))])
    stays = ~np.isin(ids, changed)
    blanks, kept = np.flatnonzero(~stays), np.flatnonzero(stays)
    count = len(kept) + sum(len(change.added) for change in changes)
    suits_shortlist = max(exact.EXACT_LIMIT, base["trained_on"] / 2) < count <= base["trained_on"] * 2
    if not suits_shortlist or len(blanks) > MOST_BLANK * count:
        _append(folder, ((ids[rows], vectors[rows]) for rows in np.split(kept, range(0, len(kept), ROWS_AT_ONCE))))
        return None
    for file in (IDS, VECTORS):
        shutil.copyfile(source / file, folder / file)
    new_ids, new_vectors = _read(folder, base["dimensions"], "r+")
    fresh = blanks[ids[blanks] != NO_ID]
    new_ids[fresh], new_vectors[fresh] = NO_ID, 0
    return faiss.read_index(str(source / SHORTLIST))


def _append(folder: Path, rows: Iterable[tuple[Ids, Vectors]]) -> None:
    with (folder / IDS).open("ab") as id_file, (folder / VECTORS).open("ab") as vector_file:
        for ids, vectors in rows:
            id_file.write(ids.astype("<i8").tobytes())
            vector_file.write(vectors.astype("<f2", copy=False).tobytes())


def _read(folder: Path, dimensions: int, mode: Literal["r", "r+"] = "r") -> tuple[Ids, Vectors]:
    if not (folder / IDS).stat().st_size:  # An empty file cannot be mapped.
        return np.empty(0, np.int64), np.empty((0, dimensions), np.float16)
    ids = np.asarray(np.memmap(folder / IDS, "<i8", mode))
    return ids, np.asarray(np.memmap(folder / VECTORS, "<f2", mode, shape=(len(ids), dimensions)))


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(2**22):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _stamp(folder: Path) -> object:
    try:
        return {path.name: ((stat := path.stat()).st_size, stat.st_mtime_ns) for path in folder.iterdir()}
    except FileNotFoundError:
        return None
