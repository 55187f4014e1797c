"""Labelled photos, and their split into those that teach and those that judge."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import faiss
import numpy as np

from ml.edits.canvas import Canvas
from ml.photos.decoding import Pixels
from ml.photos.framing import frame

INVENTED = "invented"  # The source of photos that were made by program.

_THUMBNAIL_SIDE = 16
_IDENTICAL_DIFFERENCE = 2.5  # Grey levels, root mean square over a thumbnail.
_ENOUGH_STYLES_WITH_VIEWS = 40


class UnusableData(ValueError):
    """The message says what is wrong with the training data."""


@dataclass(frozen=True)
class LabelledPhoto:
    canvas: Canvas
    product: str  # One sellable item in one colour.
    style: str  # Shared by look-alikes, such as a product's colourways.
    source: str = ""

    @classmethod
    def of(cls, pixels: Pixels, product: str, style: str = "", source: str = "") -> LabelledPhoto:
        return cls(Canvas.of(pixels), product, style or product, source)


def indices_by(keys: Sequence[str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for index, key in enumerate(keys):
        groups[key].append(index)
    return dict(groups)


def merge_identical(photos: list[LabelledPhoto]) -> list[LabelledPhoto]:
    """Drops products that only repeat another's photo, such as a second size: no model can tell them apart."""
    size = (_THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
    thumbnails = [cv2.resize(frame(p.canvas.pixels).pixels, size, interpolation=cv2.INTER_AREA).ravel() for p in photos]
    rows = np.array(thumbnails, np.float32) - 200  # Nearer zero, for precision.
    distances, neighbours = faiss.knn(rows, rows, min(8, len(rows)))
    same = distances < _IDENTICAL_DIFFERENCE**2 * rows.shape[1]
    return [photo for index, photo in enumerate(photos) if not (neighbours[index][same[index]] < index).any()]


def split(photos: Sequence[LabelledPhoto], held_out_share: float) -> tuple[list[LabelledPhoto], list[LabelledPhoto]]:
    """Holds out whole styles, the same share of each source and the same ones in every run.

    Where few styles have second photos, up to half of them are held out: they alone show the scorer such pairs.
    """
    with_views = {photos[own[0]].style for own in indices_by([p.product for p in photos]).values() if len(own) > 1}
    held_out: set[str] = set()
    for members in indices_by([photo.source for photo in photos]).values():
        styles = sorted({photos[i].style for i in members}, key=lambda style: hashlib.sha256(style.encode()).digest())
        held_out.update(styles[: round(len(styles) * held_out_share)])
        scarce = [style for style in styles if style in with_views]
        held_out.update(scarce[: min(len(scarce) // 2, _ENOUGH_STYLES_WITH_VIEWS)])
    return [p for p in photos if p.style not in held_out], [p for p in photos if p.style in held_out]
