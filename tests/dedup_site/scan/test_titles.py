from itertools import product

import pytest

import dedup
from ml.samples import draw

OTHERS = ["Walnut writing desk with brass handles", "Garden hose reel 20 m", "Mug", "不锈钢炒锅 32厘米"]


@pytest.fixture
def flagged(write):
    def flagged(*titles, header=("sku", "title"), more=()):
        rows = [(sku, title, *more) for sku, title in enumerate([*titles, *OTHERS])]
        return {(int(pair.a), int(pair.b)) for pair in dedup.scan(write("titles.csv", [header, *rows]))}

    return flagged


@pytest.mark.parametrize(
    "titles",
    [
        ("Sonavia WH-1000 wireless headphones, black", "WIRELESS HEADPHONES SONAVIA WH1000 schwarz"),
        ("Crème hydratante Élodie 50 ml peau sèche", "Elodie creme hydratante peau seche 50ml"),
        ("小熊电热水壶家用保温不锈钢1.7升", "【正品】小熊 家用电热水壶 １.７升 不锈钢保温"),
        ("Чайник электрический Витязь ЭК-200 стальной", "Электрический чайник ЭК200 Витязь"),
        ("กระติกน้ำร้อนไฟฟ้า ชาร์ป ขนาดใหญ่", "ชาร์ป กระติกน้ำร้อนไฟฟ้าขนาดใหญ่"),
        ("प्रेस्टीज स्टील प्रेशर कुकर ढक्कन सहित", "स्टील प्रेशर कुकर प्रेस्टीज"),
    ],
)
def test_two_wordings_of_one_product_are_a_pair(flagged, titles):
    assert flagged(*titles) == {(0, 1)}


@pytest.mark.parametrize(
    "titles",
    [
        ("Pomelo Phone 13 128 GB unlocked smartphone", "Unlocked smartphone Pomelo Phone 14 128 GB"),
        ("Norvik linen summer shirt, red", "Blue Norvik summer shirt in linen"),
        ("Norvik linen summer shirt, size M", "Linen summer shirt by Norvik, XL"),
        ("Hilltop loose leaf tea Jasmine gift tin", "Hilltop loose leaf tea Chamomile gift tin"),
        ("小熊电热水壶家用保温不锈钢 红色", "小熊电热水壶家用保温不锈钢 蓝色"),
        ("!!!", "???"),
    ],
)
def test_variants_are_not(flagged, titles):
    assert flagged(*titles) == set()


def test_of_a_range_with_one_template_only_the_repeated_title_is_a_pair(flagged):
    prints, phones = ["Roses", "Night Sky", "Tiger", "Old Map"], ["Pomelo 13", "Pomelo 14 Pro", "Quasar S9", "Nimbus"]
    titles = [f"Casely {name} printed hard back case for {phone}" for name, phone in product(prints, phones)]
    assert flagged(*titles, titles[5]) == {(5, len(titles))}


def test_one_merchants_other_word_means_another_product(flagged):
    titles = "Norvik oak bookshelf Classic wall mounted", "Wall mounted Norvik oak bookshelf Deluxe"
    assert flagged(*titles) == {(0, 1)}
    assert flagged(*titles, header=("sku", "title", "merchant"), more=["Norvik"]) == set()


def test_against_pairs_titles_across_the_sources_only(write):
    title = "Sonavia WH-1000 wireless headphones"
    supplier = write("supplier.csv", [("sku", "title"), ("s1", title), ("s2", title)])
    catalogue = write("catalogue.csv", [("sku", "title"), ("c1", f"New {title}"), *enumerate(OTHERS)])
    assert {(pair.a, pair.b) for pair in dedup.scan(supplier, catalogue)} == {("s1", "c1"), ("s2", "c1")}


def test_one_shot_in_two_colours_outweighs_one_title(write):
    write(".", {"0.jpg": draw("shirt", "red", 1), "1.jpg": draw("shirt", "green", 1), "2.jpg": draw("lamp", "red", 2)})
    title = "Norvik relaxed linen summer shirt with chest print"

    def pairs(*photos):
        rows = [(photo, title, f"{photo}.jpg") for photo in photos]
        return [pair.reasons for pair in dedup.scan(write("shirts.csv", [("sku", "title", "image"), *rows]))]

    assert pairs(0, 1) == []
    assert pairs(0, 2) == [("different photos", "same title")]
