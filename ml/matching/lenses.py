"""Finds and scores different shots of one product through a model's lenses. It reads no pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ml.index import build_index
from ml.matching.inspection import Inspector, Pair, Skip
from ml.matching.neighbours import KnownNeighbours, Neighbours, Search, circle_overlap, crowd_inputs, gate_inputs
from ml.matching.odds import estimate_odds, with_odds
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats
from ml.model.lens import Lens
from ml.model.scorer import Table, joined

UNKNOWN_ODDS = 0.2  # For a catalogue that is too small to tell.

_LIKELY_COPY = 0.5  # By the screen. Copies say nothing of how common second photos are.
_BELIEVED, _SUREST = 0.75, 0.85  # Or a few pairs of goods that it has never met would be flagged at any odds.
_LEAST_WEIGHT = 6  # What its surest pair must still do to the usual odds, or no gallery could show that it has any.
_ODDS_RANGE = (0.01, 1.0)  # A lens is fitted where second photos are as common as in any shop.


@dataclass(frozen=True)
class LensView:
    """A gallery through one lens."""

    lens: Lens
    search: Search
    vectors: Callable[[Sequence[int], Features], Floats]  # Zeros for a photo that the lens has not seen yet.
    odds: float = 1.0  # How much more common second photos are in this gallery than where the lens was fitted.

    @classmethod
    def in_memory(cls, lens: Lens, vectors: Floats) -> LensView:
        """Ids are row numbers."""
        return cls(lens, build_index(np.arange(len(vectors)), vectors).search, lambda ids, _: vectors[list(ids)])


class LensLook:
    """Remembers each photo's neighbours, as its inspector does."""

    def __init__(self, model: Model, view: LensView, inspector: Inspector) -> None:
        self._model, self._view, self._inspector = model, view, inspector
        self._known = KnownNeighbours(view.search)

    def neighbours(self, ids: Sequence[int], features: Features) -> tuple[np.ndarray, Neighbours]:
        """The photos that the lens has seen, and their neighbours."""
        vectors = self._view.vectors(ids, features)
        seen = vectors.any(axis=1)
        return np.asarray(ids)[seen], self._known.of(np.asarray(ids)[seen], vectors[seen])

    def proposed(self, ids: Sequence[int], features: Features, skip: Skip | None = None) -> list[Pair]:
        own, near = self.neighbours(ids, features)
        chances = with_odds(self._view.lens.gate.probabilities(gate_inputs(near)), self._view.odds)
        rows, ranks = np.nonzero((near.ids != -1) & (chances >= self._model.manifest.cutoffs.lens_from))
        pairs = zip(own[rows].tolist(), near.ids[rows, ranks].tolist(), strict=True)
        return list({frozenset(pair): pair for pair in pairs if not (skip and skip(*pair))}.values())

    def inputs(self, pairs: Sequence[Pair]) -> Table:
        tables = []
        for batch in self._inspector.batches(pairs):
            vectors = self._view.vectors(batch.ids.tolist(), batch.features)
            near = self._known.of(batch.ids, vectors)
            own = crowd_inputs(vectors, batch.ids, near, batch.rows)
            own["circle"] = circle_overlap(batch.ids, near, batch.rows)
            for crowd in ("crowd_0", "crowd_3", "crowd_8"):
                own[f"over_{crowd}"] = own["similarity"] - (own[f"less_{crowd}"] + own[f"more_{crowd}"]) / 2
            own["plain"] = self._view.lens.plain_likeness(batch.features.pooled, batch.rows)
            is_familiar = self._view.lens.strangeness(batch.features.pooled) <= self._view.lens.strangest
            own["is_known"] = (vectors.any(axis=1) & is_familiar)[batch.rows].all(axis=1)
            tables.append(batch.context | {f"lens_{name}": column for name, column in own.items()})
        return joined(tables)

    def scores(self, inputs: Table) -> Floats:
        """Scaled so that a pair reaches the model's `same-product` threshold if it is likelier true than not."""
        is_trusted = inputs["lens_is_known"] & (inputs["lens_plain"] <= self._view.lens.trusted_up_to)
        chances = with_odds(self._usual_chances(inputs), self._view.odds) * is_trusted
        return np.interp(chances, [0, 0.5, 1], [0, self._model.thresholds.same_product, 1])

    def nearest_chances(self, ids: Sequence[int], features: Features, skip: Skip | None = None) -> Floats:
        """For each photo and its nearest, unless that is a copy: the probability where the lens was fitted."""
        own, near = self.neighbours(ids, features)
        gated, pairs = self._view.lens.gate.probabilities(gate_inputs(near)), {}
        for photo, others, chances in zip(own.tolist(), near.ids.tolist(), gated.tolist(), strict=True):
            for other, chance in zip(others, chances, strict=True):
                if other != -1 and not (skip and skip(photo, other)):
                    pairs[photo, other] = chance
                    break
        if not pairs:
            return np.empty(0, np.float32)
        inputs, by_gate = self.inputs(list(pairs)), np.array(list(pairs.values()))
        passes = by_gate >= self._model.manifest.cutoffs.lens_from
        is_copy = self._model.stages.screen.probabilities(inputs) >= _LIKELY_COPY
        kept = np.flatnonzero(~is_copy & (inputs["lens_plain"] <= self._view.lens.trusted_up_to))
        return np.where(passes, self._usual_chances(inputs), by_gate)[kept] * inputs["lens_is_known"][kept]

    def _usual_chances(self, inputs: Table) -> np.ndarray:
        lens = self._view.lens
        surest = max(_SUREST, with_odds(lens.usual_share, _LEAST_WEIGHT))
        return np.interp(lens.scorer.probabilities(inputs), [0, _BELIEVED, 1], [0, _BELIEVED, surest])

    def estimate_odds(self, ids: Sequence[int], features: Features, skip: Skip | None = None) -> float:
        chances = self.nearest_chances(ids, features, skip)
        return estimate_odds(chances, self._view.lens.usual_share, UNKNOWN_ODDS, _ODDS_RANGE)
