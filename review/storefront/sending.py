"""One attempt at one message, by the Standard Webhooks specification (standardwebhooks.com)."""

import base64
import hmac
from datetime import timedelta

import requests
import urllib3
from django.utils import timezone
from requests_hardened.ip_filter import InvalidIPAddress
from rest_framework.renderers import JSONRenderer

from catalog.imports.fetching import CONNECT_SECONDS, Fetcher, prepared, retry_after
from review.storefront.feeds import FEEDS, events_after
from review.storefront.models import Delivery, Topic, Webhook

ANSWER_SECONDS = 15
OLD_SECRET_SIGNS_FOR = timedelta(days=1)


def attempt(delivery: Delivery, fetcher: Fetcher) -> float:
    """Notes the outcome on the delivery, unsaved. Returns the pause that the receiver asks for, in seconds."""
    now, body = timezone.now(), _body(delivery)
    timestamp = str(int(now.timestamp()))
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "dedup (webhook)",
        "webhook-id": delivery.message_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": _signatures(delivery.webhook, f"{delivery.message_id}.{timestamp}.".encode() + body),
    }
    request = prepared(delivery.webhook.url, headers)
    request.prepare_method("POST")
    request.prepare_body(body, None)
    delivery.attempts, delivery.tried_at, delivery.answer, delivery.trouble = delivery.attempts + 1, now, None, ""
    try:
        # An adapter follows no redirect, and with `stream` it reads no body.
        with fetcher.adapter_for(request).send(request, True, (CONNECT_SECONDS, ANSWER_SECONDS)) as response:
            delivery.answer = response.status_code
            if 200 <= response.status_code < 300:
                delivery.status, delivery.next_attempt_at = Delivery.Status.DELIVERED, None
            return retry_after(response.headers.get("Retry-After", "")) or 0
    except InvalidIPAddress:
        delivery.trouble = Delivery.Trouble.PRIVATE
    except requests.exceptions.SSLError:
        delivery.trouble = Delivery.Trouble.CERTIFICATE
    except requests.RequestException, urllib3.exceptions.HTTPError, ValueError:
        delivery.trouble = Delivery.Trouble.UNREACHABLE
    return 0


def _body(delivery: Delivery) -> bytes:
    timestamp, data = delivery.created_at, {}
    if delivery.topic != Topic.TEST:
        events = list(events_after(delivery.topic, delivery.after).filter(pk__lte=delivery.cursor))
        timestamp = events[-1].created_at
        data = {"results": FEEDS[delivery.topic](events, many=True).data, "cursor": delivery.cursor}
    return JSONRenderer().render({"type": delivery.topic, "timestamp": timestamp, "data": data})


def _signatures(webhook: Webhook, signed: bytes) -> str:
    secrets = [webhook.secret]
    if webhook.old_secret and timezone.now() < webhook.secret_since + OLD_SECRET_SIGNS_FOR:
        secrets.append(webhook.old_secret)
    keys = (base64.b64decode(secret.removeprefix("whsec_")) for secret in secrets)
    return " ".join(f"v1,{base64.b64encode(hmac.digest(key, signed, 'sha256')).decode()}" for key in keys)
