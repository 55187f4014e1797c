"""What a table's columns are taken for, and when that is in doubt."""

import json

import pytest

from catalog.feeds import delimited, tables
from catalog.feeds.questions import Reply
from catalog.feeds.rows import FeedError
from tests.catalog.helpers import question_about, read, table, zipped

A, B, C = (f"https://shop.example/{name}.jpg" for name in "abc")


def listings(feed, **reply):
    products, problems = read(feed, **reply)
    assert not problems
    return {sku: (row.details.get("title"), row.photos) for sku, row in products.items()}


def as_guessed(feed):
    question = question_about(feed)
    return listings(feed, columns=dict(zip(question.columns, question.guess, strict=True)))


@pytest.mark.parametrize(
    "header",
    [
        "ID,Type,UGS,Nom,Publié,Tarif régulier,Images,Parent",
        "ID,Typ,Artikelnummer,Name,Veröffentlicht,Regulärer Preis,Bilder,Übergeordnetes Produkt",
        "ID,Tipo,SKU,Nombre,Publicado,Precio normal,Imágenes,Superior",
        "Identyfikator,Rodzaj,SKU,Nazwa,Opublikowano,Cena,Obrazki,Nadrzędny",
        "ID,Tyyppi,Tuotetunnus,Nimi,Julkaistu,Normaali hinta,Kuvat,Ylätaso",
    ],
)
@pytest.mark.parametrize("parent", ["TEE", "id:11"])
def test_a_translated_woocommerce_export_is_asked_about_and_guessed_right(header, parent):
    feed = f'{header}\n11,variable,TEE,Tee,1,,{A},\n12,variation,TEE-S,Tee - S,1,"19,90",{B},{parent}\n'
    assert as_guessed(feed) == {"TEE": ("Tee", [A, B])}


@pytest.mark.parametrize(
    "feed",
    [
        f"货号,品名,售价,图片\nA1,Blue mug,￥29.90,{A}\nA2,Red mug,￥9.90,{B}\n",
        f"Hinnasto 2024\n\nhinta;tunnus;nimike;kuva\n29,90;A1;Blue mug;{A}\n9,90;A2;Red mug;{B}\n",
        f"A1\tBlue mug\t{A}\nA2\tRed mug\t{B}\n",
        f"sku,title,thumbnail\nA1,Blue mug,{A}\nA2,Red mug,{B}\n",
        f"sku,title,url\nA1,Blue mug,{A}\nA2,Red mug,{B}\n",
        f"sku,nimike,images\nA1,Blue mug,{A}\nA2,Red mug,{B}\n",
        f"id,Artikelnummer,name,images\n7,A1,Blue mug,{A}\n8,A2,Red mug,{B}\n",
        f"Product ID,Product Name,Product Code/SKU,Product Image URL - 1\n7,Blue mug,A1,{A}\n8,Red mug,A2,{B}\n",
        f"Handle,Title,Image Src,Lifestyle shot\nA1,Blue mug,{A},\nA2,Red mug,,{B}\n",
    ],
)
def test_a_table_with_unknown_columns_is_asked_about_and_guessed_right(feed):
    assert as_guessed(feed) == {"A1": ("Blue mug", [A]), "A2": ("Red mug", [B])}


def test_a_column_whose_photos_begin_far_down_is_asked_about_too(monkeypatch):
    monkeypatch.setattr(tables, "SAMPLE_ROWS", 2)
    feed = table(("sku", "title", "images", "back"), *((sku, "Mug", A, "") for sku in "123"), ("4", "Cap", A, B))
    assert question_about(feed).guess == ["sku", "title", "photos", "photos"]


@pytest.mark.parametrize(
    "feed",
    [
        f"sku,title,images,stock,brand,notes\n1,Mug,{A},2,Acme,Fragile\n2,Mug,{B},,Acme,\n",
        f"sku,title,images,manual,related\nA,Mug,{A},https://cdn.shop.example/a.pdf,B\nB,Cap,{B},,A\n",
        f"sku,title,images,supplier page,size\nA,Mug,{A},https://acme.example/1,XL\nB,Mug,{B},,XL\n",
        f"SKU,Name,Regular price,Images,Download 1 URL,Upsells\nA,Mug,5,{A},{C},B\nB,Cap,5,{B},,\n",
        f'Handle,Title,Body (HTML),Image Src\nA,Mug,"<img src=""{C}"">",{A}\nB,Cap,,{B}\n',
    ],
)
def test_columns_that_change_nothing_raise_no_question(feed):
    assert [photos for _, photos in listings(feed).values()] == [[A], [B]]


@pytest.mark.parametrize(
    "feed",
    [
        f"sku,parent_sku,title,images\nS,TEE,Tee,{A}\nM,TEE,Tee M,{B}\n",
        f"sku,name,parent,image_url\nS,Tee,TEE,{A}\nM,Tee M,TEE,{B}\n",
        f"sku,item_group_id,title,images\nS,TEE,Tee,{A}\nM,TEE,Tee,{B}\n",
        f"sku,parent_sku,title,images\nS,TEE,Tee S,{B}\nTEE,,Tee,{A}\n",
        f"sku,parent_sku,title,images\nS,TEE,Tee S,{B}\nTEE,TEE,Tee,{A}\n",
        f"sku,parent_sku,title,images\nTEE,,Tee,{A}\nRED,TEE,Red tee,\nRED-S,RED,Red tee S,{B}\n",
        f"sku,parent_sku,title,images\nS,TEE,Tee,{A}\nM,Tee,Tee M,{B}\n",
        f"sku,group_id,title,images\nS,TEE,Tee,{A}\nM,TEE,Red tee,{B}\n",
        f"id,sku,parent_id,title,images\n7,TEE,0,Tee,{A}\n8,S,7,Tee S,{B}\n",
        f'sku,name,additional_images,base_image,configurable_variations\nS,S,,{B},\nTEE,Tee,{B},{A},"sku=S,size=S"\n',
        f"sku,store_view_code,name,base_image\nTEE,de,Hemd,{B}\nTEE,,Tee,{A}\n",
        f"Seller SKU,Product Name,Main Image URL,Parent SKU\nitem_sku,item_name,main_image_url,parent_sku\n"
        f"TEE,Tee,{A},\nS,Tee S,{B},TEE\n",
        f"*Action(SiteID=US),Custom label (SKU),Relationship,*Title,PicURL\nAdd,TEE,,Tee,{A}\n,S,Variation,,Red={B}\n",
    ],
)
def test_variants_join_their_parent_in_any_table(feed):
    assert listings(feed) == {"TEE": ("Tee", [A, B])}


@pytest.mark.parametrize("name", ["Style", "Product group", "Hauptartikel", "Anything"])
def test_a_column_that_seems_to_gather_variants_is_asked_about(name):
    feed = f"sku,{name},title,images\nTEE-S,TEE,Plain tee S,{A}\nTEE-M,TEE,Plain tee M,{B}\n"
    assert as_guessed(feed) == {"TEE": ("Plain tee S", [A, B])}


@pytest.mark.parametrize(("name", "later_title"), [("product_id", "Tee M"), ("handleId", "")])
def test_rows_that_share_a_products_number_are_asked_about(name, later_title):
    feed = f"sku,{name},title,images\n1,77,Tee,{A}\n2,77,{later_title},{B}\n"
    assert as_guessed(feed) == {"77": ("Tee", [A, B])}


@pytest.mark.parametrize("back", ["https://shop.example/get?id=2", "https://files.example/d/8f3a"])
@pytest.mark.parametrize("header", ["sku,title,images", "Handle,Title,Image Src"])
def test_addresses_that_do_not_say_what_they_serve_are_asked_about(header, back):
    assert as_guessed(f"{header},back\nA,Mug,{A},{back}\n") == {"A": ("Mug", [A, back])}


@pytest.mark.parametrize(
    ("name", "back"),
    [
        ("preview", "https://files.example/d/8f"),
        ("resource", "https://files.example/d/8f"),
        ("source", "https://cdn.example/8f"),
    ],
)
def test_a_heading_that_only_sounds_like_a_page_hides_no_photos(name, back):
    assert as_guessed(f"sku,title,images,{name}\nA,Mug,{A},{back}\n") == {"A": ("Mug", [A, back])}


def test_codes_that_sort_rows_by_their_titles_are_asked_about_under_any_heading():
    rows = f"sku,{{}},title,images\n1,G7,Plain tee S,{A}\n2,G7,Plain tee M,{B}\n3,G8,Cap,{C}\n"
    assert as_guessed(rows.format("belongs_to")) == {"G7": ("Plain tee S", [A, B]), "G8": ("Cap", [C])}
    assert "“kokoelma” may join variants" in question_about(rows.format("kokoelma")).doubts[0]
    assert list(listings(rows.format("kokoelma"), columns={"kokoelma": "parent"})) == ["G7", "G8"]


@pytest.mark.parametrize(
    "feed",
    [
        f"Item Type,Product ID,Product Name,Product Code/SKU,Product Image File - 1\n"
        f"Product,7,Tee,TEE,{A}\n  SKU,1,[S]Size=S,S,\n  Rule,1,,S,{B}\nProduct,8,Cap,CAP,{C}\n",
        f"Item,ID,Name,SKU,Image URL (Import)\nProduct,7,Tee,TEE,\nVariant,1,,S,\nImage,1,,,{A}\nImage,2,,,{B}\n"
        f"Product,8,Cap,CAP,{C}\n",
        f"Product ID [Non Editable],Variant ID [Non Editable],Title,SKU,Hosted Image URLs\n"
        f"5f1,5f2,Tee,TEE,{A} {B}\n,5f3,,M,\n5f4,5f5,Cap,CAP,{C}\n",
    ],
    ids=["BigCommerce", "BigCommerce's newer export", "Squarespace"],
)
def test_variants_that_only_follow_their_product_join_it(feed):
    assert as_guessed(feed) == {"TEE": ("Tee", [A, B]), "CAP": ("Cap", [C])}


@pytest.mark.parametrize("cell", [json.dumps([A, B]), json.dumps([A, B]).replace("/", r"\/"), str([A, B])])
def test_photos_may_be_listed_as_a_program_writes_a_list(cell):
    assert listings(table(("sku", "title", "images"), ("A", "Mug", cell))) == {"A": ("Mug", [A, B])}


@pytest.mark.parametrize(
    ("name", "on", "off"),
    [
        ("visibility", "public", "private"),
        ("Zustand", "aktiv", "Entwurf"),
        ("Archived", "no", "yes"),
        ("is_draft", "0", "1"),
    ],
)
def test_a_column_that_would_take_products_off_sale_is_asked_about(name, on, off):
    feed = f"sku,title,images,{name}\n1,Mug,{A},{on}\n2,Cap,{B},{off}\n"
    assert question_about(feed).guess[-1] == "status"
    assert [row.on_sale for row in read(feed, columns={name: "status"})[0].values()] == [True, False]


@pytest.mark.parametrize("name", ["group", "group_id"])
def test_a_group_of_different_products_is_asked_about_but_not_guessed_to_be_one(name):
    assert list(as_guessed(f"sku,{name},title,images\n1,Kitchen,Mug,{A}\n2,Kitchen,Pan,{B}\n")) == ["1", "2"]


def test_parents_that_differ_only_in_case_stay_apart_if_each_has_a_row():
    products, _ = read(f"sku,parent_sku,images\nab,,\nAB,,\n1,ab,{A}\n2,AB,{B}\n")
    assert {sku: row.photos for sku, row in products.items()} == {"ab": [A], "AB": [B]}


def test_a_total_under_a_woocommerce_export_is_no_product():
    assert list(read("ID,SKU,Name,Regular price\n1,,Mug,5\nTotal,,,5\n")[0]) == ["id:1"]


def test_two_merchants_may_use_one_parent_sku():
    rows = [("Ann", "P", "", "Tee"), ("Bob", "X", "", "Cap"), ("Bob", "P", "X", "Red cap"), ("Ann", "S", "P", "Tee S")]
    assert list(read(table(("merchant", "sku", "parent_sku", "title"), *rows))[0]) == ["P", "X"]


@pytest.mark.parametrize(
    ("header", "on", "off"),
    [
        ("Handle,Title,Status", ["active", "Unlisted", ""], ["draft", "archived"]),
        ("Handle,Title,Published", ["TRUE"], ["false"]),
        ("SKU,Name,Published,Regular price", ["1"], ["0", "-1"]),
        ("sku,name,product_online", ["1"], ["2", "0"]),
        ("sku,title,status", ["publish", "On sale"], ["Private", "下架"]),
    ],
)
def test_drafts_private_and_archived_products_are_not_on_sale(header, on, off):
    feed = header + "".join(f"\n{number},Mug,{state}" for number, state in enumerate(on + off))
    assert [row.on_sale for row in read(feed)[0].values()] == [True] * len(on) + [False] * len(off)


def test_a_product_is_on_sale_as_its_main_row_says_or_else_if_any_variant_is():
    rows = [("A", "", "draft"), ("A1", "A", "active"), ("B1", "B", "draft"), ("B2", "B", "active")]
    products, _ = read(table(("sku", "parent_sku", "status", "title"), *((*row, "Mug") for row in rows)))
    assert {sku: row.on_sale for sku, row in products.items()} == {"A": False, "B": True}


def test_a_state_that_is_not_known_is_asked_about():
    assert "“luonnos”" in question_about("sku,title,status\n1,Mug,luonnos\n").doubts[0]


def test_an_answer_overrides_the_guess_and_must_leave_a_sku():
    feed = f"a,b,c\nX1,Y1,{A}\n"
    assert listings(feed, columns={"B": "sku", "a": "title"}) == {"Y1": ("X1", [A])}
    with pytest.raises(FeedError, match="holds the SKU"):
        read(feed, columns={"a": "title", "b": "ignore"})
    for reply in {"columns": {"a": "colour"}}, {"encoding": "rot13"}, {"encoding": "punycode"}, {"folders": "some"}:
        with pytest.raises(FeedError):
            Reply(**reply)


@pytest.mark.parametrize(
    ("title", "encoding"), [("马克杯", "gb18030"), ("マグカップ", "cp932"), ("Café", "cp1252"), ("Кружка", "utf-16")]
)
@pytest.mark.parametrize(
    "form",
    [
        lambda title, encoding: f"sku,title\n1,{title}\n".encode(encoding),
        lambda title, encoding: zipped({"a.csv": f"sku,title\n1,{title}\n".encode(encoding)}),
        lambda title, encoding: f"<rss><item><id>1</id><title>{title}</title></item></rss>".encode(encoding),
    ],
)
def test_text_that_is_not_utf_8_is_shown_in_each_encoding_and_read_in_the_chosen_one(title, encoding, form):
    question = question_about(form(title, encoding))
    assert title in next(choice["text"] for choice in question.choices if choice["value"] == encoding)
    assert (question.guess, listings(form(title, encoding), encoding=encoding)) == (None, {"1": (title, [])})


def test_xml_is_read_in_the_encoding_that_it_declares():
    feed = '<?xml version="1.0" encoding="GBK"?><rss><item><id>1</id><title>茶壶</title></item></rss>'
    assert listings(feed.encode("gbk")) == {"1": ("茶壶", [])}


def test_an_encoding_that_cannot_read_the_file_is_asked_for_again():
    assert "neither UTF-8 nor ascii" in question_about("sku,title\n1,Café".encode("cp1252"), encoding="ascii").doubts[0]


def test_a_zips_names_may_need_an_encoding_while_its_table_is_utf_8():
    feed = zipped({"a.csv": "sku,title,images\n1,茶壶,茶壶.jpg", "QQQQ.jpg": b""}).replace(
        b"QQQQ", "茶壶".encode("gbk")
    )
    assert "names in the ZIP" in question_about(feed).doubts[0]
    assert listings(feed, encoding="gb18030") == {"1": ("茶壶", ["茶壶.jpg"])}


def test_two_stray_quotes_do_not_swallow_what_is_between_them():
    feed = f'id,title,image_link\n1,"Pro monitor,{A}\n2,Stand,{C}\n3,Monitor 27",{B}\n'
    expected = {"1": ('"Pro monitor', [A]), "2": ("Stand", [C]), "3": ('Monitor 27"', [B])}
    assert listings(feed.replace(",", "\t")) == expected
    products, problems = read(feed)
    assert (list(products), products["3"].photos, [row for row, _ in problems]) == (["2", "3"], [B], [2])
    assert listings(f'id\ttitle\tsize\timage_link\n1\t"Pro\t27"\t{A}\n') == {"1": ('"Pro', [A])}


@pytest.mark.parametrize("separator", ",\t")
def test_quoted_cells_may_still_span_lines(separator):
    feed = table(("sku", "title", "images"), ("1", "Red, big\nnice, cheap", f"{A},\n{B}"), separator=separator)
    assert listings(feed) == {"1": ("Red, big nice, cheap", [A, B])}


def test_unclosed_quotes_cost_each_line_two_readings_at_most(monkeypatch):
    readings, reader = [], delimited.csv.reader
    monkeypatch.setattr(
        delimited.csv, "reader", lambda lines, **how: reader((readings.append(x) or x for x in lines), **how)
    )
    assert list(delimited._split(iter(['a",b,"c\n'] * 500), ",")) == [None] * 500
    assert len(readings) <= 1000
