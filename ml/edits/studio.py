"""A shop's own studio, in which all its goods are shot against one backdrop and in one place."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, blend, log_uniform
from ml.edits.geometry import moved_to
from ml.photos.framing import resizing, shift

_SWEEP_CELLS = 4


@dataclass(frozen=True)
class Studio:
    size: tuple[int, int]
    sweep: np.ndarray  # The backdrop's colour at a few points.
    filling: float  # How much of the photo the goods take.
    height: float  # Where they stand, from the top.
    shadow: tuple[float, float, float]  # Across, down, and how dark.

    @classmethod
    def chosen(cls, random: Random) -> Studio:
        side = int(random.integers(256, 321))
        size = round(side * random.choice([1, 0.8, 0.75, 0.7, 0.67])), side
        level = random.choice([255, random.uniform(222, 250), random.uniform(150, 235)], p=[0.15, 0.65, 0.2])
        warmth = random.normal(1.5, 4) * np.array([1, 0.3, -1.2]) + random.normal(0, log_uniform(random, 0.5, 7), 3)
        steps = np.linspace(-1, 1, _SWEEP_CELLS)
        across, down, vignette = random.normal(0, log_uniform(random, 1, 12), 3)
        light = across * steps + down * steps[:, None] - abs(vignette) * np.hypot(steps, steps[:, None])
        sweep = level + (light[..., None] + warmth) * (level < 255)
        shadow = random.normal(0, 3), random.normal(0, 3), random.uniform(0, 0.3) * (random.random() < 0.7)
        width, height = size[:: random.choice([1, -1], p=[0.9, 0.1])]
        return cls((width, height), sweep, random.uniform(0.45, 0.92), 0.5, shadow)

    def for_small_goods(self, random: Random) -> Studio:
        """Shoes and bags stand low in a frame that was made for dresses."""
        return replace(self, filling=random.uniform(0.28, 0.6), height=random.uniform(0.3, 0.9))

    def shoot(self, canvas: Canvas, random: Random) -> Canvas:
        """`canvas` is a cut-out. Each shot differs a little in light and place, as those of one day do."""
        x, y, width, height = cv2.boundingRect(canvas.subject)
        scale = min(self.size[0] / max(width, 1), self.size[1] / max(height, 1)) * self.filling
        scale *= random.uniform(0.96, 1.04)
        left, top = (self.size[0] - width * scale) / 2, (self.size[1] - height * scale) * self.height
        moved = shift(*random.normal((left, top), 1)) @ resizing(scale, scale) @ shift(-x, -y)
        placed = moved_to(canvas, moved, self.size, (255, 255, 255))
        sweep = (self.sweep + random.normal(0, 1.5) * (self.sweep.min() < 255)).astype(np.float32)
        behind = cv2.resize(sweep, self.size, interpolation=cv2.INTER_CUBIC)
        cast = cv2.warpAffine(placed.subject, shift(*self.shadow[:2])[:2], self.size)
        behind *= 1 - cv2.GaussianBlur(cast, (0, 0), 3)[..., None] * np.float32(self.shadow[2] / 255)
        inside = cv2.GaussianBlur(cv2.erode(placed.subject, np.ones((2, 2), np.uint8), anchor=(0, 0)), (3, 3), 0)
        # Multiplying keeps the cut-out's own soft shadow and fringe.
        around = cv2.multiply(behind, placed.pixels, scale=1 / 255, dtype=cv2.CV_8U)
        return replace(placed, pixels=blend(np.asarray(around), placed.pixels, inside))
