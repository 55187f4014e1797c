"""Brings the database up to date."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from catalog.access import Role
from catalog.locks import Lock, holding
from dedup_site.accounts.models import User
from dedup_site.accounts.services import create_account, generate_password
from dedup_site.launcher import servers
from dedup_site.launcher.errors import AlreadyRunning
from dedup_site.launcher.supervisor import Supervisor

FIRST_ADMIN = "admin"


@contextmanager
def running() -> Iterator[None]:
    """Makes sure that the database answers: if the site is stopped, its private Postgres runs for this block."""
    with ExitStack() as stack:
        if settings.EMBEDDED_DATABASE:
            with suppress(AlreadyRunning):
                servers.start_postgres(stack.enter_context(Supervisor(settings.HOME)))
        stack.callback(connection.close)
        yield


def migrate() -> None:
    with _one_machine_at_a_time():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def create_first_admin() -> str | None:
    """Returns the password, if the site had no account yet."""
    with _one_machine_at_a_time():
        if User.objects.exists():
            return None
        password = generate_password()
        create_account(username=FIRST_ADMIN, role=Role.ADMIN, password=password)
        return password


@contextmanager
def _one_machine_at_a_time() -> Iterator[None]:
    with closing(connection), holding(Lock.MIGRATION):
        yield
