"""Shapes, lighting and lettering. Coordinates run from 0 to 1, left to right and top to bottom."""

from collections.abc import Sequence
from functools import cache
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ml.samples.palette import Colour

SIDE = 480
_LIGHT_SIDE = 120  # Light varies slowly, so it is worked out small and enlarged.
_SUBPIXEL_BITS = 4

Point = tuple[float, float]
Outline = NDArray[np.float64]
Light = NDArray[np.float32]


def rounded(corners: Sequence[Point], radius: float = 0.02) -> Outline:
    """A polygon whose corners are eased over `radius`; a large radius gives a smooth curve."""
    points = np.array(corners)
    ends = []
    for shift in (1, -1):
        side = np.roll(points, shift, axis=0) - points
        ends.append(points + side * np.minimum(radius / np.linalg.norm(side, axis=1, keepdims=True).clip(1e-6), 0.5))
    along = np.linspace(0, 1, 9)[None, :, None]
    curves = (
        (1 - along) ** 2 * ends[0][:, None] + 2 * along * (1 - along) * points[:, None] + along**2 * ends[1][:, None]
    )
    return curves.reshape(-1, 2)


def symmetric(profile: Sequence[Point], radius: float = 0.02, centre: float = 0.5) -> Outline:
    """An upright shape from its (half-width, height) profile, top to bottom."""
    right = [(centre + half, y) for half, y in profile]
    return rounded(right + [(centre - half, y) for half, y in reversed(profile)], radius)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0.004) -> Outline:
    return rounded([(left, top), (right, top), (right, bottom), (left, bottom)], radius)


def oval(x: float, y: float, across: float, down: float, start: float = 0, end: float = 360) -> Outline:
    angles = np.radians(np.linspace(start, end, 48))
    return np.stack([x + across * np.cos(angles), y + down * np.sin(angles)], axis=1)


def cylinder(centre: float, half: float, top: float, bottom: float, foot: float = 1.0) -> Outline:
    """The wall of a cylinder seen from a little above. `foot` narrows its base."""
    return np.concatenate(
        [oval(centre, top, half, half * 0.18, 180, 360), oval(centre, bottom, half * foot, half * 0.22, 0, 180)]
    )


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def plain(colour: Colour) -> NDArray[np.uint8]:
    return np.tile(np.array([colour] * SIDE, np.uint8), (SIDE, 1, 1))


def blend(under: NDArray[np.uint8], over: NDArray[np.uint8], mask: NDArray[np.uint8]) -> None:
    """Lay `over` on `under` in place, as far as `mask` lets it through."""
    left, top, width, height = cv2.boundingRect(mask)
    if width:
        area = np.s_[top : top + height, left : left + width]
        share = mask[area].astype(np.float32) / 255
        under[area] = cv2.blendLinear(over[area], under[area], share, 1 - share)


class Canvas:
    """A picture with transparency."""

    def __init__(self, colour: Colour | None = None) -> None:
        self.pixels = plain(colour or (128, 128, 128))
        self.alpha = np.full((SIDE, SIDE), 255 if colour else 0, np.uint8)

    def fill(self, outline: Outline, colour: Colour) -> None:
        for layer, value in ((self.pixels, colour), (self.alpha, (255,))):
            cv2.fillPoly(layer, [_fixed_point(outline)], value, cv2.LINE_AA, _SUBPIXEL_BITS)

    def line(self, points: Outline | Sequence[Point], colour: Colour, width: float) -> None:
        thickness = max(round(width * SIDE), 1)
        for layer, value in ((self.pixels, colour), (self.alpha, (255,))):
            cv2.polylines(layer, [_fixed_point(points)], False, value, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)

    def write(self, text: str, at: Point, width: float, colour: Colour, opacity: float = 1.0) -> None:
        """Centred text of the given width."""
        size = max(round(100 * width * SIDE / _font(100).getlength(text)), 6)
        mask = Image.new("L", (SIDE, SIDE))
        ImageDraw.Draw(mask).text(
            (at[0] * SIDE, at[1] * SIDE), text, round(255 * opacity), _font(size), "mm", stroke_width=size // 24
        )
        blend(self.pixels, plain(colour), np.asarray(mask))

    def add(self, outline: Outline, surface: Canvas | Colour, light: Light | None = None) -> None:
        """Cut a part out of `surface`, light it, round off its edges and lay it on top."""
        mask = np.zeros((SIDE, SIDE), np.uint8)
        cv2.fillPoly(mask, [_fixed_point(outline)], (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
        small_mask = cv2.resize(mask, (_LIGHT_SIDE, _LIGHT_SIDE), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        edges = 0.62 + 0.38 * cv2.GaussianBlur(small_mask, (0, 0), 2.2)
        brightness = cv2.resize(edges if light is None else edges * light, (SIDE, SIDE))
        part = surface.pixels if isinstance(surface, Canvas) else plain(surface)
        shade = cv2.convertScaleAbs(brightness, alpha=255)
        gloss = cv2.convertScaleAbs(np.maximum(brightness - 1, 0), alpha=200)
        lit = cv2.add(cv2.multiply(part, cv2.merge([shade] * 3), scale=1 / 255), cv2.merge([gloss] * 3))
        blend(self.pixels, np.asarray(lit, np.uint8), mask)
        self.alpha = np.maximum(self.alpha, mask)


def _fixed_point(points: Outline | Sequence[Point]) -> NDArray[np.int32]:
    return (np.asarray(points) * SIDE * 2**_SUBPIXEL_BITS).round().astype(np.int32)


def glossy(centre: float, half: float) -> Light:
    """Light on an upright, round, shiny thing."""
    across = ((np.linspace(0, 1, _LIGHT_SIDE) - centre) / half).clip(-1, 1)
    row = 0.70 + 0.30 * np.sqrt(1 - across**2) - 0.07 * across + 0.30 * np.exp(-(((across + 0.55) / 0.13) ** 2))
    return np.tile(row.astype(np.float32), (_LIGHT_SIDE, 1))


def folds(chance: Random) -> Light:
    """Light on hanging cloth."""
    ripples = np.array([[chance.uniform(0.87, 1.04) for _ in range(16)] for _ in range(4)], np.float32)
    return np.asarray(cv2.resize(ripples, (_LIGHT_SIDE, _LIGHT_SIDE), interpolation=cv2.INTER_CUBIC), np.float32)


def bulge(y: float, radius: float) -> Light:
    """Light on a ball or a cushion."""
    down, across = np.mgrid[:_LIGHT_SIDE, :_LIGHT_SIDE] / _LIGHT_SIDE
    distance = np.hypot(across - 0.5 + radius / 4, down - y + radius / 4) / radius
    return (1.08 - 0.24 * distance.clip(0, 1.6) ** 2).astype(np.float32)
