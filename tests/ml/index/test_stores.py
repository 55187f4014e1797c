"""One contract for every vector store, then what is particular to each."""

import json

import numpy as np
import pytest

from ml.index import exact
from ml.index.faiss_store import FaissStore
from ml.index.pinecone_store import PineconeStore
from ml.index.store import DamagedSnapshot, StoreUnavailable
from review.stored_folders import StorageShelf
from tests.ml.index.fake_pinecone import API_KEY, FakePinecone
from tests.ml.index.vectors import DIMENSIONS, adding, crowd, near, removing

VECTORS = crowd(1500)
IDS = np.arange(1500) * 3 + 10


@pytest.fixture
def server():
    with FakePinecone() as server:
        yield server


@pytest.fixture
def pinecone_store(server):
    return PineconeStore(server.url, API_KEY)


@pytest.fixture
def shelf():
    return StorageShelf("snapshots")


@pytest.fixture
def exact_store(shelf):
    return FaissStore(shelf)


@pytest.fixture
def approximate_store(shelf, monkeypatch):
    monkeypatch.setattr(exact, "EXACT_LIMIT", 1000)
    return FaissStore(shelf)


@pytest.fixture(params=["exact_store", "approximate_store", "pinecone_store"])
def store(request):
    return request.getfixturevalue(request.param)


def fold(store, base, *changes):
    return json.loads(json.dumps(store.fold(base, iter(changes), DIMENSIONS)))


def filled(store):
    return fold(store, None, adding(IDS[:1200], VECTORS[:1200]), adding(IDS[1200:], VECTORS[1200:]))


def best(store, manifest, vectors):
    return store.open(manifest).search(vectors, 3)[1][:, 0].tolist()


class TestContract:
    def test_vectors_are_found_as_soon_as_the_fold_returns(self, store):
        queries = near(VECTORS[::100])
        similarities, ids = store.open(filled(store)).search(queries, 5)
        assert ids[:, 0].tolist() == IDS[::100].tolist()
        np.testing.assert_allclose(similarities, np.einsum("qkd,qd->qk", VECTORS[(ids - 10) // 3], queries), atol=2e-3)
        assert (np.diff(similarities) <= 0).all()

    def test_an_empty_snapshot_answers_with_padding_and_can_grow(self, store):
        empty = fold(store, fold(store, None), removing([4]))
        assert best(store, empty, VECTORS[:1]) == [-1]
        grown = fold(store, empty, adding([7], VECTORS[:1]))
        assert store.open(grown).search(VECTORS[:1], 3)[1].tolist() == [[7, -1, -1]]

    def test_a_fold_adds_to_its_base(self, store):
        new = crowd(1, seed=5)
        manifest = fold(store, filled(store), adding([1], new))
        assert best(store, manifest, np.vstack([new, VECTORS[-1:]])) == [1, IDS[-1]]

    def test_a_fold_replaces_and_removes(self, store):
        new = crowd(1, seed=5)
        manifest = fold(store, filled(store), adding([IDS[0]], new), removing([IDS[1], 999_999]))
        assert best(store, manifest, np.vstack([new, VECTORS[-1:]])) == [IDS[0], IDS[-1]]
        similarities, ids = store.open(manifest).search(VECTORS[:2], 5)
        assert IDS[1] not in ids and similarities.max() < 0.99

    def test_more_removals_than_one_request_takes(self, store):
        manifest = fold(store, filled(store), removing(IDS[2:]))
        assert sorted(store.open(manifest).search(VECTORS[:1], 3)[1][0]) == [-1, *IDS[:2]]

    def test_removed_copies_do_not_crowd_out_a_live_one(self, store):
        copies = np.arange(10_000, 10_200)
        manifest = fold(store, filled(store), adding(copies, np.repeat(near(VECTORS[:1]), 200, axis=0)))
        index = store.open(manifest)
        index.remove(copies)
        assert index.search(near(VECTORS[:1]), 3)[1][0, 0] == IDS[0]
        assert best(store, manifest, near(VECTORS[:1]))[0] in copies

    def test_discarding_a_base_spares_its_successor(self, store):
        base = filled(store)
        successor = fold(store, base, removing([IDS[0]]))
        store.discard(base, [successor])
        assert best(store, successor, VECTORS[5:6]) == [IDS[5]]

    def test_a_lost_snapshot_is_reported(self, store):
        manifest = filled(store)
        store.discard(manifest, [])
        store.discard(manifest, [])
        with pytest.raises(DamagedSnapshot):
            store.open(manifest)
        with pytest.raises(DamagedSnapshot):
            fold(store, manifest)

    def test_snapshots_of_two_models_stay_apart(self, store):
        filled(store)
        assert best(store, fold(store, None, adding([1], crowd(1, seed=5))), VECTORS[:1]) == [1]


@pytest.mark.parametrize("file", ["ids.i64", "vectors.f16", "shortlist.faiss"])
def test_an_altered_file_is_noticed_while_open(approximate_store, shelf, file):
    manifest = filled(approximate_store)
    approximate_store.open(manifest)
    assert not approximate_store.was_touched(manifest)
    path = shelf.get(manifest["name"], manifest["files"]) / file
    path.write_bytes(path.read_bytes()[:-9])
    assert approximate_store.was_touched(manifest)
    with pytest.raises(DamagedSnapshot):
        approximate_store.open(manifest)


def test_the_kind_of_index_follows_the_size(approximate_store):
    small = fold(approximate_store, None, adding(IDS[:900], VECTORS[:900]))
    large = fold(approximate_store, small, adding(IDS[900:], VECTORS[900:]))
    larger = fold(approximate_store, large, adding([1], crowd(1)))
    doubled = fold(approximate_store, larger, adding(range(10_000, 12_000), crowd(2000)))
    assert [manifest["trained_on"] for manifest in (small, large, larger, doubled)] == [0, 1500, 1500, 3501]


def test_a_fold_wipes_a_removed_vector_and_keeps_the_other_rows_in_place(approximate_store, shelf):
    new = crowd(60, seed=5)
    without = fold(approximate_store, filled(approximate_store), removing(IDS[:60]))
    manifest = fold(approximate_store, without, adding(range(9000, 9060), new))
    stored = (shelf.get(manifest["name"], manifest["files"]) / "vectors.f16").read_bytes()
    assert stored == np.vstack([np.zeros((60, DIMENSIONS)), VECTORS[60:], new]).astype("<f2").tobytes()
    assert best(approximate_store, manifest, np.vstack([new, VECTORS[60:]])) == [*range(9000, 9060), *IDS[60:]]
    found = approximate_store.open(manifest).search(VECTORS[:60], 5)[1]
    assert not np.isin(found, [-1, *IDS[:60]]).any()


def test_blank_rows_do_not_pile_up(approximate_store, shelf):
    manifest = filled(approximate_store)
    for _ in range(5):
        manifest = fold(approximate_store, manifest, adding(IDS[:100], VECTORS[:100]))
        assert (shelf.get(manifest["name"], manifest["files"]) / "ids.i64").stat().st_size <= 1.1 * IDS.nbytes
    assert best(approximate_store, manifest, VECTORS) == IDS.tolist()


def test_pinecone_requests_stay_under_the_size_limit(pinecone_store):
    vectors = crowd(300, dimensions=512)
    manifest = pinecone_store.fold(None, [adding(range(300), vectors)], 512)
    assert best(pinecone_store, manifest, vectors[-1:]) == [299]


def test_pinecone_rate_limits_are_retried_and_outages_reported(pinecone_store, server):
    index = pinecone_store.open(filled(pinecone_store))
    server.failures.extend([429] * 9 + [503])  # More than the client itself retries.
    assert index.search(VECTORS[:1], 1)[1].tolist() == [[IDS[0]]]
    server.failures.extend([503] * 10)
    with pytest.raises(StoreUnavailable):
        index.search(VECTORS[:1], 1)


def test_a_wrong_pinecone_key_is_named(server):
    with pytest.raises(StoreUnavailable, match="Invalid API key"):
        filled(PineconeStore(server.url, "another-key"))


def test_a_fold_fails_if_pinecone_never_shows_it(server):
    server.lag = 10**6
    with pytest.raises(StoreUnavailable, match="did not show"):
        filled(PineconeStore(server.url, API_KEY, patience=0.1))
