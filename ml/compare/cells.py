"""Matches two photos' stored local features, which takes no pixels."""

import numpy as np

from ml.model.features import LOCAL_ARROWS, LOCAL_DIMENSIONS, LOCAL_SCALE
from ml.model.head import Floats
from ml.model.scorer import Table
from ml.photos.framing import FRAME_SIDE, GRID, MASK_SIDE, cell_centres

CENTRES = cell_centres()
_QUARTER = np.array([[0, -1], [1, 0]])
POSES = [np.linalg.matrix_power(_QUARTER, turns) * (side, 1) for turns in range(4) for side in (1, -1)]
POSE_MAPS = np.tile(np.eye(LOCAL_DIMENSIONS, dtype=np.float32), (len(POSES), 1, 1))
POSE_MAPS[:, -2 * LOCAL_ARROWS :, -2 * LOCAL_ARROWS :] = [np.kron(np.eye(LOCAL_ARROWS), pose.T) for pose in POSES]

_ADJACENT = (np.abs(CENTRES[:, None] - CENTRES).max(axis=-1) < 1.5 * FRAME_SIDE / GRID).astype(np.float32)
_TEMPERATURE = 0.08
_SAMPLED, _SAMPLED_FOR_POSE = 24, 8
_PAIRS_AT_ONCE = 32  # Their similarities then stay in the processor's cache.


def landings(similarity: Floats) -> Floats:
    """(…, cells, GRID²) to (…, cells, 2): where each cell lies in the other frame, to a fraction of a cell."""
    shares = np.exp((similarity - 1) * np.float32(1 / _TEMPERATURE)) * _ADJACENT[similarity.argmax(axis=-1)]
    return shares @ CENTRES / shares.sum(axis=-1, keepdims=True)


def cell_inputs(records: np.ndarray, pairs: np.ndarray) -> Table:
    """How well each pair's cells match, and how nearly one flat map explains the matches. `pairs`: (N, 2) rows."""
    step = MASK_SIDE // GRID
    masks = records["subject"].astype(np.float32) / 255
    cover = np.mean([masks[:, y::step, x::step] for y, x in np.ndindex(step, step)], axis=0).reshape(len(masks), -1)
    # Spread evenly over the subject.
    ends = (cover**2 + 1e-4).cumsum(axis=1)
    sampled = (ends[:, None] < (ends[:, -1:] * (np.arange(_SAMPLED) + 0.5) / _SAMPLED)[..., None]).sum(axis=2)
    local = records["local"] * np.float32(1 / LOCAL_SCALE)
    # The smaller subject is looked for in the larger, whichever photo came first.
    first, second = np.where(np.less_equal(*ends[pairs.T, -1]), pairs.T, pairs.T[::-1])
    parts = (slice(start, start + _PAIRS_AT_ONCE) for start in range(0, len(pairs), _PAIRS_AT_ONCE))
    found = [_matched(local[first[at, None], sampled[first[at]]], local[second[at]]) for at in parts]
    likeness, landing = (np.concatenate(each) for each in zip(*found, strict=True))
    errors = _misfits(CENTRES[sampled[first]], landing)
    low, middle, high = np.sort(likeness, axis=1)[:, [_SAMPLED // 8, _SAMPLED // 2, -_SAMPLED // 4]].T
    return {
        "worst_cells_gap": np.log(1.02 - low),
        "middle_cells_gap": np.log(1.02 - middle),
        "best_cells_gap": np.log(1.02 - high),
        "middle_misfit": np.log(0.3 + errors[:, _SAMPLED // 2]),
        "large_misfit": np.log(0.3 + errors[:, -_SAMPLED // 6]),
        "outline_overlap": np.minimum(cover[first], cover[second]).sum(axis=1)
        / (np.maximum(cover[first], cover[second]).sum(axis=1) + 1e-3),
    }


def _matched(cells: Floats, others: Floats) -> tuple[Floats, Floats]:
    count, few = len(cells), cells[:, None, 1 :: _SAMPLED // _SAMPLED_FOR_POSE]
    posed = (few @ POSE_MAPS).reshape(count, -1, LOCAL_DIMENSIONS)
    fits = (others @ posed.transpose(0, 2, 1)).max(axis=1).reshape(count, len(POSES), -1).sum(axis=2)
    similarity = cells @ POSE_MAPS[fits.argmax(axis=1)] @ others.transpose(0, 2, 1)
    return np.minimum(similarity.max(axis=2), 1), landings(similarity)


def _misfits(points: Floats, landing: Floats) -> Floats:
    """Each match's distance from an affine fit that pays little heed to stray ones, in rising order."""
    design = np.concatenate([points / FRAME_SIDE - 0.5, np.ones_like(points[..., :1])], axis=-1)
    errors = np.zeros(points.shape[:2], np.float32)
    for _ in range(3):
        weighted = (design / (1 + np.square(errors / 3))[..., None]).transpose(0, 2, 1)
        fit = np.linalg.solve(weighted @ design + np.float32(1e-5) * np.eye(3, dtype=np.float32), weighted @ landing)
        errors = np.linalg.norm(design @ fit - landing, axis=-1)
    return np.sort(errors, axis=1)
