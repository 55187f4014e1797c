"""ZIP files of photos, with or without a feed that names them."""

import lzma
import os
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from catalog.feeds import values
from catalog.feeds.layouts import MAX_LENGTHS
from catalog.feeds.rows import BadRow, Feed, FeedError, Place, Row
from catalog.limits import MAX_PHOTOS
from ml.photos.decoding import MAX_BYTES, TOO_MANY_BYTES, UnreadablePhoto, starts_like_photo

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".heic", ".heif", ".gif", ".tif", ".tiff", ".bmp")
# OSError is how bzip2 reports damage.
DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, OSError, ValueError)


def is_clutter(path: str) -> bool:
    """What an operating system or an office program leaves in a folder."""
    return any(
        part.startswith((".", "~$")) or part.casefold() in ("__macosx", "thumbs.db", "desktop.ini")
        for part in path.split("/")
    )


class Archive:
    """Nothing is ever unpacked to disk, so a member's name is only text."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._zip = ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError as error:
            raise FeedError(
                "The names in the ZIP are not UTF-8. Upload the folder itself, or zip it again with UTF-8 names."
            ) from error
        except DAMAGE as error:
            raise FeedError("The ZIP is damaged or incomplete. Make it again and upload it again.") from error
        infos = [info for info in self._zip.infolist() if not info.filename.endswith(("/", "\\"))]
        if any(info.flag_bits & 1 for info in infos):
            raise FeedError("The ZIP is protected by a password. Make it again without one.")
        self.unpacked_bytes = sum(info.file_size for info in infos)
        named = ((values.text(info.filename).replace("\\", "/").removeprefix("./").lstrip("/"), info) for info in infos)
        self.members: dict[str, ZipInfo] = {path: info for path, info in named if not is_clutter(path)}

    @property
    def is_workbook(self) -> bool:
        return "[Content_Types].xml" in self.members

    @contextmanager
    def open(self, path: str) -> Iterator[IO[bytes]]:
        try:
            with self._zip.open(self.members[path]) as file:
                yield file
        except FeedError:
            raise
        except DAMAGE as error:
            raise FeedError(f"{path} is damaged in the ZIP ({error}).") from error

    def read_photo(self, path: str) -> bytes:
        if path not in self.members:
            raise UnreadablePhoto("the ZIP has no file of this name, or has several")
        if self.members[path].file_size > MAX_BYTES:
            raise UnreadablePhoto(TOO_MANY_BYTES)
        try:
            with self._zip.open(self.members[path]) as file:
                return file.read(MAX_BYTES)
        except DAMAGE as error:
            raise UnreadablePhoto(f"the file is damaged in the ZIP ({error})") from error

    def resolve(self, reference: str, feed_folder: str) -> list[str]:
        """The members that a feed's cell names: one file whose name may hold commas, or else a list."""
        if values.is_web_address(reference):
            return [reference]
        if path := self._find(reference, feed_folder):
            return [path]
        parts = [part.strip() for part in re.split(r"[|;]" if re.search("[|;]", reference) else ",", reference)]
        return [self._find(part, feed_folder) or part for part in parts if part]

    def _find(self, name: str, feed_folder: str) -> str | None:
        name = name.replace("\\", "/").removeprefix("./")
        if (beside := f"{feed_folder}{name}") in self.members:
            return beside
        return self._by_ending.get(name.casefold())

    @cached_property
    def _by_ending(self) -> dict[str, str | None]:
        """Members by their last few path parts, in any letter case. None where several end alike."""
        endings: dict[str, str | None] = {}
        for path in self.members:
            parts = path.casefold().split("/")
            for count in range(1, min(len(parts), 4) + 1):
                ending = "/".join(parts[-count:])
                endings[ending] = None if ending in endings else path
        return endings

    def photo_feed(self) -> Feed:
        """Each sub-folder is a product, and so is each loose photo."""
        photos = sorted(filter(self._is_photo, self.members), key=_natural_order)
        if not photos:
            raise FeedError("The ZIP or folder holds no photo and no product file.")
        root = _wrapper(photos)

        def rows() -> Iterator[Row | BadRow]:
            for other in sorted(self.members.keys() - photos):
                yield BadRow(Place(other), "The file is neither a photo nor a list of products.")
            for path in photos:
                folder, _, name = path.removeprefix(root).rpartition("/")
                sku = (folder or PurePosixPath(name).stem).strip() or name
                if len(sku) > MAX_LENGTHS["sku"]:
                    yield BadRow(Place(path), f"The name is over the limit of {MAX_LENGTHS['sku']} characters.")
                else:
                    yield Row(Place(path), sku, photos=[path])

        return Feed("Photos", False, rows)

    def _is_photo(self, path: str) -> bool:
        if _is_named_like_photo(path):
            return True
        try:
            with self._zip.open(self.members[path]) as file:
                return starts_like_photo(file.read(16))
        except DAMAGE:
            return True  # So that its product reports the damage.


def is_photo(name: str, file: IO[bytes]) -> bool:
    """A file named like a photo counts as one, so that its product reports what is wrong with it."""
    return _is_named_like_photo(name) or starts_like_photo(file.read(16))


def _is_named_like_photo(name: str) -> bool:
    return name.lower().endswith(PHOTO_SUFFIXES)


def _wrapper(paths: list[str]) -> str:
    """The folder that was zipped, which is no product. Nor is a lone folder in it with too many photos for one."""
    levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    folders = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    return "".join(f"{folder}/" for folder in (folders if len(paths) > MAX_PHOTOS else folders[:1]))


def _natural_order(path: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.casefold())


def bundle(files: Iterable[tuple[str, IO[bytes]]], target: IO[bytes]) -> None:
    """Packs loose files into one ZIP. Photos are compressed already, so they are only stored."""
    with ZipFile(target, "w") as archive:
        for name, file in files:
            with archive.open(ZipInfo(values.text(name)), "w", force_zip64=True) as member:
                shutil.copyfileobj(file, member)


def folder_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield from (Path(parent, name) for name in sorted(names) if not is_clutter(name))
