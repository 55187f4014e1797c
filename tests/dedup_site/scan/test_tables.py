import shutil

import pytest

from ml.photos.decoding import encode_jpeg
from ml.samples import KINDS, draw
from tests.catalog.photo_server import PhotoServer

PHOTOS = {
    "mug.jpg": draw("mug", "red", 1),
    "copy.jpg": draw("mug", "red", 1, "watermark"),
    "shirt.jpg": draw("shirt", "navy", 2),
    "lamp.jpg": draw("lamp", "green", 3),
}
HEADER = ("sku", "title", "images")
ROWS = [("M-1", "Mug", "mug.jpg"), ("L-1", "Lamp", "lamp.jpg"), ("=M2", "Cup", "shirt.jpg, copy.jpg"), ("N", "Pen", "")]


@pytest.mark.parametrize("packed", [False, True])
def test_a_table_gives_pairs_of_skus_from_the_files_beside_it(write, run, tmp_path, packed):
    folder = write("shop", PHOTOS)
    table = write("shop/products.csv", [HEADER, *ROWS])
    pairs, said = run(shutil.make_archive(tmp_path / "shop", "zip", folder) if packed else table)
    assert pairs == [("M-1", "'=M2")]
    assert "Listings: 4. Photos: 4. Flagged pairs: 1. Skipped: 0." in said


def test_photos_are_downloaded_but_from_a_private_host_only_if_it_is_listed(write, run, monkeypatch):
    with PhotoServer() as server:
        server.answers = {f"/{name}": encode_jpeg(pixels) for name, pixels in PHOTOS.items()} | {"/gone.jpg": 404}
        rows = [(name[:-4], name, f"{server.url}/{name}") for name in [*PHOTOS, "gone.jpg"]]
        table = write("feed.csv", [HEADER, *rows])
        pairs, said = run(table)
        assert (pairs, server.requests) == ([], {})
        assert "DEDUP_FETCH_PRIVATE_HOSTS" in said

        monkeypatch.setenv("DEDUP_FETCH_PRIVATE_HOSTS", server.host)
        pairs, said = run(table)
    assert pairs == [("mug", "copy")]
    assert "gone.jpg of gone: the server answered 404" in said


def test_what_is_not_on_sale_is_left_out_unless_its_column_is_ignored(write, run):
    write(".", PHOTOS)
    rows = [("M-1", "Mug", "mug.jpg", "active"), ("M-2", "Cup", "copy.jpg", "draft")]
    table = write("products.csv", [(*HEADER, "status"), *rows])
    pairs, said = run(table)
    assert (pairs, "Skipped M-2: it is not on sale." in said) == ([], True)
    assert run(table, "--column", "status=ignore")[0] == [("M-1", "M-2")]


def test_bad_rows_and_photos_are_named_and_the_rest_is_scanned(write, run):
    write(".", PHOTOS)
    pairs, said = run(write("products.csv", [HEADER, *ROWS, ("", "No SKU", "mug.jpg"), ("X", "Box", "absent.jpg")]))
    assert len(pairs) == 1
    assert "products.csv, row 6: " in said
    assert "absent.jpg of X: the file cannot be opened" in said


def test_a_barcode_pairs_rows_and_a_sku_that_two_merchants_use_is_told_apart(write, run):
    rows = [("Ann", "1", "Mug", "4006381333931"), ("Bo", "1", "Becher", "04006381333931"), ("Bo", "2", "Hat", "")]
    assert run(write("products.csv", [("merchant", "sku", "title", "gtin"), *rows]))[0] == [("Ann/1", "Bo/1")]


def test_a_logo_on_many_products_pairs_none_of_them(write, run):
    write(".", {f"{kind}.jpg": draw(kind, "blue", seed) for seed, kind in enumerate(KINDS)} | PHOTOS)
    write(".", {"logo.jpg": draw("tin", "pink", 40)})
    rows = [(kind, kind, f"logo.jpg|{kind}.jpg") for kind in KINDS]
    assert run(write("products.csv", [HEADER, *rows, ("copy", "cup", "copy.jpg")]))[0] == [("mug", "copy")]


def test_a_doubt_stops_the_scan_until_it_is_answered(write, run):
    write(".", PHOTOS)
    table = write("products.csv", [("Kennung", "Was", "Zeigt"), *ROWS])
    pairs, said = run(table, status=1)
    assert not pairs
    assert "Zeigt = photos" in said
    assert "no column “Kenung”" in run(table, "--yes", "--column", "Kenung=sku", status=1)[1]
    assert run(table, "--column", "Kennung=sku", "--column", "Was=title")[0] == [("M-1", "'=M2")]


def test_a_file_that_is_no_feed_is_refused_with_the_cause(run, tmp_path):
    (tmp_path / "notes.pdf").write_bytes(b"%PDF-1.7")
    assert "holds no table of products" in run(tmp_path / "notes.pdf", status=1)[1]


def test_the_source_is_never_written_over(write, run):
    table = write("products.csv", [HEADER, *ROWS])
    with pytest.raises(SystemExit):
        run(table, "--out", table)
    assert "M-1" in table.read_text()
