"""Chains single edits into the copies that a marketplace sees."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ml.edits import geometry, light
from ml.edits.backdrops import backdrop, change_backdrop, shelves
from ml.edits.canvas import Canvas, Random, log_uniform
from ml.edits.overlays import overlay
from ml.edits.packaging import Carton
from ml.edits.pages import set_in_page
from ml.photos.decoding import SMALL_SIDE, Pixels

Edit = Callable[[Canvas, Random], Canvas]

_BACKDROP_SIZE = (240, 240)


class Editor:
    def __init__(self, canvases: Sequence[Canvas]) -> None:
        """Photos that have a scene of their own serve as backdrops for the cut-outs."""
        self.scenes = [canvas.pixels for canvas in canvases if not canvas.is_cutout]

    def copy(self, canvas: Canvas, random: Random) -> Canvas:
        """The same photo, listed again: from barely touched to heavily edited."""
        effort = random.uniform(0.5, 1.4)

        def sometimes(chance: float) -> bool:
            return random.random() < chance * effort

        canvas = geometry.resize(canvas, int(random.integers(176, 257)))
        if sometimes(0.25):
            canvas = geometry.mirror(canvas)
        if sometimes(0.08):
            canvas = geometry.quarter_turn(canvas, random)
        if sometimes(0.25):
            canvas = geometry.tilt(canvas, random)
        elif sometimes(0.08):
            canvas = (geometry.stretch if random.random() < 0.6 else geometry.turn_freely)(canvas, random)
        if canvas.is_cutout and sometimes(0.3):
            canvas = self.new_backdrop(canvas, random)
        elif sometimes(0.45):
            canvas = geometry.crop(canvas, random)
        if sometimes(0.55):
            canvas = replace(canvas, pixels=light.relight(canvas.pixels, random))
        if sometimes(0.08):
            canvas = replace(canvas, pixels=light.shade(canvas.pixels, random))
        if sometimes(0.2):
            canvas = geometry.pad(canvas, random)
        if sometimes(0.45):
            for _ in range(random.choice([1, 1, 2, 2, 3])):
                canvas = overlay(canvas, random)
        if sometimes(0.25):
            canvas = replace(canvas, pixels=light.soften(canvas.pixels, random))
        return replace(canvas, pixels=light.compress(canvas.pixels, random)) if sometimes(0.6) else canvas

    def watermarked(self, canvas: Canvas, random: Random) -> Canvas:
        for _ in range(random.integers(1, 4)):
            canvas = overlay(canvas, random)
        return replace(canvas, pixels=light.compress(canvas.pixels, random, lowest_quality=50))

    def reposted(self, canvas: Canvas, random: Random) -> Canvas:
        """Reframed, relit and saved again, with nothing added."""
        if random.random() < 0.3:
            canvas = geometry.mirror(canvas)
        for edit, chance in (
            (geometry.quarter_turn, 0.12),
            (geometry.tilt, 0.15),
            (geometry.crop, 0.4),
            (geometry.pad, 0.25),
        ):
            if random.random() < chance:
                canvas = edit(canvas, random)
        pixels = light.relight(canvas.pixels, random, strength=random.uniform(0.3, 1))
        return replace(
            canvas, pixels=light.compress(light.soften(pixels, random) if random.random() < 0.3 else pixels, random)
        )

    def reused(self, canvas: Canvas, random: Random) -> Canvas:
        """One drastic change, of those that a photo meets on its way through other people's pages."""
        kind = random.integers(7)
        if kind == 0:
            canvas = geometry.resize(canvas, round(log_uniform(random, 48, 120)))
        elif kind == 1:
            canvas = geometry.stretch(canvas, random)
        elif kind == 2:
            canvas = geometry.turn_freely(canvas, random)
        elif kind == 3:
            canvas = geometry.crop(canvas, random, smallest=0.45, largest=0.7)
        elif kind == 4:
            canvas = geometry.resize(set_in_page(canvas, random), SMALL_SIDE)
        elif kind == 5:
            canvas = geometry.quarter_turn(geometry.mirror(canvas), random)
        else:
            canvas = geometry.tilt(geometry.pad(canvas, random), random, strength=1.3)
            canvas = replace(canvas, pixels=light.soften(light.screen_glow(canvas.pixels, random), random))
        return replace(canvas, pixels=light.compress(canvas.pixels, random, lowest_quality=45))

    def typical_copy(self, canvas: Canvas, random: Random) -> Canvas:
        """Most sellers make one kind of change; `copy` piles them up, which teaches more but happens less."""
        edits = [self.copy, self.watermarked, self.reposted, self.reposted, self.reused]
        edits += [self.new_backdrop] * canvas.is_cutout
        return self.fair_copy(canvas, random, edits[random.integers(len(edits))])

    def fair_copy(self, canvas: Canvas, random: Random, edit: Edit | None = None) -> Canvas:
        """A copy in which a person would still see the product: not bleached to white, buried, or a speck."""
        limit = _bleached_share(canvas) + 0.25
        for _ in range(4):
            copy = (edit or self.copy)(canvas, random)
            if _bleached_share(copy) <= limit and copy.subject.mean() >= min(12, canvas.subject.mean() / 2):
                break
        return copy

    def other_view(self, canvas: Canvas, random: Random) -> Canvas:
        """A stand-in for a second shot from the same sitting: another camera position, or a close-up."""
        canvas = geometry.tilt(canvas, random, strength=1.8)
        if (kind := random.random()) < 0.2:
            canvas = geometry.close_up(canvas, random)
        elif kind < 0.6:
            canvas = geometry.crop(canvas, random, smallest=0.42)
        if random.random() < 0.5:
            canvas = geometry.mirror(canvas)
        return replace(canvas, pixels=light.relight(canvas.pixels, random, strength=0.4))

    def carton_shots(self, carton: Carton, count: int, random: Random) -> list[Canvas]:
        def behind() -> Pixels:
            if random.random() < 0.6:  # A shop stocks it beside others of its kind.
                others = (
                    [self.scenes[index] for index in random.integers(len(self.scenes), size=3)] if self.scenes else []
                )
                return shelves(_BACKDROP_SIZE, random, [carton.front] * (not others or random.random() < 0.4) + others)
            return backdrop(_BACKDROP_SIZE, random, self.scenes)

        return [carton.shot(behind(), random) for _ in range(count)]

    def new_backdrop(self, canvas: Canvas, random: Random) -> Canvas:
        placed = geometry.place(canvas, random) if random.random() < 0.75 else canvas
        return change_backdrop(placed, random, self.scenes)


def _bleached_share(canvas: Canvas) -> float:
    return cv2.mean(cv2.inRange(canvas.pixels, np.full(3, 250), np.full(3, 255)), canvas.subject)[0] / 255
