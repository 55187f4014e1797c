"""Counts false flags at the default threshold as a catalogue of real photos grows.

The shipped model has seen the training photos, and a few of their "different" products are the same goods.
It has not seen the catalogue scenario. Each series takes whole styles, so colourways are there at every size.
"""

import csv
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import harness, photos
from ml.evaluation.metrics import count_true_pairs


def measure(chosen: list[Path], product_of: dict[Path, str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "photos"), Path(scratch, "pairs.csv")
        folder.mkdir()
        for path in chosen:
            (folder / path.name).write_bytes(path.read_bytes())
        harness.run(*harness.DEDUP, "scan", folder, "--out", out)
        with out.open(newline="", encoding="utf-8-sig") as file:
            flagged = [(row["a"], row["b"]) for row in csv.DictReader(file) if row["flagged"] == "1"]
    product = {path.name: product_of[path] for path in chosen}
    wrong = sum(product[a] != product[b] for a, b in flagged)
    right = len(flagged) - wrong
    return (
        f"{wrong / len(chosen) * 1000:.1f} per 1,000 uploads ({wrong} pairs); "
        f"precision {right / max(len(flagged), 1):.3f}, recall {right / count_true_pairs(list(product.values())):.3f}"
    )


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--counts", type=int, nargs="+", default=[1000, 2000, 4000, 7000])
    arguments = harness.parse(parser)
    for name in ("train", "catalogue"):
        product_of = photos.scenario(arguments.shared, name)
        style_of = photos.scenario(arguments.shared, name, column="style")
        styles = sorted(set(style_of.values()))
        place = dict(zip(styles, np.random.default_rng(0).permutation(len(styles)), strict=True))
        shuffled = sorted(style_of, key=lambda path: place[style_of[path]])
        for count in sorted({min(count, len(shuffled)) for count in arguments.counts}):
            harness.report(f"False flags among {count:,} photos of {name}", measure(shuffled[:count], product_of))


if __name__ == "__main__":
    main()
