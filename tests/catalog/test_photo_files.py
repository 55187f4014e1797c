import os
from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from catalog import photo_store, services, tasks
from catalog.models import LooseFiles
from tests.catalog.factories import make_product, photo_bytes, photo_of

pytestmark = pytest.mark.django_db


class Killed(BaseException):
    pass


def die(*_):
    raise Killed


def sweep_a_day_later():
    LooseFiles.objects.update(noted_at=timezone.now() - timedelta(days=1))
    tasks.purge_orphaned_photos()


@pytest.fixture
def stored(settings):
    root = settings.MEDIA_ROOT
    return lambda: {str(path.relative_to(root)) for path in root.rglob("*") if path.is_file()}


def test_the_files_of_a_killed_upload_are_swept_and_no_others(stored, settings, monkeypatch):
    kept = {photo_of(make_product()).original_file}
    monkeypatch.setattr(photo_store, "_save_rows", die)
    with pytest.raises(Killed):
        make_product(photos=[photo_bytes(size=(800, 800)), photo_bytes()])
    folder = (settings.MEDIA_ROOT / min(stored() - kept)).parent
    (folder / "unknown").write_bytes(b"of another database")

    tasks.purge_orphaned_photos()
    assert len(stored()) == 5
    sweep_a_day_later()
    assert stored() == kept | {f"photos/{folder.name}/unknown"}
    assert not LooseFiles.objects.exists()


def test_the_files_of_a_killed_purge_are_swept(stored, monkeypatch, django_capture_on_commit_callbacks):
    product = make_product()
    monkeypatch.setattr(photo_store, "delete_files", die)
    with pytest.raises(Killed), django_capture_on_commit_callbacks(execute=True):
        services.delete_products([product.pk])
    assert len(stored()) == 1
    sweep_a_day_later()
    assert not stored()


def test_an_upload_that_the_sweep_overtakes_is_stored_again(stored, monkeypatch):
    save_rows = photo_store._save_rows

    def stall(photos):
        monkeypatch.setattr(photo_store, "_save_rows", save_rows)
        sweep_a_day_later()
        return save_rows(photos)

    monkeypatch.setattr(photo_store, "_save_rows", stall)
    assert {photo_of(make_product()).original_file} == stored()


def test_an_upload_leaves_no_note():
    make_product(photos=[photo_bytes(), b"no photo"])
    assert not LooseFiles.objects.exists()


def test_files_and_their_names_reach_the_disk_before_their_row(settings, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(Path(f"/proc/self/fd/{descriptor}").resolve()))
    monkeypatch.setattr(photo_store, "_save_rows", die)
    with pytest.raises(Killed):
        make_product(photos=[photo_bytes(size=(800, 800)), photo_bytes()])
    assert synced == {settings.MEDIA_ROOT, *settings.MEDIA_ROOT.rglob("*")}
