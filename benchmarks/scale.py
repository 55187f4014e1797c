"""Compares a site of a million listings with one of a thousand: search, uploads, pages, memory and disk.

Both hold the same real photos of the repost and background scenarios. The rest is synthetic: see filler.py.
The sites are kept in the data folder, about 10 GB for a million, until the model or the schema changes.
"""

import hashlib
import json
import secrets
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import psutil

from benchmarks import harness, pages, photos
from ml.model import DEFAULT_MODEL
from ml.photos import decode, encode_jpeg
from tests.support.site import REPOSITORY, Api, Site, wait_until

SMALL = 1000
NEIGHBOURS = 10
BATCH = 1000
CLIENTS = 4
IMPORTED = 2000
GOAL = 2400
WORDS = {"men": "10%", "non": "1%", "mini": "0.3%"}
MERCHANT, IMPORTER, ADMIN = "big-shop", "Newcomer", "operator"


class Catalogue:
    """A running site that is filled to a size."""

    def __init__(self, stack: ExitStack, shared: Path, data: Path, size: int) -> None:
        self.size = size
        folder = data / f"site-{size}"
        notes_file = folder / "notes.json"
        notes = json.loads(notes_file.read_text()) if notes_file.exists() else {}
        if notes.get("built_by") != fingerprint():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            notes = {}
        self.site = site = stack.enter_context(Site(folder / "home"))
        self.planted = photos.scenario(shared, "repost") | photos.scenario(shared, "background")
        if not notes:
            notes = self._fill(shared)
            notes_file.write_text(json.dumps(notes))
        else:
            self.inside("fold")  # What an earlier run left in the hot tier.
        site.tokens, site.passwords, self.real_crowding = notes["tokens"], notes["passwords"], notes["real_crowding"]
        self.product_of = {int(pk): product for pk, product in notes["product_of"].items()}
        self.merchant, self.admin = site.api(MERCHANT), site.api(ADMIN)

    def inside(self, function: str, *arguments: object) -> str:
        return self.site.python(f"from benchmarks import filler; filler.{function}(*{arguments!r})")

    def _fill(self, shared: Path) -> dict[str, object]:
        started = time.perf_counter()
        self.site.add_user(MERCHANT, "merchant")
        admin = self.site.add_user(ADMIN, "admin")
        crowding = float(self.inside("fill", str(shared), self.size - len(self.planted), MERCHANT))
        with tempfile.TemporaryDirectory() as folder:
            for number, path in enumerate(self.planted):
                shutil.copy(path, Path(folder, f"real-{number}.jpg"))
            self.site.run("import", folder, "--merchant", MERCHANT)
        products = list(self.planted.values())
        product_of = {pk: products[int(sku.removeprefix("real-"))] for pk, sku in json.loads(self.inside("print_real"))}
        self.inside("settle")
        for pair in admin.get("/api/v1/pairs/?status=pending").json()["results"][:20]:
            admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "duplicate"})
        harness.report(f"Filling {self.size:,} listings", f"{time.perf_counter() - started:.0f} s")
        notes = {"built_by": fingerprint(), "product_of": product_of, "real_crowding": crowding}
        return notes | {"tokens": self.site.tokens, "passwords": self.site.passwords}


def fingerprint() -> str:
    sources = [
        *DEFAULT_MODEL.rglob("*"),
        *REPOSITORY.glob("[a-z]*/**/migrations/0*.py"),
        Path(__file__).with_stem("filler"),
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources) if path.is_file())).hexdigest()


def search(admin: Api, **request: object) -> list[dict[str, float]]:
    response = admin.post("/api/v1/search/", **request)
    response.raise_for_status()
    return response.json()["results"]


def rate(catalogue: Catalogue, requests: Sequence[dict[str, object]]) -> float:
    """Requests a second, from several clients at once."""

    def client(number: int) -> None:
        admin = catalogue.site.api(ADMIN)
        for request in requests[number::CLIENTS]:
            search(admin, **request)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return len(requests) / harness.seconds_of(lambda: list(pool.map(client, range(CLIENTS))))


def look_ups(large: Catalogue) -> None:
    ids = list(large.product_of)
    exact = json.loads(large.inside("print_exact_search", ids, NEIGHBOURS))
    found = {(row["query"], row["product"]) for row in search(large.admin, json={"products": ids, "limit": NEIGHBOURS})}
    copies = {
        (query, other)
        for query in ids
        for other in exact["neighbours"][str(query)]
        if other != query and large.product_of.get(other) == large.product_of[query]
    }
    recall = len(copies & found) / len(copies)
    harness.report("Planted copies found", f"{recall:.1%} of the {len(copies)} that exact search finds", recall >= 0.99)
    figures = f"{exact['last_similarity']:.2f} for a planted photo; {large.real_crowding:.2f} among the real ones alone"
    harness.report("Crowding, as median similarity to the tenth neighbour", figures)

    rng = np.random.default_rng(0)
    batches = [{"json": {"products": (rng.permutation(large.size)[:BATCH] + 1).tolist()}} for _ in range(48)]
    rate(large, batches[:8])
    ours = rate(large, batches[8:]) * BATCH
    harness.report("Look-ups by stored vector, over HTTP", f"{ours:,.0f} queries/s; the goal is {GOAL:,}", ours >= GOAL)
    for name, theirs in (("one query at a time", exact["alone"]), ("in one batch", exact["batched"])):
        figures = f"{ours / theirs:.0f}× its {theirs:.0f} queries/s"
        harness.report(f"Look-ups against exact search in memory, {name}", figures, ours / theirs >= 100)


def in_turns(steps: Sequence[Sequence[Callable[[], float]]], warm_up: int) -> list[list[float]]:
    """Each step has one timed action for each site. They alternate, so that a slow moment hits both."""
    return [list(times[warm_up:]) for times in zip(*([action() for action in step] for step in steps), strict=True)]


def compare(measure: str, small: list[float], large: list[float], extra: str = "") -> None:
    ratio = harness.p50(large) / harness.p50(small)
    p50, p99, base = (value * 1000 for value in (harness.p50(large), harness.p99(large), harness.p50(small)))
    harness.report(measure, f"p50 {p50:.0f} ms, p99 {p99:.0f} ms{extra}; {ratio:.2f}× the {base:.0f} ms", ratio <= 1.5)


def mirrored(paths: Sequence[Path], count: int) -> list[bytes]:
    chosen = paths[:: len(paths) // count][:count]
    return [encode_jpeg(np.ascontiguousarray(decode(path)[:, ::-1]), 80) for path in chosen]


def photo_searches(measure: str, sites: Sequence[Catalogue], queries: Sequence[bytes]) -> None:
    requests = [{"files": {"image": ("query.jpg", photo)}} for photo in queries]
    for catalogue in sites:
        rate(catalogue, requests[:20])
    steps = [[partial(harness.seconds_of, partial(search, c.admin, **request)) for c in sites] for request in requests]
    compare(measure, *in_turns(steps, 0), extra=f", {rate(sites[-1], requests):.0f} queries/s")


def upload_to_pair(catalogue: Catalogue, statuses: list[str], photo: bytes) -> float:
    started = time.perf_counter()
    url = f"/api/v1/products/{harness.upload(catalogue.merchant, secrets.token_hex(8), photo)}/"
    wait_until(lambda: catalogue.merchant.get(url).json()["status"] != "pending", "the check", pause=0.01)
    seconds = time.perf_counter() - started
    statuses.append(catalogue.merchant.get(url).json()["status"])
    catalogue.merchant.delete(url).raise_for_status()
    return seconds


def uploads(sites: Sequence[Catalogue], copies: Sequence[bytes]) -> None:
    outcomes: list[list[str]] = [[] for _ in sites]
    steps = [[partial(upload_to_pair, *each, photo) for each in zip(sites, outcomes, strict=True)] for photo in copies]
    small, large = in_turns(steps, 5)
    compare("Upload to visible pair", small, large, extra=f", {len(large) / sum(large):.1f} a second in a row")
    at_small, at_large = (statuses.count("in_review") for statuses in outcomes)
    harness.report("Mirrored copies flagged", f"{at_large} of {len(copies)}, against {at_small}")


def every_page(sites: Sequence[Catalogue], repeats: int) -> None:
    rows = []
    for role, name in (("merchant", MERCHANT), ("admin", ADMIN)):
        sessions = [pages.signed_in(catalogue.site, name) for catalogue in sites]
        urls = [pages.discover(session, role) for session in sessions]
        for shape in urls[0].keys() & urls[1].keys():
            step = [partial(harness.seconds_of, s.get, u[shape]) for s, u in zip(sessions, urls, strict=True)]
            small, large = map(harness.p50, in_turns([step] * (repeats + 1), 1))
            rows.append((large / small, f"{shape} as {role}", large))
    rows.sort(reverse=True)
    for ratio, page, seconds in rows[: max(5, sum(ratio > 2 for ratio, *_ in rows))]:
        harness.report(f"Page {page}", f"{seconds * 1000:.0f} ms, {ratio:.2f}×", ratio <= 2)
    figures = f"median {harness.p50([row[0] for row in rows]):.2f}×, worst {rows[0][0]:.2f}×"
    harness.report(f"All {len(rows)} pages and API lists", figures, rows[0][0] <= 2)


def word_searches(sites: Sequence[Catalogue], repeats: int) -> None:
    """Apart from the pages, since the small site has far fewer rows to answer with."""
    for word, share in WORDS.items():
        url = f"/api/v1/products/?q={word}"
        step = [partial(harness.seconds_of, catalogue.admin.get, url) for catalogue in sites]
        times = map(harness.p50, in_turns([step] * (repeats + 1), 1))
        rows = (len(catalogue.admin.get(url).json()["results"]) for catalogue in sites)
        small, large = (f"{count} rows in {seconds * 1000:.0f} ms" for count, seconds in zip(rows, times, strict=True))
        harness.report(f"Search for a word that {share} of titles have", f"{large}, against {small}")


def memory_gb(site: Site) -> float:
    """Shared pages are counted once, and those of Postgres, which are its cache, not at all."""
    total = 0
    for process in [psutil.Process(site.process.pid), *site.processes()]:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            total += memory.uss if process.name() == "postgres" else memory.pss
    return total / 1e9


def verdict(admin: Api) -> float:
    pair = admin.get("/api/v1/pairs/?status=pending").json()["results"][0]
    started = time.perf_counter()
    admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "different"}).raise_for_status()
    return time.perf_counter() - started


def beside_an_import(large: Catalogue, folder: Path, copies: Sequence[bytes]) -> None:
    """Twice a second, a merchant uploads a photo and a moderator gives a verdict."""
    large.inside("empty_merchant", IMPORTER)
    steps = ((upload_to_pair(large, [], photo), verdict(large.admin)) for photo in cycle(copies))
    idle, busy = list(islice(steps, 10)), []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(harness.seconds_of, large.site.run, "import", folder, "--merchant", IMPORTER)
        while not wait([importing], timeout=0.5).done:
            busy.append(next(steps))
    harness.report(f"Import of {IMPORTED:,} real photos", f"{IMPORTED / importing.result():.0f} photos/s")
    for column, name in enumerate(("Upload to visible pair", "A verdict")):
        usual, during = ([step[column] * 1000 for step in run] for run in (idle, busy))
        figures = f"p50 {harness.p50(during):.0f} ms, worst {max(during):.0f} ms; {harness.p50(usual):.0f} ms without"
        harness.report(f"{name}, during that import", figures)


def footprint(large: Catalogue) -> None:
    """Measured after an import, so that every worker has loaded the model and the index."""
    memory = memory_gb(large.site)
    large.inside("empty_merchant", IMPORTER)
    harness.report("Memory of all processes", f"{memory:.2f} GB", memory < 3)
    database, features = json.loads(large.inside("print_disk_use"))
    snapshot = max(sum(f.stat().st_size for f in s.iterdir()) for s in large.site.home.glob("files/snapshots/*"))
    database, features, snapshot = (size / large.size / 1000 for size in (database, features, snapshot))
    figures = f"{database:.1f} KB in Postgres, of which {features:.1f} KB are features; {snapshot:.2f} KB in a snapshot"
    harness.report("Disk for each photo, its files aside", figures)


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--queries", type=int, default=100, help="photo searches, and uploads")
    parser.add_argument("--repeats", type=int, default=7, help="of each page")
    parser.add_argument("--fill-only", action="store_true", help="make the sites for a later run, and stop")
    arguments = harness.parse(parser)
    shared, data = arguments.shared, arguments.data
    if arguments.size <= SMALL:
        parser.error(f"--size must be over {SMALL}")

    with ExitStack() as large_stack:
        large = Catalogue(large_stack, shared, data, arguments.size)
        with ExitStack() as small_stack:
            sites = [Catalogue(small_stack, shared, data, SMALL), large]
            if arguments.fill_only:
                return
            print(f"At {large.size:,} listings, most of them synthetic. Ratios are to the same at {SMALL:,}.")
            copies = mirrored(list(large.planted), arguments.queries)
            strangers = mirrored(list(photos.scenario(shared, "catalogue")), arguments.queries)
            look_ups(large)
            photo_searches("Search by a copy of a listed photo", sites, copies)
            photo_searches("Search by another photo", sites, strangers)
            uploads(sites, copies)
            every_page(sites, arguments.repeats)
            word_searches(sites, arguments.repeats)
        beside_an_import(large, photos.ordinary(shared, data, IMPORTED), copies)
        footprint(large)


if __name__ == "__main__":
    main()
