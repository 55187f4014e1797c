"""Photographs a sample product, plainly or as someone who reposts it would."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.samples.canvas import SIDE, Canvas, blend, box, oval, plain
from ml.samples.goods import FLOOR, GOODS
from ml.samples.palette import COLOURS, INK, PAPER, Colour, mix
from ml.samples.prints import Design

EDITS = ("watermark", "crop", "mirror", "backdrop", "light")

_WHITE: Colour = (255, 255, 255)
_ROOMS: list[tuple[Colour, Colour]] = [  # Wall, then table.
    ((226, 218, 204), (196, 168, 132)),
    ((208, 218, 222), (226, 222, 214)),
    ((214, 220, 206), (186, 164, 138)),
]


def draw(kind: str = "mug", colour: str | Colour = "red", seed: int = 0, edit: str | None = None) -> NDArray[np.uint8]:
    """An RGB photo of one product. `seed` picks the style, and another `colour` gives its colourway.

    kind: one of KINDS. colour: a key of COLOURS, or RGB. edit: one of EDITS, for a copy of the plain photo.
    """
    if edit is not None and edit not in EDITS:
        raise ValueError(f"Unknown edit {edit!r}: choose from {', '.join(EDITS)}.")
    item = Canvas()
    GOODS[kind].paint(item, Design(kind, COLOURS[colour] if isinstance(colour, str) else colour, seed))
    chance = Random(f"{edit} {seed}")
    scene = _room(chance) if edit == "backdrop" else Canvas((248, 248, 247))
    _cast_shadow(scene, item)
    blend(scene.pixels, item.pixels, item.alpha)
    match edit:
        case "watermark":
            _watermark(scene, chance)
        case "crop":
            left, top = (chance.randrange(SIDE // 40, SIDE // 14) for _ in range(2))
            return scene.pixels[top : top + SIDE * 7 // 8, left : left + SIDE * 7 // 8].copy()
        case "mirror":
            return scene.pixels[:, ::-1].copy()
        case "light":
            return np.asarray(cv2.convertScaleAbs(scene.pixels, alpha=chance.choice([0.86, 1.1])), np.uint8)
    return scene.pixels


def _room(chance: Random) -> Canvas:
    wall, table = chance.choice(_ROOMS)
    scene = Canvas(wall)
    for x in np.arange(chance.uniform(0, 0.1), 1, 0.2).tolist():
        scene.line([(x, 0), (x, 1)], mix(wall, INK, 0.08), 0.006)
    scene.fill(box(-0.1, 0.74, 1.1, 1.1), table)
    scene.pixels = np.asarray(cv2.blur(scene.pixels, (7, 7)), np.uint8)
    return scene


def _cast_shadow(scene: Canvas, item: Canvas) -> None:
    foot = np.flatnonzero(item.alpha[round((FLOOR - 0.05) * SIDE)])
    shadow = np.zeros_like(item.alpha)
    cv2.ellipse(
        shadow, (round(foot.mean()) + 10, round(FLOOR * SIDE) - 2), (len(foot) // 2 + 14, 13), 0, 0, 360, (90,), -1
    )
    blend(scene.pixels, plain(INK), np.asarray(cv2.blur(cv2.blur(shadow, (25, 13)), (25, 13)), np.uint8))


def _watermark(scene: Canvas, chance: Random) -> None:
    scene.write("bargain-barn.example", (0.5, chance.uniform(0.68, 0.76)), 0.62, (70, 70, 80), opacity=0.55)
    scene.fill(box(-0.1, 0.92, 1.1, 1.1), INK)
    scene.write("FREE DELIVERY", (0.5, 0.96), 0.32, _WHITE)
    scene.fill(oval(0.88, 0.12, 0.085, 0.085), COLOURS["red"])
    scene.write(f"-{chance.choice([10, 20, 30])}%", (0.88, 0.12), 0.12, PAPER)
