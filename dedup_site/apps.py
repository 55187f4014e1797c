from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created

from dedup_site import celery  # noqa: F401
from ml.parallel import use_threads


class SiteConfig(AppConfig):
    name = "dedup_site"

    def ready(self) -> None:
        use_threads(1)  # The site fills the cores with processes.
        if not settings.EMBEDDED_DATABASE:
            connection_created.connect(_have_server_check_on_us)


def _have_server_check_on_us(connection: Any, **_: Any) -> None:
    """A machine that loses power would otherwise hold its locks for two hours."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4;"
            "SET tcp_user_timeout = 60000"
        )
