"""Compares two models, through the whole matcher, on finding each listing's photos by one another."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from ml.evaluation.comparison import Contest
from ml.evaluation.ranking import Pair, ordered
from ml.matching.in_memory import matcher_over
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.questions import Thresholds
from ml.model.siglip import Meanings
from ml.photos.decoding import Pixels

type Scores = dict[Pair, float]


def scores_among(
    model: Model,
    thresholds: Thresholds,
    features: Features,
    read: Callable[[int], Pixels],
    meanings: Meanings | None = None,
) -> Scores:
    """Of the pairs that come near being flagged, on the scale of the `same-photo` threshold."""
    if len(features) < 2:
        return {}
    matcher = matcher_over(model, features, read, meanings=meanings)
    matches = matcher.find(range(len(features)), features, min_score=model.manifest.cutoffs.inspect_from)
    return {ordered(match.a, match.b): thresholds.on_one_scale(match.score, match.kind) for match in matches}


def contest_on_listings(
    products: np.ndarray, before: Scores, after: Scores, threshold_before: float, threshold_after: float
) -> Contest:
    """`products` has one for each photo. A pair of two listings that both models flag may well be a duplicate."""
    members = (np.flatnonzero(products == product).tolist() for product in np.unique(products))
    true_pairs = {pair for own in members for pair in combinations(own, 2)}
    agreed = {
        pair for pair, score in before.items() if score >= threshold_before and after.get(pair, 0) >= threshold_after
    }
    pairs = sorted(true_pairs | ({*before, *after} - agreed))
    return Contest(
        [pair in true_pairs for pair in pairs],
        [int(products[a]) for a, _ in pairs],
        [before.get(pair, 0) for pair in pairs],
        [after.get(pair, 0) for pair in pairs],
        threshold_before,
        threshold_after,
    )
