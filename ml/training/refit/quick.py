"""Refits the head and every later stage to a site's verdicts. The tower stays, so stored features stay valid."""

from collections.abc import Sequence

import numpy as np

from ml.evaluation.judged import JudgedPair
from ml.evaluation.metrics import curve
from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector
from ml.matching.matcher import Matcher
from ml.matching.neighbours import gate_inputs, neighbours_of
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats, Head
from ml.model.questions import Thresholds
from ml.model.scorer import Table, joined, rows_of
from ml.model.stages import Stages
from ml.training.data.dataset import UnusableData
from ml.training.refit.adjusting import adjust_head, adjust_scorer
from ml.training.refit.examples import Examples, Numbers, ReadFeatures, ReadPixels, gather
from ml.training.settings import Progress, Report, silent
from ml.wording import stored

_FOLDS = 2
_COPIES_LISTED = 0.3  # With all of them, every photo would have a crowd of copies, as in no real catalogue.
_MOST_UNJUDGED_PAIRS = 6000
_PAIRS_AT_ONCE = 512
_THRESHOLDS = np.arange(0.1, 0.91, 0.01)
_F1_NOISE = 0.005
_FEWEST_DUPLICATES = 20  # Of a kind, to move its threshold.


def refit(
    model: Model,
    read_pixels: ReadPixels,
    judged: Sequence[JudgedPair],
    others: Sequence[int],
    report: Report = silent,
    read_features: ReadFeatures | None = None,
) -> Model:
    """`judged` and `others` name photos by the ids that the readers take. Nobody has judged `others`."""
    judged = [pair for pair in judged if pair.a != pair.b]
    if not judged:
        raise UnusableData(stored("Every verdict is about one file against itself, which teaches a model nothing."))
    examples = gather(model, read_pixels, read_features, judged, others, report)
    catalogue = _MockCatalogue(model, examples)
    pairs = catalogue.pairs()
    inputs = catalogue.inspect(pairs, report)
    old_scores, rows = model.stages.scores(inputs), catalogue.rows[pairs]
    # Two of the site's photos that look like duplicates and were never judged must not be taught as rivals.
    is_own = (rows < examples.own).all(axis=1)
    looks_alike = is_own & (old_scores > min(model.thresholds) / 2)
    doubtful = rows[np.isnan(examples.truths(rows)) & looks_alike]
    truths = examples.with_rivals(rows, doubtful)

    # The scorer would trust the new head too much if it saw only pairs that the head has learned by heart.
    folds = examples.families % _FOLDS
    for fold in range(_FOLDS):
        batches = examples.head_batches(folds != fold, doubtful)
        unseen = folds[catalogue.rows[pairs[:, 0]]] == fold
        if batches and unseen.any():
            trial = adjust_head(model.head, batches, stored("trial head {number:d}", number=fold + 1), report)
            for name, column in catalogue.context(trial, pairs[unseen]).items():
                inputs[name][unseen] = column
    batches = examples.head_batches(folds >= 0, doubtful)
    head = adjust_head(model.head, batches, stored("head"), report) if batches else model.head
    # A made copy that fails to align would teach that plain look-alikes are second photos. Only real ones may do that.
    kinds, old = (inputs["aligned"] > 0, (inputs["aligned"] == 0) & is_own), model.stages
    neighbours, around = catalogue.neighbours(head)
    lessons = {
        "gate": (around, examples.with_rivals(catalogue.rows[neighbours], doubtful)),
        "screen": (inputs, truths),
        "same_photo": (rows_of(inputs, kinds[0]), truths[kinds[0]]),
        "same_product": (rows_of(inputs, kinds[1]), truths[kinds[1]]),
    }
    adjusted = {
        name: adjust_scorer(getattr(old, name), *lesson, name.replace("_", " "), report)
        for name, lesson in lessons.items()
    }
    stages = Stages(**adjusted, charts=old.charts)

    # Few low-scoring pairs have a verdict, so without guesses at the rest a low threshold would seem to cost nothing.
    guesses = np.random.default_rng(0).random(len(truths)) < old_scores
    scores, labels = stages.scores(inputs), np.where(np.isnan(truths), guesses, truths)
    thresholds = Thresholds(
        *(_recalibrated(old, scores[rows], labels[rows]) for old, rows in zip(model.thresholds, kinds, strict=True))
    )
    record = {**model.manifest.training, "refit": {"verdicts": len(judged), "photos": examples.own}}
    return model.changed(head=head, stages=stages, thresholds=thresholds, training=record)


class _MockCatalogue:
    """The site's photos and some of the copies, searched as the site would. Its ids index `rows`."""

    def __init__(self, model: Model, examples: Examples) -> None:
        self._model, self._examples = model, examples
        chances = np.random.default_rng(0).random(len(examples.sources))
        self.rows = np.flatnonzero((np.arange(len(chances)) < examples.own) | (chances < _COPIES_LISTED))
        self._gallery, self._features = self._seen_by(model.head)

    def pairs(self) -> Numbers:
        """The judged pairs, and those past the gate that the screen finds likeliest."""
        matcher, judged = Matcher(self._model, self._gallery), [pair[:2] for pair in self._examples.judged]
        if found := matcher.candidates(range(len(self.rows)), self._features):
            chances = matcher.chances(Inspector(self._model, self._gallery).context(found))[0]
            judged += [found[at] for at in np.argsort(-chances)[:_MOST_UNJUDGED_PAIRS]]
        return np.unique(np.sort(judged), axis=0)

    def neighbours(self, head: Head) -> tuple[Numbers, Table]:
        """Each photo with each of its neighbours, and what the gate reads."""
        gallery, features = self._seen_by(head)
        near = neighbours_of(gallery.search, range(len(features)), features.vectors)
        places = np.nonzero(near.ids != -1)
        return np.column_stack([places[0], near.ids[places]]), rows_of(gate_inputs(near), places)

    def inspect(self, pairs: Numbers, report: Report) -> Table:
        inputs, inspector = [], Inspector(self._model, self._gallery)
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            report(Progress(stored("comparing pairs"), start, len(pairs)))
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


def _recalibrated(old: float, scores: Floats, labels: Floats) -> float:
    """Of the thresholds with the best F1, give or take noise, the nearest to the old one."""
    if labels.sum() < _FEWEST_DUPLICATES:
        return old
    ranking = curve(scores, labels)
    f1 = np.array([ranking.at(threshold).f1 for threshold in _THRESHOLDS])
    good = _THRESHOLDS[f1 >= f1.max() - _F1_NOISE]
    return round(float(good[np.abs(good - old).argmin()]), 2)
