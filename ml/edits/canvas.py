"""A photo under edit, which remembers where the product is and how it has moved."""

from dataclasses import dataclass, field
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.photos.decoding import Pixels
from ml.photos.framing import Transform

Random = np.random.Generator
Mask = NDArray[np.uint8]  # (height, width), 0 to 255

_PLAIN_TOLERANCE = 10


@dataclass(frozen=True)
class Canvas:
    pixels: Pixels
    subject: Mask  # The cut-out, or all of a photo that has a scene of its own.
    is_cutout: bool
    from_source: Transform = field(default_factory=lambda: np.eye(3))

    @classmethod
    def of(cls, pixels: Pixels) -> Canvas:
        cutout = find_cutout(pixels)
        return cls(pixels, np.full(pixels.shape[:2], 255, np.uint8) if cutout is None else cutout, cutout is not None)

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


def find_cutout(pixels: Pixels) -> Mask | None:
    """The subject of a photo on a plain, light backdrop; None for any other photo."""
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    backdrop = np.median(border, axis=0)
    plain = cv2.inRange(pixels, backdrop - _PLAIN_TOLERANCE, backdrop + _PLAIN_TOLERANCE)
    if backdrop.min() < 225 or (np.abs(border - backdrop).max(axis=1) <= _PLAIN_TOLERANCE).mean() < 0.6:
        return None
    # Only what touches the border is backdrop: a white label inside the product is not.
    flooded = cv2.copyMakeBorder(plain, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(255,))
    cv2.floodFill(flooded, None, (0, 0), (128,))
    # Nor is a shaded white surface, but a wide patch of exactly the backdrop's colour is a gap, as inside a handle.
    gaps = cv2.morphologyEx(cv2.inRange(pixels, backdrop - 1, backdrop + 1), cv2.MORPH_OPEN, np.ones((11, 11)))
    gaps = cv2.bitwise_and(cv2.dilate(gaps, np.ones((15, 15))), plain)
    subject = cv2.medianBlur(((flooded[1:-1, 1:-1] != 128) & (gaps == 0)).astype(np.uint8) * 255, 3)
    return np.asarray(subject) if 0.02 < subject.mean() / 255 < 0.97 else None


def is_on_white(canvas: Canvas) -> bool:
    return canvas.is_cutout and bool(canvas.pixels[[0, -1], [0, -1]].min() > 250)


def blend(under: Pixels, over: Pixels, alpha: NDArray[Any], opacity: float = 1.0) -> Pixels:
    weights = alpha.astype(np.float32) * np.float32(opacity / 255)
    return np.asarray(cv2.blendLinear(over, under, weights, 1 - weights))


def filled(size: tuple[int, int], colour: tuple[int, ...]) -> Pixels:
    return np.asarray(cv2.rectangle(np.empty((size[1], size[0], 3), np.uint8), (0, 0), size, colour, cv2.FILLED))


def any_colour(random: Random) -> tuple[int, ...]:
    kind = random.random()
    if kind < 0.3:
        return (int(random.choice([0, 30, 128, 235, 255, 255])),) * 3
    return tuple(random.integers(170 if kind < 0.5 else 0, 256, 3).tolist())


def log_uniform(random: Random, low: float, high: float) -> float:
    return float(low * (high / low) ** random.random())
