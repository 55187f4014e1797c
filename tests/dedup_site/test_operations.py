import json
import time
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from prometheus_client.parser import text_string_to_metric_families
from redis import ConnectionPool

from dedup_site.operations import workers
from dedup_site.tasks import clear_sessions
from dedup_site.valkey import valkey
from review.matching.models import CheckJob
from review.timings import StageTiming
from tests.catalog.factories import make_product
from tests.support.site import wait_until


@pytest.fixture
def broker_down(monkeypatch, tmp_path):
    monkeypatch.setattr(valkey(), "connection_pool", ConnectionPool.from_url(f"unix://{tmp_path}/none"))


def samples(text):
    families = text_string_to_metric_families(text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_the_status_page_says_which_worker_is_down_and_what_follows(client_as):
    workers.beat(workers.JOBS)
    assert "is down" not in client_as("admin").get("/admin/status/").text
    valkey().hset(workers.HEARTBEATS, workers.heartbeat_name("uploads"), time.time() - 150)
    page = client_as("admin").get("/admin/status/").text
    assert "The upload worker is down. New uploads are saved, but not checked" in page
    assert "last heard from 2\N{NO-BREAK SPACE}minutes ago" in page
    assert "import worker is down" not in page


def test_the_site_is_not_healthy_without_workers(client_as):
    response = client_as("anonymous").get("/healthz")
    assert (response.status_code, response.json()) == (503, {"database": True, "broker": True, "matcher": False})


def test_the_site_answers_without_its_broker(client_as, broker_down):
    admin = client_as("admin")
    assert admin.get("/healthz").json()["broker"] is False
    assert "The broker is down" in admin.get("/admin/status/").text
    assert samples(admin.get("/metrics").text)["dedup_ready", "broker"] == 0


def test_metrics_show_queues_waiting_photos_and_stages(client_as):
    product = make_product()
    an_hour_ago = timezone.now() - timedelta(hours=1)
    CheckJob.objects.update_or_create(
        product=product, defaults={"lane": CheckJob.Lane.UPLOAD, "queued_at": an_hour_ago}
    )
    StageTiming.objects.create(stage="embed", runs=2, seconds=1.5)
    clear_sessions.delay()
    found = samples(client_as("admin").get("/metrics").text)
    assert found["dedup_queue_depth", "bulk"] == 1
    assert found["dedup_unchecked_listings", "upload"] == 1
    assert 3600 <= found["dedup_oldest_unchecked_photo_seconds", "upload"] < 4000
    assert found["dedup_stage_seconds_sum", "embed"] == 1.5


@pytest.mark.parametrize(("set_to", "sent", "status"), [("key", "key", 200), ("key", "other", 401), ("", "", 401)])
def test_the_metrics_token_opens_the_metrics_and_nothing_else(client_as, settings, set_to, sent, status):
    settings.METRICS_TOKEN = set_to
    headers = {"Authorization": f"Bearer {sent}", "Accept": "text/plain;version=0.0.4"}
    assert client_as("anonymous").get("/metrics", headers=headers).status_code == status
    assert client_as("anonymous").get("/api/v1/status/", headers=headers | {"Accept": "*/*"}).status_code == 401


def test_a_real_site_logs_json_and_times_its_tasks(live_site):
    admin = live_site.api("admin")
    wait_until(lambda: "dedup_task_seconds_count{" in admin.get("/metrics").text, "a periodic task", pause=1)
    lines = [json.loads(line) for line in (live_site.home / "logs/web.log").read_text().splitlines()]
    assert any(line.get("route") == "/metrics" and line["status"] == 200 for line in lines)
    workers_found = [
        finding for finding in admin.get("/api/v1/status/").json()["findings"] if "worker" in finding["part"]
    ]
    assert [finding["state"] for finding in workers_found] == ["ok"] * 4


def test_an_open_status_page_says_when_the_site_stops_answering(live_site, page):
    live_site.sign_in(page, "admin")
    page.clock.install()
    page.goto(f"{live_site.url}/admin/status/")
    for failure in (lambda route: route.abort()), (lambda route: route.fulfill(status=503)):
        page.route("**/status/", failure)
        page.clock.run_for(5000)
        expect(page.get_by_text("The site is not answering")).to_be_visible()
        expect(page.get_by_text("Upload worker")).to_be_hidden()
        page.unroute("**/status/")
        page.clock.run_for(5000)
        expect(page.get_by_text("A sample photo has just been checked")).to_be_visible()
        expect(page.get_by_text("The site is not answering")).to_be_hidden()
