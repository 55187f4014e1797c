"""What a large site does beside its users' requests: imports, folds, restarts and rebuilds, and the room it takes."""

import json
import math
import shutil
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks import harness, photos
from benchmarks.catalogue import Catalogue, search, upload_to_pair
from tests.support.site import Api, Site, wait_until

IMPORTED = 2000
IMPORTER, SMALL_IMPORTER = "Newcomer", "Corner shop"


def memory_gb(site: Site) -> tuple[float, float]:
    """All of it, and the part that maps snapshots. Shared pages count once, and Postgres's, its cache, not at all."""
    total = mapped = 0
    for process in [psutil.Process(site.process.pid), *site.processes()]:
        with suppress(psutil.NoSuchProcess):
            if process.name() == "postgres":
                total += process.memory_full_info().uss
            else:
                maps = process.memory_maps()
                total += sum(each.pss for each in maps)
                mapped += sum(each.pss for each in maps if "/snapshots/" in each.path)
    return total / 1e9, mapped / 1e9


def report_memory(measure: str, memory: tuple[float, float]) -> None:
    total, mapped = memory
    harness.report(measure, f"{total:.2f} GB, of which {mapped:.2f} GB are mapped from snapshots", total < 3)


def verdict(admin: Api) -> float:
    pair = admin.get("/api/v1/pairs/?status=pending").json()["results"][0]
    started = time.perf_counter()
    admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "different"}).raise_for_status()
    return time.perf_counter() - started


def beside_an_import(large: Catalogue, folder: Path, few: Path, copies: Collection[bytes]) -> None:
    """Twice a second, a merchant uploads a photo and a moderator gives a verdict. Once, a few photos are imported."""
    large.inside("empty_merchants", IMPORTER, SMALL_IMPORTER)
    steps = ((upload_to_pair(large, [], photo), verdict(large.admin)) for photo in cycle(copies))
    idle, busy = list(islice(steps, 10)), []

    def seconds_to_import(source: Path, merchant: str, after: float = 0) -> float:
        time.sleep(after)
        return harness.seconds_of(large.site.run, "import", source, "--merchant", merchant)

    with ThreadPoolExecutor(2) as pool:
        importing = pool.submit(seconds_to_import, folder, IMPORTER)
        small = pool.submit(seconds_to_import, few, SMALL_IMPORTER, after=5)
        while not wait([importing], timeout=0.5).done:
            busy.append(next(steps))
    figures = f"{importing.result():.1f} s, {IMPORTED / importing.result():.0f} photos/s"
    harness.report(f"Import of {IMPORTED:,} real photos", figures)
    harness.report(f"Import of {photos.FEW} more, begun 5 s later", f"{small.result():.1f} s")
    for column, name in enumerate(("Upload to visible pair", "A verdict")):
        usual, during = ([step[column] * 1000 for step in run] for run in (idle, busy))
        figures = f"p50 {harness.p50(during):.0f} ms, worst {max(during):.0f} ms; {harness.p50(usual):.0f} ms without"
        harness.report(f"{name}, during that import", figures)
    report_memory("Memory of all processes, after that import", memory_gb(large.site))


def beside_a_fold(large: Catalogue, copies: Collection[bytes]) -> None:
    """The fold removes vectors of the snapshot, which is its slowest case. Searches go on until it is in use."""
    large.inside("retire_a_filler")
    before, seconds, memory = large.snapshots(), [], []
    large.inside("make_fold_due")
    until = math.inf
    for photo in cycle(copies):
        seconds.append(harness.seconds_of(partial(search, large.admin, files={"image": ("query.jpg", photo)})))
        if len(seconds) % 20 == 0:
            memory.append(memory_gb(large.site))
        if large.snapshots() - before:
            until = min(until, time.monotonic() + 5)
        if time.monotonic() > until:
            break
    figures = f"p50 {harness.p50(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms"
    harness.report("A fold", f"{float(large.inside('print_fold_seconds')):.1f} s; searches meanwhile {figures}")
    report_memory("Memory of all processes, at its peak during the fold", max(memory))
    large.inside("empty_merchants", IMPORTER, SMALL_IMPORTER)


def restart_and_rebuild(large: Catalogue) -> None:
    def first_answer() -> None:
        request = {"products": list(large.product_of)[:1]}
        wait_until(lambda: large.admin.post("/api/v1/search/", json=request).ok, "a search", timeout=3600)

    large.site.stop()
    seconds = harness.seconds_of(large.site.start) + harness.seconds_of(first_answer)
    harness.report("A restart, until a search is answered", f"{seconds:.1f} s")
    for snapshot in large.snapshots():
        shutil.rmtree(snapshot)
    harness.report("A deleted snapshot, until a search is answered", f"{harness.seconds_of(first_answer):.1f} s")


def disk_use(large: Catalogue) -> None:
    database, features = json.loads(large.inside("print_disk_use"))
    snapshot = max(sum(f.stat().st_size for f in s.iterdir()) for s in large.snapshots())
    database, features, snapshot = (size / large.size / 1000 for size in (database, features, snapshot))
    figures = f"{database:.1f} KB in Postgres, of which {features:.1f} KB are features; {snapshot:.2f} KB in a snapshot"
    harness.report("Disk for each photo, its files aside", figures)
