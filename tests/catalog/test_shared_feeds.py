"""The sample exports, and one reported file of each kind, from ../shared."""

import gzip
import io
import zipfile

import pytest

from catalog.models import Product
from tests.catalog.factories import make_merchant
from tests.catalog.helpers import answered, imported, live_skus, photo_names, problems_of, zipped

pytestmark = pytest.mark.django_db


@pytest.fixture
def feed(shared, server):
    def served_here(data):
        if data.startswith(b"\x1f\x8b"):
            return gzip.compress(served_here(gzip.decompress(data)))
        if b"[Content_Types].xml" in data:
            with zipfile.ZipFile(io.BytesIO(data)) as book:
                return zipped({name: served_here(book.read(name)) for name in book.namelist()})
        return data.replace(b"127.0.0.1:8099", server.host.encode()).replace(b"127.0.0.1:8765", server.host.encode())

    return lambda name: served_here((shared / "feeds" / name).read_bytes())


def numbered(*numbers):
    return [f"{number:04}.jpg" for number in numbers]


GUESS, CHINESE = {}, {"encoding": "gb18030"}
REPORTED = {
    "woocommerce-fr.csv": (GUESS, {"CHEM": ("Chemise", numbered(1))}),
    "woocommerce-de.csv": (GUESS, {"HEMD": ("Hemd", numbered(2))}),
    "chinese-headers.csv": (GUESS, {"A1": ("马克杯", numbered(3))}),
    "ebay.csv": (None, {"A": ("Mug", numbered(4, 5))}),
    "chinese-excel.csv": (CHINESE, {"A1": ("马克杯", numbered(3))}),
    "chinese-windows.zip": (CHINESE, {"马克杯": ("马克杯", ["正面.jpg"]), "茶壶": ("茶壶", ["正面.jpg"])}),
    "magento.csv": (None, {"A": ("Mug", numbered(4, 5, 6))}),
    "sizes.csv": (None, {"TEE": ("Tee", numbered(7))}),
    "drafts.csv": (None, {"mug": ("Mug", numbered(8))}),
    "many-photos.csv": (None, {"cap": ("cap", numbered(*range(1, 51)))}),
    "inches.tsv": (None, {"A": ('"Pro monitor', numbered(9)), "B": ('Monitor 27"', numbered(10))}),
    "google.xml.gz": (None, {"A": ("Item A", numbered(11))}),
    "links.xlsx": (None, {"A": ("Mug", numbered(12)), "B": ("Cup", numbered(13)), "C": ("Jug", numbered(14))}),
    "pictures.xlsx": (None, {"A": ("Mug", ["image1.jpeg"]), "B": ("Cup", ["image2.jpeg"])}),
}


@pytest.mark.parametrize("name", REPORTED)
def test_a_reported_file_gives_its_right_result(feed, name):
    reply, expected = REPORTED[name]
    job = imported(feed(f"reported/{name}"), make_merchant())
    if reply is not None:
        assert (job.status, Product.objects.count()) == ("needs_answer", 0)
        job = answered(job, **reply)
    assert {one.sku: (one.title, photo_names(one.sku)) for one in Product.objects.live()} == expected
    assert (job.status, job.not_on_sale) == ("done", 2 if name == "drafts.csv" else 0)
    assert len(problems_of(job)) == (name == "many-photos.csv")


def test_the_export_with_variants_goes_straight_in(feed):
    job = imported(feed("shopify-variants.csv"), make_merchant())
    assert (job.status, job.rows, job.created, job.problem_count) == ("done", 636, 278, 0)
    assert (job.not_on_sale, len(live_skus())) == (1, 277)  # One is not published.
