"""Imports a labelled shop into a site, in two orders, and measures its queue beside a scan of the same photos."""

import csv
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks import harness

MOST_FALSE_PER_THOUSAND, SURE, LEAST_TRUE_WHEN_SURE = 10, 0.9, 0.9


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def queue_of(photos: list[Path]) -> dict[frozenset[str], dict]:
    """By the two files' names, with spot checks. The listings arrive in the order given."""
    with tempfile.TemporaryDirectory() as scratch, harness.new_site() as site:
        with Path(scratch, "feed.csv").open("w", newline="") as feed:
            csv.writer(feed).writerows([("sku", "title", "image"), *((p.name, "Item", p.name) for p in photos)])
        for photo in photos:
            shutil.copyfile(photo, Path(scratch, photo.name))
        admin = site.add_user("admin", "admin")
        site.run("import", scratch, "--merchant", "Shop")
        harness.wait_for_checks(admin)
        time.sleep(harness.SWEEP_SECONDS)
        sku = {product["id"]: product["sku"] for product in admin.all("/api/v1/products/?page_size=1000")}
        pairs = admin.all("/api/v1/pairs/?status=pending&page_size=1000")
        return {frozenset(sku[product] for product in pair["products"]): pair for pair in pairs}


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--set", default="shops/wardrobe", help="a folder under photos/, with a truth.csv")
    parser.add_argument("--orders", type=int, choices=(1, 2), default=2)
    arguments = harness.parse(parser)
    folder = arguments.shared / "photos" / arguments.set
    product_of = {row["file"]: row["product"] for row in rows_of(folder / "truth.csv")}
    photos = [folder / "photos" / name for name in product_of]
    with tempfile.TemporaryDirectory() as scratch:
        harness.run(*harness.DEDUP, "scan", folder / "photos", "--out", Path(scratch, "pairs.csv"))
        earlier = {"the scan": {frozenset((row["a"], row["b"])) for row in rows_of(Path(scratch, "pairs.csv"))}}

    for order, arriving in (("in order", photos), ("in reverse", photos[::-1]))[: arguments.orders]:
        queue = queue_of(arriving)
        is_true = np.array([len({product_of[name] for name in names}) == 1 for names in queue])
        is_sure = np.array([pair["score"] >= SURE for pair in queue.values()])
        flagged = {names for names, pair in queue.items() if pair["flagged"]}
        rate = (~is_true).sum() / len(photos) * 1000
        figures = f"{rate:.1f} per 1,000 listings, beside {is_true.sum()} true pairs"
        harness.report(f"False pairs queued, {order}", figures, rate <= MOST_FALSE_PER_THOUSAND)
        share = is_true[is_sure].mean()
        harness.report(f"True from a score of {SURE}", f"{share:.1%} of {is_sure.sum()}", share >= LEAST_TRUE_WHEN_SURE)
        for name, other in earlier.items():
            figures = f"{len(flagged & other)} shared, {len(flagged - other)} more, {len(other - flagged)} fewer"
            harness.report(f"Flagged pairs against {name}", figures)
        earlier[f"the import {order}"] = flagged


if __name__ == "__main__":
    main()
