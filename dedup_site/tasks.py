from celery import shared_task
from django.core.management import call_command

from dedup_site.operations import self_check, workers  # noqa: F401  (Celery's signal receivers)


@shared_task
def clear_sessions() -> None:
    call_command("clearsessions")


@shared_task
def check_a_sample() -> None:
    self_check.run()
