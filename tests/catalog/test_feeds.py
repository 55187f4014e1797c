"""Each format as shops export it, and as people then save it."""

import datetime
import gzip
import io

import openpyxl
import pytest

from catalog.feeds import delimited, google_xml, reader
from catalog.feeds.reader import Source, check_size
from catalog.feeds.rows import FeedError
from catalog.imports.downloads import template_download
from tests.catalog.factories import photo_bytes
from tests.catalog.helpers import contents, read, table, zipped

A, B, C = (f"https://shop.example/{name}.jpg" for name in "abc")
CLEAN = f"sku,title,price,images\n007,Blue mug,12.50,{A}\n008,Red mug,9,{B}\n"


@pytest.mark.parametrize(
    "header",
    [
        ("Handle", "Title", "Variant Price", "Variant Barcode", "Image Src", "Variant Image", "Variant SKU"),
        ("URL handle", "Title", "Price", "Barcode", "Product image URL", "Variant image URL", "SKU"),
        ("URL handle", "Title", "Price", "Barcodes", "Image Src", "Variant image URL", "SKU"),
        ("Handle", "Title", "Variant Price", "Variant Barcodes", "Product image URL", "Variant Image", "SKU"),
    ],
)
def test_a_shopify_product_is_its_handle(header):
    feed = table(
        header,
        ("mug", "Mug", "5", "'0012345678905", A, B, "MUG-S"),
        ("cap", "Cap", "7", "", C, "", "CAP"),
        ("mug", "", "6", "'96385074", C, B, "MUG-L"),
    )
    assert contents(feed) == (
        {
            "mug": ({"title": "Mug", "price": "5.00", "gtin": "0012345678905"}, [A, B, C]),
            "cap": ({"title": "Cap", "price": "7.00", "gtin": ""}, [C]),
        },
        [],
    )


def test_woocommerce_variations_join_their_parent_by_sku_or_id_in_any_order():
    feed = b"\xef\xbb\xbf" + table(
        ("ID", "Type", "SKU", "Name", "Sale price", "Regular price", "Images", "Parent"),
        ("9", "variation", "tee-red", "Tee - Red", "8", "10", C, "id:1"),
        ("1", "variable", "tee", "Tee", "", "", f"{A}, {B}", ""),
        ("10", "variation", "", "Tee - Blue", "", "11", B, "tee"),
        ("2", "variable", "", "Cap", "", "", A, ""),
        ("11", "variation", "", "Cap - Red", "", "4", B, "id:2"),
    )
    assert contents(feed) == (
        {"tee": ({"title": "Tee", "price": "8.00"}, [A, B, C]), "id:2": ({"title": "Cap", "price": "4.00"}, [A, B])},
        [],
    )


def google_items(tag, own):
    return f"""
      <{tag}><g:id>1</g:id><g:item_group_id>mug</g:item_group_id>{own}<g:price>5.00 EUR</g:price>
        <g:shipping><g:price>99 EUR</g:price></g:shipping>
        <g:additional_image_link>{B}</g:additional_image_link><g:image_link>{A}</g:image_link>
        <g:additional_image_link><![CDATA[{C}]]></g:additional_image_link></{tag}>
      <{tag}><g:id>2</g:id><g:title>Cap</g:title><g:link>https://shop.example/cap</g:link></{tag}>
      <{tag}><g:id>3</g:id><g:item_group_id>mug</g:item_group_id><g:title>Large mug</g:title></{tag}>"""


GOOGLE = 'xmlns:g="http://base.google.com/ns/1.0"'
RSS_OWN = "<title>Mug &amp; lid</title><link>https://shop.example/mug</link>"
ATOM_OWN = (
    '<id>tag:x</id><title>Mug &amp; lid</title><link rel="self" href="x"/><link href="https://shop.example/mug"/>'
)
RSS = f"<rss {GOOGLE}><channel><title>Shop</title>{google_items('item', RSS_OWN)}</channel></rss>"


@pytest.mark.parametrize(
    "feed",
    [
        RSS,
        f'<feed xmlns="http://www.w3.org/2005/Atom" {GOOGLE}>{google_items("entry", ATOM_OWN)}</feed>',
        "id\titem_group_id\ttitle\tlink\tprice\timage_link\tadditional_image_link\n"
        f"1\tmug\tMug & lid\thttps://shop.example/mug\t5.00 EUR\t{A}\t{B},{C}\n"
        "2\t\tCap\thttps://shop.example/cap\n3\tmug\tLarge mug\n",
    ],
    ids=["rss", "atom", "tsv"],
)
def test_a_google_product_is_its_item_group_or_else_its_id(feed):
    products, problems = read(feed)
    mug, cap = products["mug"], products["2"]
    assert (len(products), problems, mug.photos) == (2, [], [A, B, C])
    shown = [mug.details[name] for name in ("title", "url", "price", "currency")]
    assert shown == ["Mug & lid", "https://shop.example/mug", "5.00", "EUR"]
    assert (cap.details["title"], cap.details["url"]) == ("Cap", "https://shop.example/cap")


def test_quotation_marks_in_a_google_tsv_are_text():
    products, _ = read(f'id\ttitle\timage_link\n1\t"Big" mug\t{A}\n2\t"Open\t{B}\n3\t27" screen\t{C}\n')
    assert [row.details["title"] for row in products.values()] == ['"Big" mug', '"Open', '27" screen']


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_a_workbook_keeps_leading_zeros_and_reads_dates():
    rows = [["Spring range"], [], ["SKU", "Title", "GTIN", "Price", "Listed at", "Image 2", "Image 1"]]
    rows += [["007", "Mug", 12345678905, 12.5, datetime.date(2024, 2, 1), B, A], [8, "Cap", 4006381333931.0]]
    book = workbook([["Read me first"]], rows)
    book.worksheets[-1]["C4"].number_format = "0" * 13
    products, problems = read(saved(book))
    assert products["007"].details == {
        "title": "Mug",
        "gtin": "0012345678905",
        "price": "12.50",
        "listed_at": "2024-02-01T00:00:00+00:00",
    }
    assert (products["007"].photos, products["8"].details["gtin"], problems) == ([A, B], "4006381333931", [])


def test_every_sheet_of_products_is_read():
    book = workbook([["sku", "title"], ["1", "Mug"]], [["title", "sku"], ["Cap", "2"]])
    assert list(read(saved(book))[0]) == ["1", "2"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_template_can_be_imported(kind):
    products, problems = read(b"".join(template_download(kind, for_operator=True)))
    row = products["00123"]
    assert (row.merchant, row.details["gtin"], len(row.photos), problems) == ("Example shop", "0012345678905", 2, [])


@pytest.mark.parametrize(
    "feed",
    [
        CLEAN.replace(",", ";").replace("12.50", "12,50"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\r\n\r\n,,,\n"),
        CLEAN.replace("sku,title,price,images", "SKU ,Product Name,PRICE,Image_URLs"),
        CLEAN.replace("price", "Price (retail)"),
        CLEAN.replace("Blue mug", '"Blue\u00a0\nmug\0"'),
        "Our products; spring, 2024\n\n" + CLEAN,
        "sep=,\n" + CLEAN,
        "\ufeff" + CLEAN.strip(),
        CLEAN + CLEAN,
        zipped({"export/products.csv": CLEAN}),
        gzip.compress(CLEAN.encode()),
        zipped({"products.csv.gz": gzip.compress(CLEAN.encode())}),
        zipped({"export.zip": zipped({"products.csv": CLEAN})}),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(feed):
    assert contents(feed) == contents(CLEAN)
    assert len(read(feed)[0]) == 2


@pytest.mark.parametrize(
    ("others", "date"),
    [(["31/12/2023"], "2024-02-01"), (["12/31/2023"], "2024-01-02"), (["31/12/2023", "12/31/2023"], ""), ([], "")],
)
def test_other_dates_in_the_column_tell_whether_the_day_comes_first(others, date):
    rows = ((number, "Mug", written) for number, written in enumerate(["01/02/2024", *others]))
    products, problems = read(table(("sku", "title", "date"), *rows))
    assert (products["0"].details.get("listed_at", "")[:10], len(problems)) == (date, 0 if date else 1)


def test_a_note_below_the_table_is_no_product():
    products, problems = read(CLEAN + "Prices include VAT\n")
    assert (list(products), problems) == (
        ["007", "008"],
        [(4, "The row has a single cell, so it is a note or is cut short.")],
    )


def test_bad_rows_are_reported_by_number_and_the_good_ones_are_read():
    products, problems = read(
        "sku,title,price\n1,Mug,5\n,No SKU,5\n\n2,Cap, red,5\n"
        '3,"Open quote,5\n4,Hat,cheap\n1.23457E+11,Rounded,5\n5,"Tin",5\nTotal,,30\n'
    )
    assert list(products) == ["1", "4", "5"]
    assert "price" not in products["4"].details
    causes = {3: "no SKU", 5: "more cells", 6: "not closed", 7: "“cheap” is not a price", 8: "shortened", 10: "total"}
    assert [row for row, _ in problems] == list(causes)
    assert all(causes[row] in cause for row, cause in problems)


@pytest.mark.parametrize(
    ("feed", "cause"),
    [
        (b"", "empty"),
        ("Dear Ann\nHere are the products\n", "columns sku, title and images"),
        (b"%PDF-1.7\n%\xe2\xe3", "no table of products"),
        (b"Rar!\x1a\x07\x01\xf3", "Make a ZIP"),
        (zipped({"mimetype": "spreadsheet", "Thumbnails/thumbnail.png": b"x"}), "Save it as .xlsx"),
        (zipped({"a.jpg": b"photo", "old.xls": b"\xd0\xcf\x11\xe0"}), "old.xls: .*Save it as .xlsx"),
        (gzip.compress(CLEAN.encode())[:-9], "gzip file is damaged"),
        ("<html><body>Sign in</body></html>", "no Google Merchant feed"),
        (RSS[:-30], "XML is damaged"),
        ('<!DOCTYPE rss [<!ENTITY a "b">]><rss>&a;</rss>', "entities"),
        (b"\xd0\xcf\x11\xe0old workbook", "Save it as .xlsx"),
        (zipped({"a.jpg": b"photo"})[:-10], "ZIP is damaged"),
        (zipped({"[Content_Types].xml": "<a/>"}), "workbook is damaged"),
        (zipped({"notes.pdf": "text"}), "no photo"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(feed, cause):
    with pytest.raises(FeedError, match=cause):
        read(feed)


@pytest.mark.parametrize("feed", [CLEAN, RSS])
def test_too_many_rows_are_refused_before_any_is_read(feed, monkeypatch):
    for module in delimited, google_xml:
        monkeypatch.setattr(module, "MAX_ROWS", 1)
    with pytest.raises(FeedError, match="limit of 1,000,000 rows"):
        Source(io.BytesIO(feed.encode())).feed()


def test_sizes_past_the_limit_are_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "sparse.csv").open("w+b") as file:
        file.truncate(2**30 + 1)
        with pytest.raises(FeedError, match="limit of 1 GB"):
            check_size(file)
    monkeypatch.setattr(reader, "MAX_UNPACKED_BYTES", 10_000)
    with pytest.raises(FeedError, match="limit of 2 GB unpacked"):
        check_size(io.BytesIO(zipped({"a.jpg": bytes(10_001)})))


def photos_by_sku(names):
    return {sku: row.photos for sku, row in read(zipped(dict.fromkeys(names, photo_bytes(1))))[0].items()}


@pytest.mark.parametrize("wrapper", ["", "My photos/"])
def test_each_sub_folder_and_each_loose_photo_is_a_product(wrapper):
    names = ["mug/10.jpg", "mug/2.JPG", "cap, red.png", "茶壶", ".DS_Store", "mug/Thumbs.db"]
    assert photos_by_sku([wrapper + name for name in names] + ["__MACOSX/mug/._2.JPG"]) == {
        "mug": [f"{wrapper}mug/2.JPG", f"{wrapper}mug/10.jpg"],
        "cap, red": [f"{wrapper}cap, red.png"],
        "茶壶": [f"{wrapper}茶壶"],
    }


def test_a_table_in_a_zip_names_its_photos():
    feed = table(("sku", "images"), ("1", "a.jpg, PHOTOS\\B.JPG"), ("2", "c, d.jpg"), ("3", f"gone.jpg|{A}"))
    photos = dict.fromkeys(["shop/photos/a.jpg", "shop/photos/b.jpg", "shop/c, d.jpg"], b"")
    products, _ = read(zipped({"shop/products.csv": feed, "shop/README.txt": b"caf\xe9", **photos}))
    assert [row.photos for row in products.values()] == [
        ["shop/photos/a.jpg", "shop/photos/b.jpg"],
        ["shop/c, d.jpg"],
        ["gone.jpg", A],
    ]


@pytest.mark.parametrize(
    ("name", "kind", "count"),
    [("shopify-small", "Shopify", 20), ("shopify-variants", "Shopify", 278), ("woocommerce", "WooCommerce", 15)],
)
def test_real_exports(shared, name, kind, count):
    data = (shared / "feeds" / f"{name}.csv").read_bytes()
    products, problems = read(data)
    assert (Source(io.BytesIO(data)).feed().format, len(products), problems) == (kind, count, [])
    assert all(row.details["title"] for row in products.values())
