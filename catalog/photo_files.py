"""Sees to it that no file outlives its photo, even if a process is killed between the storage and the database.

Files are noted before they are written, and as their row is deleted. The sweep deletes what stays noted, and nothing
else: a site that was given the wrong database must not empty its storage.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

from django.core.files.storage import default_storage
from django.db import connection, transaction

from catalog.models import LooseFiles, Photo

SWEPT_AT_ONCE = 500


def note_loose(file_keys: Collection[str]) -> None:
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO catalog_loosefiles (file_key) SELECT unnest(%s::text[])", [list(file_keys)])


def forget_loose(file_keys: Collection[str]) -> int:
    """Returns how many were still noted."""
    return LooseFiles.objects.filter(pk__in=file_keys).delete()[0] if file_keys else 0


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
            for folder in {photo.original_file.rpartition("/")[0] for photo in photos}:
                _delete_drafts(folder, noted_before)
            delete_files(photos)
        if len(photos) < SWEPT_AT_ONCE:
            return


def _delete_drafts(folder: str, written_before: datetime) -> None:
    """The disk storage writes each file under a hidden name first."""
    with suppress(FileNotFoundError):
        for draft in (f"{folder}/{name}" for name in default_storage.listdir(folder)[1] if name.startswith(".")):
            with suppress(FileNotFoundError):
                if default_storage.get_modified_time(draft) < written_before:
                    default_storage.delete(draft)
