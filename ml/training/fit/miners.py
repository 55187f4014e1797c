"""Picks the negatives that teach the most."""

import faiss
import numpy as np
from keras import ops
from numpy.typing import NDArray

from ml.model.head import Floats
from ml.training.networks.layers import Tensor

_MISTAKES_PER_ROW = 6
_TOO_FAR = 1e3


def random_negatives(anchors: Tensor, others: Tensor, products: Tensor) -> Tensor:
    """For each anchor, a row of `others` that shows another product, whatever it looks like.

    anchors, others: (B, D), unit length. Row i of both shows products[i]. Returns (B,) row indices.
    """
    # Look-alikes sit side by side in a batch, so the row half a batch away is an unrelated one.
    rows = ops.arange(ops.shape(anchors)[0])
    distance = ops.abs((rows[None, :] - rows[:, None]) % ops.shape(others)[0] - ops.shape(others)[0] // 2)
    return ops.argmin(ops.where(_same(products), 2**30, distance), axis=1)


def hardest_negatives(anchors: Tensor, others: Tensor, products: Tensor) -> Tensor:
    """The closest row that shows another product."""
    return ops.argmax(ops.where(_same(products), -_TOO_FAR, ops.matmul(anchors, ops.transpose(others))), axis=1)


def semi_hard_negatives(anchors: Tensor, others: Tensor, products: Tensor) -> Tensor:
    """The closest row that is still farther than the anchor's positive, or the farthest if all are closer."""
    cosine = ops.matmul(anchors, ops.transpose(others))
    to_positive = ops.sum(anchors * others, axis=1, keepdims=True)
    preference = ops.where(cosine < to_positive, cosine, -3 - cosine)
    return ops.argmax(ops.where(_same(products), -_TOO_FAR, preference), axis=1)


MINERS = {"semi-hard": semi_hard_negatives, "hardest": hardest_negatives, "random": random_negatives}


def find_mistakes(vectors: Floats, products: NDArray[np.int64]) -> NDArray[np.int64]:
    """(M, 2) rows of different products that the model puts closest together: the nearer half of such neighbours."""
    count = min(len(vectors), 4 * _MISTAKES_PER_ROW)
    cosines, neighbours = faiss.knn(vectors, vectors, count, faiss.METRIC_INNER_PRODUCT)
    wrong = products[neighbours] != products[:, None]
    wrong &= wrong.cumsum(axis=1) <= _MISTAKES_PER_ROW
    if wrong.any():
        wrong &= cosines >= np.median(cosines[wrong])
    return np.stack([np.nonzero(wrong)[0], neighbours[wrong]], axis=1)


def _same(products: Tensor) -> Tensor:
    return ops.equal(products[:, None], products[None, :])
