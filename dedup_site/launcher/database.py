"""Brings the database up to date."""

import zlib

from django.core.management import call_command
from django.db import connection

from catalog.access import Role
from dedup_site.accounts.models import User
from dedup_site.accounts.services import create_account, generate_password

FIRST_ADMIN = "admin"
MIGRATION_LOCK = zlib.crc32(b"dedup migrations")


def prepare() -> str | None:
    """Migrates. On a new site, also creates the first admin and returns the password."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])  # Several machines may start at once.
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        if User.objects.exists():
            return None
        password = generate_password()
        create_account(username=FIRST_ADMIN, role=Role.ADMIN, password=password)
        return password
    finally:
        connection.close()
