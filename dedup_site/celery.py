"""The Celery application. `apps.py` loads it, so that every `shared_task` is sent through it."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dedup_site.settings")

app = Celery("dedup")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # The current app is per thread, and the web server has several.
