import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import dedup
from ml.model.folder import Model
from ml.photos.decoding import encode_jpeg, shrink
from ml.samples import draw

MUG, LAMP = draw("mug", "red", 1), draw("lamp", "green", 3)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def catalogue(write):
    lamps = {"lamp.jpg": LAMP, "lamp copy.jpg": draw("lamp", "green", 3, "mirror")}
    return write("catalogue", {"1.jpg": MUG, "shirt.jpg": draw("shirt", "navy", 2), **lamps})


@pytest.fixture
def supplier(write):
    teas = {"tea.jpg": draw("tea", "teal", 4), "tea copy.jpg": draw("tea", "teal", 4, "crop")}
    return write("supplier", {"1.jpg": draw("mug", "red", 1, "watermark"), "z.jpg": draw("shirt", "navy", 2), **teas})


def test_against_gives_only_the_pairs_between_the_sources(run, supplier, catalogue, tmp_path):
    pairs, _ = run(supplier, "--against", catalogue, "--groups", tmp_path / "groups.csv")
    assert sorted(pairs) == [("1.jpg", "1.jpg"), ("z.jpg", "shirt.jpg")]
    lines = (tmp_path / "groups.csv").read_text().splitlines()
    assert lines[:3] == ["group,item,source", f"1,1.jpg,{supplier}", f"1,1.jpg,{catalogue}"]


def test_a_folder_inside_the_other_is_not_paired_with_itself(run, write, catalogue):
    new = write("catalogue/new", {"mug.jpg": MUG, "tea.jpg": draw("tea", "teal", 4)})
    assert run(new, "--against", catalogue)[0] == [("mug.jpg", "1.jpg")]


@pytest.mark.parametrize("edit", [None, "watermark"])
def test_each_of_many_equal_files_meets_the_other_source(write, edit):
    many = write("many", {f"{number}.jpg": MUG for number in range(50)})
    one = write("one", {"mug.jpg": draw("mug", "red", 1, edit)})
    assert len({pair.a for pair in dedup.scan(many, against=one)}) == 50
    assert len({pair.b for pair in dedup.scan(one, against=many)}) == 50


def test_groups_join_the_flagged_pairs(run, write, catalogue, tmp_path):
    write("catalogue", {"lamp 3.jpg": LAMP})
    run(catalogue, "--groups", tmp_path / "groups.csv", "--min-score", "0")
    assert (tmp_path / "groups.csv").read_text() == "group,item\n1,lamp 3.jpg\n1,lamp copy.jpg\n1,lamp.jpg\n"


def test_the_report_shows_groups_and_needs_no_other_file(run, write, catalogue, tmp_path, page):
    write("catalogue", {f"{MARKUP}.jpg": LAMP, "mug.jpg": MUG})
    run(catalogue, "--html", tmp_path / "report.html")
    page.set_content((tmp_path / "report.html").read_text())
    assert [group.locator("figure").count() for group in page.locator(".group").all()] == [2, 3]
    assert page.locator("code", has_text=MARKUP).count() == 1
    assert page.locator("img").evaluate_all("images => images.map(image => image.naturalWidth > 0)") == [True] * 5


def test_with_a_cache_only_new_and_changed_photos_are_embedded(write, catalogue, monkeypatch):
    cache = catalogue / "cache"
    dedup.scan(catalogue, cache=cache)
    (catalogue / "lamp.jpg").rename(catalogue / "renamed.jpg")
    write("catalogue", {"new.jpg": draw("mug", "red", 1, "crop"), "shirt.jpg": draw("tea", "teal", 4)})
    embedded, embed = [], Model.embed
    monkeypatch.setattr(Model, "embed", lambda model, photos: embedded.extend(photos) or embed(model, photos))
    again = dedup.scan(catalogue, cache=cache, min_score=0)
    assert (len(embedded), again.skipped) == (2, [])
    cache.unlink()
    fresh = dedup.scan(catalogue, min_score=0)
    assert {(p.a, p.b): p.score for p in again} == pytest.approx({(p.a, p.b): p.score for p in fresh}, abs=1e-4)


def test_a_file_that_is_no_cache_is_refused_and_left_as_it_is(catalogue, tmp_path):
    with closing(sqlite3.connect(tmp_path / "orders.db")) as database:
        database.execute("CREATE TABLE orders (id)")
    for path in tmp_path / "orders.db", catalogue / "1.jpg":
        before = path.read_bytes()
        with pytest.raises(dedup.ScanError, match="cannot be used as a cache"):
            dedup.scan(catalogue, cache=path)
        assert path.read_bytes() == before


def test_the_api_gives_pairs_groups_and_what_it_skipped(catalogue):
    (catalogue / "notes.txt").write_text("no photo")
    result = dedup.scan(str(catalogue))
    (pair,) = result.pairs
    assert (pair.a, pair.b, pair.flagged, pair.match_kind) == ("lamp copy.jpg", "lamp.jpg", True, "same-photo")
    assert "mirrored" in pair.reasons[0]
    assert result.groups == [[dedup.Item("lamp copy.jpg", catalogue), dedup.Item("lamp.jpg", catalogue)]]
    assert [each.name for each in result.skipped] == ["notes.txt"]
    with pytest.raises(dedup.ScanError, match="not a folder or a file"):
        dedup.scan(catalogue / "absent")


def test_a_plain_script_scans_with_workers_and_without_django(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for number in range(256):
        (folder / f"{number}.jpg").write_bytes(encode_jpeg(shrink(LAMP, 160)))
    (tmp_path / "script.py").write_text(
        "import sys, threading, time, dedup\n"
        "threading.Thread(target=time.sleep, args=[99], daemon=True).start()\n"
        "print(len(dedup.scan('photos').groups[0]), 'django' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True) == "256 False\n"
