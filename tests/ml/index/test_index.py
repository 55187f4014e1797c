import faiss
import numpy as np
import pytest

from ml.index import base, build_index, exact
from ml.index.approximate import ApproximateIndex, train_shortlist
from ml.index.tiers import TieredIndex
from tests.ml.index.vectors import DIMENSIONS, adding, crowd, near, removing


def by_row(vectors):
    return build_index(np.arange(len(vectors)), vectors)


@pytest.mark.parametrize("count", [0, 3])
def test_a_short_answer_is_padded(count):
    similarities, ids = by_row(crowd(count)).search(crowd(2, seed=1), 5)
    assert (ids[:, count:] == -1).all() and (similarities[:, count:] == -1).all()
    assert sorted(ids[0, :count]) == list(range(count))


def test_a_large_index_finds_copies_and_gives_their_exact_similarity():
    vectors = crowd(exact.EXACT_LIMIT + 1)
    queries = near(vectors[:300])
    index = by_row(vectors)
    similarities, ids = index.search(queries, 20)
    assert isinstance(index, ApproximateIndex)
    assert (ids[:, 0] == np.arange(300)).mean() >= 0.99
    np.testing.assert_allclose(similarities, np.einsum("qkd,qd->qk", vectors[ids], queries), atol=1e-5)
    assert (np.diff(similarities) <= 0).all()


def test_directions_along_which_nothing_varies_take_no_room():
    narrow = crowd(2000, dimensions=16)
    wide = np.hstack([narrow, np.zeros((2000, 48), np.float32)])
    shortlist = train_shortlist(wide)
    assert faiss.extract_index_ivf(shortlist).d == 16


def test_an_exact_index_agrees_with_sorting_after_additions_and_removals(monkeypatch):
    monkeypatch.setattr(exact, "ROWS_AT_ONCE", 16)
    monkeypatch.setattr(base, "QUERIES_AT_ONCE", 4)
    vectors, queries, index = crowd(100), crowd(9, seed=1), exact.ExactIndex(DIMENSIONS)
    for part in np.split(np.arange(100), [1, 3, 50]):
        index.add(part, vectors[part])
        index.remove(part[::3])
    live = np.concatenate([np.delete(part, np.s_[::3]) for part in np.split(np.arange(100), [1, 3, 50])])
    expected = live[np.argsort(-queries @ vectors[live].T)[:, :20]]
    np.testing.assert_array_equal(index.search(queries, 20)[1], expected)


def test_the_hot_tier_overrides_the_cold_one():
    vectors = crowd(12)
    index = TieredIndex(DIMENSIONS, by_row(vectors[:10]))
    index.apply(adding([0, 50], vectors[10:]))
    index.apply(removing([1]))
    similarities, ids = index.search(vectors[[10, 11, 2]], 12)
    assert ids[:, 0].tolist() == [0, 50, 2] and similarities[:, 0] == pytest.approx(1)
    assert sorted(ids[0]) == [-1, -1, 0, *range(2, 10), 50]
