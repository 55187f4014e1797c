"""Compares two models on copies made by program, which shows whether the newer one has forgotten anything."""

from collections.abc import Sequence

import numpy as np

from ml.edits.canvas import Canvas
from ml.edits.colourways import choose_dye
from ml.edits.editor import Editor
from ml.evaluation.comparison import Contest
from ml.evaluation.listings import Scores, scores_among
from ml.model.folder import Model
from ml.model.questions import Thresholds
from ml.photos.decoding import Pixels

_DYED_SHARE = 0.3
_OTHER_VIEW_SHARE = 0.2


def contest_on_copies(
    photos: Sequence[Pixels], before: Model, after: Model, thresholds_before: Thresholds, thresholds_after: Thresholds
) -> Contest:
    """Each photo gets a copy, which is a duplicate, and some a dyed one, which is not.

    Nobody has said which of `photos` are duplicates of each other, so of two that either model flags, one is left out.
    """
    repeats = {
        later
        for model, thresholds in ((before, thresholds_before), (after, thresholds_after))
        for (_, later), score in _scores(model, thresholds, photos).items()
        if score >= thresholds.same_photo
    }
    canvases = [Canvas.of(photo) for place, photo in enumerate(photos) if place not in repeats]
    editor, random = Editor(canvases), np.random.default_rng(0)
    listed: list[Pixels] = []
    sources, true_pairs = [], set()
    for source, canvas in enumerate(canvases):
        edit = editor.other_view if random.random() < _OTHER_VIEW_SHARE else editor.copy
        made = [canvas, edit(canvas, random)]
        if random.random() < _DYED_SHARE and (dye := choose_dye(canvas, random)):
            made.append(dye.apply(canvas))
        true_pairs.add((len(listed), len(listed) + 1))
        listed += [each.pixels for each in made]
        sources += [source] * len(made)
    scores_before, scores_after = _scores(before, thresholds_before, listed), _scores(after, thresholds_after, listed)
    pairs = sorted({*true_pairs, *scores_before, *scores_after})
    return Contest(
        [pair in true_pairs for pair in pairs],
        [sources[a] for a, _ in pairs],
        [scores_before.get(pair, 0) for pair in pairs],
        [scores_after.get(pair, 0) for pair in pairs],
        thresholds_before.same_photo,
        thresholds_after.same_photo,
    )


def _scores(model: Model, thresholds: Thresholds, photos: Sequence[Pixels]) -> Scores:
    return scores_among(model, thresholds, model.embed(photos), photos.__getitem__)
