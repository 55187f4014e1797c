import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import numpy as np
import pytest
from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import connection
from django.utils import timezone
from PIL import Image

from catalog import drafts, photo_store, services, signals, tasks
from catalog.models import Photo, Product
from catalog.photo_store import Upload
from ml.photos import decoding
from tests.catalog.factories import make_merchant, make_product, photo_bytes, photo_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def stored_files(settings):
    return lambda: [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


@pytest.fixture
def heard():
    events = []

    def listen(signal, sender, **arguments):
        events.append((signal, arguments))

    for signal in signals.photos_added, signals.products_removing, signals.photos_removing:
        signal.connect(listen)
    yield events
    for signal in signals.photos_added, signals.products_removing, signals.photos_removing:
        signal.disconnect(listen)


def test_identical_bytes_are_decoded_and_stored_once(stored_files, monkeypatch):
    photo = photo_bytes()
    first = make_product(photos=[photo, photo])
    monkeypatch.setattr(photo_store, "decode", lambda *_: pytest.fail("decoded again"))
    assert photo_of(make_product(photos=[photo])) == first.images.get().photo
    assert len(stored_files()) == 1


def test_a_large_photo_keeps_its_upright_size_and_gets_a_small_copy():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.open(io.BytesIO(photo_bytes(size=(1200, 900)))).save(file, "JPEG", exif=exif)
    photo = photo_of(make_product(photos=[file.getvalue()]))
    assert (photo.width, photo.height, photo.small_pixels().shape) == (900, 1200, (320, 240, 3))


@pytest.mark.parametrize(
    ("change", "revision"),
    [
        ({"title": "Another title", "price": 9}, 1),
        ({"photos": [photo_bytes(2), photo_bytes(1)]}, 1),
        ({"gtin": "9638 5074"}, 1),
        ({"photos": [photo_bytes(1)]}, 2),
        ({"photos": [photo_bytes(3)]}, 2),
        ({"gtin": "4006381333931"}, 2),
    ],
)
def test_only_other_photos_or_another_barcode_start_a_new_check(change, revision, heard):
    first = make_product(photos=[photo_bytes(1), photo_bytes(2)], gtin="96385074", status="duplicate")
    product = make_product(first.merchant, sku=first.sku, **{"photos": []} | change)
    product.refresh_from_db()
    assert (product.pk, product.photo_revision) == (first.pk, revision)
    assert product.status == ("pending" if revision == 2 else "duplicate")
    assert heard == [(signals.photos_added, {"product_ids": [first.pk], "bulk": False, "can_wait": False})] * revision


@pytest.mark.parametrize("pixels", [np.full((200, 200, 3), (200, 30, 30), np.uint8), np.zeros((1, 1, 3), np.uint8)])
def test_a_listing_with_only_a_blank_photo_fails(pixels):
    product = make_product(photos=[pixels])
    assert (product.status, product.status_reason) == ("failed", drafts.ONLY_BLANK_PHOTOS)
    product = make_product(product.merchant, [pixels, photo_bytes()], product.sku)
    assert (product.status, product.status_reason) == ("pending", "")


def test_more_than_fifty_photos_are_refused_unread():
    uploads = [Upload("a.jpg", lambda: pytest.fail("read"))] * 51
    with pytest.raises(ValidationError, match="at most 50 photos"):
        services.save_product(merchant=make_merchant(), sku="1", title="Mug", uploads=uploads)


def test_adding_stops_at_fifty_photos():
    product = make_product(photos=[photo_bytes() for _ in range(49)])
    uploads = [Upload.of_bytes(name, photo_bytes()) for name in ("fits.jpg", "extra.jpg")]
    saved = services.save_product(merchant=product.merchant, sku=product.sku, uploads=uploads, add=True)
    assert (product.images.count(), [refusal.name for refusal in saved.refused]) == (50, ["extra.jpg"])


def test_a_photo_goes_with_the_last_product_that_shows_it(stored_files, heard, django_capture_on_commit_callbacks):
    shared_photo = photo_bytes(size=(800, 800))
    first, second = make_product(photos=[shared_photo]), make_product(photos=[shared_photo])
    photo = photo_of(first)
    photo_store.large_jpeg(photo)
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_products([first.pk])
    assert len(stored_files()) == 3
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_merchant(second.merchant)
    assert (Photo.objects.count(), stored_files()) == (0, [])
    assert heard[2:] == [
        (signals.products_removing, {"product_ids": [first.pk]}),
        (signals.products_removing, {"product_ids": [second.pk]}),
        (signals.photos_removing, {"photo_ids": [photo.pk]}),
    ]


def test_a_replaced_photo_is_purged(django_capture_on_commit_callbacks):
    product = make_product()
    with django_capture_on_commit_callbacks(execute=True):
        make_product(product.merchant, sku=product.sku)
    assert Photo.objects.get() == photo_of(product)


def test_an_upload_survives_a_purge_of_the_same_photo(monkeypatch):
    save_drafts = services.save_drafts

    def purge_first(wanted, **options):
        monkeypatch.setattr(services, "save_drafts", save_drafts)
        photo_store.purge_photos([wanted[0].photos[0].photo.pk])
        return save_drafts(wanted, **options)

    monkeypatch.setattr(services, "save_drafts", purge_first)
    assert photo_of(make_product()).small_pixels().shape == (96, 96, 3)


def test_a_full_disk_leaves_no_file_without_its_row(stored_files, monkeypatch):
    save = photo_store.write_file

    def no_room_for_small_copies(name, content):
        if name.endswith(".small.jpg"):
            raise OSError("No space left on device")
        return save(name, content)

    monkeypatch.setattr(photo_store, "write_file", no_room_for_small_copies)
    with pytest.raises(OSError, match="No space"):
        make_product(photos=[photo_bytes(size=(800, 800)), photo_bytes()])
    assert (Product.objects.count(), Photo.objects.count(), len(stored_files())) == (0, 1, 1)


def test_a_new_title_category_or_date_is_announced():
    product, changed = make_product(category="Mugs"), []

    def listen(product_ids, **_):
        changed.extend(product_ids)

    signals.details_changed.connect(listen)
    for details in {"price": "3"}, {"title": "Other"}, {"category": "Cups"}, {"listed_at": timezone.now()}:
        make_product(product.merchant, [], product.sku, **details)
    signals.details_changed.disconnect(listen)
    assert changed == [product.pk] * 3


def test_the_sweep_removes_only_old_photos_that_nothing_shows():
    shown = photo_of(make_product())
    list(photo_store.store_photos([Upload.of_bytes("abandoned.jpg", photo_bytes())]))
    Photo.objects.update(created_at=timezone.now() - timedelta(days=1))
    (arriving,) = photo_store.store_photos([Upload.of_bytes("arriving.jpg", photo_bytes())])
    tasks.purge_orphaned_photos()
    assert set(Photo.objects.all()) == {shown, arriving.photo}


@pytest.mark.django_db(transaction=True)
def test_simultaneous_uploads_of_one_product_make_one(stored_files):
    merchant, photo = make_merchant(), photo_bytes()

    def save(_):
        try:
            return make_product(merchant, [photo], "same").pk
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(save, range(6)))) == 1
    assert (Product.objects.get().photo_revision, len(stored_files())) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_a_huge_photo_is_decoded_once_however_many_look_at_it(monkeypatch):
    def view(_):
        with closing(connection):
            return Image.open(io.BytesIO(photo_store.large_jpeg(photo))).size

    decodes, by_bands = [], decoding._by_bands
    monkeypatch.setattr(decoding, "_HUGE", 10**6)
    monkeypatch.setattr(decoding, "_by_bands", lambda *given: decodes.append(1) or by_bands(*given))
    Image.open(io.BytesIO(photo_bytes(size=(2000, 1500)))).save(file := io.BytesIO(), "BMP")
    photo = photo_of(make_product(photos=[file.getvalue()]))
    for expected in 1, 2:
        with ThreadPoolExecutor(4) as pool:
            assert (set(pool.map(view, range(4))), len(decodes)) == ({(1600, 1200)}, expected)
        default_storage.delete(photo.large_file)  # As after a restore.
