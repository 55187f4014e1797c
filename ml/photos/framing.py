"""Centres a photo's subject in the square that the model reads."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.photos.decoding import Pixels, resized_quickly

Transform = NDArray[np.float64]  # (3, 3), from one picture's pixel coordinates to another's
Window = tuple[int, ...]  # Left, top, right and bottom, in 255ths of the photo's sides.

WHOLE_PHOTO = (0, 0, 255, 255)
FRAME_SIDE = 160
GRID = 10  # Local features per side of the frame.
MASK_SIDE = 20

_BORDER_TOLERANCE = 12  # Grey levels: above JPEG ringing on a plain backdrop.
_BORDER_LAYERS = 2  # A padded repost of a packshot has two: the padding, then the backdrop.
_SMALLEST_SUBJECT = 12
_EDGE = 6  # Grey levels across a few pixels: steeper than a lighting gradient.
_FAINT_EDGE = 4  # The same, of a white garment on a pale backdrop.
_NO_MERE_PRINT = 0.33  # Of the frame.
_MARGIN = 3
_SUBJECT_FROM = 0.3
_FAR_AWAY = 0.68  # Of the frame. A smaller subject is worth a second, closer look.
_WINDOW_MARGIN = 1.08
_LIGHT = 228
_FILLING, _OVERLOOKED = 0.55, 0.6


@dataclass(frozen=True)
class Frame:
    pixels: Pixels
    from_photo: Transform


def frame(photo: Pixels, window: Window = WHOLE_PHOTO) -> Frame:
    """Trims plain borders, so that a small object on a large backdrop fills the view, and keeps the aspect ratio."""
    left, top, subject, fill = _trimmed(photo) if window == WHOLE_PHOTO else _cut_out(photo, window)
    height, width = subject.shape[:2]
    scale = (FRAME_SIDE - 2 * _MARGIN) / max(height, width)
    new_width, new_height = max(1, round(width * scale)), max(1, round(height * scale))
    x, y = (FRAME_SIDE - new_width) // 2, (FRAME_SIDE - new_height) // 2
    resized = resized_quickly(subject, (new_width, new_height))
    below, right = FRAME_SIDE - new_height - y, FRAME_SIDE - new_width - x
    pixels = cv2.copyMakeBorder(resized, y, below, x, right, cv2.BORDER_CONSTANT, value=fill)
    from_photo = shift(x, y) @ resizing(new_width / width, new_height / height) @ shift(-left, -top)
    return Frame(np.asarray(pixels), from_photo)


def plain_share(photo: Pixels) -> float:
    """How much of the photo's border is white, as a packshot's is."""
    border = np.concatenate([photo[0, ::4], photo[-1, ::4], photo[::4, 0], photo[::4, -1]])
    return cv2.countNonZero(cv2.inRange(border[None], (_LIGHT,) * 3, (255,) * 3)) / len(border)


def whole_subject(photo: Pixels, framed: Frame, subject: NDArray[np.float32]) -> NDArray[np.float32]:
    """The tower can take a cushion's print for the product, and its cloth for a backdrop. White corners say not."""
    if min(photo[0, 0].min(), photo[-1, -1].min()) < _LIGHT:
        return subject
    step = FRAME_SIDE // MASK_SIDE
    covered = framed.pixels[step // 2 :: step, step // 2 :: step].min(axis=2) < _LIGHT
    is_overlooked = covered.mean() > _FILLING and subject[covered].mean() < _OVERLOOKED
    return np.maximum(subject, covered) if is_overlooked else subject


def closer_window(photo: Pixels, framed: Frame, subject: NDArray[np.float32]) -> Window:
    """A square around a subject that trimming left small, as on a busy backdrop. Otherwise the whole photo."""
    found = cv2.resize(subject, (FRAME_SIDE // 2, FRAME_SIDE // 2)) > _SUBJECT_FROM
    x, y, width, height = (2 * value for value in cv2.boundingRect(found.view(np.uint8)))
    if not 2 * _SMALLEST_SUBJECT < max(width, height) < _FAR_AWAY * FRAME_SIDE:
        return WHOLE_PHOTO
    corners = np.array([[x, y], [x + width, y + height]])
    return _square_around(photo, (corners - framed.from_photo[:2, 2]) / framed.from_photo.diagonal()[:2])


def studio_window(photo: Pixels, framed: Frame) -> Window:
    """What `closer_window` would say, where nothing but the subject has an edge. That spares the tower a first look."""
    coarse = cv2.blur(cv2.resize(photo, None, fx=0.5, fy=0.5) if min(photo.shape[:2]) > 1 else photo, (3, 3))
    slopes = cv2.morphologyEx(coarse, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    edges = cv2.bitwise_not(cv2.inRange(slopes, (0,) * 3, (_FAINT_EDGE,) * 3))
    x, y, width, height = (2 * value for value in cv2.boundingRect(edges))
    # A smaller one may be the print on a pale garment.
    if not _NO_MERE_PRINT < max(width, height) * framed.from_photo[0, 0] / FRAME_SIDE < _FAR_AWAY:
        return WHOLE_PHOTO
    return _square_around(photo, np.array([[x, y], [x + width, y + height]]))


def _square_around(photo: Pixels, corners: np.ndarray) -> Window:
    centre, reach = corners.mean(axis=0), _WINDOW_MARGIN * np.ptp(corners, axis=0).max() / 2
    square = np.array([centre - reach, centre + reach]) / photo.shape[1::-1]
    return tuple(np.clip(square * 255, 0, 255).round().astype(int).ravel().tolist())


def shift(x: float, y: float) -> Transform:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def resizing(across: float, down: float) -> Transform:
    """What `cv2.resize` does to coordinates, which count from pixel centres."""
    return np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2], [0, 0, 1]])


def cell_centres(cells: int = GRID) -> NDArray[np.float32]:
    """(cells², 2) as x, y in frame pixels, row by row."""
    steps = (np.arange(cells) + 0.5) * FRAME_SIDE / cells - 0.5
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2).astype(np.float32)


def _cut_out(photo: Pixels, window: Window) -> tuple[int, int, Pixels, list[int]]:
    sides = photo.shape[1::-1] * 2
    left, top, right, bottom = (min(edge * side // 255, side - 1) for edge, side in zip(window, sides, strict=True))
    return left, top, photo[top : max(top, bottom) + 1, left : max(left, right) + 1], [255, 255, 255]


def _trimmed(photo: Pixels) -> tuple[int, int, Pixels, list[int]]:
    left = top = 0
    fill = [255, 255, 255]
    for layer in range(_BORDER_LAYERS):
        colour = photo[0, 0].tolist()
        if layer and colour == fill:  # That colour is trimmed already.
            break
        if max(abs(a - b) for a, b in zip(colour, photo[-1, -1].tolist(), strict=True)) > _BORDER_TOLERANCE:
            break
        low, high = [c - _BORDER_TOLERANCE for c in colour], [c + _BORDER_TOLERANCE for c in colour]
        x, y, width, height = cv2.boundingRect(cv2.bitwise_not(cv2.inRange(photo, np.array(low), np.array(high))))
        if min(width, height) < 2 or max(width, height) < _SMALLEST_SUBJECT or (height, width) == photo.shape[:2]:
            break
        left, top, photo, fill = left + x, top + y, photo[y : y + height, x : x + width], colour
    x, y, photo = _around_small_subject(photo)
    return left + x, top + y, photo, fill


def _around_small_subject(photo: Pixels) -> tuple[int, int, Pixels]:
    """Closes in on a small object whose backdrop is smooth but not one colour, such as a lit studio sweep."""
    coarse = cv2.blur(np.ascontiguousarray(photo[::2, ::2, 1]), (3, 3))
    edges = (cv2.morphologyEx(coarse, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > _EDGE).view(np.uint8)
    x, y, width, height = (2 * value for value in cv2.boundingRect(edges))
    side = round(1.15 * max(width, height))
    if not _SMALLEST_SUBJECT < side < 0.6 * min(photo.shape[:2]):
        return 0, 0, photo
    left = int(np.clip(x + (width - side) // 2, 0, photo.shape[1] - side))
    top = int(np.clip(y + (height - side) // 2, 0, photo.shape[0] - side))
    return left, top, photo[top : top + side, left : left + side]
