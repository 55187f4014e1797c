"""Losses on vectors of unit length. Row i of `anchors` and `positives` shows one product."""

import numpy as np
from keras import ops

from ml.model.features import LOCAL_ARROWS
from ml.photos.framing import FRAME_SIDE, GRID, cell_centres
from ml.training.networks.layers import Tensor

TEMPERATURE = 0.06
_LOCAL_TEMPERATURE = 0.08
_SOFT_TEMPERATURE = 0.12  # Warm enough for the runners-up to count.


def bce_loss(positive_logits: Tensor, negative_logits: Tensor) -> Tensor:
    """Binary cross-entropy of the L1 head's logits for true and false pairs. Returns (B,) losses."""
    return (ops.softplus(-positive_logits) + ops.softplus(negative_logits)) / 2


def contrastive_loss(anchors: Tensor, positives: Tensor, negatives: Tensor, margin: float = 1.0) -> Tensor:
    apart = ops.sqrt(_squared_distance(anchors, negatives) + 1e-8)
    return (_squared_distance(anchors, positives) + ops.square(ops.relu(margin - apart))) / 2


def triplet_loss(anchors: Tensor, positives: Tensor, negatives: Tensor, margin: float = 0.2) -> Tensor:
    return ops.relu(_squared_distance(anchors, positives) - _squared_distance(anchors, negatives) + margin)


def infonce_loss(anchors: Tensor, positives: Tensor, products: Tensor) -> Tensor:
    """Each photo must pick its partner out of the whole batch. Returns (2B,) losses."""
    vectors, labels = ops.concatenate([anchors, positives]), ops.concatenate([products, products])
    logits = ops.matmul(vectors, ops.transpose(vectors)) / TEMPERATURE
    rivals = ops.logsumexp(ops.where(ops.equal(labels[:, None], labels[None, :]), -1e4, logits), axis=1)
    return ops.softplus(rivals - ops.tile(ops.sum(anchors * positives, axis=1), [2]) / TEMPERATURE)


def distillation_loss(vectors: Tensor, targets: Tensor) -> Tensor:
    """Cosine distance to the teacher's vectors. A row of zeros is a photo that the teacher has not seen."""
    return ops.sum(ops.square(targets), axis=1) - ops.sum(vectors * targets, axis=1)


def ranking_loss(vectors: Tensor, targets: Tensor) -> Tensor:
    """Each photo must rank the rest of the batch as the teacher does. Rows of zeros are left out. Returns a scalar."""
    is_known = ops.sum(ops.square(targets), axis=1) > 0.5
    left_out = ops.where(is_known[None], 0.0, -1e4) - 1e4 * ops.eye(ops.shape(vectors)[0])
    own, wanted = (ops.matmul(each, ops.transpose(each)) / _SOFT_TEMPERATURE + left_out for each in (vectors, targets))
    divergences = ops.sum(ops.softmax(wanted) * (ops.log_softmax(wanted) - ops.log_softmax(own)), axis=1)
    return ops.mean(ops.where(is_known, divergences, 0.0))


def correspondence_loss(first: Tensor, second: Tensor, landing: Tensor, turns: Tensor, weights: Tensor) -> Tensor:
    """Each cell of `first` must find where it went in `second`, to a fraction of a cell.

    first, second: (B, cells, C) local features. landing: (B, cells, 2) in frame pixels.
    turns: (B, 2, 2), how directions change from first to second. weights: (B, cells). Returns a scalar.
    """
    arrows = ops.reshape(first[..., -2 * LOCAL_ARROWS :], (-1, GRID**2 * LOCAL_ARROWS, 2))
    turned = ops.reshape(ops.matmul(arrows, ops.transpose(turns, (0, 2, 1))), (-1, GRID**2, 2 * LOCAL_ARROWS))
    first = ops.concatenate([first[..., : -2 * LOCAL_ARROWS], turned], axis=-1)
    chances = ops.log_softmax(ops.matmul(first, ops.transpose(second, (0, 2, 1))) / _LOCAL_TEMPERATURE)
    steps = np.unique(cell_centres()[:, 0])
    across, down = (ops.relu(1 - ops.abs(landing[..., axis, None] - steps) * (GRID / FRAME_SIDE)) for axis in (0, 1))
    wanted = ops.reshape(down[..., None] * across[..., None, :], (-1, GRID**2, GRID**2))
    return -ops.sum(weights * ops.sum(wanted * chances, axis=-1)) / (ops.sum(weights) + 1e-6)


def _squared_distance(first: Tensor, second: Tensor) -> Tensor:
    return ops.sum(ops.square(first - second), axis=1)
