"""Refits the head and the pair scorer to a site's verdicts. The tower stays, so stored features stay valid."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ml.evaluation.judged import JudgedPair
from ml.evaluation.metrics import Curve, curve
from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector
from ml.matching.matcher import SCREEN_FROM, gate_scores
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats, Head
from ml.training.data.dataset import UnusableData
from ml.training.refit.examples import Numbers, Practice, ReadFeatures, ReadPixels, gather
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
    practice = gather(model, read_pixels, read_features, judged, others, report)
    catalogue = _MockCatalogue(model, practice)
    pairs = catalogue.pairs()
    inputs = catalogue.inspect(pairs, report)
    truths, old_scores = practice.truths(catalogue.rows[pairs]), model.scorer.probabilities(inputs)
    # A pair that looks like a duplicate and was never judged must not be taught as a rival.
    doubtful = catalogue.rows[pairs[np.isnan(truths) & (old_scores > model.threshold / 2)]]

    # The scorer would trust the new head too much if it saw only pairs that the head has learned by heart.
    folds = practice.families % _FOLDS
    for fold in range(_FOLDS):
        batches = practice.head_batches(folds != fold, doubtful)
        unseen = folds[catalogue.rows[pairs[:, 0]]] == fold
        if batches and unseen.any():
            trial = nudge_head(model.head, batches, f"trial head {fold + 1}", report)
            context = catalogue.context(trial, pairs[unseen])
            inputs[unseen, : context.shape[1]] = context
    batches = practice.head_batches(folds >= 0, doubtful)
    head = nudge_head(model.head, batches, "head", report) if batches else model.head
    scorer = nudge_scorer(model.scorer, inputs, truths, report)

    # Few low-scoring pairs have a verdict, so without guesses at the rest a low threshold would seem to cost nothing.
    guesses = np.random.default_rng(0).random(len(truths)) < old_scores
    ranking = curve(scorer.probabilities(inputs), np.where(np.isnan(truths), guesses, truths))
    threshold = _recalibrated(model.threshold, ranking)
    record = {**model.manifest.training, "refit": {"verdicts": len(judged), "photos": practice.own}}
    return model.save_copy(out, head=head, scorer=scorer, threshold=threshold, training=record)


class _MockCatalogue:
    """The site's photos and some of the copies, searched as the site would. Its ids index `rows`."""

    def __init__(self, model: Model, practice: Practice) -> None:
        self._model, self._practice = model, practice
        chances = np.random.default_rng(0).random(len(practice.sources))
        self.rows = np.flatnonzero((np.arange(len(chances)) < practice.own) | (chances < _COPIES_LISTED))
        self._inspector, vectors = self._seen_by(model.head)
        self._near = self._inspector.neighbours(range(len(vectors)), vectors)

    def pairs(self) -> Numbers:
        """The judged pairs, and a sample of those that the matcher would look at closely."""
        promising = gate_scores(self._model.gate, self._near) >= SCREEN_FROM
        photos, ranks = np.nonzero(promising & (self._near.ids != -1))
        found = np.unique(np.sort(np.column_stack([photos, self._near.ids[photos, ranks]])), axis=0)
        sample = np.random.default_rng(0).permutation(found)[:_MOST_UNJUDGED_PAIRS]
        return np.unique(np.concatenate([np.sort([pair[:2] for pair in self._practice.judged]), sample]), axis=0)

    def inspect(self, pairs: Numbers, report: Report) -> Floats:
        inputs = []
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            report(Progress("comparing pairs", start, len(pairs)))
            chunk = [(a, b) for a, b in pairs[start : start + _PAIRS_AT_ONCE].tolist()]
            inputs.append(self._inspector.scorer_inputs(chunk))
        return np.concatenate(inputs)

    def context(self, head: Head, pairs: Numbers) -> Floats:
        """The scorer's first inputs, which are the only ones that depend on the head."""
        return self._seen_by(head)[0].context(pairs.tolist())

    def _seen_by(self, head: Head) -> tuple[Inspector, Floats]:
        records = self._practice.features.records[self.rows]
        features = Features(head.project(records["pooled"]), records)
        gallery = MemoryGallery(features, lambda photo: self._practice.pixels(self.rows[photo]))
        return Inspector(self._model, gallery), features.vectors


def _recalibrated(old: float, ranking: Curve) -> float:
    """Of the thresholds with the best F1, give or take noise, the nearest to the old one."""
    f1 = np.array([ranking.at(threshold).f1 for threshold in _THRESHOLDS])
    good = _THRESHOLDS[f1 >= f1.max() - _F1_NOISE]
    return round(float(good[np.abs(good - old).argmin()]), 2)
