"""Counts false flags at the default threshold as a catalogue of real photos grows.

The shipped model has seen the training photos, and a few of their "different" products are the same goods.
It has not seen the catalogue scenario. Each series takes whole styles, so colourways are there at every size.
"""

import csv
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks import harness, photos

BORDERLINE_UNDER = 0.8


def measure(chosen: list[Path], product_of: dict[Path, str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "photos"), Path(scratch, "pairs.csv")
        folder.mkdir()
        for path in chosen:
            (folder / path.name).write_bytes(path.read_bytes())
        harness.run(*harness.DEDUP, "scan", folder, "--out", out)
        with out.open(newline="", encoding="utf-8-sig") as file:
            flagged = [row for row in csv.DictReader(file) if row["flagged"] == "1"]
    product = {path.name: product_of[path] for path in chosen}
    scores = np.array([float(row["score"]) for row in flagged])
    is_right = np.array([product[row["a"]] == product[row["b"]] for row in flagged])
    found = {row[side] for row, right in zip(flagged, is_right, strict=True) if right for side in "ab"}
    copies = sum(count for count in Counter(product.values()).values() if count > 1)
    wrong, is_borderline = (~is_right).sum(), scores < BORDERLINE_UNDER
    return (
        f"{wrong / len(chosen) * 1000:.1f} per 1,000 photos ({wrong} pairs); precision {is_right.mean():.3f}; "
        f"{len(found) / copies:.0%} of the photos with a duplicate are flagged with one; the {is_borderline.sum()} "
        f"borderline pairs score {scores[is_borderline].mean():.2f}, and {is_right[is_borderline].mean():.0%} are true"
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
