from datetime import timedelta

import pytest
import standardwebhooks
from django.utils import timezone

from dedup_site.accounts.models import User
from dedup_site.audit.models import Entry
from review.storefront import webhooks
from review.storefront.models import Delivery, Webhook
from review.storefront.tasks import deliver, prune_deliveries
from tests.dedup_site.helpers import secret_on
from tests.review.moderation.factories import make_group
from tests.review.storefront.receiver import Receiver

WEBHOOKS = "/api/v1/webhooks/"


@pytest.fixture
def receiver(settings):
    with Receiver() as server:
        settings.FETCH_PRIVATE_HOSTS = [server.host]
        yield server


@pytest.fixture
def hook(admin, receiver):
    """It takes the changes to the display, of which there is one."""
    make_group(2, admin.user)
    made = admin.post(WEBHOOKS, {"url": f"{receiver.url}/in?key=hunter2", "group_changes": False}).json()
    return made | {"path": f"{WEBHOOKS}{made['id']}/"}


def verified(receiver, secret):
    return [standardwebhooks.Webhook(secret).verify(*message) for message in receiver.messages]


def pause():
    return (Delivery.objects.get(status="waiting").next_attempt_at - timezone.now()).total_seconds()


def test_both_feeds_arrive_whole_in_order_and_signed(admin, receiver, hook, monkeypatch):
    monkeypatch.setattr(webhooks, "EVENTS_IN_A_MESSAGE", 2)
    admin.patch(hook["path"], {"group_changes": True}, format="json")
    deliver()
    make_group(4, admin.user)
    deliver()
    deliver()
    for kind, feed in ("display.changed", "display-changes"), ("groups.changed", "group-changes"):
        pushed = [message["data"] for message in verified(receiver, hook["secret"]) if message["type"] == kind]
        polled = admin.get(f"/api/v1/{feed}/").json()
        assert [event for data in pushed for event in data["results"]] == polled["results"]
        assert (pushed[-1]["cursor"], len(pushed) > 2) == (polled["cursor"], True)
    assert hook["secret"] not in admin.get(WEBHOOKS).text + admin.get(f"/admin/webhooks/{hook['id']}/").text
    assert "hunter2" not in str(list(Entry.objects.values()))


def test_a_failed_message_is_tried_again_under_its_id_and_later_ones_wait(admin, receiver, hook):
    receiver.replies = [(500, {}), (307, {"Location": f"{receiver.url}/other"}), (429, {"Retry-After": "900"})]
    deliver()
    make_group(2, admin.user)
    deliver()
    assert (len(receiver.messages), pause() < 7) == (1, True)
    for least in 20, 890:
        admin.post(f"{hook['path']}retry/")
        deliver()
        assert pause() > least
    assert "HTTP 429" in admin.get(f"/admin/webhooks/{hook['id']}/").text
    assert "Failing" in admin.get("/admin/webhooks/").text
    admin.post(f"/admin/webhooks/{hook['id']}/act/", {"do": "retry"})
    deliver()
    assert len({(body, headers["webhook-id"]) for body, headers in receiver.messages[:4]}) == 1
    deliveries = admin.get(f"{hook['path']}deliveries/").json()["results"]
    assert [(each["status"], each["attempts"]) for each in deliveries] == [("delivered", 1), ("delivered", 4)]


@pytest.mark.parametrize("why", ["gone", "three days"])
def test_a_hopeless_webhook_is_turned_off_and_misses_nothing(
    admin, receiver, hook, why, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.SENDS_EMAIL = True
    User.objects.update(email="admin@example.com")
    receiver.replies = [(500, {}), (410 if why == "gone" else 500, {})]
    deliver()
    Delivery.objects.update(next_attempt_at=None, created_at=timezone.now() - timedelta(days=2 if why == "gone" else 4))
    with django_capture_on_commit_callbacks(execute=True):
        deliver()
    deliver()
    assert (admin.get(hook["path"]).json()["is_on"], len(receiver.messages), len(mailoutbox)) == (False, 2, 1)
    admin.patch(hook["path"], {"is_on": True})
    deliver()
    first, *_, last = verified(receiver, hook["secret"])
    assert (first, len(receiver.messages)) == (last, 3)


def test_going_back_sends_all_later_events_too(admin, receiver, hook):
    deliver()
    make_group(2, admin.user)
    deliver()
    admin.post(f"/admin/webhooks/{hook['id']}/act/", {"do": "again", "delivery": Delivery.objects.earliest("pk").pk})
    deliver()
    first, second, again = (message["data"]["results"] for message in verified(receiver, hook["secret"]))
    assert again == first + second


def test_an_old_secret_signs_for_one_more_day(admin, receiver, hook):
    new = admin.post(f"{hook['path']}secret/").json()["secret"]
    admin.post(f"{hook['path']}test/")
    assert verified(receiver, new) == verified(receiver, hook["secret"]) != []
    Webhook.objects.update(secret_since=timezone.now() - timedelta(hours=25))
    deliver()
    assert len(verified(receiver, new)) == 2
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        verified(receiver, hook["secret"])


def test_a_private_address_gets_nothing_unless_it_is_listed(admin, receiver, hook, settings):
    settings.FETCH_PRIVATE_HOSTS = []
    deliver()
    assert (Delivery.objects.get().trouble, receiver.messages) == ("private", [])


def test_the_page_shows_the_secret_once_and_tests_the_address(admin, receiver):
    assert "starts with https://" in admin.post("/admin/webhooks/", {"url": "shop", "group_changes": "on"}).text
    page = admin.post("/admin/webhooks/", {"url": receiver.url, "group_changes": "on"}, follow=True)
    address = page.request["PATH_INFO"]
    assert "Delivered: HTTP 204" in admin.post(f"{address}act/", {"do": "test"}, follow=True).text
    assert [message["type"] for message in verified(receiver, secret_on(page))] == ["webhook.test"]
    admin.post(f"{address}act/", {"do": "delete"})
    logged = Entry.objects.filter(action__startswith="webhook.").order_by("pk").values_list("action", "actor")
    assert list(logged) == [("webhook.created", "admin"), ("webhook.deleted", "admin")]


def test_old_deliveries_are_forgotten_and_not_sent_again(receiver, hook):
    deliver()
    Delivery.objects.update(created_at=timezone.now() - timedelta(days=31))
    prune_deliveries()
    deliver()
    assert (Delivery.objects.count(), len(receiver.messages)) == (0, 1)
