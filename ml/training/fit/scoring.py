"""Fits the gate, the screen, the pair scorer and the threshold on products that the tower has not seen."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import keras
import numpy as np
from keras import ops
from numpy.typing import ArrayLike, NDArray

from ml.compare.measures import MEASURES
from ml.evaluation.metrics import Curve, count_true_pairs, curve
from ml.matching.inspection import Inspector, may_match, pair_scores
from ml.matching.matcher import SCREEN_FROM, gate_scores
from ml.matching.neighbours import gate_inputs, neighbours_of
from ml.model.folder import Model
from ml.model.head import Floats
from ml.model.scorer import Scorer
from ml.training.data.scenes import Scene
from ml.training.fit.loop import Loop
from ml.training.networks.layers import Tensor
from ml.training.settings import Progress, Report, silent

_HIDDEN, _STEPS, _BATCH, _FOLDS = 96, 1200, 1024, 3
_SMALL_SCENE, _SMALL_WEIGHT = 100, 3
_THRESHOLDS = np.arange(0.3, 0.81, 0.01)


@dataclass(frozen=True)
class Calibration:
    gate: Scorer
    screen: Scorer
    scorer: Scorer
    threshold: float
    figures: dict[str, dict[str, float]]  # By kind of scene, from scorers that did not see the pair's styles.


@dataclass(frozen=True)
class Rows:
    inputs: Floats
    truths: NDArray[np.bool_]
    kinds: NDArray[np.str_]
    folds: NDArray[np.int64]
    weights: NDArray[np.float64]


def calibrate(model: Model, scenes: Sequence[Scene], seed: int, report: Report) -> Calibration:
    gate, rows = measure_scenes(model, scenes, seed, report)
    true_pairs: dict[str, int] = defaultdict(int)
    for scene in scenes:
        true_pairs[scene.kind] += count_true_pairs(scene.products)
    scores = np.zeros(len(rows.truths))
    for fold in range(_FOLDS):
        unseen = rows.folds == fold
        screen, scorer = _fit_screen_and_scorer(rows, ~unseen if (~unseen).any() else unseen, seed)
        inputs = rows.inputs[unseen]
        context = inputs[:, : -len(MEASURES)]
        scores[unseen] = pair_scores(scorer, inputs) * may_match(screen.probabilities(context), context)
        report(Progress("scorer", fold + 1, _FOLDS))
    curves = {
        kind: curve(scores[rows.kinds == kind], rows.truths[rows.kinds == kind], n)
        for kind, n in true_pairs.items()
        if n
    }
    threshold = common_threshold(list(curves.values()))
    figures = {
        kind: {"f1": round(each.at(threshold).f1, 3), "ap": round(each.average_precision, 3)}
        for kind, each in curves.items()
    }
    return Calibration(gate, *_fit_screen_and_scorer(rows, rows.folds >= 0, seed), threshold, figures)


def _fit_screen_and_scorer(rows: Rows, chosen: NDArray[np.bool_], seed: int) -> tuple[Scorer, Scorer]:
    inputs, truths, weights = rows.inputs[chosen], rows.truths[chosen], rows.weights[chosen]
    return fit_scorer(inputs[:, : -len(MEASURES)], truths, seed, weights=weights), fit_scorer(
        inputs, truths, seed, weights=weights
    )


def common_threshold(curves: Sequence[Curve]) -> float:
    """The middle of the range in which the mean F1 is at its best, give or take noise."""
    mean_f1 = np.array([np.mean([each.at(threshold).f1 for each in curves]) for threshold in _THRESHOLDS])
    return round(float(np.median(_THRESHOLDS[mean_f1 >= mean_f1.max() - 0.002])), 2)


def measure_scenes(model: Model, scenes: Sequence[Scene], seed: int, report: Report) -> tuple[Scorer, Rows]:
    """Fits the gate, then inspects the pairs that it lets through."""
    searched, inputs, truths = [], [], []
    for scene in scenes:
        features = model.embed([listing.pixels for listing in scene.listings])
        near = neighbours_of(scene.gallery(features).search, range(len(features)), features.vectors)
        searched.append((features, near))
        inputs.append(gate_inputs(near)[near.ids != -1])
        truths.append((scene.products[:, None] == scene.products[near.ids])[near.ids != -1])
        report(Progress("scenes", len(searched), 2 * len(scenes)))
    gate = fit_scorer(np.concatenate(inputs), np.concatenate(truths), seed, hidden=16, decay=2e-5)
    parts = []
    for done, (scene, (features, near)) in enumerate(zip(scenes, searched, strict=True)):
        photos, ranks = np.nonzero((gate_scores(gate, near) >= SCREEN_FROM) & (near.ids != -1))
        chosen = [(a, b) for a, b in np.unique(np.sort([photos, near.ids[photos, ranks]], axis=0), axis=1).T.tolist()]
        measured = Inspector(model, scene.gallery(features)).scorer_inputs(chosen) if chosen else np.empty(0)
        copies = Counter(listing.product for listing in scene.listings)
        # A small catalogue has few pairs, but its owner minds each one.
        importance = _SMALL_WEIGHT if len(scene.listings) < _SMALL_SCENE else 1
        for (a, b), row in zip(chosen, measured, strict=True):
            first, second = scene.listings[a], scene.listings[b]
            fold = zlib.crc32(min(first.style, second.style).encode()) % _FOLDS
            # A big group's pairs count as few, or a handful of products would decide what a duplicate looks like.
            weight = importance * min(1, 3 / max(copies[first.product], copies[second.product])) ** 0.5
            parts.append((row, first.product == second.product, scene.kind, fold, weight))
        report(Progress("scenes", len(scenes) + done + 1, 2 * len(scenes)))
    return gate, Rows(*map(np.array, zip(*parts, strict=True)))


def fit_scorer(
    inputs: Floats,
    truths: NDArray[np.bool_],
    seed: int,
    hidden: int = _HIDDEN,
    weights: ArrayLike = 1,
    decay: float = 7e-4,
) -> Scorer:
    """Cross-entropy with the classes as they come, so that the output is a probability."""
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + 1e-3
    standard, labels = (inputs - mean) / spread, truths.astype(np.float32)
    chances = np.cumsum(np.broadcast_to(weights, labels.shape))
    random, size = np.random.default_rng(seed), inputs.shape[1]
    starts = [
        random.normal(0, size**-0.5, (size, hidden)),
        np.zeros(hidden),
        random.normal(0, 0.1, hidden),
        np.zeros(size),
        0,
    ]
    variables = [keras.Variable(np.asarray(start, np.float32)) for start in starts]
    matrix, hidden_bias, output, direct, bias = variables

    def make_batch(random: np.random.Generator) -> tuple[Floats, Floats]:
        rows = np.searchsorted(chances, random.random(_BATCH) * chances[-1])
        return standard[rows], labels[rows]

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        rows, wanted = batch
        bends = ops.relu(ops.matmul(rows, matrix) + hidden_bias)
        logits = ops.sum(bends * output, axis=1) + ops.sum(rows * direct, axis=1) + bias
        size = sum(ops.sum(ops.square(weight)) for weight in (matrix, output, direct))
        return ops.mean(ops.binary_crossentropy(wanted, logits, from_logits=True)) + decay * size

    Loop("scorer", _STEPS, seed, make_batch, loss, [(1e-2, variables)]).run(silent)
    return Scorer(mean, spread, *(variable.numpy() for variable in variables))
