"""Goods with little to tell them apart: one flat colour, and faint shading."""

from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, blend, log_uniform

_SIDE = 320
_UNIT = 140  # Pixels to a unit of a pattern, whose origin is the middle of the photo.

Colour = np.ndarray  # (3,) sRGB


def plain_colour(random: Random) -> Colour:
    """Mostly the blacks, whites and naturals that fill a fashion shop."""
    kind = random.random()
    if kind < 0.33:
        return random.uniform(14, 42) + random.normal(0, 1.2, 3) + np.array([0, 0, random.choice([0, 3, 16])])
    if kind < 0.66:
        return random.uniform(222, 246) + random.uniform(-1, 9) * np.array([0.5, 0, -1.3])
    if kind < 0.8:
        return random.uniform(90, 215) + random.uniform(-6, 22) * np.array([0.8, 0, -1.1])
    return random.uniform(70, 190) + random.normal(0, log_uniform(random, 8, 50), 3)


def made_plain(canvas: Canvas, colour: Colour, random: Random) -> Canvas:
    """Real goods, with their own shape and seams, in a flat colour."""
    grey = cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    inside = cv2.erode(canvas.subject, np.ones((3, 3), np.uint8))
    mean, spread = (float(each[0, 0]) for each in cv2.meanStdDev(grey, mask=inside))
    shading = np.tanh((grey - mean) / (2 * spread + 4)) * 2 * log_uniform(random, 2.5, 12)
    cover = cv2.GaussianBlur(canvas.subject, (3, 3), 0)
    return replace(canvas, pixels=blend(canvas.pixels, _shaded(colour, shading), cover))


def garment(cut: int, colour: Colour, random: Random) -> Canvas:
    """An invented packshot. Those of one `cut` share an outline, to within a few pixels, and have other folds."""
    design = np.random.default_rng(cut)
    half = (_top, _top, _top, _trousers, _skirt)[design.integers(5)](design)
    looseness = log_uniform(random, 0.002, 0.03)
    half += random.normal(0, looseness, half.shape)
    outline = _rounded(np.vstack([half, half[::-1] * (-1, 1)]) + random.normal(0, 0.005, (2 * len(half), 2)))
    subject = cv2.fillPoly(np.zeros((_SIDE, _SIDE), np.uint8), [_on_sheet(outline)], (255,), cv2.LINE_AA, shift=3)
    rim = np.exp(-cv2.distanceTransform(subject, cv2.DIST_L2, 3) / design.uniform(2, 9)) * design.uniform(0, 3)
    trim = _trim(half, design if random.random() < 0.6 else random)
    shading = (_folds(random) - rim + trim) * log_uniform(random, 1.2, 5.5)
    if design.random() < 0.2:  # Ribs or stripes.
        along = np.arange(_SIDE)[:: design.choice([1, -1])] * log_uniform(design, 0.3, 1.8) + random.uniform(0, 6)
        stripes = np.tanh(3 * np.sin(along)) * log_uniform(design, 2, 60)
        shading += stripes[:, None] if design.random() < 0.6 else stripes
    white = np.full((_SIDE, _SIDE, 3), 255, np.uint8)
    return Canvas(blend(white, _shaded(colour, shading), subject), np.asarray(subject), is_cutout=True)


def _shaded(colour: Colour, shading: np.ndarray) -> np.ndarray:
    return (colour + shading[..., None]).clip(0, 253).astype(np.uint8)


def _top(design: Random) -> np.ndarray:
    """The right half of a vest, shirt, coat or dress, from the neck to the hem."""
    hem, chest = design.uniform(-0.05, 1), design.uniform(0.2, 0.34)
    neck, shoulder = design.uniform(0.08, 0.15), chest * design.uniform(0.8, 1.15)
    points = [(0.01, design.uniform(-0.92, -0.7)), (neck, -0.95), (neck + 0.01, -0.95)]
    if design.random() < 0.3:
        points += [(neck + design.uniform(0.02, 0.1), -0.94), (chest * 0.75, -0.7)]
    else:
        length = design.choice([design.uniform(0.2, 0.4), design.uniform(0.75, 0.95)])
        angle, cuff = design.uniform(0.12, 0.2 + 0.2 / length), design.uniform(0.09, 0.17)
        end = np.array([shoulder + 0.05, -0.85]) + length * np.array([np.sin(angle), np.cos(angle)])
        inner = end + cuff * np.array([-np.cos(angle), np.sin(angle)])
        points += [(shoulder, -0.88), (shoulder + 0.02, -0.85), end, end, inner, inner]
    flare = chest * design.uniform(0.85, 1.2 + 0.5 * max(hem, 0))
    waist = chest * design.uniform(0.75, 1), min(-0.3, hem - 0.2)
    return np.array([*points, (chest, -0.62), waist, (flare, hem), (flare, hem), (0.01, hem + design.uniform(0, 0.05))])


def _trousers(design: Random) -> np.ndarray:
    waist, hem, gap = design.uniform(0.2, 0.28), design.choice([design.uniform(-0.3, 0), 0.97]), design.uniform(0, 0.15)
    outer = gap + design.uniform(0.14, 0.36)
    corners = [(waist, -0.95)] * 2 + [(waist * 1.25, -0.6)] + [(outer, hem)] * 2 + [(gap + 0.02, hem)] * 2
    return np.array([(0.01, -0.93), *corners, (0.005, design.uniform(-0.5, -0.36))])


def _skirt(design: Random) -> np.ndarray:
    waist, hem = design.uniform(0.25, 0.36), design.uniform(-0.1, 0.9)
    flare = waist * design.uniform(1.05, 2.2)
    corners = [(waist, -0.8)] * 2 + [(waist * 1.2, -0.5)] + [(flare, hem)] * 2
    return np.array([(0.01, -0.77), *corners, (0.01, hem + 0.05)])


def _rounded(points: np.ndarray) -> np.ndarray:
    """Cuts each corner twice. A point that is given twice stays sharp."""
    for _ in range(2):
        following = np.roll(points, -1, axis=0)
        points = np.stack([0.8 * points + 0.2 * following, 0.2 * points + 0.8 * following], axis=1).reshape(-1, 2)
    return points


def _on_sheet(points: np.ndarray) -> np.ndarray:
    """In eighths of a pixel."""
    return ((points * _UNIT + _SIDE / 2) * 8).round().astype(np.int32)


def _folds(random: Random) -> np.ndarray:
    """Ridges that mostly hang downwards, lit from one side. About one unit deep."""
    height = np.zeros((_SIDE, _SIDE), np.float32)
    for softness in (7, 3, 1.3):
        ridges = np.zeros_like(height)
        for _ in range(random.integers(3, 30)):
            angles = random.normal(0, random.choice([0.15, 1])) + random.normal(0, 0.15, 4).cumsum()
            steps = np.column_stack([np.sin(angles), np.cos(angles)]) * random.uniform(0.02, 0.05) * softness**0.8
            line = _on_sheet(random.uniform((-0.6, -1), (0.6, 0.8)) + steps.cumsum(axis=0))
            cv2.polylines(ridges, [line], False, (random.normal(),), 2, shift=3)
        height += cv2.GaussianBlur(ridges, (0, 0), softness) * softness**1.8 * random.uniform(0.3, 1.2)
    return cv2.Sobel(height, -1, 1, 0) * 0.8 + cv2.Sobel(height, -1, 0, 1) * 0.3


def _trim(half: np.ndarray, design: Random) -> np.ndarray:
    """Some of a collar, a placket, a belt, pockets and buttons."""
    ink, top, hem = np.zeros((_SIDE, _SIDE), np.uint8), half[:, 1].min(), half[:, 1].max()
    belt, pocket = design.uniform(top + 0.1, top + 0.7, 2)
    seams = [
        [(0, top), (0, hem)],
        [(0, half[0, 1] + design.uniform(0.03, 0.4)), (0.17, top)],
        [(0, belt), (1, belt), (1, belt + 0.06), (0, belt + 0.06)],
        [(0.08, pocket), (0.21, pocket), (0.21, pocket + 0.14), (0.08, pocket + 0.14), (0.08, pocket)],
        [(0, hem - 0.07), (1, hem - 0.08)],
    ]
    for seam in seams:
        if design.random() < 0.4:
            lines = [_on_sheet(np.array(seam) * (side, 1)) for side in (1, -1)]
            cv2.polylines(ink, lines, False, (int(design.integers(30, 130)),), 1, cv2.LINE_AA, shift=3)
    if design.random() < 0.25:
        for down in np.arange(top + 0.2, hem - 0.1, design.uniform(0.12, 0.25)):
            cv2.circle(ink, _on_sheet(np.array([0.02, down])).tolist(), 20, (255,), cv2.FILLED, cv2.LINE_AA, shift=3)
    return cv2.GaussianBlur(ink.astype(np.float32), (3, 3), 0) / -18
