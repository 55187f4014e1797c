"""Refits how titles and further photos are weighed, from verdicts."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ml.model.folder import Model
from ml.model.listing_weights import WEIGHED, Inputs, ListingWeights, starting_logits

_SPREAD = 0.25  # How far a weight is expected to lie from the old one, in log odds. About 100 verdicts outweigh that.
_SLIPS = 0.02  # The share of verdicts that are a slip of the finger.


def refit_listing_weights(
    model: Model, inputs: Sequence[Inputs], are_duplicates: Sequence[bool], counts: Sequence[float] | None = None
) -> ListingWeights:
    """`inputs` are those in each verdict's evidence, and `counts` how much each verdict weighs.

    A weight that no verdict bears on stays as it is, and none changes its sign. The best photos' score is taken as it
    stands, since their own scorers are fitted to it.
    """
    old = np.array(astuple(model.listing_weights))
    table = np.array([[each.get(name, 0) for name in WEIGHED] for each in inputs]).reshape(-1, len(WEIGHED))
    if not table.any():
        return model.listing_weights
    starts = starting_logits(inputs, model.thresholds.same_product)
    signs, weighs = np.where(are_duplicates, 1, -1), np.ones(len(inputs)) if counts is None else np.array(counts)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances = expit(signs * (starts + table @ weights))
        seen, moved = _SLIPS + (1 - 2 * _SLIPS) * chances, (weights - old) / _SPREAD
        slopes = (1 - 2 * _SLIPS) * chances * (1 - chances) * signs / seen
        return moved @ moved / 2 - weighs @ np.log(seen), moved / _SPREAD - (weighs * slopes) @ table

    bounds = [(0, None) if weight > 0 else (None, 0) for weight in astuple(ListingWeights())]
    return ListingWeights(*minimize(loss, old, jac=True, bounds=bounds).x.round(4).tolist())
