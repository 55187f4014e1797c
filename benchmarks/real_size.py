"""Scans and imports a large folder of real photos, and a tenth of it, and counts the cards that moderators would get.

The published figures are for 76,017 photos of Amazon Berkeley Objects, which have no titles. Most are phone cases.
"""

import csv
import os
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from benchmarks import harness
from benchmarks.shops import rows_of
from benchmarks.upkeep import memory_gb

MOST_GROWTH, CARDS_SAMPLED = 11, 100
_CARDS = """
from review.moderation.models import CandidatePair
from review.moderation.reading.queue import card_of
free, dealt = CandidatePair.objects.pending(), set()
for top in free.select_related("low", "high").order_by("-priority", "pk"):
    if top.pk not in dealt:
        card = card_of(top, free)
        dealt.update(pair.pk for pair in card)
        print(top.low.sku, top.high.sku, top.score, int(top.flagged), top.match_kind, len(card), sep=",")
"""


def scan(folder: Path, count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        run = harness.run(*harness.DEDUP, "scan", folder, "--out", Path(scratch, "pairs.csv"))
        pairs = len(rows_of(Path(scratch, "pairs.csv")))
    figures = f"{run.seconds:.0f} s, {count / run.seconds:.0f} photos/s, {run.peak_mb:.0f} MB, {pairs:,} pairs"
    harness.report(f"Scan of {count:,}", figures)
    return run.seconds, run.peak_mb


def site(folder: Path, count: int, sample: Path) -> tuple[float, float]:
    with harness.new_site() as running, ThreadPoolExecutor(1) as beside:
        command = "import", folder, "--merchant", "Shop", "--folders", "photos"
        importing, peak = beside.submit(harness.seconds_of, running.run, *command), 0.0
        while not wait([importing], timeout=10).done:
            peak = max(peak, memory_gb(running)[0])
        time.sleep(2 * harness.SWEEP_SECONDS)
        cards = running.python(_CARDS).splitlines()
    seconds = importing.result()
    figures = f"{seconds:.0f} s, {count / seconds:.0f} photos/s, {peak:.2f} GB"
    harness.report(f"Import of {count:,}", f"{figures}, {len(cards) / count * 1000:.1f} cards per 1,000 listings")
    with sample.open("w", newline="") as file:
        chosen = random.Random(0).sample(cards, min(CARDS_SAMPLED, len(cards)))
        csv.writer(file).writerows([("a", "b", "score", "flagged", "match_kind", "pairs"), *csv.reader(chosen)])
    return seconds, peak


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", choices=("scan", "import"), default=["scan", "import"])
    arguments = harness.parse(parser)
    files = sorted(arguments.folder.iterdir())
    with tempfile.TemporaryDirectory(dir=arguments.folder.parent) as tenth:
        for file in files[::10]:
            os.link(file, Path(tenth, file.name))
        inputs = (Path(tenth), len(files[::10])), (arguments.folder, len(files))
        for part in arguments.parts:
            small, large = (
                scan(*each) if part == "scan" else site(*each, arguments.data / f"cards-{each[1]}.csv")
                for each in inputs
            )
            for name, before, after in zip(("time", "memory"), small, large, strict=True):
                growth = after / before
                harness.report(
                    f"The {part}'s {name}, for ten times the photos", f"{growth:.1f}×", growth <= MOST_GROWTH
                )


if __name__ == "__main__":
    main()
