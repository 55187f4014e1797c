from django.apps import AppConfig


class AuditConfig(AppConfig):
    name = "dedup_site.audit"

    def ready(self) -> None:
        from dedup_site.audit import receivers  # noqa: F401
