"""Folders of real photos in the numbers and sizes that the benchmarks need. They are made once, and kept."""

import csv
import shutil
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from ml.photos.decoding import decode, encode_jpeg

FEW = 25  # So few that starting up is most of the time.
LARGE_SIDE = 1600


def scenario(shared: Path, name: str, column: str = "product") -> dict[Path, str]:
    """Each photo of `train` or of a bench scenario, with the product that it shows."""
    table = shared / "photos" / ("train/labels.csv" if name == "train" else f"bench/{name}/truth.csv")
    with table.open(newline="", encoding="utf-8-sig") as file:
        return {table.parent / "photos" / row["file"]: row[column] for row in csv.DictReader(file)}


def ordinary(shared: Path, data: Path, count: int) -> Path:
    """The catalogue scenario, then the training photos, then mosaics of four training photos each."""
    training = list(scenario(shared, "train"))
    real = [*scenario(shared, "catalogue"), *training]

    def make(number: int) -> bytes:
        if number < len(real):
            return real[number].read_bytes()
        picks = np.random.default_rng(number).choice(len(training), 4, replace=False)
        tiles = [decode(training[pick]) for pick in picks]
        height, width = tiles[0].shape[:2]
        a, b, c, d = (cv2.resize(tile, (width // 2, height // 2), interpolation=cv2.INTER_AREA) for tile in tiles)
        return encode_jpeg(np.vstack([np.hstack([a, b]), np.hstack([c, d])]), 85)

    return _folder(data / f"photos-{count}", count, make)


def large(shared: Path, data: Path, count: int) -> Path:
    """The catalogue scenario enlarged, with grain, so that the files are as heavy as a camera's."""
    real = list(scenario(shared, "catalogue"))
    grain = np.random.default_rng(0).normal(0, 3, (LARGE_SIDE, LARGE_SIDE, 1)).astype(np.int16)

    def make(number: int) -> bytes:
        pixels = decode(real[number])
        scale = LARGE_SIDE / max(pixels.shape)
        enlarged = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
        return encode_jpeg((enlarged + grain[: len(enlarged), : enlarged.shape[1]]).clip(0, 255).astype(np.uint8), 88)

    return _folder(data / f"large-photos-{count}", count, make)


def _folder(folder: Path, count: int, make: Callable[[int], bytes]) -> Path:
    if not folder.exists():
        draft = folder.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        for number in range(count):
            (draft / f"{number:06}.jpg").write_bytes(make(number))
        draft.rename(folder)
    return folder
