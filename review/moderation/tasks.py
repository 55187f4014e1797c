from celery import shared_task

from review.moderation.changes import catch_up_batch


@shared_task(acks_late=True)
def follow_listing_changes() -> None:
    if catch_up_batch():
        follow_listing_changes.delay()
