"""The vector log, snapshots and each process's index, on made-up vectors and both stores."""

import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction

from catalog.services import delete_merchant, delete_products, retire_products
from ml.index.faiss_store import FaissStore
from ml.index.store import StoreUnavailable
from review import tasks
from review.index import live_index, snapshots, vector_log
from review.index.health import matcher_ready
from review.index.models import Embedding, IndexSnapshot
from review.registry.models import ModelVersion
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.ml.index.fake_pinecone import API_KEY, FakePinecone
from tests.ml.index.vectors import DIMENSIONS, crowd

pytestmark = pytest.mark.django_db
VECTORS = crowd(10)


@pytest.fixture
def version():
    return ModelVersion.objects.create(name="made up", threshold=0.5, dimensions=DIMENSIONS, is_active=True)


@pytest.fixture
def pinecone(settings):
    with FakePinecone() as server:
        settings.VECTOR_STORE, settings.PINECONE_HOST, settings.PINECONE_API_KEY = "pinecone", server.url, API_KEY
        yield server


@pytest.fixture(params=["faiss", "pinecone"])
def either_store(request):
    if request.param == "pinecone":
        request.getfixturevalue("pinecone")


def add(version, row, **options):
    product = make_product(**options)
    product.photo = photo_of(product).pk
    vector_log.append(version, [product.photo], VECTORS[row : row + 1])
    return product


def indexed(version):
    ids = live_index.search(version, VECTORS[:1], 10)[1][0]
    return sorted(ids[ids >= 0].tolist())


def test_photos_are_found_once_before_and_after_a_fold(version, either_store):
    first = add(version, 0)
    assert indexed(version) == [first.photo]
    snapshots.fold(version)
    second = add(version, 1)
    assert (indexed(version), snapshots.hot_length(version)) == ([first.photo, second.photo], 1)
    snapshots.fold(version)
    assert (indexed(version), snapshots.hot_length(version)) == ([first.photo, second.photo], 0)


@pytest.mark.parametrize("change", ["delete", "retire", "replace"])
def test_a_removed_photo_never_comes_back(
    version, either_store, change, django_capture_on_commit_callbacks, monkeypatch
):
    gone, kept = add(version, 0), add(version, 1)
    snapshots.fold(version)
    assert len(indexed(version)) == 2
    with django_capture_on_commit_callbacks(execute=True):
        if change == "replace":
            make_product(gone.merchant, sku=gone.sku)
        else:
            (delete_products if change == "delete" else retire_products)([gone.pk])
    vector_log.append(version, [gone.photo], VECTORS[:1])  # A worker that was slow.
    assert indexed(version) == [kept.photo]

    snapshots.fold(version)
    monkeypatch.setattr(snapshots, "KEEP_SUPERSEDED", timedelta(0))
    snapshots.tidy()
    live_index.forget()
    assert indexed(version) == [kept.photo]
    assert (IndexSnapshot.objects.count(), Embedding.objects.count()) == (1, 1)


def test_a_retired_listing_can_return(version, django_capture_on_commit_callbacks):
    product = add(version, 0, photos=[photo_bytes(1)])
    snapshots.fold(version)
    with django_capture_on_commit_callbacks(execute=True):
        retire_products([product.pk])
    assert indexed(version) == []
    add(version, 0, photos=[photo_bytes(1)], merchant=product.merchant, sku=product.sku)
    assert indexed(version) == [product.photo]


def test_a_photo_stays_while_another_listing_shows_it(version, django_capture_on_commit_callbacks):
    first, second = (add(version, 0, photos=[photo_bytes(1)]) for _ in range(2))
    with django_capture_on_commit_callbacks(execute=True):
        delete_merchant(first.merchant)
    assert indexed(version) == [second.photo]
    with django_capture_on_commit_callbacks(execute=True):
        delete_merchant(second.merchant)
    assert not vector_log.present(version).exists()


def test_a_restart_opens_the_snapshot_and_reads_only_the_tail(version, monkeypatch):
    products = [add(version, 0)]
    snapshots.fold(version)
    products.append(add(version, 1))
    live_index.forget()
    monkeypatch.delattr(FaissStore, "fold")
    Embedding.objects.filter(photo=products[0].photo).delete()
    assert indexed(version) == [product.photo for product in products]


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\1" * 64)])
def test_a_damaged_snapshot_is_rebuilt_from_postgres(version, settings, damage):
    product = add(version, 0)
    snapshots.fold(version)
    indexed(version)
    damage(next(settings.MEDIA_ROOT.glob("snapshots/*/vectors.f16")))
    assert live_index.search(version, VECTORS[:1], 1)[0][0, 0] == pytest.approx(1, abs=0.01)
    assert snapshots.is_fold_due(version)
    snapshots.fold(version)
    snapshots.tidy()
    assert (indexed(version), snapshots.hot_length(version)) == ([product.photo], 0)
    assert len(list(settings.MEDIA_ROOT.glob("snapshots/*"))) == 1


def test_the_files_of_an_interrupted_fold_are_cleared_away(version, settings, monkeypatch):
    add(version, 0)
    snapshots.fold(version)
    snapshots.vector_store().fold(None, [], DIMENSIONS)
    snapshots.delete_abandoned_files()
    assert len(list(settings.MEDIA_ROOT.glob("snapshots/*"))) == 2
    monkeypatch.setattr("review.stored_folders.ABANDONED_AFTER", -1)
    snapshots.delete_abandoned_files()
    assert [path.name for path in settings.MEDIA_ROOT.glob("snapshots/*")] == [
        snapshots.latest(version).manifest["name"]
    ]


def test_an_emptied_pinecone_index_is_filled_again(version, pinecone):
    product = add(version, 0)
    snapshots.fold(version)
    indexed(version)
    pinecone.namespaces.clear()
    assert indexed(version) == [product.photo]
    snapshots.fold(version)
    assert [list(namespace.visible) for namespace in pinecone.namespaces.values()] == [[str(product.photo)]]


def test_first_folds_that_fail_leave_no_namespace_in_pinecone(version, pinecone, monkeypatch):
    add(version, 0)
    monkeypatch.setattr(snapshots.vector_store(), "_patience", 0)
    pinecone.lag = 10**6
    for _ in range(2):
        with pytest.raises(StoreUnavailable):
            tasks.sweep()
    assert not pinecone.namespaces
    pinecone.lag = 0
    snapshots.fold(version)
    snapshots.tidy()
    assert list(pinecone.namespaces) == [IndexSnapshot.objects.get().manifest["namespace"]]


def test_a_large_site_without_a_snapshot_waits_for_one(version, monkeypatch):
    monkeypatch.setattr(snapshots, "HOT_CAP", 1)
    add(version, 0), add(version, 1)
    assert not matcher_ready()
    with pytest.raises(live_index.IndexNotReady):
        indexed(version)
    snapshots.fold(version)
    assert matcher_ready() and len(indexed(version)) == 2


def test_a_machine_with_remote_storage_replaces_its_bad_copy(version, settings):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}}
    product = add(version, 0)
    snapshots.fold(version)
    indexed(version)
    next(settings.DEDUP_HOME.glob("cache/snapshots/*/ids.i64")).write_bytes(b"")
    assert indexed(version) == [product.photo]
    assert not IndexSnapshot.objects.get().is_damaged


@pytest.mark.django_db(transaction=True)
def test_a_slow_commit_is_not_skipped(version):
    slow, quick = (photo_of(make_product()).pk for _ in range(2))

    def in_thread(work):
        thread = threading.Thread(target=lambda: (work(), connection.close()))
        thread.start()
        return thread

    with transaction.atomic():
        vector_log.append(version, [slow], VECTORS[:1])
        writer = in_thread(lambda: vector_log.append(version, [quick], VECTORS[1:2]))
        writer.join(0.5)
        in_thread(lambda: indexed(version)).join()  # A reader must not get past the uncommitted position.
    writer.join()
    assert indexed(version) == [slow, quick]
