"""What is printed on the goods: an all-over pattern, an emblem and a brand name."""

import math
from random import Random

import numpy as np

from ml.samples.canvas import Canvas, box, oval, rounded
from ml.samples.palette import COLOURS, INK, PAPER, Colour, brand_name, mix


class Design:
    """One style of product in one colour. Only `colour` differs between colourways."""

    def __init__(self, kind: str, colour: Colour, seed: int) -> None:
        self.chance = Random(f"{kind} {seed}")
        self.colour = colour
        self.dark = mix(colour, (0, 0, 0), 0.35)
        self.pale = mix(colour, (255, 255, 255), 0.55)
        self.brand = brand_name(seed)
        self.accents = self.chance.sample(list(COLOURS.values()), 3)

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def cloth(self) -> Canvas:
        """The product's colour under a pattern in its own tints."""
        surface = Canvas(self.colour)
        pattern = self.chance.choice([_stripes, _waves, _dots, _checks, _confetti, _leaves, _rings])
        pattern(surface, self, self.chance.choice([self.pale, self.dark]))
        return surface

    def badge(self, surface: Canvas, x: float, y: float, radius: float) -> None:
        """A paper label with the emblem above the brand name."""
        corner = radius * self.chance.choice([0.1, 0.4, 1.0])
        surface.fill(box(x - radius, y - radius * 1.15, x + radius, y + radius * 1.15, corner), PAPER)
        emblem = self.chance.choice([_mountains, _flower, _tiles, _rainbow])
        emblem(surface, self, x, y - radius * 0.3, radius * 0.62)
        name = self.brand.upper() if self.chance.random() < 0.6 else self.brand
        surface.write(name, (x, y + radius * 0.56), radius * 1.45, INK)
        surface.write(f"No. {self.chance.randrange(10, 1000)}", (x, y + radius * 0.9), radius * 0.55, INK)


def _stripes(surface: Canvas, design: Design, tint: Colour) -> None:
    angle = math.radians(design.chance.choice([0, 0, 90, 45, -45]))
    along, across = np.array([math.cos(angle), math.sin(angle)]), np.array([-math.sin(angle), math.cos(angle)])
    step, share = design.between(0.04, 0.11), design.between(0.15, 0.4)
    for offset in np.arange(-0.7, 0.7, step):
        surface.line(0.5 + across * offset + np.array([-along, along]), tint, step * share)


def _waves(surface: Canvas, design: Design, tint: Colour) -> None:
    step, height, crests = design.between(0.06, 0.11), design.between(0.01, 0.025), design.between(30, 70)
    across = np.linspace(0, 1, 70)
    for y in np.arange(0, 1, step):
        surface.line(np.stack([across, y + height * np.sin(across * crests)], axis=1), tint, step * 0.18)


def _dots(surface: Canvas, design: Design, tint: Colour) -> None:
    step, share = design.between(0.07, 0.13), design.between(0.14, 0.28)
    for row, y in enumerate(np.arange(0.05, 1, step)):
        for x in np.arange(row % 2 * step / 2, 1, step):
            surface.fill(oval(x, y, step * share, step * share), tint)


def _checks(surface: Canvas, design: Design, tint: Colour) -> None:
    step, width = design.between(0.07, 0.15), design.between(0.005, 0.018)
    for at in np.arange(design.between(0, step), 1, step).tolist():
        surface.line([(at, 0), (at, 1)], tint, width)
        surface.line([(0, at), (1, at)], tint, width)


def _confetti(surface: Canvas, design: Design, tint: Colour) -> None:
    size = design.between(0.025, 0.05)
    for _ in range(90):
        x, y = design.between(0, 1), design.between(0, 1)
        corners = [(x + design.between(-size, size), y + design.between(-size, size)) for _ in range(3)]
        surface.fill(np.array(corners), design.chance.choice([tint, design.pale, PAPER]))


def _leaves(surface: Canvas, design: Design, tint: Colour) -> None:
    size = design.between(0.035, 0.06)
    along = np.linspace(-1, 1, 10)
    leaf = np.concatenate([along + 0.4j * (1 - along**2), -along - 0.4j * (1 - along**2)]) * size
    for y in np.arange(0.05, 1, size * 2.2):
        for x in np.arange(design.between(0, size), 1, size * 2.2):
            turned = leaf * np.exp(1j * design.between(0, math.pi))
            surface.fill(np.stack([x + turned.real, y + turned.imag], axis=1), tint)


def _rings(surface: Canvas, design: Design, tint: Colour) -> None:
    x, y, step = design.between(0.2, 0.8), design.between(0.2, 0.9), design.between(0.05, 0.09)
    for radius in np.arange(step, 1, step).tolist():
        surface.line(oval(x, y, radius, radius), tint, step * 0.25)


def _mountains(surface: Canvas, design: Design, x: float, y: float, size: float) -> None:
    surface.fill(
        oval(x + size * design.between(-0.6, 0.6), y - size * 0.5, size * 0.36, size * 0.36), design.accents[0]
    )
    for colour in (*design.accents[1:], INK):
        peak, half, foot = x + size * design.between(-0.5, 0.5), size * design.between(0.45, 0.7), y + size * 0.85
        surface.fill(
            np.array([(peak - half, foot), (peak, foot - half * design.between(1.2, 2.2)), (peak + half, foot)]), colour
        )


def _flower(surface: Canvas, design: Design, x: float, y: float, size: float) -> None:
    angles = np.linspace(0, 2 * math.pi, 160)
    petals, depth = design.chance.randrange(4, 11), design.between(0.25, 0.6)
    for colour, scale in zip(design.accents, (1, 0.62, 0.28), strict=True):
        reach = size * scale * (1 - depth * np.abs(np.sin(angles * petals / 2)))
        surface.fill(np.stack([x + reach * np.cos(angles), y + reach * np.sin(angles)], axis=1), colour)


def _tiles(surface: Canvas, design: Design, x: float, y: float, size: float) -> None:
    step = size * 0.6
    for row in range(3):
        for column in range(3):
            left, top = x + (column - 1.5) * step, y + (row - 1.5) * step
            corners = [(left, top), (left + step, top), (left + step, top + step), (left, top + step)]
            if design.chance.random() < 0.5:
                corners.pop(design.chance.randrange(4))
            surface.fill(
                rounded(corners, design.chance.choice([0.001, step])), design.chance.choice([*design.accents, INK])
            )


def _rainbow(surface: Canvas, design: Design, x: float, y: float, size: float) -> None:
    height = design.between(1.1, 1.7)
    for colour, scale in zip((*design.accents, PAPER), (1, 0.76, 0.52, 0.28), strict=True):
        surface.fill(oval(x, y + size * 0.8, size * scale, size * scale * height, 180, 360), colour)
