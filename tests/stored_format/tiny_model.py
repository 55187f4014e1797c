"""A model folder in today's format whose networks are a few untrained operations, small enough to commit.

It tells photos apart by their coarse colours, which is enough to find a re-saved copy.
"""

import numpy as np

from ml.compare.measures import OVERLAY_CHANNELS, OVERLAY_SIDE
from ml.model import folder as files
from ml.model.features import LOCAL_DIMENSIONS
from ml.model.folder import Manifest
from ml.model.head import Head
from ml.model.runtime import openvino
from ml.model.scorer import Scorer
from ml.model.stages import ChartProbe, Stages
from ml.photos.framing import FRAME_SIDE, GRID, MASK_SIDE

POOLED_SIDE = 4
POOLED = POOLED_SIDE**2 * 3
SAME_FROM = 0.99  # The similarity that scores 0.5.


def write_tiny_model(folder):
    folder.mkdir(parents=True)
    openvino().save_model(_tower(), folder / files.TOWER)
    openvino().save_model(_verifier(), folder / files.VERIFIER)
    for weights in (files.TOWER_WEIGHTS, files.VERIFIER_WEIGHTS):
        np.savez(folder / weights)
    Head(_filled(POOLED, 0.6), _filled(POOLED, 1), np.eye(POOLED, dtype=np.float32)).save(folder / files.HEAD)
    Manifest("tiny", "tiny", [POOLED]).save(folder)

    hidden = _filled((1, 1), 0), _filled(1, 0), _filled(1, 0)
    scale = _filled(1, -1), _filled(1, 1), _filled(1, SAME_FROM), _filled(1, 1)
    by_similarity = Scorer(["similarity"], *scale, *hidden, _filled(1, 500), _filled((), 0))
    Stages(*[by_similarity] * 4, ChartProbe(_filled(POOLED, 0), _filled((), -1))).save(folder)


def _filled(shape, value):
    return np.full(shape, value, np.float32)


def _tower():
    ops = openvino().opset13
    frames = ops.parameter([1, FRAME_SIDE, FRAME_SIDE, 3], np.uint8)
    colours = ops.divide(ops.convert(frames, np.float32), np.float32(255))

    def cells(side):
        split = ops.reshape(colours, [1, side, FRAME_SIDE // side, side, FRAME_SIDE // side, 3], False)
        return ops.reduce_mean(split, [2, 4])

    spread = np.eye(3, LOCAL_DIMENSIONS, dtype=np.float32) / 2
    pooled = ops.reshape(cells(POOLED_SIDE), [1, POOLED], False)
    local = ops.matmul(ops.reshape(cells(GRID), [1, GRID**2, 3], False), spread, False, False)
    subject = ops.subtract(np.float32(1), ops.reduce_min(cells(MASK_SIDE), [3]))
    return openvino().Model([pooled, local, subject], [frames])


def _verifier():
    ops = openvino().opset13
    planes = ops.parameter([1, OVERLAY_SIDE, OVERLAY_SIDE, OVERLAY_CHANNELS], np.uint8)
    means = ops.reduce_mean(ops.convert(planes, np.float32), [1, 2])
    return openvino().Model([ops.matmul(means, _filled((OVERLAY_CHANNELS, 3), 0.001), False, False)], [planes])
