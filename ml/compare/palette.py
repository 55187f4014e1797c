"""A subject's exact colours. The tower learns to overlook light, but two photos of one sitting share theirs."""

import cv2
import numpy as np

from ml.model.head import Floats, unit_rows

_LEVELS, _HUES = 16, 24
_CHROMA = np.arange(256) - 128
_HUE_BINS = (_CHROMA / (np.abs(_CHROMA) + 25) * 0.6 + 0.5) * 256  # Finest near grey.
_BINS = np.stack([np.arange(256), *[_HUE_BINS.clip(0, 255)] * 2], axis=-1).astype(np.uint8)[None]
_ACROSS_LEVELS, _ACROSS_HUES = (
    np.exp(-np.square(np.subtract.outer(*[np.arange(bins)] * 2)), dtype=np.float32).round(4)
    for bins in (_LEVELS, _HUES)
)
_BACKDROP_FROM = 250


def palette(pixels: np.ndarray, subject: np.ndarray) -> Floats:
    """Two unit rows: a soft Lab histogram that goes by area, and one that goes more by which colours occur at all."""
    binned = cv2.LUT(cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB), _BINS)
    chosen = ((subject > 150) & (binned[..., 0] < _BACKDROP_FROM)).view(np.uint8)
    counts = cv2.calcHist([binned], [0, 1, 2], chosen, [_LEVELS, _HUES, _HUES], [0, 256] * 3)
    across_hues = _ACROSS_HUES @ (counts.reshape(-1, _HUES) @ _ACROSS_HUES).reshape(-1, _HUES, _HUES)
    by_area = np.sqrt(_ACROSS_LEVELS @ across_hues.reshape(_LEVELS, -1)).ravel()
    return unit_rows(np.stack([by_area, np.sqrt(by_area)]))
