"""ZIP files, and the ZIPs in them, as one tree of named files."""

import lzma
import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from errno import ENOSPC
from functools import cached_property, partial
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from catalog.feeds import values
from catalog.feeds.encodings import decoded
from catalog.feeds.questions import Ask
from catalog.feeds.rows import FeedError
from catalog.limits import MAX_UNPACKED_BYTES, ZIP_TOO_LARGE
from ml.photos.decoding import MAX_BYTES, TOO_MANY_BYTES, UnreadablePhoto, starts_like_photo
from ml.wording import stored

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".heic", ".heif", ".gif", ".tif", ".tiff", ".bmp")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
# OSError is how bzip2 reports damage.
DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, OSError, ValueError)
# The comment of a ZIP that only carries what was dropped. static/catalog/zip.js writes it too.
BUNDLE = b"dropped files"
MAX_NESTING = 3

Spool = Callable[[IO[bytes]], IO[bytes]]  # Copies a stream to a file that can be read in any order.


def is_clutter(path: str) -> bool:
    """What an operating system or an office program leaves in a folder."""
    return any(
        part.startswith((".", "~$")) or part.casefold() in ("__macosx", "thumbs.db", "desktop.ini")
        for part in path.split("/")
    )


def is_zip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def open_zip(file: IO[bytes], encoding: str | None = None) -> ZipFile:
    try:
        package = ZipFile(file, metadata_encoding=encoding)
    except DAMAGE as error:
        if isinstance(error, FeedError) or (encoding and isinstance(error, UnicodeError)):
            raise
        raise FeedError(stored("The ZIP is damaged or incomplete. Make it again and upload it again.")) from error
    if any(info.flag_bits & 1 for info in package.infolist()):
        raise FeedError(stored("The ZIP is protected by a password. Make it again without one."))
    return package


def unpacked_bytes(package: ZipFile) -> int:
    return sum(info.file_size for info in package.infolist())


class Archive:
    """A member's name is only text: nothing is unpacked under it. An inner ZIP is a folder, `photos.zip/`."""

    def __init__(self, file: IO[bytes], ask: Ask, spool: Spool) -> None:
        self._ask, self._spool = ask, spool
        self._members: dict[str, tuple[ZipFile, ZipInfo]] = {}
        self._workbooks: dict[str, IO[bytes]] = {}
        self._inner_bytes = 0
        self.inner_zips: list[str] = []
        self.is_bundle = self._mount(file, "").comment == BUNDLE
        for _ in range(MAX_NESTING):
            for path in [path for path in self._members if path.lower().endswith(".zip")]:
                self._mount_member(path)
                del self._members[path]
                self.inner_zips.append(f"{path}/")
        self.paths = sorted(self._members)

    def _mount(self, file: IO[bytes], prefix: str) -> ZipFile:
        what, name = stored("The names in the ZIP are"), prefix.removesuffix("/")
        package = decoded(partial(open_zip, file), self._ask, what=what, file=name, subject=b"names in a ZIP")
        if prefix and (size := self._inner_bytes + unpacked_bytes(package)):
            if size > MAX_UNPACKED_BYTES:
                raise FeedError(ZIP_TOO_LARGE)
            self._inner_bytes = size
        for info in package.infolist():
            path = values.text(info.filename).replace("\\", "/").removeprefix("./").lstrip("/")
            if path and not path.endswith("/") and not is_clutter(path):
                self._members[prefix + path] = package, info
        return package

    def _mount_member(self, path: str) -> IO[bytes]:
        with self.open(path) as member:
            file = self._spool(member)
        with naming(path):
            self._mount(file, f"{path}/")
        return file

    def workbook(self, path: str) -> IO[bytes]:
        """From then on its pictures can be read too, as members under its name."""
        if path not in self._workbooks:
            self._workbooks[path] = self._mount_member(path)
        return self._workbooks[path]

    def size(self, path: str) -> int:
        return self._members[path][1].file_size

    @contextmanager
    def open(self, path: str) -> Iterator[IO[bytes]]:
        package, info = self._members[path]
        file = None
        try:
            with package.open(info) as file:
                yield file
        except DAMAGE as error:
            # Text in another encoding, or a full disk, is no damage. A name that cannot be read is.
            if (
                isinstance(error, FeedError)
                or (file and isinstance(error, UnicodeError))
                or getattr(error, "errno", 0) == ENOSPC
            ):
                raise
            raise FeedError(stored("{path} is damaged in the ZIP ({error}).", path=path, error=error)) from error

    def read_photo(self, path: str) -> bytes:
        if path not in self._members and (book := path.rpartition("/xl/")[0]) in self._members:
            self.workbook(book)
        if path not in self._members:
            raise UnreadablePhoto(stored("the ZIP has no file of this name, or has several"))
        if self.size(path) > MAX_BYTES:
            raise UnreadablePhoto(TOO_MANY_BYTES)
        package, info = self._members[path]
        try:
            with package.open(info) as file:
                return file.read(MAX_BYTES)
        except FeedError:
            raise
        except DAMAGE as error:
            raise UnreadablePhoto(stored("the file is damaged in the ZIP ({error})", error=error)) from error

    def __contains__(self, path: str) -> bool:
        return path in self._members

    def resolve(self, feed_folder: str, reference: str) -> list[str]:
        """The members that a feed's cell names: one file whose name may hold commas, or else a list."""
        if values.is_web_address(reference):
            return [reference]
        if path := self._find(reference, feed_folder):
            return [path]
        return [self._find(name, feed_folder) or name for name in listed_names(reference)]

    def _find(self, name: str, feed_folder: str) -> str | None:
        name = name.replace("\\", "/").removeprefix("./").lstrip("/")
        for path in f"{feed_folder}{name}", name:
            if path in self._members:
                return path
        return self._by_ending.get(name.casefold())

    @cached_property
    def _by_ending(self) -> dict[str, str | None]:
        """Members by their last few path parts, in any letter case. None where several end alike."""
        endings: dict[str, str | None] = {}
        for path in self.paths:
            parts = path.casefold().replace(".zip/", "/").split("/")
            for count in range(1, min(len(parts), 4) + 1):
                ending = "/".join(parts[-count:])
                endings[ending] = None if ending in endings else path
        return endings

    @cached_property
    def photos(self) -> list[str]:
        """In natural order."""
        return sorted(filter(self._is_photo, self.paths), key=_natural_order)

    def _is_photo(self, path: str) -> bool:
        if is_named_like_photo(path):
            return True
        package, info = self._members[path]
        try:
            with package.open(info) as file:
                return starts_like_photo(file.read(16))
        except DAMAGE:
            return True  # So that its product reports the damage.


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Says which file of a ZIP an error is about. A question names its own."""
    try:
        yield
    except FeedError as error:
        if type(error) is not FeedError:
            raise
        raise FeedError(stored("{name}: {cause!s}", name=path, cause=error)) from error


def listed_names(cell: str) -> list[str]:
    parts = re.split(r"[|;]" if re.search("[|;]", cell) else ",", cell)
    return [name for part in parts if (name := part.strip())]


def is_photo(name: str, file: IO[bytes]) -> bool:
    """A file named like a photo counts as one, so that its product reports what is wrong with it."""
    return is_named_like_photo(name) or starts_like_photo(file.read(16))


def is_named_like_photo(name: str) -> bool:
    return name.lower().endswith(PHOTO_SUFFIXES)


def _natural_order(path: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.casefold())


def bundle(files: Iterable[tuple[str, IO[bytes]]], target: IO[bytes]) -> None:
    """Packs loose files into one ZIP. Photos are compressed already, so they are only stored."""
    with ZipFile(target, "w") as archive:
        archive.comment = BUNDLE
        for name, file in files:
            with archive.open(ZipInfo(values.text(name)), "w", force_zip64=True) as member:
                shutil.copyfileobj(file, member)


def folder_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield from (Path(parent, name) for name in sorted(names) if not is_clutter(name))
