"""Feeds that are imported on a schedule, and what makes importing again cheap."""

import gzip
from datetime import UTC, datetime, time, timedelta

import pytest
from django.utils import timezone

from catalog import tasks
from catalog.models import FeedImport, ImportProblem, PhotoSource, Product, SavedFeed
from catalog.services import delete_merchant, delete_products
from tests.catalog.factories import photo_bytes
from tests.catalog.helpers import answered, finish, imported, live_skus, photo_names

FEEDS = "/api/v1/feeds/"
pytestmark = pytest.mark.django_db


@pytest.fixture
def client(client_as):
    client = client_as("merchant")
    client.user.email = "shop@shop.example"
    client.user.save()
    return client


@pytest.fixture
def days_pass(monkeypatch):
    def advance(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return advance


@pytest.fixture
def url(server):
    server.answers["/feed?key=secret"] = gzip.compress(f"sku,images\nmug,{server.url}/a\n".encode())
    return f"{server.url}/feed?key=secret"


def last_run():
    return finish(SavedFeed.objects.get().last_run)


def test_a_saved_feed_is_imported_at_once_and_then_when_it_is_due(client, server, url, days_pass):
    saved = client.post(FEEDS, {"url": url, "full_sync": True}, format="json").json()
    assert (saved["schedule"], last_run().created, last_run().name) == ("daily", 1, "127.0.0.1/feed")
    server.answers["/feed?key=secret"] = f"sku,images\ncap,{server.url}/b\n".encode()
    tasks.run_saved_feeds()
    assert FeedImport.objects.count() == 1
    days_pass(3)
    tasks.run_saved_feeds()
    tasks.run_saved_feeds()
    assert (FeedImport.objects.count(), last_run().retired, live_skus()) == (2, 1, ["cap"])
    assert client.get(f"{FEEDS}{saved['id']}/").json()["last_run"]["status"] == "done"
    assert last_run().get_absolute_url() in client.get("/imports/").text


@pytest.mark.parametrize(
    ("schedule", "due"),
    [("hourly", (3, 30, 11)), ("daily", (3, 31, 1)), ("weekly", (4, 1, 1)), ("paused", None)],
)
def test_a_schedule_keeps_to_the_sites_clock_when_that_is_put_forward(settings, schedule, due):
    settings.TIME_ZONE = "Europe/Berlin"
    found = SavedFeed(schedule=schedule, at=time(3, 15)).run_after(datetime(2024, 3, 30, 10, 15, tzinfo=UTC))
    assert found == (due and datetime(2024, *due, 15, tzinfo=UTC))


def test_no_run_starts_while_the_last_is_going_or_the_feed_is_paused_or_its_merchant_suspended(client, url, days_pass):
    one = f"{FEEDS}{client.post(FEEDS, {'url': url}).json()['id']}/"
    assert client.post(f"{one}run/").status_code == 400
    for hindrance in "running", "paused", "suspended":
        client.patch(one, {"schedule": "paused" if hindrance == "paused" else "daily"})
        type(client.user).objects.update(is_active=hindrance != "suspended")
        days_pass(2)
        tasks.run_saved_feeds()
        last_run()
    assert FeedImport.objects.count() == 1


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (404, "404 Not Found"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"tunnus,nimike\n1,Blue mug\n", "has a question"),
        (b"sku,title\n1,Mug\n", "No listing got a photo"),
    ],
)
def test_a_run_that_goes_wrong_is_told_on_the_page_and_by_one_email(client, server, url, mailoutbox, answer, told):
    server.answers["/feed?key=secret"] = answer
    client.post("/imports/feeds/new/", {"url": url, "schedule": "hourly", "at": "03:00"})
    for _ in range(2):
        last_run()
        tasks.run_saved_feeds()
        assert told in client.get("/listings/").text
        client.post(f"/imports/feeds/{SavedFeed.objects.get().pk}/act/", {"action": "run"})
    (mail,) = mailoutbox
    assert (mail.to, told in mail.body, "secret" in mail.body) == (["shop@shop.example"], True, False)


def test_a_good_run_tells_nobody(client, url, mailoutbox):
    client.post(FEEDS, {"url": url})
    last_run()
    tasks.run_saved_feeds()
    assert (mailoutbox, "needs your attention" in client.get("/listings/").text) == ([], False)


def test_one_answer_serves_every_night_even_for_a_table_without_a_header(client, server, url, days_pass):
    server.answers["/feed?key=secret"] = f"A1,Blue mug,{server.url}/a.jpg\n".encode()
    client.post(FEEDS, {"url": url})
    answered(last_run())
    days_pass(1)
    tasks.run_saved_feeds()
    assert (FeedImport.objects.count(), last_run().unchanged) == (2, 1)


def test_a_feeds_url_is_under_the_rules_for_photo_urls(client, server, url, settings):
    settings.FETCH_PRIVATE_HOSTS = []
    for wrong in "file:///feed.csv", "shop.example/feed.csv", "http://":
        assert client.post(FEEDS, {"url": wrong}).status_code == 400
    client.post(FEEDS, {"url": url})
    assert ("private network" in last_run().error, server.requests) == (True, {})


def test_a_full_sync_cannot_stand_beside_another_feed(client, url):
    assert client.post(FEEDS, {"url": url}).status_code == 201
    assert client.post(FEEDS, {"url": f"{url}2", "full_sync": True}).status_code == 400


def test_a_feed_is_its_merchants_own_and_goes_with_them(client, client_as, url):
    pk = client.post(FEEDS, {"url": url}).json()["id"]
    other = client_as("merchant", "other")
    calls = [(method, f"{FEEDS}{pk}/") for method in ("get", "patch", "delete")] + [("post", f"{FEEDS}{pk}/run/")]
    calls += [("get", f"/imports/feeds/{pk}/"), ("post", f"/imports/feeds/{pk}/act/")]
    assert {getattr(other, method)(path).status_code for method, path in calls} == {404}
    assert other.post(FEEDS, {"url": url, "merchant": "merchant"}).status_code == 403
    assert client_as("admin").post(FEEDS, {"url": url}).json()["merchant"] is None
    delete_merchant(client.user.merchant)
    assert SavedFeed.objects.get().merchant is None


def test_old_problems_and_questions_are_pruned(client, client_as, url, server, days_pass):
    server.answers["/a"] = 404
    client.post(FEEDS, {"url": url})
    first, by_hand = last_run(), imported("sku,title\n1,Mug\n", client.user.merchant)
    asking = imported("tunnus,nimike\n1,Blue mug\n", client.user.merchant)
    days_pass(3)
    tasks.run_saved_feeds()
    second = last_run()
    tasks.prune_imports()
    assert [job.problems.count() for job in (first, by_hand, second)] == [0, 1, 1]
    days_pass(31)
    tasks.prune_imports()
    assert (ImportProblem.objects.count(), finish(asking).status) == (0, "failed")
    assert "no longer kept" in client_as("merchant").get(by_hand.get_absolute_url()).text


class TestUnchangedPhotos:
    @pytest.fixture
    def again(self, client, server):
        return lambda: imported(f"sku,images\nmug,{server.url}/a\n", client.user.merchant)

    def serve(self, server, path, photo, header, value):
        condition = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}[header]
        sent = []

        def answer(handler):
            if handler.headers[condition] == value:
                return handler.reply(304)
            sent.append(photo)
            return handler.reply(200, photo, {header: value})

        server.answers[path] = answer
        return sent

    @pytest.mark.parametrize("header", ["ETag", "Last-Modified"])
    def test_they_are_not_downloaded_again_and_a_changed_one_is(self, server, again, header):
        sent = self.serve(server, "/a", photo_bytes(1), header, "first")
        assert (again().created, again().unchanged, len(sent), photo_names("mug")) == (1, 1, 1, ["a"])
        sent = self.serve(server, "/a", photo_bytes(2), header, "second")
        assert (again().updated, again().unchanged, len(sent)) == (1, 1, 1)

    def test_one_that_the_site_has_deleted_is_downloaded_again(self, server, again, django_capture_on_commit_callbacks):
        sent = self.serve(server, "/a", photo_bytes(1), "ETag", "first")
        again()
        with django_capture_on_commit_callbacks(execute=True):
            delete_products([Product.objects.get().pk])
        assert (PhotoSource.objects.count(), again().failed, len(sent)) == (0, 0, 2)

    def test_a_redirect_to_another_file_of_the_same_age_is_noticed(self, server, again):
        for seed, path in enumerate(["/first", "/second"]):
            self.serve(server, path, photo_bytes(seed), "Last-Modified", "same")
            server.answers["/a"] = (302, {"Location": path})
            assert (again().unchanged, again().unchanged) == (0, 1)
