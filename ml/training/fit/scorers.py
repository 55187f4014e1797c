"""Fits one small network to labelled measurements."""

from collections.abc import Iterable
from dataclasses import replace

import keras
import numpy as np
from keras import ops

from ml.model.head import Floats
from ml.model.scorer import Scorer, Table
from ml.training.fit.loop import Loop
from ml.training.networks.layers import Tensor
from ml.training.settings import silent
from ml.wording import stored

_STEPS, _BATCH = 1500, 1024
_RARE = 0.1  # Percent. Beyond this end of a measurement's range, too few rows say what it means.


def fit_scorer(
    table: Table, names: Iterable[str], truths: np.ndarray, weights: np.ndarray, seed: int, hidden: int, decay: float
) -> Scorer:
    """Cross-entropy with the classes as they come, so that the output is a probability."""
    names = list(names)
    inputs = np.stack([table[name] for name in names], axis=-1, dtype=np.float32)
    random, size = np.random.default_rng(seed), len(names)
    ends = [np.percentile(inputs[rows], [_RARE, 100 - _RARE], axis=0) for rows in (truths, ~truths) if rows.any()]
    low, high = np.min(ends, axis=(0, 1)).astype(np.float32), np.max(ends, axis=(0, 1)).astype(np.float32)
    inputs = inputs.clip(low, high)
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + np.float32(1e-3)
    standard, labels, chances = (inputs - mean) / spread, truths.astype(np.float32), np.cumsum(weights)
    starts = (
        random.normal(0, size**-0.5, (size, hidden)),
        np.zeros(hidden),
        random.normal(0, 0.1, hidden),
        np.zeros(size),
        0,
    )
    variables = [keras.Variable(np.asarray(start, np.float32)) for start in starts]
    matrix, _, output, direct, _ = variables

    def make_batch(random: np.random.Generator) -> tuple[Floats, Floats]:
        rows = np.searchsorted(chances, random.random(_BATCH) * chances[-1])
        return standard[rows], labels[rows]

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        size = sum(ops.sum(ops.square(weight)) for weight in (matrix, output, direct))
        return (
            ops.mean(ops.binary_crossentropy(batch[1], logits_of(batch[0], *variables), from_logits=True))
            + decay * size
        )

    Loop(stored("scorer"), _STEPS, seed, make_batch, loss, [(1e-2, variables)]).run(silent)
    return Scorer(names, low, high, mean, spread, *(variable.numpy() for variable in variables))


def averaged(whole: Scorer, partial: Scorer) -> Scorer:
    """One scorer whose logit is the mean of theirs. They were fitted to the same rows, `partial` on fewer inputs."""
    places = [whole.names.index(name) for name in partial.names]
    hidden, direct = np.zeros((len(whole.names), len(partial.output)), np.float32), whole.direct.copy()
    hidden[places] = partial.hidden
    direct[places] += partial.direct
    return replace(
        whole,
        hidden=np.hstack([whole.hidden, hidden]),
        hidden_bias=np.concatenate([whole.hidden_bias, partial.hidden_bias]),
        output=np.concatenate([whole.output, partial.output]) / 2,
        direct=direct * np.float32(0.5),
        bias=(whole.bias + partial.bias) / 2,
    )


def logits_of(
    rows: Tensor, hidden: Tensor, hidden_bias: Tensor, output: Tensor, direct: Tensor, bias: Tensor
) -> Tensor:
    """What `Scorer` computes, in a form that has gradients."""
    bends = ops.relu(ops.matmul(rows, hidden) + hidden_bias)
    return ops.sum(bends * output, axis=1) + ops.sum(rows * direct, axis=1) + bias
