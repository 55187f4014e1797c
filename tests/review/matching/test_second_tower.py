import pytest
from django.core.cache import cache

from catalog import services
from ml.model import siglip
from ml.model.folder import Model
from ml.model.lens import SIGLIP
from ml.photos.decoding import encode_jpeg
from ml.scan.scanning import scan_photos
from review.index import vector_log
from review.index.models import PhotoFeatures
from review.matching.gallery import SiteGallery
from review.matching.models import CheckJob
from review.registry import versions
from review.retraining import switching, tasks
from tests.catalog.factories import make_product, photo_of
from tests.review.matching.helpers import check_all, goods, statuses


@pytest.fixture
def live(db):
    return versions.active()


@pytest.fixture
def turned_on(monkeypatch):
    monkeypatch.setenv(siglip.SETTING, "hub")
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def with_weights(turned_on):
    try:
        siglip.prepared()
    except siglip.SiglipUnavailable as error:
        pytest.skip(str(error))


def status(client_as):
    findings = client_as("admin").get("/api/v1/status/").json()["findings"]
    return next((each["state"], each["text"]) for each in findings if each["part"] == "Second tower")


def seen(version):
    return set(vector_log.present(version, SIGLIP).values_list("photo", flat=True))


def test_it_follows_the_first_checks_and_its_vectors_go_where_the_others_go(
    live, with_weights, client_as, django_capture_on_commit_callbacks
):
    products = [make_product(photos=[goods(number)]) for number in range(3)]
    check_all()
    products.append(make_product(photos=[goods(0, "crop")]))
    photos = [photo_of(product).pk for product in products]
    tasks.run_second_tower()
    assert (seen(live), "3 photos to go" in status(client_as)[1]) == (set(), True)

    check_all()
    tasks.run_second_tower()

    assert (seen(live), status(client_as)) == (set(photos), ("ok", "It has seen every photo."))
    assert set(CheckJob.objects.values_list("product", flat=True)) == {product.pk for product in products}
    gallery = SiteGallery(live)
    view = gallery.lens_views()[SIGLIP]
    assert view.search(view.vectors(photos[:1], gallery.features(photos[:1])), 2)[1].tolist() == [
        [photos[0], photos[3]]
    ]

    other = versions.register(live.load().folder, "Other")
    switching.activate(other)
    assert (seen(other), status(client_as)[1]) == (set(photos), "It has seen every photo.")
    assert PhotoFeatures.objects.filter(trunk_id=siglip.TRUNK_ID).count() == 4
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_products([products[0].pk])
    assert seen(live) == seen(other) == set(photos[1:])


def test_without_its_weights_the_site_works_and_says_so(live, turned_on, client_as, monkeypatch, tmp_path):
    monkeypatch.setenv(siglip.SETTING, str(tmp_path / "weights"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    products = [make_product(photos=[goods(1, edit)]) for edit in (None, "crop")]
    check_all()

    tasks.run_second_tower()

    state, text = status(client_as)
    assert (state, f"could not be had from {tmp_path / 'weights'}" in text) == ("warning", True)
    assert "pending" not in statuses(*products)


def test_turned_off_it_fetches_nothing(live, client_as, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    make_product(photos=[goods(1)])
    check_all()
    tasks.run_second_tower()
    assert (list(tmp_path.iterdir()), status(client_as)) == ([], ("ok", "It is turned off."))


def test_a_thorough_scan_keeps_its_features_in_the_cache(with_weights, tmp_path, monkeypatch):
    paths = [tmp_path / f"{number}.jpg" for number in range(3)]
    for path, photo in zip(paths, [goods(1), goods(1, "crop"), goods(2)], strict=True):
        path.write_bytes(encode_jpeg(photo))
    embed, embedded = siglip.embed, []
    monkeypatch.setattr(siglip, "embed", lambda photos: embedded.append(len(photos)) or embed(photos))

    first, second = (scan_photos(paths, Model(), thorough=True, cache=tmp_path / "cache") for _ in range(2))

    assert (embedded, first.matches) == ([3, 0], second.matches)
    assert [{match.a, match.b} for match in first.matches if match.flagged] == [{0, 1}]
