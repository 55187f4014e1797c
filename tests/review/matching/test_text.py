import pytest

from ml.titles.splitting import pieces
from ml.titles.text import are_alike, compare, say_the_same


@pytest.mark.parametrize(
    ("a", "b", "reasons"),
    [(["1", "2"], ["2", "3"], ["same barcode"]), (["1"], ["2", "3"], ["different barcodes"]), (["1"], [], [])],
)
def test_listings_share_a_barcode_if_any_of_their_variants_do(a, b, reasons):
    assert compare("", a, "", b).reasons == reasons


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
    assert compare(a, [], b, []).conflicts == [conflict]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("洗发水500ml装", "洗发水750ml装"),
        ("大米5公斤", "大米10公斤"),
        ("大米五公斤", "大米十公斤"),
        ("Socken 6er Pack", "Socken 12er Pack"),
        ("Case for iPhone 14", "Case for iPhone 15"),
        ("أرز ٥ كجم", "أرز ١٠ كجم"),
        ("ข้าว๕กก", "ข้าว๑๐กก"),
        ("Vin ½l", "Vin ¾l"),
        ("Eau 1,5", "Eau 15"),
        ("Lens Mark II", "Lens Mark III"),
        ("Chairs, set of two", "Chairs, set of four"),
        ("Tile 20x20", "Tile 20"),
        ("Phone 64 GB", "Phone"),
        ("Flour 5 kg", "Flour 5 lb"),
    ],
)
def test_numbers_that_differ_conflict_in_any_language(a, b):
    assert compare(a, [], b, []).conflicts
    assert ["".join(pieces(title)) for title in (a, b)] == [a, b]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Bulb 3-pack", "Bulb, pack of three"),
        ("Milk 1,5 l", "1.5L milk"),
        ("洗发水５００ml装", "500 ml 洗发水"),
        ("أرز ٥ كجم", "أرز 5 كجم"),
        ("Red mug", "Stoneware cup"),
    ],
)
def test_equal_numbers_do_not(a, b):
    assert compare(a, [], b, []).conflicts == []


@pytest.mark.parametrize(
    ("a", "b", "same", "alike"),
    [
        ("Acme steel kettle", "KETTLE, steel (Acme) - sale", True, True),
        ("不锈钢水壶", "不锈钢水壶包邮", True, True),
        ("Ribbed top, red", "Ribbed top, blue", False, True),
        ("Drill D20", "Drill D21", False, False),
        ("Steel kettle", "Wool scarf", False, False),
    ],
)
def test_titles_say_the_same_or_are_only_alike(a, b, same, alike):
    assert (say_the_same(a, b), are_alike(a, b)) == (same, alike)
