"""Writes photos' files, and sees that none outlives its photo, even if a process is killed half way.

Files are noted before they are written, and as their row is deleted. The sweep deletes what stays noted, and nothing
else: a site that was given the wrong database must not empty its storage.
"""

import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage, default_storage
from django.db import connection, transaction

from catalog.models import LooseFiles, Photo

FLUSHERS = 8  # A slow disk serves those who wait together in one go.
REMOTE_THREADS = 12
SWEPT_AT_ONCE = 500


def on_storage[Item, Result](
    work: Callable[[Item], Result], items: Sequence[Item], local_threads: int = 1
) -> list[Result]:
    """Works on many files at once if they are remote. On a disk there is little to wait for, and threads cost time."""
    threads = min(len(items), local_threads if is_local() else REMOTE_THREADS)
    if threads < 2:
        return [work(item) for item in items]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, items))


def is_local() -> bool:
    return isinstance(default_storage, FileSystemStorage)


def note_loose(file_keys: Collection[str]) -> None:
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO catalog_loosefiles (file_key) SELECT unnest(%s::text[])", [list(file_keys)])


def forget_loose(file_keys: Collection[str]) -> int:
    """Returns how many were still noted."""
    return LooseFiles.objects.filter(pk__in=file_keys).delete()[0] if file_keys else 0


def write_file(name: str, data: bytes) -> None:
    """It must be noted as loose, and on a disk it is safe only after `flush`."""
    if not is_local():
        default_storage.save(name, ContentFile(data))
        return
    path = Path(settings.MEDIA_ROOT, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(data)


def flush(photos: Collection[Photo]) -> None:
    """Brings files, and their names, to the disk. After all are written, that costs half as much as after each."""
    if photos and is_local():
        root = Path(settings.MEDIA_ROOT)
        files = {root / name for photo in photos for name in (photo.original_file, photo.small_file)}
        paths = [*files, *{file.parent for file in files}, root / "photos", root]
        on_storage(_sync, [paths[first::FLUSHERS] for first in range(min(len(paths), FLUSHERS))], FLUSHERS)


def _sync(paths: list[Path]) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def delete_files(photos: Collection[Photo]) -> None:
    """They must be noted as loose."""
    for photo in photos:
        default_storage.delete(photo.original_file)
        if photo.has_small_copy:
            default_storage.delete(photo.small_file)
            default_storage.delete(photo.large_file)
    forget_loose([photo.file_key for photo in photos])


def delete_loose(noted_before: datetime) -> None:
    old = LooseFiles.objects.filter(noted_at__lt=noted_before).select_for_update(skip_locked=True)
    while True:
        with transaction.atomic():
            photos = [Photo(file_key=loose.pk, has_small_copy=True) for loose in old[:SWEPT_AT_ONCE]]
            delete_files(photos)
        if len(photos) < SWEPT_AT_ONCE:
            return
