"""Measures titles as evidence through `dedup scan`: alone, with photos, and for the false pairs that they add."""

import csv
import random
import runpy
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks import harness
from benchmarks.shops import rows_of

PARTS = ("alone", "together", "false")
BEST_F1 = 0.83

Pairs = list[tuple[str, str, float, bool]]


def scanned(
    rows: Iterable[Sequence[object]], header: Sequence[str] = ("sku", "title", "images"), options: Sequence[object] = ()
) -> Pairs:
    with tempfile.TemporaryDirectory() as scratch:
        table, out = Path(scratch, "table.csv"), Path(scratch, "pairs.csv")
        with table.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *rows])
        harness.run(*harness.DEDUP, "scan", table, "--out", out, "--min-score", 0, *options)
        return [(row["a"], row["b"], float(row["score"]), row["flagged"] == "1") for row in rows_of(out)]


def plain_tf_idf(titles: Sequence[str]) -> Pairs:
    """Words and runs of three to five characters count alike."""
    vectorizers = TfidfVectorizer(), TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5))
    cosines = sum((vectors @ vectors.T).toarray() for vectors in (each.fit_transform(titles) for each in vectorizers))
    return [(str(a), str(b), cosines[a, b] / 2, False) for a, b in np.argwhere(np.triu(cosines, 1) > 0.2)]


class Measures:
    def __init__(self, shared: Path, data: Path) -> None:
        self._options = ["--thorough", "--cache", data / "market.cache"]
        self._photos, self._measure = shared / "photos", runpy.run_path(str(shared / "score.py"))["measure"]
        self._titles = rows_of(self._photos / "shops/titles.csv")

    def alone(self) -> None:
        titles, products = zip(*((row["title"], row["product"]) for row in self._titles), strict=True)
        ours = self._figures(scanned((sku, title, "") for sku, title in enumerate(titles)), products)
        plain = self._figures(plain_tf_idf(titles), products)["best F1"]
        figures = f"{_shown(ours)}; plain TF-IDF has a best F1 of {plain:.3f}"
        harness.report("Titles alone", figures, ours["best F1"] >= BEST_F1 and ours["best F1"] > plain)

    def together(self) -> None:
        """A made-up set: each of market's products is dealt the titles of one group that has enough."""
        photos, groups, dice = defaultdict(list), defaultdict(list), random.Random(0)
        for row in rows_of(self._photos / "shops/market/truth.csv"):
            photos[row["product"]].append(self._photos / "shops/market/photos" / row["file"])
        for row in self._titles:
            groups[row["product"]].append(row["title"])
        deck, listings = dice.sample(list(groups.values()), len(groups)), []
        for product, files in sorted(photos.items(), key=lambda each: -len(each[1])):
            group = next((group for group in deck if len(group) >= len(files)), max(deck, key=len))
            deck.remove(group)
            listings += [(product, *each) for each in zip(dice.sample(group, len(group)), files, strict=False)]
        products, best = [product for product, *_ in listings], {}
        for name, has_title, has_photo in ("photos", False, True), ("titles", True, False), ("both", True, True):
            rows = ((sku, title * has_title, str(file) * has_photo) for sku, (_, title, file) in enumerate(listings))
            best[name] = (figures := self._figures(scanned(rows, options=self._options), products))["best F1"]
            is_met = best[name] > max(best["photos"], best["titles"]) if name == "both" else None
            harness.report(f"{len(listings)} made-up listings, by {name}", _shown(figures), is_met)

    def false(self) -> None:
        folder = self._photos / "bench/catalogue"
        truth = rows_of(folder / "truth.csv")
        rows = [(sku, row["title"], folder / "photos" / row["file"], row["source"]) for sku, row in enumerate(truth)]

        def false_pairs(pairs: Pairs) -> set[tuple[str, str]]:
            return {(a, b) for a, b, _, flag in pairs if flag and truth[int(a)]["product"] != truth[int(b)]["product"]}

        by_photos = false_pairs(scanned((sku, "", photo) for sku, _, photo, _ in rows))
        for name, pairs in {
            "each source a merchant": scanned(rows, ("sku", "title", "images", "merchant")),
            "no merchant named": scanned(row[:3] for row in rows),
        }.items():
            added, removed = false_pairs(pairs) - by_photos, by_photos - false_pairs(pairs)
            figures = f"{len(added)} added and {len(removed)} removed, of {len(by_photos)} by photos alone"
            harness.report(f"False pairs by titles in {len(rows):,} listings, {name}", figures)

    def _figures(self, pairs: Pairs, products: Sequence[str]) -> dict[str, float]:
        return self._measure(pairs, {str(sku): product for sku, product in enumerate(products)})


def _shown(figures: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:.3f}" for name, value in figures.items())


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = harness.parse(parser)
    measures = Measures(arguments.shared, arguments.data)
    for part in arguments.parts:
        getattr(measures, part)()


if __name__ == "__main__":
    main()
