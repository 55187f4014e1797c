"""A web server and two workers that share only Postgres, Valkey and S3 storage find the same pairs as one machine."""

import json
import random
import secrets
import socket
from contextlib import ExitStack, suppress

import pytest
import requests

from dedup_site.home import Home
from dedup_site.launcher import programs, servers
from dedup_site.launcher.supervisor import Service, Supervisor
from tests.proofs.marketplace import Marketplace, listings_with_copies
from tests.support.site import Site, wait_until


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def start_seaweedfs(supervisor, secret):
    parts = [f"-{part}.port{kind}" for part in ("s3", "master", "volume", "filer") for kind in ("", ".grpc")]
    ports = dict(zip(parts, free_ports(len(parts)), strict=True))
    command = [programs.install(("seaweedfs 4.*",)) / "weed", "server", "-s3", "-dir=.", "-ip=127.0.0.1"]
    command += ["-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=50", "-s3.port.iceberg=0"]
    command += ["-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"]
    command += [f"{option}={port}" for option, port in ports.items()]
    options = {"cwd": supervisor.home.files, "env": {"AWS_ACCESS_KEY_ID": "dedup", "AWS_SECRET_ACCESS_KEY": secret}}
    supervisor.start(Service("seaweedfs", command, options=options))
    address = f"http://127.0.0.1:{ports['-s3.port']}"

    def answers():
        with suppress(requests.ConnectionError):
            return requests.get(address, timeout=30).status_code == 403

    supervisor.wait_until(answers, "SeaweedFS")
    return address


@pytest.fixture
def shared_parts(tmp_path, predictable):
    secret, [broker_port] = secrets.token_hex(16), free_ports(1)
    # Postgres keeps its usual port, on a loopback address of its own.
    database_host = f"127.{random.randint(1, 254)}.{random.randint(1, 254)}.1"
    with Supervisor(Home(tmp_path / "shared")) as supervisor:
        servers.start_postgres(supervisor, [f"listen_addresses={database_host}"])
        servers.start_valkey(supervisor, ["--bind", "127.0.0.1", "--port", str(broker_port)])
        yield predictable | {
            "DATABASE_URL": f"postgres://dedup@{database_host}/dedup",
            "BROKER_URL": f"redis://127.0.0.1:{broker_port}/0",
            "S3_BUCKET": "dedup",
            "S3_ENDPOINT_URL": start_seaweedfs(supervisor, secret),
            "S3_ACCESS_KEY_ID": "dedup",
            "S3_SECRET_ACCESS_KEY": secret,
            "AWS_EC2_METADATA_DISABLED": "true",
        }


def seconds_of_matching(site):
    lines = [line for log in site.home.glob("logs/worker-*.log") for line in log.read_text().splitlines()]
    records = [json.loads(line) for line in lines if line.startswith("{")]
    return sum(record.get("seconds", 0) for record in records if ".matching." in record.get("task", ""))


def test_two_workers_find_the_same_pairs_as_one(tmp_path, predictable, shared_parts):
    listings = listings_with_copies(225, seed=9)
    first, second, third = listings[:60], listings[60:120], listings[120:]
    with Site(tmp_path / "alone", environment=predictable) as alone:
        market = Marketplace(alone, listings)
        for part in (first, second, third):
            market.wait_until_checked(market.start_import(part))
        expected = set(market.flagged_pairs().values())
    assert len(expected) >= 100

    one, two = (Site(tmp_path / name, "--only=workers", environment=shared_parts) for name in ("one", "two"))
    with Site(tmp_path / "web", "--only=web", environment=shared_parts) as web:
        market = Marketplace(web, listings)
        with one:
            market.wait_until_checked(market.start_import(first))
            count_snapshots = "from review.matching.models import IndexSnapshot; print(IndexSnapshot.objects.count())"
            wait_until(lambda: int(web.python(count_snapshots)), "a snapshot", pause=5)
        with two:  # It has never seen the model, the snapshot or the first photos.
            market.wait_until_checked(market.start_import(second))
            with one:
                before = [seconds_of_matching(site) for site in (one, two)]
                job = market.start_import(third[20:])
                for listing in third[:20]:
                    market.upload(listing.sku, listing.photo)
                market.wait_until_checked(job)
                assert all(seconds_of_matching(site) > then for site, then in zip((one, two), before, strict=True))
        assert set(market.flagged_pairs().values()) == expected

        found = web.api("moderator").post("/api/v1/search/", files={"image": ("a.jpg", first[0].photo)})
        assert found.json()["results"][0]["flagged"]
        assert not [path for site in (web, one, two) for path in (site.home / "files").iterdir()]
        web.run("backup", tmp_path / "backup.tar")

    # The backup of several machines restores on one.
    moved = Site(tmp_path / "moved", environment=predictable)
    moved.run("restore", tmp_path / "backup.tar")
    moved.tokens = web.tokens
    with moved:
        market = Marketplace(moved, listings)
        assert set(market.flagged_pairs().values()) == expected
        assert market.stored_outcome()["readable_photos"] == len(listings)
