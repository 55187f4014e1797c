"""The one matching pipeline: neighbours, a free first score, and a close look at those that might be duplicates."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ml.alignment import View
from ml.comparison import MEASURES, compare, looks_identical
from ml.evidence import Evidence
from ml.features import Features
from ml.head import Floats
from ml.model import Model
from ml.parallel import in_parallel
from ml.photos import Pixels

NEIGHBOURS = 20
INSPECT_FROM = 0.1  # The gate's probability from which a pair gets the close look.

# In a big catalogue most neighbours pass the gate, so later ones are inspected only while earlier ones pay.
_ROUNDS = (slice(0, 3), slice(3, 8), slice(8, None))
_GO_ON_FROM = 0.15
_CROWD_RANKS = [0, 1, 3, 8, 18]
_NOBODY = 0.2  # The similarity that stands in for a missing or unrelated neighbour.
_UNKNOWN_CROWD = 0.7  # Standing out among a handful of photos proves nothing, so they count as a large catalogue.
_RESAVED_SIMILARITY, _RESAVED_SCORE = 0.96, 0.98
_PAIRS_AT_ONCE = 256


class Gallery(Protocol):
    def search(self, vectors: Floats, k: int) -> tuple[Floats, NDArray[np.int64]]:
        """Similarities and ids, each (N, k), best first, padded with the id -1."""

    def features(self, ids: Sequence[int]) -> Features: ...

    def pixels(self, ids: Sequence[int]) -> list[Pixels]: ...


@dataclass(frozen=True, slots=True)
class Match:
    a: int
    b: int
    similarity: float
    score: float  # The probability that both show one product.
    evidence: Evidence | None  # None where similarity alone ruled the pair out.


class Neighbours(NamedTuple):
    """Each photo's nearest others, (N, NEIGHBOURS)."""

    similarities: Floats
    ids: NDArray[np.int64]


class Inspection(NamedTuple):
    inputs: Floats  # The pair scorer's row. It starts with the similarity.
    evidence: Evidence


def find_matches(
    model: Model,
    gallery: Gallery,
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
    near = neighbours_of(gallery, ids, features.vectors)
    first_scores = model.gate.probabilities(gate_inputs(near))
    rows, ranks = np.nonzero((near.ids != -1) & (first_scores >= min(min_score, INSPECT_FROM)))
    columns = np.asarray(ids)[rows], near.ids[rows, ranks], near.similarities[rows, ranks], first_scores[rows, ranks]
    matches: dict[tuple[int, int], Match] = {}
    waiting = defaultdict(list)
    for a, b, similarity, score in zip(*(column.tolist() for column in columns), strict=True):
        if not (skip and skip(a, b)):
            pair = (b, a) if (b, a) in matches else (a, b)
            if pair not in matches:
                matches[pair] = Match(a, b, similarity, min(score, INSPECT_FROM), None)
            if score >= INSPECT_FROM:
                waiting[a].append(pair)

    queries = _WithQueries(gallery, ids, features, pixels)
    known = {photo: Neighbours(near.similarities[row], near.ids[row]) for row, photo in enumerate(ids)}
    queues = list(waiting.values())
    for ranks_now in _ROUNDS:
        pairs = list(dict.fromkeys(pair for queue in queues for pair in queue[ranks_now] if not matches[pair].evidence))
        matches.update(zip(pairs, _scored(model, pairs, inspect_pairs(model, queries, pairs, known)), strict=True))
        queues = [queue for queue in queues if any(matches[pair].score >= _GO_ON_FROM for pair in queue[ranks_now])]
    return [match for match in matches.values() if match.score >= min_score]


def score_pairs(model: Model, gallery: Gallery, pairs: Sequence[tuple[int, int]]) -> list[Match]:
    return _scored(model, pairs, inspect_pairs(model, gallery, pairs))


def neighbours_of(gallery: Gallery, ids: Sequence[int], vectors: Floats) -> Neighbours:
    similarities, found = gallery.search(vectors, NEIGHBOURS + 1)
    others = np.argsort(found == np.asarray(ids)[:, None], axis=1, kind="stable")[:, :NEIGHBOURS]
    similarities, found = np.take_along_axis(similarities, others, 1), np.take_along_axis(found, others, 1)
    return Neighbours(np.where(found == -1, np.float32(-1), np.minimum(similarities, 1)), found)


def gate_inputs(near: Neighbours) -> Floats:
    """(N, NEIGHBOURS, F): each neighbour's similarity and rank, and how close the other neighbours are."""
    ranks = np.arange(NEIGHBOURS)
    without_itself = np.add(_CROWD_RANKS, np.greater_equal(_CROWD_RANKS, ranks[:, None]))
    crowd = np.maximum(near.similarities[:, without_itself], _NOBODY)
    rank = np.broadcast_to(np.log1p(ranks, dtype=np.float32), near.ids.shape)
    return np.concatenate([near.similarities[..., None], rank[..., None], crowd], axis=-1)


def inspect_pairs(
    model: Model, gallery: Gallery, pairs: Sequence[tuple[int, int]], known: dict[int, Neighbours] | None = None
) -> list[Inspection]:
    """The pair scorer's inputs for any pairs, with their evidence."""
    inspections: dict[tuple[int, int], Inspection] = {}
    known = {} if known is None else known
    ordered = sorted(pairs, key=min)  # A photo's pairs side by side, so that it is read fewer times.
    for start in range(0, len(ordered), _PAIRS_AT_ONCE):
        chunk = ordered[start : start + _PAIRS_AT_ONCE]
        inspections.update(zip(chunk, _inspect(model, gallery, chunk, known), strict=True))
    return [inspections[pair] for pair in pairs]


def context_inputs(a: Features, b: Features, near_a: Neighbours, near_b: Neighbours) -> Floats:
    """What is known of pairs without their pixels. The neighbours exclude the pair itself."""
    similarity = np.minimum(np.einsum("ij,ij->i", a.vectors, b.vectors), 1)[:, None]
    sides = []
    for near in (near_a, near_b):
        rank = np.log1p((near.similarities > similarity).sum(axis=1, keepdims=True))
        floor = np.where(near.ids[:, -1:] == -1, _UNKNOWN_CROWD, _NOBODY)
        sides.append(np.hstack([rank, np.maximum(near.similarities[:, _CROWD_RANKS], floor)]))
    return np.hstack([similarity, np.log(1.01 - similarity), np.minimum(*sides), np.maximum(*sides)], dtype=np.float32)


def without(near: Sequence[Neighbours], partners: Sequence[int]) -> Neighbours:
    """Single photos' neighbours stacked, each less its partner, or less its farthest."""
    similarities, ids = np.stack([each.similarities for each in near]), np.stack([each.ids for each in near])
    others = np.argsort(ids == np.asarray(partners)[:, None], axis=1, kind="stable")[:, :-1]
    return Neighbours(np.take_along_axis(similarities, others, 1), np.take_along_axis(ids, others, 1))


def _inspect(
    model: Model, gallery: Gallery, pairs: Sequence[tuple[int, int]], near: dict[int, Neighbours]
) -> list[Inspection]:
    ids = sorted({photo for pair in pairs for photo in pair})
    features = gallery.features(ids)
    views = dict(zip(ids, map(View, gallery.pixels(ids), features.records), strict=True))
    if unknown := [photo for photo in ids if photo not in near]:
        found = neighbours_of(gallery, unknown, features.vectors[np.searchsorted(ids, unknown)])
        near.update(zip(unknown, map(Neighbours, *found), strict=True))
    firsts, seconds = zip(*pairs, strict=True)
    context = context_inputs(
        features.take(np.searchsorted(ids, firsts)),
        features.take(np.searchsorted(ids, seconds)),
        without([near[photo] for photo in firsts], seconds),
        without([near[photo] for photo in seconds], firsts),
    )
    compared = in_parallel(lambda pair: compare(model.verifier, views[pair[0]], views[pair[1]]), pairs)
    return [
        Inspection(np.append(row, each.measures), each.evidence) for row, each in zip(context, compared, strict=True)
    ]


def _scored(model: Model, pairs: Sequence[tuple[int, int]], inspections: list[Inspection]) -> list[Match]:
    if not pairs:
        return []
    rows = np.stack([inspection.inputs for inspection in inspections])
    # A file that was only saved again is a copy, however unfamiliar its subject is to the networks.
    is_resaved = (rows[:, 0] > _RESAVED_SIMILARITY) & looks_identical(rows[:, -len(MEASURES) :])
    scores = np.maximum(model.scorer.probabilities(rows), is_resaved * _RESAVED_SCORE).tolist()
    return [
        Match(a, b, float(inspection.inputs[0]), score, inspection.evidence)
        for (a, b), inspection, score in zip(pairs, inspections, scores, strict=True)
    ]


class _WithQueries:
    """A gallery that answers for the photos in hand without fetching them."""

    def __init__(
        self, gallery: Gallery, ids: Sequence[int], features: Features, pixels: Sequence[Pixels] | None
    ) -> None:
        self.search = gallery.search
        self._gallery, self._features = gallery, features
        self._rows = {photo: row for row, photo in enumerate(ids)}
        self._pixels = {} if pixels is None else dict(zip(ids, pixels, strict=True))

    def features(self, ids: Sequence[int]) -> Features:
        held, absent = (
            [photo for photo in ids if photo in self._rows],
            [photo for photo in ids if photo not in self._rows],
        )
        parts = [self._features.take([self._rows[photo] for photo in held])]
        joined = Features.join([*parts, self._gallery.features(absent)] if absent else parts)
        position = {photo: row for row, photo in enumerate(held + absent)}
        return joined.take([position[photo] for photo in ids])

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        absent = [photo for photo in ids if photo not in self._pixels]
        fetched = dict(zip(absent, self._gallery.pixels(absent) if absent else [], strict=True))
        return [self._pixels[photo] if photo in self._pixels else fetched[photo] for photo in ids]
