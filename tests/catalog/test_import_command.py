"""`dedup import` against a real site, with its broker and workers."""

import os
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
    (tmp_path / "notes.csv").write_text("colour,size\nred,L\n")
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
