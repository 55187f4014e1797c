"""Stores each distinct photo once, and removes those that no product shows."""

import hashlib
import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from catalog.models import Photo, ProductImage
from catalog.photo_files import delete_files, flush, forget_loose, note_loose, on_storage, write_file
from catalog.signals import photos_removing
from ml.photos.decoding import (
    LARGE_SIDE,
    MAX_BYTES,
    SLOW_TO_DECODE,
    UnreadablePhoto,
    decode,
    encode_large_copy,
    encode_small_copy,
    examine,
)
from ml.wording import stored

BATCH_PHOTOS = 256
BATCH_BYTES = 64 * 2**20
DECODERS = min(4, os.cpu_count() or 1)  # Decoding releases the GIL.


class PhotoPurged(Exception):
    """A photo was purged between being stored and being added to its product. Storing it again succeeds."""


@dataclass(frozen=True)
class Upload:
    name: str
    read: Callable[[], bytes]  # May be called again, and may raise UnreadablePhoto.

    @classmethod
    def of_bytes(cls, name: str, data: bytes) -> Upload:
        return cls(name, lambda: data)

    @classmethod
    def of_file(cls, name: str, file: IO[bytes]) -> Upload:
        def read() -> bytes:
            file.seek(0)
            return file.read(MAX_BYTES + 1)  # One byte past the limit is enough for the decoder to refuse it.

        return cls(name, read)


@dataclass(frozen=True)
class Accepted:
    name: str
    photo: Photo


@dataclass(frozen=True)
class Refused:
    name: str
    cause: str

    def __str__(self) -> str:
        return stored("{name}: {cause!s}", name=self.name, cause=self.cause)


def store_photos(uploads: Iterable[Upload]) -> Iterator[Accepted | Refused]:
    """One result for each upload, in order. Bytes that are already stored are not decoded again."""
    batch: list[tuple[str, bytes] | Refused] = []
    size = 0
    for upload in uploads:
        try:
            data = upload.read()
        except UnreadablePhoto as error:
            batch.append(Refused(upload.name, str(error)))
        else:
            batch.append((upload.name, data))
            size += len(data)
        if len(batch) >= BATCH_PHOTOS or size >= BATCH_BYTES:
            yield from _store_batch(batch)
            batch, size = [], 0
    yield from _store_batch(batch)


def _store_batch(batch: Sequence[tuple[str, bytes] | Refused]) -> Iterator[Accepted | Refused]:
    files = [entry for entry in batch if not isinstance(entry, Refused)]
    hashes = [hashlib.sha256(data).hexdigest() for _, data in files]
    outcomes = _find_or_store({sha256: data for sha256, (_, data) in zip(hashes, files, strict=True)})
    in_order = (outcomes[sha256] for sha256 in hashes)
    for entry in batch:
        if isinstance(entry, Refused):
            yield entry
        else:
            outcome = next(in_order)
            yield Accepted(entry[0], outcome) if isinstance(outcome, Photo) else Refused(entry[0], outcome)


def _find_or_store(files: dict[str, bytes]) -> dict[str, Photo | str]:
    """By hash: the saved photo, or the cause of its refusal."""
    outcomes: dict[str, Photo | str] = {photo.sha256: photo for photo in Photo.objects.filter(sha256__in=files)}
    token = secrets.token_hex(4)  # It names the folder too, so a batch has only one to sync.
    keys = {sha256: f"{token}-{sha256}" for sha256 in files.keys() - outcomes.keys()}
    if not keys:
        return outcomes
    note_loose(keys.values())

    def write(sha256: str) -> Photo | str | Exception:
        try:
            return _write_files(sha256, keys[sha256], files[sha256])
        except Exception as error:
            return error

    hashes = sorted(keys)  # So that two batches that share photos cannot deadlock.
    is_heavy = sum(len(files[sha256]) for sha256 in hashes) > len(hashes) * SLOW_TO_DECODE
    written = dict(zip(hashes, on_storage(write, hashes, DECODERS if is_heavy else 1), strict=True))
    new = [photo for photo in written.values() if isinstance(photo, Photo)]
    flush(new)
    saved = _save_rows(new)
    refused = {keys[sha256] for sha256, outcome in written.items() if isinstance(outcome, str)}
    forget_loose(refused)
    # Cut short by an error, or beaten by a simultaneous upload of the same photo.
    unused = set(keys.values()) - refused - {photo.file_key for photo in saved.values()}
    delete_files([Photo(file_key=key, has_small_copy=True) for key in unused])
    # Only now does a storage error surface: the files that were written have rows, so a retry finds them.
    for sha256, outcome in written.items():
        if isinstance(outcome, Exception):
            raise outcome
        outcomes[sha256] = saved.get(sha256, outcome)
    return outcomes


@transaction.atomic
def _save_rows(photos: Sequence[Photo]) -> dict[str, Photo]:
    Photo.objects.bulk_create(photos, ignore_conflicts=True)
    saved = {photo.sha256: photo for photo in Photo.objects.filter(sha256__in=[photo.sha256 for photo in photos])}
    ours = {photo.file_key for photo in photos} & {photo.file_key for photo in saved.values()}
    if forget_loose(ours) < len(ours):  # This process stood still for so long that the sweep took the files.
        raise PhotoPurged
    return saved


def _write_files(sha256: str, file_key: str, data: bytes) -> Photo | str:
    try:
        width, height, is_blank, small_copy, large_copy = examine(data)
    except UnreadablePhoto as error:
        return str(error)
    photo = Photo(
        sha256=sha256,
        width=width,
        height=height,
        is_blank=is_blank,
        file_key=file_key,
        has_small_copy=small_copy is not None,
        created_at=timezone.now(),  # With a value for every column, Django inserts a batch as a few arrays.
    )
    write_file(photo.original_file, data)
    if small_copy:
        write_file(photo.small_file, small_copy)
    if large_copy:
        default_storage.save(photo.large_file, ContentFile(large_copy))
    return photo


def thumbnail_jpeg(photo: Photo) -> bytes:
    return _read(photo.small_file) if photo.has_small_copy else encode_small_copy(photo.small_pixels())


def large_jpeg(photo: Photo) -> bytes:
    """Made on first use, since most photos are never looked at closely. A huge photo's was made as it was stored."""
    if not photo.has_small_copy:
        return thumbnail_jpeg(photo)
    with suppress(FileNotFoundError):
        return _read(photo.large_file)
    with transaction.atomic():
        # The lock has other viewers wait for this one's copy, and keeps a purge from leaving it behind.
        if not Photo.objects.filter(pk=photo.pk).select_for_update(no_key=True).values_list("pk"):
            raise FileNotFoundError(photo.original_file)
        with suppress(FileNotFoundError):
            return _read(photo.large_file)
        jpeg = encode_large_copy(decode(_read(photo.original_file), LARGE_SIDE))
        default_storage.save(photo.large_file, ContentFile(jpeg))
        return jpeg


def orphans() -> QuerySet[Photo]:
    return Photo.objects.filter(~Exists(ProductImage.objects.filter(photo=OuterRef("pk"))))


@transaction.atomic
def purge_photos(photo_ids: Sequence[int]) -> None:
    """Deletes those of the photos that no product shows, with their files."""
    # A locked photo is being added to a product. The second look sees a product that got it before our lock.
    locked = list(orphans().filter(pk__in=photo_ids).select_for_update(skip_locked=True).values_list("pk", flat=True))
    photos = list(orphans().filter(pk__in=locked))
    if not photos:
        return
    ids = [photo.pk for photo in photos]
    photos_removing.send(Photo, photo_ids=ids)
    Photo.objects.filter(pk__in=ids).delete()
    note_loose([photo.file_key for photo in photos])
    transaction.on_commit(lambda: delete_files(photos))


def _read(name: str) -> bytes:
    with default_storage.open(name) as file:
        return bytes(file.read())
