"""Pushes the feeds to each webhook, in order: a message is tried until it is taken, and later ones wait for it."""

import logging
import random
from contextlib import closing
from datetime import timedelta
from time import monotonic
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.access import Role
from catalog.imports.fetching import Fetcher, prepared
from catalog.locks import Lock, holding
from catalog.mailing import letters
from review.storefront.feeds import events_after
from review.storefront.models import Delivery, Topic, Webhook, new_secret
from review.storefront.sending import attempt

logger = logging.getLogger(__name__)

EVENTS_IN_A_MESSAGE = 50  # Well under the 20 kB that the specification suggests.
PAUSES = (5, 30, 120, 300, 900, 1800, 3600)  # Seconds after each failure. The last is repeated.
GIVE_UP_AFTER = timedelta(days=3)
KEPT_FOR = timedelta(days=30)
TURN_SECONDS = 5
MOST_WEBHOOKS = 20
GONE = 410

Status = Delivery.Status


@transaction.atomic
def save_webhook(webhook: Webhook, **changes: Any) -> Webhook:
    """A message that waits is then tried again at once."""
    if not webhook.pk and Webhook.objects.count() >= MOST_WEBHOOKS:
        raise ValidationError(_("There can be at most %(most)s webhooks.") % {"most": MOST_WEBHOOKS})
    for name, value in changes.items():
        setattr(webhook, name, value)
    try:
        prepared(webhook.url)
    except ValueError:
        raise ValidationError({"url": _("Enter a web address that starts with https://")}) from None
    if not webhook.topics:
        raise ValidationError(_("Choose at least one kind of change to send."))
    webhook.save(update_fields=list(changes) if webhook.pk else None)
    retry_now(webhook)
    return webhook


def retry_now(webhook: Webhook) -> None:
    webhook.deliveries.filter(status=Status.WAITING).update(next_attempt_at=timezone.now())


def renew_secret(webhook: Webhook) -> None:
    webhook.old_secret, webhook.secret, webhook.secret_since = webhook.secret, new_secret(), timezone.now()
    webhook.save(update_fields=["old_secret", "secret", "secret_since"])


def send_test(webhook: Webhook) -> Delivery:
    delivery = Delivery(webhook=webhook, topic=Topic.TEST, status=Status.FAILED)
    with closing(Fetcher.of_site()) as fetcher:
        attempt(delivery, fetcher)
    delivery.save()
    return delivery


@transaction.atomic
def send_again_from(delivery: Delivery) -> None:
    """Also every later event of its feed, since an old event alone would undo newer ones."""
    if delivery.topic == Topic.TEST:
        raise ValidationError(_("A test is not sent again. Send a new one."))
    webhook = Webhook.objects.select_for_update(no_key=True).get(pk=delivery.webhook_id)
    webhook.cursors[delivery.topic] = min(delivery.after, webhook.cursors.get(delivery.topic, 0))
    webhook.save(update_fields=["cursors"])
    _give_up(webhook)


def deliver_due() -> bool:
    """Gives each webhook a turn. Returns whether one has more to send."""
    has_more = False
    for pk in Webhook.objects.filter(is_on=True).order_by("pk").values_list("pk", flat=True):
        with holding(Lock.WEBHOOK, pk, wait=False) as held, closing(Fetcher.of_site()) as fetcher:
            until = monotonic() + TURN_SECONDS
            while held and _deliver_next(pk, fetcher):
                if monotonic() > until:
                    has_more = True
                    break
    return has_more


def prune_deliveries() -> None:
    Delivery.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).exclude(status=Status.WAITING).delete()


def _deliver_next(webhook_id: int, fetcher: Fetcher) -> bool:
    """Returns whether a message was taken."""
    if not (delivery := _due(webhook_id)):
        return False
    asked_pause = attempt(delivery, fetcher)
    with transaction.atomic():
        webhook = Webhook.objects.select_for_update(no_key=True).filter(pk=webhook_id).first()
        if not webhook or not webhook.deliveries.filter(pk=delivery.pk, status=Status.WAITING).exists():
            return False  # An admin has deleted or rewound it meanwhile.
        if delivery.status == Status.DELIVERED:
            webhook.cursors[delivery.topic] = delivery.cursor
            webhook.save(update_fields=["cursors"])
        else:
            pause = PAUSES[min(delivery.attempts, len(PAUSES)) - 1] * random.uniform(0.8, 1.2)
            delivery.next_attempt_at = timezone.now() + timedelta(seconds=max(pause, min(asked_pause, PAUSES[-1])))
        delivery.save()
        is_hopeless = delivery.answer == GONE or timezone.now() > delivery.created_at + GIVE_UP_AFTER
        if delivery.status == Status.WAITING and is_hopeless:
            _turn_off(webhook, delivery)
    return delivery.status == Status.DELIVERED


@transaction.atomic
def _due(webhook_id: int) -> Delivery | None:
    if not (webhook := Webhook.objects.select_for_update(no_key=True).filter(pk=webhook_id, is_on=True).first()):
        return None
    if waiting := webhook.deliveries.filter(status=Status.WAITING).first():
        if waiting.topic in webhook.topics:
            return waiting if not waiting.next_attempt_at or waiting.next_attempt_at <= timezone.now() else None
        _give_up(webhook)
    news = {
        topic: events
        for topic in webhook.topics
        if (events := list(events_after(topic, webhook.cursors.get(topic, 0))[:EVENTS_IN_A_MESSAGE]))
    }
    if not news:
        return None
    topic, events = min(news.items(), key=lambda each: each[1][0].created_at)
    after = webhook.cursors.get(topic, 0)
    return webhook.deliveries.create(topic=topic, after=after, cursor=events[-1].pk, events=len(events))


def _give_up(webhook: Webhook) -> None:
    """On the waiting message. Its events are still ahead of the cursor, so none is lost."""
    webhook.deliveries.filter(status=Status.WAITING).update(status=Status.FAILED, next_attempt_at=None)


def _turn_off(webhook: Webhook, delivery: Delivery) -> None:
    _give_up(webhook)
    webhook.is_on = False
    webhook.save(update_fields=["is_on"])
    logger.error("A webhook was turned off", extra={"webhook": str(webhook), "cause": delivery.outcome})

    def compose() -> tuple[str, str]:
        text = _(
            "The webhook %(name)s takes no messages (%(cause)s). Turn it on again, and it gets all that it missed:"
        )
        text = f"{text % {'name': webhook, 'cause': delivery.outcome}}\n{settings.SITE_URL}{webhook.get_absolute_url()}"
        return _("A dedup webhook was turned off"), text

    if settings.SENDS_EMAIL:
        for letter in letters(get_user_model()._default_manager.filter(role=Role.ADMIN), compose):
            transaction.on_commit(letter.send, robust=True)
