"""The one matching pipeline: neighbours, then ever closer looks at those that might be duplicates."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ml.compare.evidence import Evidence
from ml.matching.gallery import Gallery, WithQueries
from ml.matching.inspection import RESAVED_SIMILARITY, Comparer, Inspection, Inspector, Pair, pair_scores
from ml.matching.neighbours import Neighbours, gate_inputs
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats
from ml.model.questions import MatchKind, Thresholds
from ml.model.scorer import Scorer
from ml.photos.decoding import Pixels

SCREEN_FROM = 0.06  # The gate's probability from which a pair's stored features are read.

# In a big catalogue most neighbours pass the gate, so later ones are looked at only while earlier ones pay.
_ROUNDS = (slice(0, 3), slice(3, 8), slice(8, None))
_GO_ON_FROM = 0.15


@dataclass(frozen=True, slots=True)
class Match:
    a: int
    b: int
    similarity: float
    score: float  # The probability that both show one product.
    kind: MatchKind = MatchKind.SAME_PRODUCT
    flagged: bool = False  # Whether the score reaches its kind's threshold.
    is_sure: bool = False  # One photo, differing at most by overlays. Only such a pair may be confirmed unseen.
    evidence: Evidence | None = None  # None where the pair was ruled out without its pixels.


class Matcher:
    def __init__(
        self, model: Model, gallery: Gallery, thresholds: Thresholds | None = None, comparer: Comparer | None = None
    ) -> None:
        self.model, self.thresholds = model, thresholds or model.thresholds
        self._gallery, self._comparer = gallery, comparer

    def find(
        self,
        ids: Sequence[int],
        features: Features,
        *,
        skip: Callable[[int, int], bool] | None = None,
        pixels: Sequence[Pixels] | None = None,
        min_score: float = 0.0,
    ) -> list[Match]:
        """Scores each photo's best neighbours, each pair once.

        A photo outside the gallery has an id below -1, and comes with its `pixels`.
        """
        if not len(ids):
            return []
        inspector = Inspector(self.model, WithQueries(self._gallery, ids, features, pixels), self._comparer)
        near = inspector.neighbours(ids, features.vectors)
        first_scores = gate_scores(self.model.gate, near)
        rows, ranks = np.nonzero((near.ids != -1) & (first_scores >= min(min_score, SCREEN_FROM)))
        columns = (
            np.asarray(ids)[rows],
            near.ids[rows, ranks],
            near.similarities[rows, ranks],
            first_scores[rows, ranks],
        )
        matches: dict[Pair, Match] = {}
        waiting = defaultdict(list)
        for a, b, similarity, score in zip(*(column.tolist() for column in columns), strict=True):
            if not (skip and skip(a, b)):
                pair = (b, a) if (b, a) in matches else (a, b)
                if pair not in matches:
                    matches[pair] = Match(a, b, similarity, min(score, SCREEN_FROM))
                if score >= SCREEN_FROM:
                    waiting[a].append(pair)

        queues, seen = list(waiting.values()), set[Pair]()
        for ranks_now in _ROUNDS:
            pairs = list(dict.fromkeys(pair for queue in queues for pair in queue[ranks_now] if pair not in seen))
            seen.update(pairs)
            matches.update(zip(pairs, self._scored(pairs, inspector.inspect(pairs, screened=True)), strict=True))
            queues = [queue for queue in queues if any(matches[pair].score >= _GO_ON_FROM for pair in queue[ranks_now])]
        return [match for match in matches.values() if match.score >= min_score]

    def score(self, pairs: Sequence[Pair]) -> list[Match]:
        """Inspects each pair, however unlikely."""
        return self._scored(pairs, Inspector(self.model, self._gallery).inspect(pairs))

    def _scored(self, pairs: Sequence[Pair], inspections: list[Inspection]) -> list[Match]:
        scores = np.array([inspection.chance for inspection in inspections])
        if close := [place for place, inspection in enumerate(inspections) if inspection.comparison]:
            inputs = np.array([inspections[place].scorer_inputs for place in close])
            scores[close] = pair_scores(self.model.scorer, inputs)
        matches = []
        for (a, b), (context, _, comparison), score in zip(pairs, inspections, scores.tolist(), strict=True):
            evidence = comparison.evidence if comparison else None
            kind = MatchKind.SAME_PHOTO if evidence and evidence.same_photo else MatchKind.SAME_PRODUCT
            flagged = score >= self.thresholds.of(kind)
            is_sure = flagged and kind == MatchKind.SAME_PHOTO and score >= 0.9
            matches.append(Match(a, b, float(context[0]), score, kind, flagged, is_sure, evidence))
        return matches


def gate_scores(gate: Scorer, near: Neighbours) -> Floats:
    return np.maximum(gate.probabilities(gate_inputs(near)), (near.similarities > RESAVED_SIMILARITY) * SCREEN_FROM)
