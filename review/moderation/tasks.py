from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from review.moderation.actions import bulk, policy, undo  # noqa: F401  (they register their batches)
from review.moderation.actions.background import advance_step
from review.moderation.intake.changes import catch_up_batch
from review.moderation.models import Step
from review.moderation.reading import dashboard

STALLED = timedelta(seconds=30)


@shared_task
def follow_listing_changes() -> None:
    if catch_up_batch():
        follow_listing_changes.delay()


@shared_task
def resume_work() -> None:
    """Picks up whatever a killed process or a lost message left unfinished."""
    follow_listing_changes()
    unfinished = Step.objects.filter(state__in=[Step.State.RUNNING, Step.State.UNDOING])
    for step_id in unfinished.filter(advanced_at__lt=timezone.now() - STALLED).values_list("pk", flat=True):
        advance_step.delay(step_id)


@shared_task
def refresh_dashboard() -> None:
    dashboard.make_report()
