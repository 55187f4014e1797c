"""What imports and uploads lead to, once the matcher has had its turn."""

import io

import pytest
from PIL import Image

from catalog.models import Product
from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from review.moderation.models import CandidatePair
from tests.catalog.factories import make_merchant, make_product
from tests.catalog.helpers import imported, table, zipped
from tests.review.matching.helpers import are_connected, check_all, flagged
from tests.review.moderation.factories import decide

pytestmark = pytest.mark.django_db

MUG = draw("mug", "red", 1)


def test_a_products_own_variants_are_not_flagged():
    rows = [("Handle", "Title", "Image Src"), ("mug", "Mug", "s.jpg"), ("mug", "", "l.jpg"), ("mug", "", "s.jpg")]
    imported(zipped({"p.csv": table(*rows), "s.jpg": encode_jpeg(MUG), "l.jpg": encode_jpeg(MUG, 70)}), make_merchant())
    check_all()
    assert (Product.objects.get().status, flagged()) == ("clear", set())


def test_importing_again_keeps_a_verdict_and_new_photos_get_a_new_check(user_as, django_capture_on_commit_callbacks):
    def states_after(copy):
        with django_capture_on_commit_callbacks(execute=True):
            imported(zipped({"a.jpg": encode_jpeg(MUG), "b.jpg": encode_jpeg(copy, 70)}), shop)
        check_all()
        return list(Product.objects.order_by("sku").values_list("status", flat=True))

    shop = make_merchant()
    assert states_after(MUG) == ["in_review", "in_review"]
    decide(CandidatePair.objects.get(), user_as("moderator"), "duplicate")
    assert states_after(MUG) == ["clear", "duplicate"]
    assert states_after(draw("lamp", "teal", 2)) == ["clear", "clear"]


def test_every_format_is_flagged_with_its_jpeg_twin():
    def saved(kind):
        Image.fromarray(MUG).save(file := io.BytesIO(), kind, speed=10)
        return file.getvalue()

    products = [
        make_product(photos=[saved(kind)]) for kind in ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "TIFF", "BMP")
    ]
    check_all()
    assert are_connected(products)


def test_a_draft_is_not_matched_until_it_goes_on_sale(django_capture_on_commit_callbacks):
    def after(table):
        with django_capture_on_commit_callbacks(execute=True):
            job = imported(zipped({"p.csv": table, "a.jpg": encode_jpeg(MUG)}), shop)
        check_all()
        return job.not_on_sale, sorted(Product.objects.live().values_list("status", flat=True))

    shop, feed = make_merchant(), "Handle,Title,Image Src,Status\nmug,Mug,a.jpg,active\ncopy,Mug,a.jpg,{}\n"
    assert after(feed.format("draft")) == (1, ["clear"])
    assert after("sku,title\ncopy,Big mug\n") == (1, ["clear"])
    assert after(feed.format("active")) == (0, ["in_review", "in_review"])
    assert after(feed.format("archived")) == (1, ["clear"])
    assert not CandidatePair.objects.pending().exists()
