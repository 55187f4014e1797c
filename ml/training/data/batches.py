"""Renders sampled pairs as the arrays that a training step reads."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Random
from ml.model.head import Floats
from ml.photos.framing import FRAME_SIDE, GRID, MASK_SIDE, Transform, cell_centres, frame, resizing
from ml.training.data.sampler import Pair, Sampler

_SCENE_DOUBT = 0.9


class Batch(NamedTuple):
    """B pairs as 2B rows: every first photo, then every second one."""

    frames: NDArray[np.uint8]
    products: NDArray[np.int64]  # (B,)
    photos: NDArray[np.int64]  # (2B,) each row's source, or -1 for a dyed or invented one
    subjects: Floats  # (2B, MASK_SIDE, MASK_SIDE)
    subject_weights: Floats  # The same shape: how far `subjects` is to be believed
    partners: NDArray[np.int64]  # (2B,) another row made from the same source photo, or the row itself
    landing: Floats  # (2B, cells, 2) where each cell lies in the partner's frame
    turns: Floats  # (2B, 2, 2)
    cell_weights: Floats  # (2B, cells)


def render_batch(sampler: Sampler, pairs: list[Pair], random: Random) -> Batch:
    canvases = [
        canvas for side in zip(*(sampler.render(pair, random) for pair in pairs), strict=True) for canvas in side
    ]
    sources = np.array([(pair.family,) * 2 if pair.on_carton else pair.photos for pair in pairs]).T.ravel()
    frames = [frame(canvas.pixels) for canvas in canvases]
    subjects = np.stack([_framed(c.subject, f.from_photo) for c, f in zip(canvases, frames, strict=True)])
    from_source = np.stack([f.from_photo @ c.from_source for c, f in zip(canvases, frames, strict=True)])
    # A dyed twin is a fair partner: colourways must align too, so that their colours can be compared.
    chances = (sources[:, None] == sources) * random.uniform(0.5, 1, (len(sources),) * 2)
    partners = (chances - 0.9 * np.diag(np.diag(chances))).argmax(axis=1)
    moves = from_source[partners] @ np.linalg.inv(from_source)
    landing = np.stack([cv2.perspectiveTransform(cell_centres()[None], move)[0] for move in moves])
    inside = (np.abs(landing - FRAME_SIDE / 2) < FRAME_SIDE / 2).all(axis=-1)
    cells = subjects.reshape(-1, GRID, MASK_SIDE // GRID, GRID, MASK_SIDE // GRID).mean(axis=(2, 4))
    weights = cells.reshape(len(cells), -1) * inside * (partners != np.arange(len(partners)))[:, None]
    # All of a real scene stands in for its subject. That is seldom true, so what the cut-outs teach may overrule it.
    is_scene = np.array([not (c.is_cutout or pair.on_carton) for c, pair in zip(canvases, pairs * 2, strict=True)])
    return Batch(
        frames=np.stack([each.pixels for each in frames]),
        products=np.array([pair.product for pair in pairs]),
        photos=np.where([not (pair.dye or pair.on_carton) for pair in pairs * 2], sources, -1),
        subjects=subjects,
        subject_weights=1 - np.float32(_SCENE_DOUBT) * subjects * is_scene[:, None, None],
        partners=partners,
        landing=landing,
        turns=np.array([_turn(move) for move in moves], np.float32),
        cell_weights=(weights / np.sqrt(weights.sum(axis=1, keepdims=True) + 1)).astype(np.float32),
    )


def _framed(subject: NDArray[np.uint8], from_photo: Transform) -> np.ndarray:
    side = 4 * MASK_SIDE
    small = cv2.warpAffine(subject, (resizing(side / FRAME_SIDE, side / FRAME_SIDE) @ from_photo)[:2], (side, side))
    return cv2.resize(small, (MASK_SIDE, MASK_SIDE), interpolation=cv2.INTER_AREA) / np.float32(255)


def _turn(move: Transform) -> np.ndarray:
    """The rotation or reflection that the move makes at the frame's centre."""
    middle = FRAME_SIDE / 2
    centre, right, below = cv2.perspectiveTransform(middle + np.array([[[0.0, 0], [1, 0], [0, 1]]]), move)[0]
    left_factor, _, right_factor = np.linalg.svd(np.column_stack([right - centre, below - centre]))
    return left_factor @ right_factor
