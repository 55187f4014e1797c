from django.apps import AppConfig

from dedup_site import celery  # noqa: F401


class SiteConfig(AppConfig):
    name = "dedup_site"
