"""Fits the stages that follow the networks, and the thresholds, on products that the networks have not seen."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ml.evaluation.metrics import count_true_pairs, curve
from ml.matching.inspection import Pair
from ml.matching.matcher import may_pair, second_photo_chances
from ml.matching.neighbours import gate_inputs, neighbours_of
from ml.model.folder import Model
from ml.model.questions import MatchKind, Thresholds
from ml.model.scorer import Scorer, rows_of
from ml.model.stages import ChartProbe, Cutoffs, Stages
from ml.training.data.measured_scenes import MeasuredScene, Rows
from ml.training.data.scenes import CHARTS, Scene
from ml.training.fit.scorers import averaged, fit_scorer
from ml.training.settings import Progress, Report
from ml.wording import stored

FOLDS = 3

_THRESHOLDS = np.arange(0.25, 0.81, 0.01).round(2)
_F1_NOISE = 0.001
_OF_THE_NEAREST = ("rank", "crowd_0", "crowd_1", "crowd_3")
_MOST_GOODS_BESIDE_CHARTS = 12_000
_NEARLY_INSPECTED, _UNLIKELY_SHARE = 0.3, 0.02  # The scorers also meet some pairs that the screen would stop.

Findings = dict[str, list[tuple[float, bool, bool]]]  # By kind of scene: the score, whether one photo, and the truth.


def calibrate(model: Model, scenes: Sequence[Scene], seed: int, report: Report) -> Model:
    """Its manifest records the figures of stages that were fitted without the source that they are measured on."""
    measured = []
    for scene, folds in zip(scenes, folds_of(scenes), strict=True):
        measured.append(MeasuredScene(scene, model, folds))
        report(Progress(stored("scenes"), len(measured), len(scenes)))
    model, screened, inspected = fit_stages(model, measured, seed, report)
    model = with_usual_share(model, [_second_photo_chances(model, scene) for scene in measured])
    findings: Findings = defaultdict(list)
    for fold in range(FOLDS):
        trial = with_last_stages(model, _without(screened, fold), _without(inspected, fold), seed)
        for scene, own in zip(scenes, measured, strict=True):
            findings[scene.kind] += _found(trial, own, fold)
        report(Progress(stored("left-out sources"), fold + 1, FOLDS))
    true_pairs: Counter[str] = Counter()
    for each in scenes:
        true_pairs[each.kind] += count_true_pairs(each.products)
    thresholds, figures = _thresholds_and_figures(findings, true_pairs)
    return model.changed(thresholds=thresholds, training={"held_out": figures})


def folds_of(scenes: Sequence[Scene]) -> list[np.ndarray]:
    """Whole sources are left out together, the largest in different folds. Only a lone source is split by style."""
    sizes = Counter(exhibit.source for scene in scenes for exhibit in scene.exhibits)
    with_views = {exhibit.source for scene in scenes if scene.kind == "views" for exhibit in scene.exhibits}
    fold_of = {source: place % FOLDS for place, (source, _) in enumerate(sizes.most_common())}
    split = with_views if len(with_views) < 2 else set()
    return [
        np.array(
            [
                zlib.crc32(each.style.encode()) % FOLDS if each.source in split else fold_of[each.source]
                for each in scene.exhibits
            ]
        )
        for scene in scenes
    ]


def fit_stages(model: Model, scenes: Sequence[MeasuredScene], seed: int, report: Report) -> tuple[Model, Rows, Rows]:
    """Each stage is fitted to the pairs that the one before it lets through. Also returns those of the last two."""
    gate = _fit(Rows.join([_neighbour_rows(scene) for scene in scenes]), seed, hidden=16, decay=2e-5)
    model = model.changed(stages=Stages(gate, gate, gate, gate, _fit_charts(scenes, seed)), cutoffs=Cutoffs())
    gated: list[tuple[MeasuredScene, list[Pair], Rows]] = []
    for done, scene in enumerate(scenes, 1):
        if pairs := scene.matcher(model).candidates(range(len(scene.features)), scene.features):
            gated.append((scene, pairs, scene.labelled(pairs, scene.inspector(model).context(pairs))))
        report(Progress(stored("screening"), done, len(scenes)))
    screened = Rows.join([rows for *_, rows in gated])
    model = model.changed(stages=replace(model.stages, screen=_fit_screen(screened, seed)))

    parts, random = [], np.random.default_rng(seed)
    for done, (scene, pairs, rows) in enumerate(gated, 1):
        chances, is_worth_it = scene.matcher(model).chances(rows.inputs)
        is_worth_it |= chances > _NEARLY_INSPECTED * model.manifest.cutoffs.inspect_from
        if chosen := [pairs[at] for at in np.flatnonzero(is_worth_it | (random.random(len(pairs)) < _UNLIKELY_SHARE))]:
            parts.append(scene.labelled(chosen, scene.inspector(model).inputs(chosen)))
        report(Progress(stored("comparing"), done, len(gated)))
    inspected = Rows.join(parts)
    return with_last_stages(model, screened, inspected, seed), screened, inspected


def with_last_stages(model: Model, screened: Rows, inspected: Rows, seed: int) -> Model:
    aligned = inspected.inputs["aligned"] > 0
    # A tiny training set may have no pair of one kind.
    photo, product = (inspected.take(rows) if rows.any() else inspected for rows in (aligned, ~aligned))
    # A photo's nearest neighbours may be look-alikes, or its own copies. So half of the answer ignores them.
    from_afar = {name: column for name, column in photo.inputs.items() if not name.endswith(_OF_THE_NEAREST)}
    stages = replace(
        model.stages,
        screen=_fit_screen(screened, seed),
        same_photo=averaged(_fit(photo, seed, 64, 4e-4), _fit(photo._replace(inputs=from_afar), seed, 64, 4e-4)),
        same_product=_fit(product, seed, hidden=64, decay=1.5e-3),
    )
    return model.changed(stages=stages)


def with_usual_share(model: Model, chances: Sequence[np.ndarray]) -> Model:
    share = round(float(np.concatenate(chances).mean()), 4)
    return model.changed(cutoffs=replace(model.manifest.cutoffs, usual_share=share))


def _second_photo_chances(model: Model, scene: MeasuredScene) -> np.ndarray:
    ids = range(len(scene.features))
    floor = model.manifest.cutoffs.screen_from
    return second_photo_chances(ids, scene.matcher(model).find(ids, scene.features, min_score=floor))


def _fit_screen(rows: Rows, seed: int) -> Scorer:
    return _fit(rows, seed, hidden=64, decay=1e-4)


def _fit(rows: Rows, seed: int, hidden: int, decay: float) -> Scorer:
    return fit_scorer(rows.inputs, rows.inputs, rows.truths, rows.weights, seed, hidden, decay)


def _without(rows: Rows, fold: int) -> Rows:
    return rows.take(rows.folds != fold) if (rows.folds != fold).any() else rows


def _neighbour_rows(scene: MeasuredScene) -> Rows:
    ids, vectors = scene.features.indexed(range(len(scene.features)))
    near = neighbours_of(scene.gallery.search, ids, vectors)
    places = np.nonzero(may_pair(ids, near))
    return scene.labelled(np.column_stack([ids[places[0]], near.ids[places]]), rows_of(gate_inputs(near), places))


def _fit_charts(scenes: Sequence[MeasuredScene], seed: int) -> ChartProbe:
    is_chart = np.array([exhibit.source == CHARTS for scene in scenes for exhibit in scene.scene.exhibits])
    chosen = is_chart | (np.random.default_rng(seed).random(len(is_chart)) < _MOST_GOODS_BESIDE_CHARTS / len(is_chart))
    pooled = np.concatenate([scene.features.pooled for scene in scenes])[chosen]
    table = {str(place): column for place, column in enumerate(pooled.T)}
    line = fit_scorer(table, table, is_chart[chosen], np.ones(len(pooled)), seed, hidden=0, decay=3e-3)
    weights = line.direct / line.spread
    return ChartProbe(weights, line.bias - line.mean @ weights)


def _found(model: Model, scene: MeasuredScene, fold: int) -> list[tuple[float, bool, bool]]:
    rows = np.flatnonzero(scene.folds == fold).tolist()
    return [
        (match.score, match.kind == MatchKind.SAME_PHOTO, scene.products[match.a] == scene.products[match.b])
        for match in scene.matcher(model).find(
            rows, scene.features.take(rows), min_score=model.manifest.cutoffs.screen_from
        )
        if scene.folds[min(match.a, match.b)] == fold
    ]


def _thresholds_and_figures(
    findings: Findings, true_pairs: Counter[str]
) -> tuple[Thresholds, dict[str, dict[str, float]]]:
    """Each threshold is the middle of the range in which the kinds' mean F1 is at its best, give or take noise."""
    f1s, precisions = {}, {}
    for kind in +true_pairs:
        scores, is_one_photo, truths = np.array(findings[kind], float).reshape(-1, 3).T
        flagged = scores >= _THRESHOLDS[:, None]

        def count(weights: np.ndarray) -> np.ndarray:
            return (flagged @ (weights * is_one_photo))[:, None] + flagged @ (weights * (1 - is_one_photo))  # noqa: B023

        f1s[kind] = 2 * count(truths) / (count(np.ones_like(truths)) + true_pairs[kind])
        precisions[kind] = curve(scores, truths, true_pairs[kind]).average_precision
    mean = np.mean(list(f1s.values()), axis=0)
    best = tuple(int(np.median(np.flatnonzero(mean.max(axis=axis) >= mean.max() - _F1_NOISE))) for axis in (1, 0))
    figures = {kind: {"f1": round(float(f1s[kind][best]), 3), "ap": round(precisions[kind], 3)} for kind in f1s}
    return Thresholds(*_THRESHOLDS[list(best)].tolist()), figures
