"""Finds the pictures inside a picture: those of a collage, a description strip, an advertisement or a screenshot."""

import math

import cv2
import numpy as np

from ml.photos.decoding import Pixels
from ml.photos.framing import Window

MOST_PANELS = 12

_EDGE = 12  # Grey levels between neighbouring pixels: above JPEG ringing and any studio's gradient.
_STRAY_EDGES = 1  # In a line of pixels that still counts as empty.
_STRAIGHT = 0.92  # Of a line, the share that must be an edge for it to be a panel's border.
_ON_A_GRID = 0.4
_NARROWEST, _SHORTEST = 0.085, 0.17  # A panel's two sides, in the picture's shorter side. Text is thinner.
_LARGEST = 0.6  # Of its area. The whole picture serves for anything larger.
_MARGIN = 0.02
_MOST_CUTS = 6

Box = tuple[slice, slice]


def find_panels(photo: Pixels) -> list[Window]:
    """Cuts along empty lines and straight borders, again and again. The largest pieces that remain come first."""
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    # A soft border spreads over two pixels, so each is compared with the next but one.
    edges = [
        cv2.threshold(cv2.convertScaleAbs(cv2.Sobel(grey, cv2.CV_16S, *order, ksize=1)), _EDGE, 1, cv2.THRESH_BINARY)[1]
        for order in ((1, 0), (0, 1))
    ]
    side, whole = min(grey.shape), (slice(0, grey.shape[0]), slice(0, grey.shape[1]))
    # A subject's own seams and print could pass for borders, but they do not cross the whole photo.
    if not (axes := [axis for axis in (0, 1) if len(_spans(edges, whole, axis)) > 1]):
        return []
    large = [box for box in _pieces(edges, whole, side * _NARROWEST, axes[0]) if _is_a_picture(box, whole)]
    return [_window(box, grey.shape) for box in sorted(large, key=lambda box: -np.prod(_sides(box)))[:MOST_PANELS]]


def _pieces(edges: list[np.ndarray], box: Box, narrowest: float, axis: int = 0, cuts: int = 0) -> list[Box]:
    if min(_sides(box)) < narrowest or cuts == _MOST_CUTS:
        return [box]
    for along in (axis, 1 - axis):
        if (spans := _spans(edges, box, along)) != [box[along]]:
            parts = ((span, box[1]) if along == 0 else (box[0], span) for span in spans)
            return [piece for part in parts for piece in _pieces(edges, part, narrowest, 1 - along, cuts + 1)]
    return [box]


def _spans(edges: list[np.ndarray], box: Box, axis: int) -> list[slice]:
    """The runs of rows (axis 0) or columns that are neither empty nor a border."""
    along, across = (
        cv2.reduce(each[box], 1 - axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
        for each in (edges[axis], edges[1 - axis])
    )
    is_filled = np.zeros(len(along) + 2, bool)
    length = _sides(box)[1 - axis]
    is_filled[1:-1] = (along > _STRAY_EDGES) & (across < _STRAIGHT * length)
    if (
        len(along) == edges[0].shape[axis] > 24
    ):  # Where a grid would put its borders, part of one may be white on white.
        for at in (len(along) // 3, len(along) // 2, 2 * len(along) // 3):
            before, *on_it, after = across[at - 3 : at + 4].tolist()
            if max(on_it) - max(before, after) > _ON_A_GRID * length:
                is_filled[at + 1] = False
    turns = (np.flatnonzero(is_filled[1:] != is_filled[:-1]) + box[axis].start).tolist()
    return [slice(start, stop) for start, stop in zip(turns[::2], turns[1::2], strict=True) if stop - start > 3]


def _is_a_picture(box: Box, whole: Box) -> bool:
    narrow, long = sorted(_sides(box))
    is_part = narrow * long < _LARGEST * math.prod(_sides(whole))
    return (
        is_part and long >= min(_sides(whole)) * _SHORTEST and narrow >= max(min(_sides(whole)) * _NARROWEST, long / 4)
    )


def _sides(box: Box) -> tuple[int, int]:
    return box[0].stop - box[0].start, box[1].stop - box[1].start


def _window(box: Box, shape: tuple[int, ...]) -> Window:
    margin = max(_sides(box)) * _MARGIN
    corners = np.array([box[1].start - margin, box[0].start - margin, box[1].stop + margin, box[0].stop + margin])
    return tuple((corners / (shape[::-1] * 2) * 255).round().clip(0, 255).astype(int).tolist())
