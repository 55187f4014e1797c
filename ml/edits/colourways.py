"""Turns a product into another one of the same shape: a different colour, trim or pattern."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ml.edits.backdrops import pattern
from ml.edits.canvas import Canvas, Random, blend

_SMALLEST_SHARE = 0.12  # Of the subject. Less could be a sticker.
_SMALLEST_CHANGE = 13  # In Lab units, with lightness discounted because light changes it too.
_LIGHTNESS_WEIGHT = 0.3
_SAMPLE_SIDE = 32


@dataclass(frozen=True)
class Dye:
    """Maps one material's colour to another, the same way in every photo of a product. Colours are 8-bit Lab."""

    old: np.ndarray
    new: np.ndarray
    reach: float
    pattern_seed: int | None
    spares_scene: bool

    def apply(self, canvas: Canvas) -> Canvas:
        lab = cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2LAB)
        # Folds and shading survive: dark cloth gains contrast when it is dyed light, and the reverse.
        contrast = float(np.clip(((self.new[0] + 40) / (self.old[0] + 40)) ** 0.5, 0.5, 1.5))
        gains = np.array([contrast, 0.4, 0.4])
        dyed = cv2.transform(lab, np.column_stack([np.diag(gains), self.new - gains * self.old]))
        region = self.region(lab, canvas)
        if self.pattern_seed is not None:
            region *= pattern(canvas.size, np.random.default_rng(self.pattern_seed)) / np.float32(255)
        return replace(canvas, pixels=blend(canvas.pixels, np.asarray(cv2.cvtColor(dyed, cv2.COLOR_LAB2RGB)), region))

    def region(self, lab: np.ndarray, canvas: Canvas) -> np.ndarray:
        squares = np.square((np.arange(256)[:, None] - self.old) * (0.22, 1, 1) / self.reach).astype(np.float32)
        distance = cv2.transform(cv2.LUT(lab, squares[None]), np.ones((1, 3)))
        subject = cv2.resize(_middle() if self.spares_scene else canvas.subject, (lab.shape[1], lab.shape[0]))
        return np.clip(2 - distance * 1.2, 0, 1) * subject


def choose_dye(canvas: Canvas, random: Random, smallest_change: float = _SMALLEST_CHANGE) -> Dye | None:
    """A dye that changes the product visibly, or None if a few tries find none."""
    size = (_SAMPLE_SIDE, _SAMPLE_SIDE)
    lab = cv2.cvtColor(cv2.resize(canvas.pixels, size), cv2.COLOR_RGB2LAB)
    spares_scene = not canvas.is_cutout and random.random() < 0.5
    subject = _middle() if spares_scene else cv2.resize(canvas.subject, size)
    chances = (subject * np.square(_middle() / 255 + 0.05) * (lab[..., 0] < 250)).ravel()
    if not chances.any():
        return None
    for _ in range(6):
        old = lab.reshape(-1, 3)[random.choice(len(chances), p=chances / chances.sum())].astype(float)
        new = _new_colour(old, random, smallest_change)
        pattern_seed = int(random.integers(2**31)) if random.random() < 0.15 else None
        dye = Dye(old, new, random.uniform(12, 20) + 0.2 * np.hypot(*(old[1:] - 128)), pattern_seed, spares_scene)
        change = np.linalg.norm((new - old) * (_LIGHTNESS_WEIGHT, 1, 1)) * (1 if pattern_seed is None else 0.4)
        if change >= smallest_change and dye.region(lab, canvas).sum() >= _SMALLEST_SHARE * subject.sum():
            return dye
    return None


def _new_colour(old: np.ndarray, random: Random, smallest_change: float) -> np.ndarray:
    kind, hue = random.random(), random.uniform(0, 2 * np.pi)
    direction = np.array([np.cos(hue), np.sin(hue)])
    if kind < 0.4:  # A near shade: peach for khaki, navy for black.
        wanted = [old[0] + random.normal(0, 12), *(old[1:] + direction * smallest_change * random.uniform(0.9, 2.2))]
    elif kind < 0.6:
        wanted = [random.uniform(15, 235), *(128 + direction * random.uniform(0, 5))]
    else:
        wanted = [random.uniform(35, 225), *(128 + direction * random.uniform(10, 65))]
    # Through sRGB and back, so that the change is judged on a colour that can be shown.
    shown = cv2.cvtColor(np.clip(wanted, 0, 255).astype(np.uint8)[None, None], cv2.COLOR_LAB2RGB)
    return cv2.cvtColor(shown, cv2.COLOR_RGB2LAB)[0, 0].astype(float)


def _middle() -> np.ndarray:
    """Where the product usually is in a photo with a scene."""
    steps = np.linspace(-1, 1, _SAMPLE_SIDE)
    return (np.clip((1 - np.hypot(steps[:, None], steps)) * 3, 0, 1) * 255).astype(np.uint8)
