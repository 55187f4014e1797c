"""Finds where two aligned subjects differ, beyond what light, sharpness and a pixel's slip explain."""

from typing import NamedTuple

import cv2
import numpy as np

from ml.compare.alignment import View
from ml.photos.framing import FRAME_SIDE, Transform, resizing

_VISIBLE = 10  # Grey levels, over a patch of a few pixels.
_MOST_BOXES = 6
_SQUARE, _CORNER = np.ones((3, 3), np.uint8), np.ones((2, 2), np.uint8)


class Differences(NamedTuple):
    worst: float = 255  # Grey levels.
    share: float = 1  # Of the subject.
    boxes: np.ndarray = np.empty((0, 2, 2))  # Two corners each, in the first frame's coordinates. The largest first.


def find_differences(first: View, second: View, onto_second: Transform, region: np.ndarray, zoom: int) -> Differences:
    """`region` masks the first frame, at any size. A `zoom` of 2 reads the photos again, closely enough for digits."""
    side, to_frame = FRAME_SIDE * zoom, resizing(1 / zoom, 1 / zoom)
    maps = [
        np.linalg.inv(view.frame.from_photo) @ onto @ to_frame
        for view, onto in ((first, np.eye(3)), (second, onto_second))
    ]
    steps = [np.sqrt(abs(np.linalg.det(each[:2, :2])) + 1e-6) for each in maps]  # Photo pixels to one of ours.
    one, other = (
        _resampled(view.photo, each, side, step, coarsest=min(*steps, 1))
        for view, each, step in zip((first, second), maps, steps, strict=True)
    )
    mask = cv2.resize(region, (side, side), interpolation=cv2.INTER_NEAREST)
    other = _in_light_of(one, other, mask)
    slip = _SQUARE if zoom == 1 else _CORNER
    beyond = cv2.max(_beyond(one, other, slip), _beyond(other, one, slip))
    red, green, blue = cv2.split(beyond)
    gaps = cv2.blur(cv2.bitwise_and(cv2.max(cv2.max(red, green), blue), mask), (5, 5))
    differing = cv2.threshold(gaps, _VISIBLE, 255, cv2.THRESH_BINARY)[1]
    spots = cv2.findContours(cv2.dilate(differing, _SQUARE, iterations=3), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[
        0
    ]
    largest = sorted(map(cv2.boundingRect, spots), key=lambda box: -box[2] * box[3])[:_MOST_BOXES]
    boxes = np.array([[(x, y), (x + width, y + height)] for x, y, width, height in largest]).reshape(-1, 2, 2) / zoom
    return Differences(float(gaps.max()), cv2.countNonZero(differing) / (cv2.countNonZero(mask) + 1), boxes)


def _resampled(photo: np.ndarray, onto_photo: Transform, side: int, step: float, coarsest: float) -> np.ndarray:
    """No sharper than the coarser of the two photos."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    redrawn = cv2.warpPerspective(photo, onto_photo, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    missing = 0.2 * (coarsest**-2 - min(step, 1) ** -2)
    return cv2.GaussianBlur(redrawn, (0, 0), min(np.sqrt(0.4 + missing), 4))


def _in_light_of(one: np.ndarray, other: np.ndarray, mask: np.ndarray) -> np.ndarray:
    step = len(mask) // 24
    chosen = mask[::step, ::step] > 0
    wanted, given = (each[::step, ::step][chosen].astype(np.float32) for each in (one, other))
    design = np.column_stack([given, np.full(len(given), 128, np.float32)])
    errors = np.zeros(len(given), np.float32)
    for _ in range(3):  # What differs must not sway the fit, and a plain subject must not tip it over.
        weighted = design.T / (1 + np.square(errors / 12))
        change = np.linalg.solve(weighted @ design + 300 * np.eye(4), weighted @ (wanted - given))
        errors = np.abs(given + design @ change - wanted).sum(axis=1)
    return cv2.transform(other, (np.eye(4, 3) + change * [[1], [1], [1], [128]]).T)


def _beyond(one: np.ndarray, other: np.ndarray, slip: np.ndarray) -> np.ndarray:
    """How far each pixel lies outside the range of the other picture's pixels around it."""
    return cv2.max(cv2.subtract(one, cv2.dilate(other, slip)), cv2.subtract(cv2.erode(other, slip), one))
