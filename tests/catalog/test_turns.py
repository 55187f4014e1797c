"""An import that waits or takes long holds nobody else up, and Stop ends it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from catalog import tasks
from catalog.feeds import delimited
from catalog.imports import hosts, running, saving, services, turns
from catalog.models import FeedImport
from tests.catalog.factories import make_merchant, photo_bytes
from tests.catalog.helpers import finish, start
from tests.support.site import wait_until


@pytest.fixture
def hanging(server):
    """A feed whose one photo is not sent until the test has ended."""
    released = threading.Event()
    server.answers["/hangs"] = lambda handler: released.wait(120)
    yield f"sku,images\n1,{server.url}/hangs\n"
    released.set()


@pytest.mark.django_db(transaction=True)
def test_a_hanging_host_holds_no_worker_and_stop_ends_its_turn(server, hanging, monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(turns, "_places", places := threading.Semaphore(2))
    stuck, small = start(hanging, make_merchant()), start(f"sku,images\n1,{server.url}/a\n", make_merchant())
    for job in stuck, small:
        tasks.run_import(job.pk, 0)
    wait_until(lambda: FeedImport.objects.get(pk=small.pk).created and server.requests["/hangs"], pause=0.02)
    services.stop_import(stuck)
    assert places.acquire(timeout=60) and places.acquire(timeout=60)
    assert len(server.requests["/hangs"]) == 1  # Its first attempt is still open.


@pytest.mark.django_db(transaction=True)
def test_one_merchant_cannot_take_every_place(server, hanging, monkeypatch):
    def turn_of(job):
        with closing(connection):
            return running.run_turn(job.pk, 0)

    monkeypatch.setattr(running, "TURNS_OF_A_MERCHANT", 1)
    shop = make_merchant()
    first, second = start(hanging, shop), start("sku,title\n1,Mug\n", shop)
    with ThreadPoolExecutor() as pool:
        pool.submit(turn_of, first)
        wait_until(lambda: server.requests["/hangs"], pause=0.02)
        waited = finish(second).status
        services.stop_import(first)
    assert (waited, finish(second).status) == ("running", "done")


@pytest.mark.django_db
def test_stop_ends_the_reading_of_a_file_that_yields_no_row(monkeypatch):
    monkeypatch.setattr(running, "WATCH_SECONDS", 0)
    job, split, lines = start("sku,title\n" + ",\n" * 200_000, make_merchant()), delimited._split, []

    def stop_first(text, separator):
        running.end_import(job, error="Stopped", is_stopped=True)
        return split((lines.append(line) or line for line in text), separator)

    monkeypatch.setattr(delimited, "_split", stop_first)
    assert (finish(job).is_stopped, len(lines) < 10_000) == (True, True)


@pytest.mark.django_db
def test_a_hosts_pace_is_remembered_from_turn_to_turn(server, monkeypatch):
    monkeypatch.setattr(running, "TURN_SECONDS", 0)
    monkeypatch.setattr(running.time, "monotonic", lambda: 0)
    monkeypatch.setattr(saving, "BATCH_PRODUCTS", 1)
    server.answers = {"/a": [429, 429, photo_bytes()], "/b": [429, photo_bytes()]}
    job = finish(start(f"sku,images\n1,{server.url}/a\n2,{server.url}/b\n", make_merchant()))
    assert (job.turn, job.failed, hosts.Pace(**job.hosts[server.host]).lost_slots) == (2, 0, 3)
