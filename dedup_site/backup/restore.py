"""Makes a site what a backup holds."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from catalog.models import Product
from dedup_site.accounts.models import User
from dedup_site.backup import archive, postgres
from dedup_site.backup.archive import BackupError
from dedup_site.backup.create import stored_files
from dedup_site.launcher import database, preflight
from dedup_site.launcher.supervisor import paused

SECONDS_FOR_CLIENTS_TO_LEAVE = 10
FIRST_PG_DUMP = 18  # It made the backups that do not name theirs.


def restore_backup(path: Path, *, replace: bool, on_file: Callable[[], object] = lambda: None) -> dict[str, Any]:
    """Returns the backup's manifest."""
    manifest = archive.verified_manifest(path)
    if set(manifest["migrations"]) - set(map(".".join, MigrationLoader(None).disk_migrations)):
        raise BackupError(f"{path} was made by a newer dedup ({manifest['version']}). Upgrade first.")
    with database.running():
        client = postgres.Client.at_least(manifest.get("pg_dump", FIRST_PG_DUMP))
        if (schema := manifest.get("schema", "public")) != postgres.schema():
            raise BackupError(f"The backup is of the schema “{schema}”. Make that the first on the role's search_path.")
        if not replace and _has_data():
            raise BackupError("This site already has listings or accounts. To lose them for good, add --replace.")
        with paused(settings.HOME), tempfile.TemporaryDirectory(dir=settings.DEDUP_HOME) as scratch:
            _insist_on_being_alone()
            preflight.create_missing_bucket()
            dump = Path(scratch) / archive.DUMP
            unwanted = set(stored_files()) if replace else set()
            # Files first: until the database is replaced, the site that was here still works.
            for name, file in archive.members(path):
                if name == archive.DUMP:
                    with dump.open("wb") as copy:
                        shutil.copyfileobj(file, copy)
                elif name.startswith(archive.FILES):
                    name = name.removeprefix(archive.FILES)
                    unwanted.discard(name)
                    default_storage.delete(name)
                    default_storage.save(name, File(file, name))
                    on_file()
            client.replace_database(dump)
            for name in unwanted.union(manifest["deleted_meanwhile"]):
                default_storage.delete(name)
            shutil.rmtree(settings.DEDUP_HOME / "cache", ignore_errors=True)
            database.migrate()
    return manifest


def _has_data() -> bool:
    if Product._meta.db_table not in connection.introspection.table_names():
        return False
    return Product.objects.exists() or User.objects.count() > 1  # A new site has its first admin.


def _insist_on_being_alone() -> None:
    """A process on another machine would go on with an index of the old data."""
    deadline = time.monotonic() + SECONDS_FOR_CLIENTS_TO_LEAVE
    with connection.cursor() as cursor:
        while time.monotonic() < deadline:
            cursor.execute(
                """SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
                   AND backend_type = 'client backend' AND pid <> pg_backend_pid()"""
            )
            if not cursor.rowcount:
                return
            time.sleep(0.2)
    raise BackupError("Another process is using this database. Stop dedup on the other machines, and try again.")
