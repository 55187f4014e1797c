"""Compares a site of a million listings with one of a thousand: search, uploads, pages, memory and disk.

Both hold the same real photos of the repost and background scenarios. The rest is synthetic: see filler.py.
The sites are kept in the data folder, about 10 GB for a million, until the model, index or schema changes.
"""

import json
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import harness, pages, photos, upkeep
from benchmarks.catalogue import ADMIN, MERCHANT, Catalogue, search, upload_to_pair
from ml.photos.decoding import decode, encode_jpeg
from tests.support.site import Api

SMALL = 1000
NEIGHBOURS = 10
BATCH = 1000
CLIENTS = 4
GOAL = 2400
WORDS = {"men": "10%", "non": "1%", "mini": "0.3%"}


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


def mirrored(paths: Sequence[Path], count: int) -> dict[Path, bytes]:
    chosen = paths[:: len(paths) // count][:count]
    return {path: encode_jpeg(np.ascontiguousarray(decode(path)[:, ::-1]), 80) for path in chosen}


def photo_searches(measure: str, sites: Sequence[Catalogue], queries: Collection[bytes]) -> None:
    requests = [{"files": {"image": ("query.jpg", photo)}} for photo in queries]
    for catalogue in sites:
        rate(catalogue, requests[:20])
    steps = [[partial(harness.seconds_of, partial(search, c.admin, **request)) for c in sites] for request in requests]
    compare(measure, *in_turns(steps, 0), extra=f", {rate(sites[-1], requests):.0f} queries/s")


def originals_found(sites: Sequence[Catalogue], copies: dict[Path, bytes]) -> None:
    def is_found(catalogue: Catalogue, path: Path) -> bool:
        hits = search(catalogue.admin, files={"image": ("query.jpg", copies[path])})
        return catalogue.planted[path] in {catalogue.product_of.get(hit["product"]) for hit in hits if hit["flagged"]}

    compare_counts("Searches that flag the copy's product", *([is_found(c, path) for path in copies] for c in sites))


def compare_counts(measure: str, small: list[bool], large: list[bool]) -> None:
    harness.report(measure, f"{sum(large)} of {len(large)}, against {sum(small)}", sum(large) >= 0.97 * len(large))


def own_matches(sites: Sequence[Catalogue], copies: Collection[bytes]) -> None:
    def ask(catalogue: Catalogue, photo: bytes) -> None:
        catalogue.merchant.post("/api/v1/own-matches/", files={"image": ("query.jpg", photo)}).raise_for_status()

    steps = [[partial(harness.seconds_of, ask, catalogue, photo) for catalogue in sites] for photo in copies]
    compare("A merchant's check for their own copies", *in_turns(steps, 5))


def uploads(sites: Sequence[Catalogue], copies: Collection[bytes]) -> None:
    paired: list[list[bool]] = [[] for _ in sites]
    steps = [[partial(upload_to_pair, *each, photo) for each in zip(sites, paired, strict=True)] for photo in copies]
    small, large = in_turns(steps, 5)
    compare("Upload to visible pair", small, large, extra=f", {len(large) / sum(large):.1f} a second in a row")
    compare_counts("Uploaded copies that get a pair", *paired)


def seconds_to_get(session: Api, url: str) -> float:
    return harness.seconds_of(lambda: session.get(url).raise_for_status())


def every_page(sites: Sequence[Catalogue], repeats: int) -> None:
    rows = []
    for role, name in (("merchant", MERCHANT), ("admin", ADMIN)):
        sessions = [pages.signed_in(catalogue.site, name) for catalogue in sites]
        urls = [pages.discover(session, role) for session in sessions]
        if unmatched := urls[0].keys() ^ urls[1].keys():
            harness.report(f"Not compared, since only one site links to them as {role}", ", ".join(sorted(unmatched)))
        for shape in urls[0].keys() & urls[1].keys():
            step = [partial(seconds_to_get, s, u[shape]) for s, u in zip(sessions, urls, strict=True)]
            small, large = map(harness.p50, in_turns([step] * (repeats + 1), 1))
            rows.append((large / small, f"{shape} as {role}", large))
    rows.sort(reverse=True)
    for ratio, page, seconds in rows[: max(5, sum(ratio > 2 for ratio, *_ in rows))]:
        harness.report(f"Page {page}", f"{seconds * 1000:.0f} ms, {ratio:.2f}×", ratio <= 2)
    figures = f"median {harness.p50([row[0] for row in rows]):.2f}×, worst {rows[0][0]:.2f}×"
    harness.report(f"All {len(rows)} pages, photos and API lists", figures, rows[0][0] <= 2)


def word_searches(sites: Sequence[Catalogue], repeats: int) -> None:
    """Apart from the pages, since the small site has far fewer rows to answer with."""
    for word, share in WORDS.items():
        url = f"/api/v1/products/?q={word}"
        step = [partial(seconds_to_get, catalogue.admin, url) for catalogue in sites]
        times = [harness.p50(each) for each in in_turns([step] * (repeats + 1), 1)]
        rows = (len(catalogue.admin.get(url).json()["results"]) for catalogue in sites)
        small, large = (f"{count} rows in {seconds * 1000:.0f} ms" for count, seconds in zip(rows, times, strict=True))
        ratio = times[1] / times[0]
        harness.report(f"Search for a word in {share} of titles", f"{large}, {ratio:.1f}× {small}", ratio <= 2)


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
            photo_searches("Search by a copy of a listed photo", sites, copies.values())
            originals_found(sites, copies)
            photo_searches("Search by another photo", sites, strangers.values())
            own_matches(sites, copies.values())
            uploads(sites, copies.values())
            every_page(sites, arguments.repeats)
            word_searches(sites, arguments.repeats)
        imported, few = (photos.ordinary(shared, data, count) for count in (upkeep.IMPORTED, photos.FEW))
        upkeep.beside_an_import(large, imported, few, copies.values())
        upkeep.beside_a_fold(large, copies.values())
        upkeep.disk_use(large)
        upkeep.restart_and_rebuild(large)


if __name__ == "__main__":
    main()
