"""Watermarks, banners, badges and ribbons."""

from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Mask, Random, any_colour, blend, filled, log_uniform
from ml.edits.lettering import words


def overlay(canvas: Canvas, random: Random) -> Canvas:
    kinds = (_caption, _caption, _caption, _tiled_text, _banner, _badge, _badge, _ribbon, _lines, _logo)
    return kinds[random.integers(len(kinds))](canvas, random)


def _caption(canvas: Canvas, random: Random) -> Canvas:
    width, height = canvas.size
    centre = width * random.uniform(0.2, 0.8), height * random.uniform(0.05, 0.95)
    angle = 0 if random.random() < 0.55 else random.uniform(-50, 50)
    text = _text(canvas, random, centre, (width * random.uniform(0.25, 1), height * 0.22), angle)
    if random.random() < 0.25:
        outline = cv2.dilate(text, np.ones((3, 3), np.uint8))
        canvas = _paint(canvas, np.asarray(outline), any_colour(random), random.uniform(0.4, 1))
    return _paint(canvas, text, any_colour(random), min(1, random.uniform(0.3, 1.2)))


def _tiled_text(canvas: Canvas, random: Random) -> Canvas:
    tile = np.pad(_word(random), [(0, int(random.integers(20, 130))), (0, int(random.integers(15, 110)))])
    scale = canvas.size[1] * random.uniform(0.04, 0.1) / 30
    moved = cv2.getRotationMatrix2D((0, 0), float(random.choice([0, random.uniform(-50, 50)], p=[0.25, 0.75])), scale)
    text = cv2.warpAffine(tile, moved, canvas.size, borderMode=cv2.BORDER_WRAP)
    return _paint(canvas, np.asarray(text), any_colour(random), random.uniform(0.15, 0.65))


def _banner(canvas: Canvas, random: Random) -> Canvas:
    width, height = canvas.size
    thickness = height * random.uniform(0.07, 0.22)
    middle = random.choice([thickness / 2, height - thickness / 2, height * random.random()], p=[0.35, 0.45, 0.2])
    return _strip(canvas, random, (width / 2, float(middle)), (width * 0.8, thickness), 0)


def _ribbon(canvas: Canvas, random: Random) -> Canvas:
    width, height = canvas.size
    reach = min(width, height) * random.uniform(0.1, 0.22)
    right, low = random.random(2) < 0.5
    centre = width - reach if right else reach, height - reach if low else reach
    return _strip(canvas, random, centre, (reach * 1.8, reach * random.uniform(0.4, 0.8)), 45 if right == low else -45)


def _strip(canvas: Canvas, random: Random, centre: tuple[float, float], box: tuple[float, float], angle: int) -> Canvas:
    corners = cv2.boxPoints((centre, (max(canvas.size) * 3, box[1]), -angle))
    return _label(canvas, random, corners, _text(canvas, random, centre, (box[0], box[1] * 0.7), angle))


def _badge(canvas: Canvas, random: Random) -> Canvas:
    radius = min(canvas.size) * random.uniform(0.07, 0.2)
    x, y = (radius + (side - 2 * radius) * random.beta(0.35, 0.35) for side in canvas.size)
    points = int(random.choice([4, 4, 6, 10, 24, 40, 40]))
    angles = np.arange(points) * 2 * np.pi / points + np.pi / 4
    radii = radius * np.where(np.arange(points) % 2 & (points in (10, 24)), 0.72, 1)
    stretch = (1.7, 0.7) if points == 4 and random.random() < 0.7 else (1, 1)
    corners = np.stack([np.cos(angles), np.sin(angles)], axis=1) * radii[:, None] * stretch + (x, y)
    return _label(canvas, random, corners, _text(canvas, random, (x, y), (radius * 1.4 * stretch[0], radius * 0.7), 0))


def _logo(canvas: Canvas, random: Random) -> Canvas:
    """A seller's mark or a sticker, with no words, anywhere on the photo."""
    radius = min(canvas.size) * random.uniform(0.05, 0.16)
    centre, opacity = random.uniform(radius, np.subtract(canvas.size, radius)), min(1, random.uniform(0.4, 1.5))
    for share in random.uniform(0.3, 0.9, random.integers(1, 4)).cumprod() / 0.7:
        angles = np.linspace(0, 2 * np.pi, random.choice([3, 4, 5, 10, 40, 40]), endpoint=False) + random.random()
        corners = centre + radius * (
            random.normal(0, 0.2, 2) + share * np.column_stack([np.cos(angles), np.sin(angles)])
        )
        ink = cv2.fillPoly(np.zeros_like(canvas.subject), [corners.round().astype(np.int32)], (255,), cv2.LINE_AA)
        canvas = _paint(canvas, np.asarray(ink), any_colour(random), opacity)
    return canvas


def _lines(canvas: Canvas, random: Random) -> Canvas:
    """A stock agency's cross, a ring, or a frame drawn inside the edge."""
    width, height = canvas.size
    ink = np.zeros((height, width), np.uint8)
    kind, inset = random.random(), int(random.integers(0, 14))
    if kind < 0.25:
        cv2.line(ink, (0, 0), (width, height), (255,), int(random.integers(1, 3)))
        cv2.line(ink, (0, height), (width, 0), (255,), int(random.integers(1, 3)))
    elif kind < 0.45:
        centre = round(width * random.uniform(0.2, 0.8)), round(height * random.uniform(0.2, 0.8))
        cv2.circle(ink, centre, round(width * random.uniform(0.08, 0.3)), (255,), int(random.integers(1, 6)))
    else:
        cv2.rectangle(ink, (inset, inset), (width - inset, height - inset), (255,), round(log_uniform(random, 2, 24)))
    return _paint(canvas, ink, any_colour(random), random.uniform(0.3, 0.8) if kind < 0.45 else 1)


def _label(canvas: Canvas, random: Random, corners: np.ndarray, text: Mask) -> Canvas:
    shape = cv2.fillPoly(np.zeros_like(text), [corners.round().astype(np.int32)], (255,), cv2.LINE_AA)
    colour = any_colour(random)
    canvas = _paint(canvas, np.asarray(shape), colour, min(1, random.uniform(0.45, 1.6)))
    return _paint(canvas, text, (0, 0, 0) if sum(colour) > 480 else (255, 255, 255), 1)


def _word(random: Random) -> Mask:
    return words()[random.integers(len(words()))]


def _text(canvas: Canvas, random: Random, centre: tuple[float, float], box: tuple[float, float], angle: float) -> Mask:
    word = _word(random)
    middle = word.shape[1] / 2, word.shape[0] / 2
    moved = cv2.getRotationMatrix2D(middle, angle, min(box[0] / word.shape[1], box[1] / word.shape[0]))
    moved[:, 2] += np.subtract(centre, middle)
    return np.asarray(cv2.warpAffine(word, moved, canvas.size))


def _paint(canvas: Canvas, ink: Mask, colour: tuple[int, ...], opacity: float) -> Canvas:
    x, y, width, height = cv2.boundingRect(ink)
    if not width:
        return canvas
    window = np.s_[y : y + height, x : x + width]
    pixels = canvas.pixels.copy()
    pixels[window] = blend(pixels[window], filled((width, height), colour), ink[window], opacity)
    subject = cv2.subtract(canvas.subject, ink) if opacity > 0.5 else canvas.subject
    return replace(canvas, pixels=pixels, subject=np.asarray(subject))
