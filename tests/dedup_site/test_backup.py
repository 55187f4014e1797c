from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.storage import default_storage
from django.db import connection

from catalog.models import Product
from catalog.services import delete_products
from dedup_site.backup import archive, create
from dedup_site.backup.create import create_backup
from dedup_site.backup.restore import restore_backup
from tests.catalog.factories import make_product, photo_of


def files_in(backup):
    return {name.removeprefix(archive.FILES) for name, _ in archive.members(backup) if name.startswith(archive.FILES)}


def test_listings_that_come_and_go_during_a_backup_leave_it_whole(transactional_db, tmp_path, monkeypatch):
    early, kept = make_product(), make_product()
    early_file = photo_of(early).original_file
    wanted_files, rounds = create._wanted_files, []

    def while_the_site_changes():
        rounds.append(list(wanted_files()))
        if len(rounds) == 1:
            yield from rounds[0]
            delete_products([early.pk])
            make_product(sku="late")
        else:
            yield from rounds[-1]

    monkeypatch.setattr(create, "_wanted_files", while_the_site_changes)
    summary = create_backup(tmp_path / "backup.tar")

    late = Product.objects.get(sku="late")
    assert (summary.listings, summary.lost) == (2, [])
    assert files_in(tmp_path / "backup.tar") >= {photo_of(kept).original_file, photo_of(late).original_file}
    assert archive.verified_manifest(tmp_path / "backup.tar")["deleted_meanwhile"] == [early_file]


def test_a_photo_deleted_after_the_snapshot_starts_another_round(transactional_db, tmp_path, monkeypatch):
    wanted_files, rounds = create._wanted_files, []

    def while_the_site_changes():
        rounds.append(list(wanted_files()))
        if len(rounds) == 1:
            make_product(sku="brief")
        elif len(rounds) == 2:
            with ThreadPoolExecutor() as elsewhere:
                elsewhere.submit(delete_everything).result()
        return rounds[-1]

    def delete_everything():
        delete_products(list(Product.objects.values_list("pk", flat=True)))
        connection.close()

    monkeypatch.setattr(create, "_wanted_files", while_the_site_changes)
    summary = create_backup(tmp_path / "backup.tar")
    assert (summary.listings, summary.lost, len(rounds)) == (0, [], 3)


def test_a_file_that_the_site_has_lost_is_reported(transactional_db, tmp_path):
    name = photo_of(make_product()).original_file
    default_storage.delete(name)
    assert create_backup(tmp_path / "backup.tar").lost == [name]


def test_a_backup_is_private_and_never_overwrites(transactional_db, tmp_path):
    create_backup(tmp_path / "backup.tar")
    assert (tmp_path / "backup.tar").stat().st_mode & 0o077 == 0
    with pytest.raises(archive.BackupError, match="already exists"):
        create_backup(tmp_path / "backup.tar")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "end is missing"),
        (lambda data: data.replace(b"JFIF", b"JFIG", 1), "damaged"),
        (lambda data: data.replace(b'"format": 1', b'"format": 9'), "newer dedup"),
        (lambda data: data.replace(b"catalog.0001", b"catalog.9999"), "newer dedup"),
        (lambda data: b"sku,title\n", "not a dedup backup"),
        (lambda data: b"", "not a dedup backup"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_changes(transactional_db, tmp_path, damage, cause):
    make_product()
    backup = tmp_path / "backup.tar"
    create_backup(backup)
    backup.write_bytes(damage(backup.read_bytes()))
    make_product()
    with pytest.raises(archive.BackupError, match=cause):
        restore_backup(backup, replace=True)
    assert Product.objects.count() == 2
