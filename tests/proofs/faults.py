"""Each fault strikes a real site in the middle of an import, single uploads and a review. Nobody helps afterwards."""

import errno
import os
import random
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest
import redis

from dedup_site.home import Home
from tests.catalog.factories import photo_bytes
from tests.proofs.marketplace import Marketplace, listings_with_copies
from tests.support.site import Site, wait_until

PRODUCTS = 225
EARLY, SINGLE = 100, 25  # Listings that arrive before the big import, and one by one during it.
FATAL_WIDTH = 123


@pytest.fixture(scope="module")
def listings():
    return listings_with_copies(PRODUCTS, seed=8)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, listings, hooked):
    with Site(tmp_path_factory.mktemp("undisturbed") / "home", environment=hooked) as site:
        groups = run_through(Marketplace(site, listings), listings, lambda site: None)
    assert len(groups) == PRODUCTS // 3
    return groups


WORKERS = ("worker-uploads", "worker-imports", "worker-bulk")


def run_through(market, listings, fault, set_aside=()):
    """Checks that nothing acknowledged is lost, and returns the groups of copies."""
    early, single, late = listings[:EARLY], listings[EARLY : EARLY + SINGLE], listings[EARLY + SINGLE :]
    market.wait_until_checked(market.start_import(early))
    wait_until(lambda: snapshot_files(market.site), "a snapshot")
    hurry, checked = threading.Event(), threading.Event()

    def upload():
        for listing in single:
            market.upload(listing.sku, listing.photo)
            hurry.wait(0.5)

    def review():
        while True:
            was_checked, pairs = checked.is_set(), market.flagged_pairs()
            if was_checked and not pairs:
                return
            for pair in pairs.items():
                market.judge(*pair)
                hurry.wait(0.3)
            time.sleep(0.3)

    with ThreadPoolExecutor() as pool:
        try:
            uploads, reviews = pool.submit(upload), pool.submit(review)
            wait_until(lambda: market.verdicts, "a first verdict")
            job = market.start_import(late)
            wait_until(
                lambda: len(market.products("status=pending")) > SINGLE, "the import to be under way", pause=0.05
            )
            fault(market.site)
            hurry.set()
            uploads.result()
            market.wait_until_checked(job)
        finally:
            hurry.set()
            checked.set()
        reviews.result()

    products, stored = market.products(), market.stored_outcome()
    assert sorted(product["sku"] for product in products) == sorted([*market.truth, *set_aside])
    assert {product["sku"] for product in products if product["status"] in ("pending", "failed")} == set(set_aside)
    assert market.verdicts.items() <= dict(stored["verdicts"]).items()
    assert stored["readable_photos"] - len(set_aside) == stored["embedded_photos"] == len(listings)
    return stored["groups"]


def snapshot_files(site):
    return [path for path in site.home.glob("**/snapshots/**/*") if path.is_file() and not path.name.startswith(".")]


def kill(*processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def kill_service(name):
    return lambda site: kill(*site.service(name).children(recursive=True), site.service(name))


def kill_worker_processes(site):
    kill(*(child for name in WORKERS for child in site.service(name).children()))


def kill_workers(site):
    kill(*map(site.service, WORKERS), site.service("scheduler"))


def kill_launcher(site):
    site.process.kill()
    site.process.wait()
    site.start()  # As a service manager would.


def kill_everything(site):
    kill(*site.processes())
    kill_launcher(site)


def flush_broker(site):
    with redis.from_url(Home(site.home).valkey_url) as broker:
        for _ in range(300):  # For a while, since a task waits there only for a moment.
            broker.flushall()
            time.sleep(0.01)


def corrupt_snapshot(site):
    for path in snapshot_files(site):
        with suppress(FileNotFoundError), path.open("r+b") as file:
            file.write(random.Random(0).randbytes(path.stat().st_size))


def fill_disk(site):
    filler = site.home.parent / "filler"
    until = time.monotonic() + 20
    with filler.open("wb", buffering=0) as file:
        while time.monotonic() < until:  # Whatever room the site frees is taken too.
            try:
                file.write(bytes(2**20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
                time.sleep(0.1)
    assert psutil.disk_usage(str(filler)).free < 2**20
    filler.unlink()


@contextmanager
def small_disk(folder):
    if os.geteuid() != 0:
        pytest.skip("mounting a small disk takes root")
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


FAULTS = {
    "worker_process": kill_worker_processes,
    "workers": kill_workers,
    "web_server": kill_service("web"),
    "broker": kill_service("valkey"),
    "postgres": kill_service("postgres"),
    "launcher": kill_launcher,
    "everything": kill_everything,
    "broker_flush": flush_broker,
    "corrupt_snapshot": corrupt_snapshot,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_fault(tmp_path, listings, undisturbed, hooked, fault):
    with Site(tmp_path / "home", environment=hooked) as site:
        assert run_through(Marketplace(site, listings), listings, FAULTS[fault]) == undisturbed


def test_full_disk(tmp_path, listings, undisturbed, hooked):
    with small_disk(tmp_path) as disk, Site(disk / "home", environment=hooked) as site:
        assert run_through(Marketplace(site, listings), listings, fill_disk) == undisturbed


def test_every_task_delivered_twice(tmp_path, listings, undisturbed, hooked):
    with Site(tmp_path / "home", environment=hooked | {"PROOF_DELIVER_TWICE": "1"}) as site:
        assert run_through(Marketplace(site, listings), listings, lambda site: None) == undisturbed
    assert (site.home / "logs/worker-uploads.log").read_text().count('"task": "review.tasks') >= 2 * SINGLE


def test_a_photo_that_crashes_workers_is_set_aside(tmp_path, listings, undisturbed, hooked):
    with Site(tmp_path / "home", environment=hooked | {"PROOF_FATAL_WIDTH": str(FATAL_WIDTH)}) as site:
        market = Marketplace(site, listings)

        def upload_fatal_photo(site):
            market.upload("fatal", photo_bytes(0, size=(FATAL_WIDTH, 100)))

        assert run_through(market, listings, upload_fatal_photo, set_aside=["fatal"]) == undisturbed
