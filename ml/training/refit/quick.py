"""Refits the head and the pair scorers to a site's verdicts. The tower stays, so stored features stay valid."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ml.evaluation.judged import JudgedPair
from ml.evaluation.metrics import Curve, curve
from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector
from ml.matching.matcher import Matcher
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Head
from ml.model.questions import Thresholds
from ml.model.scorer import Table, joined, rows_of
from ml.training.data.dataset import UnusableData
from ml.training.refit.examples import Examples, Numbers, ReadFeatures, ReadPixels, gather
from ml.training.refit.last_layers import nudge_head, nudge_scorer
from ml.training.settings import Progress, Report, silent

_FOLDS = 2
_COPIES_LISTED = 0.3  # With all of them, every photo would have a crowd of copies, as in no real catalogue.
_MOST_UNJUDGED_PAIRS = 6000
_PAIRS_AT_ONCE = 512
_THRESHOLDS = np.arange(0.1, 0.91, 0.01)
_F1_NOISE = 0.005


def refit(
    model: Model,
    read_pixels: ReadPixels,
    judged: Sequence[JudgedPair],
    others: Sequence[int],
    out: Path,
    report: Report = silent,
    read_features: ReadFeatures | None = None,
) -> Model:
    """`judged` and `others` name photos by the ids that the readers take. Nobody has judged `others`."""
    judged = [pair for pair in judged if pair.a != pair.b]
    if not judged:
        raise UnusableData("Every verdict is about one file against itself, which teaches a model nothing.")
    examples = gather(model, read_pixels, read_features, judged, others, report)
    catalogue = _MockCatalogue(model, examples)
    pairs = catalogue.pairs()
    inputs = catalogue.inspect(pairs, report)
    truths, old_scores = examples.truths(catalogue.rows[pairs]), model.stages.scores(inputs)
    # A pair that looks like a duplicate and was never judged must not be taught as a rival.
    doubtful = catalogue.rows[pairs[np.isnan(truths) & (old_scores > min(model.thresholds) / 2)]]

    # The scorer would trust the new head too much if it saw only pairs that the head has learned by heart.
    folds = examples.families % _FOLDS
    for fold in range(_FOLDS):
        batches = examples.head_batches(folds != fold, doubtful)
        unseen = folds[catalogue.rows[pairs[:, 0]]] == fold
        if batches and unseen.any():
            trial = nudge_head(model.head, batches, f"trial head {fold + 1}", report)
            for name, column in catalogue.context(trial, pairs[unseen]).items():
                inputs[name][unseen] = column
    batches = examples.head_batches(folds >= 0, doubtful)
    head = nudge_head(model.head, batches, "head", report) if batches else model.head
    kinds = inputs["aligned"] > 0, inputs["aligned"] == 0
    same_photo, same_product = (
        nudge_scorer(scorer, rows_of(inputs, rows), truths[rows], report)
        for scorer, rows in zip((model.stages.same_photo, model.stages.same_product), kinds, strict=True)
    )
    stages = replace(model.stages, same_photo=same_photo, same_product=same_product)

    # Few low-scoring pairs have a verdict, so without guesses at the rest a low threshold would seem to cost nothing.
    guesses = np.random.default_rng(0).random(len(truths)) < old_scores
    scores, labels = stages.scores(inputs), np.where(np.isnan(truths), guesses, truths)
    thresholds = Thresholds(
        *map(_recalibrated, model.thresholds, (curve(scores[rows], labels[rows]) for rows in kinds), strict=True)
    )
    record = {**model.manifest.training, "refit": {"verdicts": len(judged), "photos": examples.own}}
    return model.changed(head=head, stages=stages, thresholds=thresholds, training=record).save(out)


class _MockCatalogue:
    """The site's photos and some of the copies, searched as the site would. Its ids index `rows`."""

    def __init__(self, model: Model, examples: Examples) -> None:
        self._model, self._examples = model, examples
        chances = np.random.default_rng(0).random(len(examples.sources))
        self.rows = np.flatnonzero((np.arange(len(chances)) < examples.own) | (chances < _COPIES_LISTED))
        self._gallery, self._features = self._seen_by(model.head)

    def pairs(self) -> Numbers:
        """The judged pairs, and a sample of those that the matcher would look at closely."""
        found = Matcher(self._model, self._gallery).candidates(range(len(self.rows)), self._features)
        sample = np.random.default_rng(0).permutation(np.array(found, np.int64).reshape(-1, 2))[:_MOST_UNJUDGED_PAIRS]
        return np.unique(np.concatenate([np.sort([pair[:2] for pair in self._examples.judged]), sample]), axis=0)

    def inspect(self, pairs: Numbers, report: Report) -> Table:
        inputs, inspector = [], Inspector(self._model, self._gallery)
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            report(Progress("comparing pairs", start, len(pairs)))
            chunk = [(a, b) for a, b in pairs[start : start + _PAIRS_AT_ONCE].tolist()]
            inputs.append(inspector.inputs(chunk))
        return joined(inputs)

    def context(self, head: Head, pairs: Numbers) -> Table:
        """The inputs that depend on the head."""
        return Inspector(self._model, self._seen_by(head)[0]).context(pairs.tolist())

    def _seen_by(self, head: Head) -> tuple[MemoryGallery, Features]:
        records = self._examples.features.records[self.rows]
        features = Features(head.project(records["pooled"]), records)
        gallery = MemoryGallery(features, lambda photo: self._examples.pixels(self.rows[photo]))
        return gallery, features


def _recalibrated(old: float, ranking: Curve) -> float:
    """Of the thresholds with the best F1, give or take noise, the nearest to the old one."""
    f1 = np.array([ranking.at(threshold).f1 for threshold in _THRESHOLDS])
    good = _THRESHOLDS[f1 >= f1.max() - _F1_NOISE]
    return round(float(good[np.abs(good - old).argmin()]), 2)
