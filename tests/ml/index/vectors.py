import numpy as np

from ml.index.store import Changes

DIMENSIONS = 32


def unit(vectors):
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).astype(np.float32)


def crowd(count, seed=0, dimensions=DIMENSIONS):
    """Clustered, as real photos' vectors are."""
    rng = np.random.default_rng(seed)
    centres = rng.normal(size=(count // 20 + 1, dimensions))
    return unit(centres[rng.integers(len(centres), size=count)] + rng.normal(0, 0.6, (count, dimensions)))


def near(vectors, noise=0.03):
    return unit(vectors + np.random.default_rng(1).normal(0, noise, vectors.shape))


def adding(ids, vectors):
    return Changes(np.array(ids, np.int64), vectors, np.empty(0, np.int64))


def removing(ids):
    return Changes(np.empty(0, np.int64), np.empty((0, DIMENSIONS), np.float32), np.array(ids, np.int64))
