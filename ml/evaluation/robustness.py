"""Makes small scenarios from a folder's own photos, each with one kind of edit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random
from ml.edits.editor import Editor
from ml.edits.geometry import tilt
from ml.edits.overlays import overlay
from ml.evaluation.labelled import LabelledFile
from ml.photos.decoding import Pixels, decode, encode_jpeg

PHOTOS = 100


def edited_scenarios(photos: Sequence[LabelledFile], scratch: Path) -> dict[str, list[LabelledFile]]:
    """One photo of each of some products, and an edited copy of each, which is written under `scratch`."""
    random = np.random.default_rng(0)
    distinct = list({photo.product: photo for photo in photos}.values())
    chosen = [distinct[place] for place in random.permutation(len(distinct))[:PHOTOS]]
    canvases = {photo: Canvas.of(decode(photo.path)) for photo in chosen}
    scenarios = {}
    for name, edit in _edits(Editor(list(canvases.values())), random).items():
        copies = []
        for number, (photo, canvas) in enumerate(canvases.items()):
            if (edited := edit(canvas)) is not None:
                copies.append(replace(photo, path=scratch / f"{name}-{number}.jpg"))
                copies[-1].path.write_bytes(encode_jpeg(edited))
        if copies:
            scenarios[name] = [*canvases, *copies]
    return scenarios


def _edits(editor: Editor, random: Random) -> dict[str, Callable[[Canvas], Pixels | None]]:
    return {
        "brightness": lambda canvas: np.asarray(
            cv2.convertScaleAbs(canvas.pixels, alpha=float(random.choice([0.6, 1.4])))
        ),
        "watermark": lambda canvas: overlay(overlay(canvas, random), random).pixels,
        "background": lambda canvas: editor.new_backdrop(canvas, random).pixels if canvas.is_cutout else None,
        "angle": lambda canvas: tilt(canvas, random, strength=2).pixels,
        "compression": lambda canvas: decode(encode_jpeg(canvas.pixels, quality=10)),
    }
