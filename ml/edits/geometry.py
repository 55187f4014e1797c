"""Edits that move pixels."""

from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, any_colour, log_uniform
from ml.photos.framing import Transform, resizing, shift


def mirror(canvas: Canvas) -> Canvas:
    moved = shift(canvas.size[0] - 1, 0) @ np.diag([-1.0, 1, 1])
    return _after(canvas, cv2.flip(canvas.pixels, 1), cv2.flip(canvas.subject, 1), moved)


def quarter_turn(canvas: Canvas, random: Random) -> Canvas:
    for _ in range(random.choice([1, 1, 2, 3, 3])):
        moved = np.array([[0, -1, canvas.size[1] - 1], [1, 0, 0], [0, 0, 1]], float)
        pixels, subject = (cv2.rotate(plane, cv2.ROTATE_90_CLOCKWISE) for plane in (canvas.pixels, canvas.subject))
        canvas = _after(canvas, pixels, subject, moved)
    return canvas


def crop(canvas: Canvas, random: Random, smallest: float = 0.65, largest: float = 1.0) -> Canvas:
    width, height = canvas.size
    share = random.uniform(smallest, largest)
    across, down = (max(1, round(side * min(1, share * random.uniform(0.88, 1.14)))) for side in canvas.size)
    x, y = round((width - across) * random.beta(2, 2)), round((height - down) * random.beta(2, 2))
    window = np.s_[y : y + down, x : x + across]
    return _after(canvas, canvas.pixels[window], canvas.subject[window], shift(-x, -y))


def pad(canvas: Canvas, random: Random) -> Canvas:
    """Bars, an even frame or an uneven margin."""
    reach = max(canvas.size) * random.uniform(0.02, 0.25)
    sides = np.array([(1, 1, 0, 0), (0, 0, 1, 1), (0.6, 0.6, 0.6, 0.6), random.random(4)])[random.integers(4)]
    top, bottom, left, right = (round(reach * side) for side in sides)
    colour = (255, 255, 255) if random.random() < 0.3 else any_colour(random)
    pixels = cv2.copyMakeBorder(canvas.pixels, top, bottom, left, right, cv2.BORDER_CONSTANT, value=colour)
    subject = cv2.copyMakeBorder(canvas.subject, top, bottom, left, right, cv2.BORDER_CONSTANT, value=(0,))
    return _after(canvas, pixels, subject, shift(left, top))


def tilt(canvas: Canvas, random: Random, strength: float = 1.0) -> Canvas:
    """Rotation, stretch and perspective: at a strength near 2, a fair likeness of another camera position."""
    width, height = canvas.size
    moved = np.vstack([cv2.getRotationMatrix2D((0, 0), random.normal(0, 7 * strength), 1), [0, 0, 1]])
    if random.random() < 0.5 * strength:
        moved[:2] *= np.exp(random.normal(0, 0.06 * strength, (2, 1)))
        moved[2, :2] = np.clip(random.normal(0, 0.12 * strength, 2), -0.5, 0.5) / max(width, height)
    return warp(canvas, shift(width / 2, height / 2) @ moved @ shift(-width / 2, -height / 2), canvas.size, random)


def stretch(canvas: Canvas, random: Random) -> Canvas:
    """Forced into a frame of another shape."""
    share = random.uniform(0.58, 0.9)
    return _resized(canvas, *np.multiply(canvas.size, random.permutation([1, share])))


def turn_freely(canvas: Canvas, random: Random) -> Canvas:
    """Turned well off the upright, on a photo that grows to hold it."""
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), random.uniform(-45, 45), 1), [0, 0, 1]])
    width, height = (np.abs(turn[:2, :2]) @ canvas.size * random.uniform(0.8, 1)).round().astype(int).tolist()
    moved = shift(width / 2, height / 2) @ turn @ shift(-canvas.size[0] / 2, -canvas.size[1] / 2)
    return warp(canvas, moved, (width, height), random)


def close_up(canvas: Canvas, random: Random) -> Canvas:
    """A detail shot: part of the subject fills the photo."""
    x, y, width, height = cv2.boundingRect(canvas.subject)
    centre = np.array([x + width * random.beta(6, 6), y + height * random.beta(4, 4)])
    scale = max(canvas.size) / max(width, height, 1) * random.uniform(1.5, 2.8)
    moved = shift(canvas.size[0] / 2, canvas.size[1] / 2) @ np.diag([scale, scale, 1]) @ shift(*-centre)
    return warp(canvas, moved, canvas.size, random)


def place(canvas: Canvas, random: Random) -> Canvas:
    """Puts a cut-out somewhere on a new, empty photo."""
    x, y, width, height = cv2.boundingRect(canvas.subject)
    side = max(canvas.size)
    size = canvas.size if random.random() < 0.5 else (side, round(side * log_uniform(random, 0.75, 1.33)))
    scale = min(size[0] / max(width, 1), size[1] / max(height, 1)) * random.uniform(0.45, 1)
    left, top = (size[0] - width * scale) * random.beta(2, 2), (size[1] - height * scale) * random.beta(2, 2)
    return warp(canvas, shift(left, top) @ resizing(scale, scale) @ shift(-x, -y), size, random)


def resize(canvas: Canvas, longest_side: int) -> Canvas:
    return _resized(canvas, *np.multiply(canvas.size, longest_side / max(canvas.size)))


def _resized(canvas: Canvas, across: float, down: float) -> Canvas:
    width, height = max(4, round(across)), max(4, round(down))
    method = cv2.INTER_AREA if width < 0.6 * canvas.size[0] else cv2.INTER_LINEAR
    pixels, subject = (
        cv2.resize(each, (width, height), interpolation=method) for each in (canvas.pixels, canvas.subject)
    )
    return _after(canvas, pixels, subject, resizing(width / canvas.size[0], height / canvas.size[1]))


def warp(canvas: Canvas, moved: Transform, size: tuple[int, int], random: Random) -> Canvas:
    fills = canvas.pixels[0, 0].tolist(), (255, 255, 255), any_colour(random)
    return moved_to(
        canvas, moved, size, fills[random.choice(3, p=[0.5, 0.35, 0.15] if canvas.is_cutout else [0, 0.4, 0.6])]
    )


def moved_to(canvas: Canvas, moved: Transform, size: tuple[int, int], fill: tuple[int, ...]) -> Canvas:
    pixels = canvas.pixels
    if (zoom := np.sqrt(abs(np.linalg.det(moved[:2, :2])))) < 0.7:  # Shrinking would alias.
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), 0.35 / max(zoom, 0.1)))
    pixels = np.asarray(cv2.warpPerspective(pixels, moved, size, borderValue=fill))
    return _after(canvas, pixels, cv2.warpPerspective(canvas.subject, moved, size), moved)


def _after(canvas: Canvas, pixels: np.ndarray, subject: np.ndarray, moved: Transform) -> Canvas:
    return replace(canvas, pixels=pixels, subject=subject, from_source=moved @ canvas.from_source)
