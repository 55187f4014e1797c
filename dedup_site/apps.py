from typing import Any

from django.apps import AppConfig
from django.db.backends.signals import connection_created

from dedup_site import celery  # noqa: F401
from ml.parallel import use_threads

SESSION_SETTINGS = {
    "jit": "off",  # Compiling a query would take longer than running it.
    # A machine that loses power would otherwise hold its locks for two hours. A Unix socket ignores these.
    "tcp_keepalives_idle": 20,
    "tcp_keepalives_interval": 5,
    "tcp_keepalives_count": 4,
    "tcp_user_timeout": 60_000,
}


class SiteConfig(AppConfig):
    name = "dedup_site"

    def ready(self) -> None:
        from dedup_site import languages  # noqa: F401  For its receiver.

        use_threads(1)  # The site fills the cores with processes.
        connection_created.connect(_set_up_session)


def _set_up_session(connection: Any, **_: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute("; ".join(f"SET {name} = {value}" for name, value in SESSION_SETTINGS.items()))
