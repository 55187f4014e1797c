"""Whatever the catalogue, every format carries it unchanged; whatever the bytes, a reader never crashes."""

import io
import unicodedata
from contextlib import suppress
from decimal import Decimal
from xml.sax.saxutils import escape

import openpyxl
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog.feeds import values
from catalog.feeds.rows import FeedError
from tests.catalog.helpers import read, table, zipped

quick = settings(
    max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

words = st.text("abcXYZ09é茶\"',;|<>&=#%", min_size=1, max_size=6)
catalogues = st.dictionaries(
    st.text("0123ABx-茶", min_size=1, max_size=6),
    st.tuples(
        st.lists(words, min_size=1, max_size=3).map(lambda parts: "The " + " ".join(parts)),
        st.decimals("0.01", "99999", places=2).map(str),
        st.lists(st.text("ab,&=1", max_size=4).map("https://shop.example/{}.jpg".format), max_size=3, unique=True),
    ),
    min_size=1,
    max_size=5,
)


def plain_rows(catalogue):
    rows = [(sku, title, price, ", ".join(photos)) for sku, (title, price, photos) in catalogue.items()]
    return [("sku", "title", "price", "images"), *rows]


def shopify_rows(catalogue):
    rows = [(sku, title, price, "") for sku, (title, price, _) in catalogue.items()]
    rows += [(sku, "", "", photo) for sku, (*_, photos) in catalogue.items() for photo in photos]
    return [("Handle", "Title", "Variant Price", "Image Src"), *rows]


def woocommerce_rows(catalogue):
    rows = [("ID", "SKU", "Name", "Regular price", "Images", "Parent")]
    for number, (sku, (title, price, photos)) in enumerate(catalogue.items()):
        rows += [("", "", "Variation", price, ", ".join(photos[1:]), f"id:{number}")]
        rows += [(str(number), sku, title, "", "".join(photos[:1]), "")]
    return rows


def google_rows(catalogue):
    rows = [
        (sku, title, price, "".join(photos[:1]), ",".join(photos[1:]))
        for sku, (title, price, photos) in catalogue.items()
    ]
    return [("id", "title", "price", "image_link", "additional_image_link"), *rows]


def as_xml(catalogue):
    header, *rows = google_rows(catalogue)
    items = (
        "".join(f"<g:{name}>{escape(cell)}</g:{name}>" for name, cell in zip(header, row, strict=True)) for row in rows
    )
    return f'<rss xmlns:g="http://base.google.com/ns/1.0"><item>{"</item><item>".join(items)}</item></rss>'.encode()


def as_workbook(catalogue):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in plain_rows(catalogue):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def assert_holds(feed, catalogue):
    products, problems = read(feed)
    assert {sku: (row.details["title"], row.details["price"], row.photos) for sku, row in products.items()} == catalogue
    assert not problems


@quick
@given(
    catalogues,
    st.sampled_from([plain_rows, shopify_rows, woocommerce_rows, google_rows]),
    st.sampled_from(",;\t|"),
    st.sampled_from([str.upper, str.lower, " {} ".format]),
    st.sampled_from([[], [["Spring range"], []]]),
    st.sampled_from(["NFC", "NFD"]),
    st.randoms(),
)
def test_a_table_reads_the_same_however_it_is_saved(catalogue, layout, separator, spell, title, form, random):
    header, *rows = layout(catalogue)
    order = random.sample(range(len(header)), len(header))
    rows.insert(random.randint(0, len(rows)), [""] * len(header))
    shuffled = [[row[index] for index in order] for row in ([*map(spell, header)], *rows)]
    assert_holds(unicodedata.normalize(form, table(*title, *shuffled, separator=separator).decode()), catalogue)


@quick
@given(catalogues, st.sampled_from([as_xml, as_workbook]), st.booleans())
def test_xml_and_workbooks_carry_any_catalogue(catalogue, write, in_zip):
    feed = write(catalogue)
    assert_holds(zipped({"feed.xlsx" if write is as_workbook else "feed.xml": feed}) if in_zip else feed, catalogue)


SAMPLE = {"1": ("The mug", "5.00", ["https://shop.example/a.jpg"]), "2": ("The cap", "7.00", [])}
FILES = [table(*woocommerce_rows(SAMPLE)), as_xml(SAMPLE), as_workbook(SAMPLE)]
FILES += [zipped({"p.csv": FILES[0]}), zipped({"p.xlsx": FILES[2]}), zipped({"a/b.jpg": b"photo", "c": b"other"})]


@settings(quick, max_examples=400)
@given(st.sampled_from(FILES), st.randoms(use_true_random=False), st.binary(max_size=4), st.booleans())
def test_a_damaged_file_is_read_or_refused_with_a_message(feed, random, noise, same_length):
    start = random.randrange(len(feed))
    with suppress(FeedError):
        products, _ = read(feed[:start] + noise + feed[start + (len(noise) if same_length else random.randrange(50)) :])
        assert all(sku and "\0" not in sku for sku in products)


@settings(quick, max_examples=300)
@given(st.text("0123456789.,-+/: ETZ$€'年amJ٣²", max_size=24) | st.text(max_size=12))
def test_any_cell_is_read_or_refused_with_a_fix(cell):
    for reader in values.price, values.date, values.barcode, values.currency:
        try:
            reader(values.text(cell))
        except ValueError as error:
            assert str(error).startswith(("is ", "was ", "could "))


@quick
@given(st.decimals("0", "99999999", places=2), st.sampled_from([",.", ".,", " ,", "'."]))
def test_a_price_with_cents_reads_the_same_in_any_convention(amount, marks):
    assert Decimal(values.price(f"{amount:,.2f}".translate(str.maketrans(",.", marks)))[0]) == amount
