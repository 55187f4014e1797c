"""Moves a trained head or scorer towards new examples, on a leash: what the examples do not touch stays as it was."""

from collections.abc import Callable
from dataclasses import replace

import keras
import numpy as np
from keras import ops

from ml.edits.canvas import Random
from ml.model.head import Floats, Head
from ml.model.scorer import Scorer, Table
from ml.training.fit.loop import Loop
from ml.training.fit.losses import TEMPERATURE
from ml.training.fit.scorers import logits_of
from ml.training.networks.layers import Tensor, unit
from ml.training.refit.examples import HeadBatch
from ml.training.settings import Report

# Chosen on held-out styles: with longer leashes, goods that the site does not sell were forgotten.
HEAD_STEPS, HEAD_RATE, HEAD_LEASH = 200, 0.03, 10.0
SCORER_STEPS, SCORER_RATE, SCORER_LEASH = 300, 1e-2, 0.003
WRONG_LABELS = 0.03  # The share of verdicts taken to be slips, which caps what any one of them can cost.
_SCORER_BATCH = 1024


def adjust_head(head: Head, make_batch: Callable[[Random], HeadBatch], stage: str, report: Report) -> Head:
    """InfoNCE: each photo must pick its duplicate from among its rivals in the batch."""
    scale = float(head.matrix.std())
    change = keras.Variable(np.zeros_like(head.matrix))

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        pooled, are_rivals = batch
        vectors = unit(ops.matmul((pooled - head.mean) / head.spread, head.matrix + scale * change))
        rivals = ops.where(are_rivals, ops.matmul(vectors, ops.transpose(vectors)) / TEMPERATURE, -1e4)
        partners = ops.sum(vectors * ops.roll(vectors, ops.shape(vectors)[0] // 2, axis=0), axis=1) / TEMPERATURE
        return _forgiving(partners - ops.logsumexp(rivals, axis=1), 1.0) + HEAD_LEASH * ops.mean(ops.square(change))

    Loop(stage, HEAD_STEPS, 0, make_batch, loss, [(HEAD_RATE, [change])]).run(report)
    return replace(head, matrix=head.matrix + np.float32(scale) * change.numpy())


def adjust_scorer(scorer: Scorer, inputs: Table, truths: Floats, stage: str, report: Report) -> Scorer:
    """Where the truth is NaN, the old score is the target, which keeps it in place."""
    if not len(truths):
        return scorer
    unmoved = WRONG_LABELS + (1 - 2 * WRONG_LABELS) * scorer.probabilities(inputs)
    targets = np.where(np.isnan(truths), unmoved, truths).astype(np.float32)
    standard = scorer.standardised(inputs)
    starts = {name: getattr(scorer, name) for name in ("hidden", "hidden_bias", "output", "direct", "bias")}
    weights = {name: keras.Variable(start) for name, start in starts.items()}

    def make_batch(random: Random) -> tuple[Floats, Floats]:
        rows = random.integers(len(targets), size=_SCORER_BATCH)
        return standard[rows], targets[rows]

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        rows, wanted = batch
        drift = sum(ops.sum(ops.square(weights[name] - start)) for name, start in starts.items())
        return _forgiving(logits_of(rows, **weights), wanted) + SCORER_LEASH * drift

    Loop(stage, SCORER_STEPS, 0, make_batch, loss, [(SCORER_RATE, list(weights.values()))]).run(report)
    return replace(scorer, **{name: weight.numpy() for name, weight in weights.items()})


def _forgiving(logits: Tensor, targets: Tensor) -> Tensor:
    """Mean cross-entropy, given that a label is sometimes wrong."""
    said_yes = WRONG_LABELS + (1 - 2 * WRONG_LABELS) * ops.sigmoid(logits)
    return -ops.mean(targets * ops.log(said_yes) + (1 - targets) * ops.log(1 - said_yes))
