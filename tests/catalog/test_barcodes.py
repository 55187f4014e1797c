import pytest
from django.db import connection

from catalog.barcodes import canonical
from catalog.models import Product
from tests.catalog.factories import make_merchant, make_product
from tests.catalog.helpers import imported

UPC, EAN, BOOK = "036000291452", "4006381333931", "9780306406157"


@pytest.mark.parametrize(
    ("written", "code"),
    [
        (UPC, UPC),
        (f"00{UPC}", UPC),
        (UPC[1:], UPC),
        ("96385074", "96385074"),
        ("0-306-40615-2", BOOK),
        ("080442957x", "9780804429573"),
        ("04252614", "042100005264"),
        ("01234531", "012300000451"),
        ("04567840", "045670000080"),
        ("06543217", "065100004327"),
        ("07898167", "078981000067"),
    ],
)
def test_every_way_to_write_a_barcode_has_one_form(written, code):
    assert canonical(written) == code.zfill(14)


@pytest.mark.parametrize(
    "written",
    [
        *("", "N/A", "036000291453", "0306406153", "04252615", "٩٦٣٨٥٠٧٤"),
        *("0000000000000", "1111111111116", "1234567890128", "123456789X", "0123456789", "1111111111"),
        *("2001234567893", "20045678", "0000020045678", "00345675"),
    ],
)
def test_invalid_dummy_and_in_store_barcodes_name_nothing(written):
    assert canonical(written) is None


def sharing(code):
    return list(Product.objects.filter(barcodes__overlap=[canonical(code)]).values_list("sku", flat=True))


@pytest.mark.django_db
def test_a_later_variants_barcode_finds_the_listing_and_starts_a_new_check():
    shop, feed = make_merchant(), f"Handle,Title,Variant Barcode\nmug,Mug,{UPC}\nmug,,20045678\n"
    imported(feed, shop)
    imported(f"{feed}mug,,{EAN}; 0306406152\n", shop)
    product = Product.objects.get()
    assert (product.gtin, len(product.barcodes), product.photo_revision) == (UPC, 3, 2)
    assert sharing(UPC) == sharing(EAN) == sharing(BOOK) == ["mug"]
    imported("Handle,Title\nmug,Big mug\n", shop)
    assert sharing(EAN) == ["mug"]


@pytest.mark.django_db
def test_correcting_the_first_barcode_keeps_the_variants_and_clearing_it_clears_all():
    shop = make_merchant()
    imported(f"Handle,Title,Variant Barcode\nmug,Mug,{UPC}\nmug,,{EAN}\n", shop)
    assert make_product(shop, [], "mug", gtin=BOOK).barcodes == [f"0{EAN}", f"0{BOOK}"]
    assert make_product(shop, [], "mug", gtin="").barcodes == []


@pytest.mark.django_db
def test_the_look_up_uses_its_index():
    connection.cursor().execute("SET LOCAL enable_seqscan = off")
    assert "product_by_barcode" in Product.objects.filter(barcodes__overlap=[canonical(EAN)]).explain()
