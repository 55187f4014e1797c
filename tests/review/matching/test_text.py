import pytest

from review.matching.text import canonical_gtin, compare, gtin_spellings

UPC, EAN, OTHER = "036000291452", "0036000291452", "4006381333931"


def test_a_upc_equals_its_ean():
    assert compare("", UPC, "", EAN).reasons == ["same barcode"]
    assert gtin_spellings(EAN) == [UPC, EAN, "0" + EAN]


def test_different_barcodes_conflict():
    assert compare("", UPC, "", OTHER).conflicts == ["different barcodes"]


@pytest.mark.parametrize(
    "text",
    ["", "N/A", "036000291453", "0000000000000", "1111111111116", "1234567890128", "123456789012", "2001234567893"],
)
def test_invalid_dummy_and_in_store_barcodes_say_nothing(text):
    assert canonical_gtin(text) is None
    assert compare("", text, "", text).reasons == compare("", text, "", OTHER).reasons == []


@pytest.mark.parametrize(
    ("a", "b", "conflict"),
    [
        ("LED bulb, 3-Pack", "LED bulb, 6-pack", "different quantity: “3-pack” and “6-pack”"),
        ("Chairs, set of 2", "Chairs 4 pcs", "different quantity: “set of 2” and “4 pcs”"),
        ("Cola 6x330ml", "Cola 12 × 330 ml", "different quantity: “6x” and “12 x”"),
        ("Phone 64 GB, 4GB RAM", "Phone 128GB 4 GB RAM", "different capacity: “64 gb” and “128gb”"),
        ("Milk 1,5 l", "Milk 1 L", "different volume: “1,5 l” and “1 l”"),
        ('Monitor 24"', "Monitor 27-inch", 'different length: “24"” and “27-inch”'),
        ("Tee - M", "Tee XL", "different size: “M” and “XL”"),
        ("Boots size 42", "Boots, size 43", "different size: “size 42” and “size 43”"),
    ],
)
def test_different_amounts_conflict(a, b, conflict):
    assert compare(a, "", b, "").conflicts == [conflict]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Bulb 3-pack", "Bulb, pack of 3"),
        ("Disk 1 TB", "Disk 1024GB"),
        ("Bottle 0.5 l", "Bottle 500ml"),
        ("Bottle 0,750 l", "Bottle 750 ml"),
        ("Bank 10,000 mAh", "Bank 10000mAh"),
        ("Beans 16 oz", "Beans 450 g"),
        ("Phone 64 GB", "Phone"),
        ("Phone 64 GB", "Phone 64 GB with 4 GB RAM"),
        ("Men's shirt 2XL", "Men's shirt XXL"),
        ("Charger 2 in 1", "Charger 3 in 1"),
    ],
)
def test_equal_or_missing_amounts_do_not(a, b):
    assert compare(a, "", b, "").conflicts == []
