"""New surroundings for a cut-out."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, any_colour, blend, filled, log_uniform
from ml.photos.decoding import Pixels
from ml.photos.framing import shift


def change_backdrop(canvas: Canvas, random: Random, scenes: Sequence[Pixels]) -> Canvas:
    behind = backdrop(canvas.size, random, scenes)
    subject = canvas.subject
    if random.random() < 0.4:  # A careful cut, without the pale fringe that would give the subject away.
        subject = np.asarray(cv2.erode(subject, np.ones((3, 3), np.uint8)))
    if random.random() < 0.3:
        shadow = cv2.blur(cv2.warpAffine(subject, shift(*random.uniform(-8, 8, 2))[:2], canvas.size), (11, 11))
        behind = blend(behind, np.zeros_like(behind), shadow, random.uniform(0.2, 0.6))
    return replace(canvas, pixels=blend(behind, canvas.pixels, cv2.GaussianBlur(subject, (3, 3), 0)))


def backdrop(size: tuple[int, int], random: Random, scenes: Sequence[Pixels]) -> Pixels:
    kind = random.random()
    if kind < 0.6 and scenes:
        return (_scene if kind < 0.42 else shelves)(size, random, scenes)
    if kind < 0.7:
        return filled(size, any_colour(random))
    return blend(filled(size, any_colour(random)), filled(size, any_colour(random)), pattern(size, random))


def pattern(size: tuple[int, int], random: Random) -> np.ndarray:
    """A gradient, clouds, grain, stripes, checks or dots, from 0 to 255."""
    kind = random.random()
    if kind < 0.6:
        cells = (2, 2) if kind < 0.3 else tuple(round(log_uniform(random, 3, 90)) for _ in range(2))
        return cv2.resize(random.integers(0, 256, cells, np.uint8), size)
    tile = np.zeros((16, 16), np.uint8)
    if kind < 0.78:
        tile[: random.integers(2, 9)] = 255
    elif kind < 0.9:
        tile[:8, :8] = tile[8:, 8:] = 255
    else:
        cv2.circle(tile, (8, 8), int(random.integers(2, 6)), (255,), cv2.FILLED)
    angle = float(random.choice([0, 90, random.uniform(0, 180)]))
    moved = cv2.getRotationMatrix2D((0, 0), angle, log_uniform(random, 0.5, 4))
    return cv2.warpAffine(tile, moved, size, borderMode=cv2.BORDER_WRAP)


def shelves(size: tuple[int, int], random: Random, photos: Sequence[Pixels]) -> Pixels:
    """Rows of goods seen at a slant: a backdrop as busy as any subject."""
    rows = []
    for _ in range(4):
        goods = [photos[index] for index in random.integers(len(photos), size=2)]
        row = np.hstack(
            [np.tile(cv2.resize(each, (int(random.integers(22, 50)), 64)), (1, 6, 1))[:, :128] for each in goods]
        )
        row[: random.integers(2, 18)] //= 4
        row[-random.integers(4, 12) :] = random.integers(60, 230)
        rows.append(cv2.convertScaleAbs(row, alpha=random.uniform(0.4, 1)))
    moved = np.vstack([cv2.getRotationMatrix2D((128, 128), random.normal(0, 20), random.uniform(0.9, 2)), [0, 0, 1]])
    moved[2, :2] = random.uniform(-0.001, 0.001, 2)
    return np.asarray(cv2.blur(cv2.warpPerspective(np.vstack(rows), moved, size, borderMode=cv2.BORDER_WRAP), (2, 2)))


def _scene(size: tuple[int, int], random: Random, scenes: Sequence[Pixels]) -> Pixels:
    scene = scenes[int(random.integers(len(scenes)))]
    height, width = (max(1, round(side * random.uniform(0.45, 1))) for side in scene.shape[:2])
    y, x = random.integers(scene.shape[0] - height + 1), random.integers(scene.shape[1] - width + 1)
    part = cv2.resize(scene[y : y + height, x : x + width], size)
    return np.asarray(cv2.blur(part, (int(random.integers(3, 12)),) * 2) if random.random() < 0.3 else part)
