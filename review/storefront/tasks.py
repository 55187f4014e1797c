from celery import shared_task

from review.storefront import webhooks


@shared_task
def deliver() -> None:
    if webhooks.deliver_due():
        deliver.apply_async(expires=60)


@shared_task
def prune_deliveries() -> None:
    webhooks.prune_deliveries()
