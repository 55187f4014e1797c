"""Invented ranges of goods: many different products in one pose, one studio and a few plain colours."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, is_on_white
from ml.edits.light import compress
from ml.edits.plain_goods import garment, made_plain, plain_colour
from ml.edits.studio import Studio
from ml.model.head import unit_rows
from ml.training.data.dataset import INVENTED, LabelledPhoto

_OUTLINE_SIDE = 16


class Ranges:
    """The goods are drawn garments, or real cut-outs of one kind, most of them stripped of their colours."""

    def __init__(self, photos: Sequence[LabelledPhoto]) -> None:
        self._canvases = list({photo.style: photo.canvas for photo in photos if is_on_white(photo.canvas)}.values())
        outlines = np.array([_outline(canvas) for canvas in self._canvases], np.float32)
        self._shapes = unit_rows(outlines.reshape(-1, _OUTLINE_SIDE**2) - 128)
        self._unused = np.ones(len(self._canvases), bool)

    def garments(self, count: int, cuts: int, colours: int, random: Random) -> list[LabelledPhoto]:
        palette, patterns = [plain_colour(random) for _ in range(colours)], random.integers(2**40, size=cuts)
        chosen = zip(random.choice(patterns, count).tolist(), random.integers(colours, size=count), strict=True)
        drawn = [garment(cut, palette[colour] + random.normal(0, 1, 3), random) for cut, colour in chosen]
        return _shot(drawn, Studio.chosen(random), random)

    def real_goods(self, count: int, colours: int, random: Random) -> list[LabelledPhoto]:
        """No cut-out serves twice, since it would then be one photo under two labels."""
        if not len(unused := np.flatnonzero(self._unused)):
            return []
        alike = unused[np.argsort(-self._shapes[unused] @ self._shapes[random.choice(unused)])[:count]]
        self._unused[alike] = False
        palette, plain_share = [plain_colour(random) for _ in range(colours)], random.choice([0, 0.8, 1])
        goods = [
            made_plain(canvas, palette[random.integers(colours)], random) if random.random() < plain_share else canvas
            for canvas in (self._canvases[row] for row in alike)
        ]
        studio = Studio.chosen(random)
        return _shot(goods, studio.for_small_goods(random) if random.random() < 0.4 else studio, random)

    def families(self, count: int, random: Random) -> list[LabelledPhoto]:
        """About `count` photos, in styles of a few that are as alike as different products get."""
        photos: list[LabelledPhoto] = []
        while len(photos) < count:
            photos += self.garments(5, 1, 1, random) + self.real_goods(7, 1, random)
        return photos


def _outline(canvas: Canvas) -> np.ndarray:
    x, y, width, height = cv2.boundingRect(canvas.subject)
    across, down = (max(width, height) - width) // 2, (max(width, height) - height) // 2
    square = np.pad(canvas.subject[y : y + height, x : x + width], [(down, down + 1), (across, across + 1)])
    return cv2.resize(square, (_OUTLINE_SIDE, _OUTLINE_SIDE), interpolation=cv2.INTER_AREA)


def _shot(goods: Sequence[Canvas], studio: Studio, random: Random) -> list[LabelledPhoto]:
    style = f"range {random.integers(2**40)}"
    photos = []
    for number, canvas in enumerate(goods):
        shot = studio.shoot(canvas, random)
        saved = replace(shot, pixels=compress(shot.pixels, random, lowest_quality=70), from_source=np.eye(3))
        photos.append(LabelledPhoto(saved, f"{style} {number}", style, INVENTED))
    return photos
