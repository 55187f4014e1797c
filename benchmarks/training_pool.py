"""Chooses the unlabelled photos for `dedup train --pool`, apart from all that the model is measured on.

uv run python -m benchmarks.training_pool ABO_IMAGES pool ../shared/photos/bench
"""

import argparse
import shutil
from pathlib import Path

import faiss
import numpy as np

from ml.model import Model
from ml.photos.decoding import decode

SAME_GOODS_FROM = 0.85
NEAREST_DROPPED, NEAREST_FROM = 3, 0.6  # An edited copy can be far from its original, but is seldom far down its list.
DRAWN, PHOTOS = 22_000, 20_000


def vectors_of(paths: list[Path]) -> np.ndarray:
    model, parts = Model(), (paths[start : start + 256] for start in range(0, len(paths), 256))
    return np.concatenate([model.embed([decode(path) for path in part], with_panels=False).vectors for part in parts])


def choose(paths: list[Path], vectors: np.ndarray, avoided: np.ndarray) -> list[Path]:
    is_free = faiss.knn(vectors, avoided, 1, faiss.METRIC_INNER_PRODUCT)[0][:, 0] < SAME_GOODS_FROM
    similarities, nearest = faiss.knn(avoided, vectors, NEAREST_DROPPED, faiss.METRIC_INNER_PRODUCT)
    is_free[nearest[similarities > NEAREST_FROM]] = False
    return [paths[row] for row in np.flatnonzero(is_free)[:PHOTOS]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("source", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("avoid", type=Path, nargs="+")
    options = parser.parse_args()
    every = sorted(options.source.glob("*.jpg"))
    paths = [every[row] for row in np.random.default_rng(0).permutation(len(every))[:DRAWN]]
    avoided = [path for folder in options.avoid for path in sorted(folder.rglob("*.jpg"))]
    options.out.mkdir()
    for path in choose(paths, vectors_of(paths), vectors_of(avoided)):
        shutil.copyfile(path, options.out / path.name)


if __name__ == "__main__":
    main()
