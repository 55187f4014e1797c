"""Each kind of goods, drawn as a cut-out. Proportions come from the design, so no two styles share an outline."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ml.samples.canvas import Canvas, box, bulge, cylinder, folds, glossy, oval, rounded, symmetric
from ml.samples.palette import INK, PAPER, STEEL, WOOD, mix
from ml.samples.prints import Design

FLOOR = 0.86


def _mug(item: Canvas, design: Design) -> None:
    centre, half, top = 0.44, design.between(0.2, 0.26), design.between(0.22, 0.34)
    middle, reach = (top + FLOOR) / 2 - 0.02, design.between(0.17, 0.22)
    outer = oval(centre + half - 0.04, middle, reach, 0.19, -100, 100)
    inner = oval(centre + half - 0.04, middle, reach - 0.055, 0.135, 100, -100)
    item.add(np.concatenate([outer, inner]), design.colour)
    surface = design.cloth()
    design.badge(surface, centre, middle + 0.04, half * design.between(0.5, 0.6))
    item.add(cylinder(centre, half, top, FLOOR - 0.04, design.between(0.85, 1)), surface, glossy(centre, half))
    item.fill(oval(centre, top, half, half * 0.2), mix(PAPER, design.colour, 0.15))
    item.add(oval(centre, top, half - 0.014, half * 0.2 - 0.01), mix(PAPER, INK, 0.2), glossy(centre + 0.2, half * 1.6))


def _shirt(item: Canvas, design: Design) -> None:
    chest, sleeve, hem = design.between(0.2, 0.24), design.between(0.36, 0.46), design.between(0.19, 0.25)
    surface = design.cloth()
    design.badge(surface, 0.5, design.between(0.42, 0.5), design.between(0.1, 0.13))
    surface.line([(0, FLOOR - 0.025), (1, FLOOR - 0.025)], design.dark, 0.003)
    for side in (-1, 1):
        surface.line([(0.5 + side * (chest + 0.01), 0.18), (0.5 + side * chest, sleeve - 0.04)], design.dark, 0.004)
    profile = [(0.09, 0.13), (chest + 0.02, 0.18), (0.42, sleeve - 0.07), (0.32, sleeve + 0.03), (chest, sleeve - 0.05)]
    item.add(symmetric([*profile, (chest - 0.01, 0.6), (hem, FLOOR)], 0.025), surface, folds(design.chance))
    neck = design.between(0.06, 0.1)
    item.add(oval(0.5, 0.133, 0.095, neck, 0, 180), mix(design.dark, INK, 0.3))
    item.line(oval(0.5, 0.14, 0.095, neck, 0, 180), design.dark, 0.018)


def _bottle(item: Canvas, design: Design) -> None:
    half, neck, shoulder = design.between(0.125, 0.18), design.between(0.04, 0.07), design.between(0.26, 0.4)
    surface = design.cloth()
    design.badge(surface, 0.5, (shoulder + FLOOR) / 2 + 0.02, half * 0.72)
    profile = [(neck, 0.12), (neck, shoulder - 0.09), (half, shoulder), (half, FLOOR)]
    item.add(symmetric(profile, design.between(0.04, 0.07)), surface, glossy(0.5, half))
    cap = design.chance.choice([STEEL, WOOD, INK])
    item.add(cylinder(0.5, neck + 0.012, 0.085, design.between(0.14, 0.17)), cap, glossy(0.5, neck + 0.012))


def _tote(item: Canvas, design: Design) -> None:
    half, top, grip = design.between(0.24, 0.33), design.between(0.32, 0.42), design.between(0.1, 0.15)
    strap = design.chance.choice([design.dark, WOOD, INK])
    item.line(oval(0.515, top, grip, top - 0.12, 180, 360), mix(strap, INK, 0.4), 0.02)
    surface = design.cloth()
    surface.fill(box(0, top, 1, top + 0.05), design.dark)
    design.badge(surface, 0.5, (top + FLOOR) / 2 + 0.04, design.between(0.11, 0.14))
    item.add(symmetric([(half, top), (half + design.between(-0.05, 0.03), FLOOR)], 0.03), surface, folds(design.chance))
    item.line(oval(0.5, top + 0.03, grip, top - 0.07, 180, 360), strap, 0.022)
    for side in (-1, 1):
        item.add(oval(0.5 + side * grip, top + 0.028, 0.014, 0.014), STEEL)


def _tea(item: Canvas, design: Design) -> None:
    left, top, depth = design.between(0.18, 0.26), design.between(0.2, 0.32), design.between(0.09, 0.14)
    right, rise = 1 - left - depth, depth * 0.55
    side = [(right, top), (right + depth, top - rise), (right + depth, FLOOR - rise), (right, FLOOR)]
    lid = [(left, top), (left + depth, top - rise), (right + depth, top - rise), (right, top)]
    item.add(rounded(side, 0.003), design.dark)
    item.add(rounded(lid, 0.003), design.pale)
    surface = design.cloth()
    design.badge(surface, (left + right) / 2, (top + FLOOR) / 2 - 0.04, (right - left) * 0.32)
    surface.fill(box(0, FLOOR - 0.1, 1, FLOOR - 0.03), INK)
    blend = design.chance.choice(["BREAKFAST TEA", "EVENING BLEND", "GARDEN HERBS", "MOUNTAIN CHAI"])
    surface.write(blend, ((left + right) / 2, FLOOR - 0.065), (right - left) * 0.7, PAPER)
    item.add(box(left, top, right, FLOOR), surface, bulge(0.5, 0.6))


def _tin(item: Canvas, design: Design) -> None:
    half, top = design.between(0.19, 0.28), design.between(0.18, 0.34)
    metal, light = design.chance.choice([STEEL, WOOD, (212, 180, 100)]), glossy(0.5, half)
    surface = design.cloth()
    design.badge(surface, 0.5, (top + FLOOR) / 2 + 0.05, design.between(0.115, 0.14))
    item.add(cylinder(0.5, half + 0.004, top, FLOOR - 0.04), metal, light)
    item.add(cylinder(0.5, half, top, FLOOR - 0.055), surface, light)
    item.add(cylinder(0.5, half + 0.008, top, top + 0.05), metal, light)
    item.add(oval(0.5, top, half + 0.008, half * 0.19), mix(metal, PAPER, 0.4))


def _lamp(item: Canvas, design: Design) -> None:
    rim, half, belly = design.between(0.42, 0.5), design.between(0.24, 0.32), design.between(0.1, 0.16)
    item.add(box(0.485, rim, 0.515, 0.65), STEEL, glossy(0.5, 0.02))
    profile = [
        (0.035, rim + 0.08),
        (0.045, rim + 0.14),
        (belly + 0.03, design.between(0.68, 0.78)),
        (belly - 0.03, FLOOR),
    ]
    base = Canvas(design.dark)
    base.write(design.brand, (0.5, 0.77), belly * 1.1, PAPER)
    item.add(symmetric(profile, 0.06), base, glossy(0.5, belly + 0.02))
    crown = half * design.between(0.5, 0.9)
    shade = np.concatenate([oval(0.5, 0.13, crown, 0.02, 180, 360), oval(0.5, rim, half, 0.04, 0, 180)])
    surface = design.cloth()
    design.badge(surface, 0.5, rim / 2 + 0.085, 0.1)
    item.add(shade, surface, bulge(0.35, 0.4))


def _cushion(item: Canvas, design: Design) -> None:
    half, top, pinch = design.between(0.33, 0.4), design.between(0.15, 0.3), design.between(0.015, 0.035)
    middle = (top + FLOOR) / 2
    along = np.linspace(-1, 1, 20)
    sag, tall = pinch * (1 - along**2), (FLOOR - top) / 2
    upper = np.stack([along * half, sag - tall], axis=1)
    right = np.stack([half - sag, along * tall], axis=1)
    outline = np.concatenate([upper, right, -upper, -right]) + np.array([0.5, middle])
    surface = design.cloth()
    design.badge(surface, 0.5, middle, design.between(0.12, 0.16))
    item.add(outline, surface, bulge(middle, half) * folds(design.chance))
    item.line(outline, design.dark, 0.01)


def _notebook(item: Canvas, design: Design) -> None:
    half, top = design.between(0.22, 0.29), design.between(0.12, 0.18)
    item.add(box(0.5 - half, top + 0.012, 0.518 + half, FLOOR, 0.03), PAPER)
    surface = design.cloth()
    design.badge(surface, 0.51, design.between(0.38, 0.56), design.between(0.11, 0.14))
    surface.fill(box(0, 0, 0.55 - half, 1), design.dark)
    surface.line([(0.455 + half, 0), (0.455 + half, 1)], INK, 0.016)
    item.add(box(0.5 - half, top, 0.5 + half, FLOOR - 0.012, 0.025), surface, bulge(0.45, 0.6))
    for y in np.arange(top + 0.05, FLOOR - 0.04, design.between(0.04, 0.06)).tolist():
        item.line(oval(0.5 - half, y, 0.028, 0.01, 120, 360), STEEL, 0.007)


class Kind(NamedTuple):
    noun: str
    category: str
    usual_price: int
    paint: Callable[[Canvas, Design], None]


GOODS = {
    "mug": Kind("stoneware mug", "Kitchen", 12, _mug),
    "shirt": Kind("cotton T-shirt", "Clothing", 24, _shirt),
    "bottle": Kind("insulated bottle", "Outdoors", 28, _bottle),
    "tote": Kind("canvas tote bag", "Bags", 19, _tote),
    "tea": Kind("loose-leaf tea", "Groceries", 7, _tea),
    "lamp": Kind("table lamp", "Home", 54, _lamp),
    "notebook": Kind("spiral notebook", "Stationery", 9, _notebook),
    "cushion": Kind("printed cushion", "Home", 26, _cushion),
    "tin": Kind("storage tin", "Kitchen", 14, _tin),
}
KINDS = tuple(GOODS)
