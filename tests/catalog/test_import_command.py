"""`dedup import` against a real site, with its broker and workers."""

import os
import re
import subprocess

from tests.catalog.factories import photo_bytes
from tests.support.site import wait_until


def test_a_folder_is_imported_and_checked_before_the_command_returns(live_site, tmp_path):
    merchant = live_site.add_user("importer", "merchant")
    (tmp_path / "shop" / "mug").mkdir(parents=True)
    for name, data in ("mug/1.jpg", photo_bytes(9001)), ("mug/2.jpg", photo_bytes(9002)), ("bad.jpg", b"<html>"):
        (tmp_path / "shop" / name).write_bytes(data)
    result = live_site.run("import", tmp_path / "shop", "--merchant", "importer", "--problems", tmp_path / "bad.csv")
    assert "2 new" in result.stdout
    assert "bad.jpg: the file is a web page" in result.stderr
    assert "bad.jpg" in (tmp_path / "bad.csv").read_text()
    products = {product["sku"]: product for product in merchant.all("/api/v1/products/")}
    assert (products["bad"]["status"], len(products["mug"]["images"])) == ("failed", 2)
    assert products["mug"]["status"] in ("clear", "in_review")


def test_a_file_that_is_no_feed_ends_with_its_cause(live_site, tmp_path):
    (tmp_path / "notes.csv").write_text("Dear Ann\nHere they are\n")
    result = live_site.run("import", tmp_path / "notes.csv", check=False)
    assert (result.returncode, "columns sku, title and images" in result.stderr) == (1, True)


def test_a_command_that_is_stopped_while_packing_leaves_no_file(live_site, tmp_path):
    def drafts():
        return list(live_site.home.glob("files/imports/.draft-*"))

    os.mkfifo(tmp_path / "slow.jpg")  # Packing waits here.
    command = [*live_site.command, "import", tmp_path]
    with subprocess.Popen(command, env=live_site.environment, stderr=subprocess.PIPE, text=True) as importing:
        wait_until(drafts, "the packing")
        importing.terminate()
        assert "Stopped before the import began" in importing.communicate(timeout=60)[1]
    assert not drafts()


def test_a_question_is_printed_and_answered_with_options(live_site, tmp_path):
    def run(*options):
        return live_site.run("import", tmp_path, "--merchant", "asked", *options, check=False)

    merchant = live_site.add_user("asked", "merchant")
    (tmp_path / "a.jpg").write_bytes(photo_bytes(9003))
    (tmp_path / "list.csv").write_bytes("Nummer,Koodi,品名,图片\n17,A1,马克杯,a.jpg\n".encode("gb18030"))
    asking = run()
    assert (asking.returncode, merchant.all("/api/v1/products/")) == (1, [])
    assert re.search("--encoding gb18030 .*马克杯", asking.stderr)
    assert "17: 马克杯 (photos: 1)" in run("--encoding", "gb18030").stderr
    assert run("--encoding", "gb18030", "--column", "Koodi=sku").returncode == 0
    assert [(one["sku"], one["title"]) for one in merchant.all("/api/v1/products/")] == [("A1", "马克杯")]


def test_an_import_in_which_no_listing_got_a_photo_ends_with_an_error(live_site, tmp_path):
    (tmp_path / "list.csv").write_text("tunnus,nimike\nA1,Blue mug\n")
    result = live_site.run("import", tmp_path / "list.csv", "--merchant", "no photos", "--yes", check=False)
    assert (result.returncode, "1 new" in result.stdout, "No listing got a photo" in result.stderr) == (1, True, True)
