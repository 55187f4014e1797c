import csv
import os
import signal
import subprocess
import sys
from contextlib import suppress

import cv2
import numpy as np
import psutil
import pytest

from dedup_site.scan.command import main
from ml.photos.decoding import encode_jpeg, shrink
from ml.samples import draw
from ml.scan import scanning
from ml.scan.files import files_under
from tests.support.site import REPOSITORY, wait_until


@pytest.fixture
def folder(tmp_path):
    photos = tmp_path / "photos"
    (photos / "more").mkdir(parents=True)
    for name, pixels in {
        "=mug.jpg": draw("mug", "red", 1),
        "more/杯子, copy.PNG": draw("mug", "red", 1, "watermark"),
        "shirt": draw("shirt", "navy", 2),
        "lamp.jpg": draw("lamp", "green", 3),
    }.items():
        (photos / name).write_bytes(encode_jpeg(pixels))
    return photos


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def test_it_lists_flagged_pairs_by_relative_path_that_no_spreadsheet_runs(folder, capsys):
    assert main([str(folder)]) == 0
    (row,) = rows_of(capsys.readouterr().out)
    assert (row["a"], row["b"], row["flagged"]) == ("./=mug.jpg", "more/杯子, copy.PNG", "1")
    assert row["match_kind"] == "same-photo"


def test_min_score_adds_the_neighbours_best_first(folder):
    out = folder / "pairs.csv"
    assert main([str(folder), "--out", str(out), "--min-score", "0"]) == 0
    rows = rows_of(out.read_text(encoding="utf-8"))
    scores = [float(row["score"]) for row in rows]
    assert [row["flagged"] for row in rows] == ["1"] + ["0"] * 5
    assert scores == sorted(scores, reverse=True)


def test_unusable_files_are_named_and_the_rest_is_scanned(folder, capsys):
    (folder / "cut.jpg").write_bytes((folder / "shirt").read_bytes()[:2000])
    (folder / "white.jpg").write_bytes(encode_jpeg(np.full((50, 50, 3), 255, np.uint8)))
    (folder / "Thumbs.db").write_bytes(b"clutter")
    assert main([str(folder)]) == 0
    out, errors = capsys.readouterr()
    assert len(rows_of(out)) == 1
    assert "cut.jpg: the photo is truncated" in errors
    assert "white.jpg: the photo is blank" in errors
    assert "Thumbs" not in errors


def test_the_html_report_shows_the_pair(folder, tmp_path):
    assert main([str(folder), "--html", str(tmp_path / "report.html")]) == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "杯子" in page
    assert "lamp.jpg" not in page


def test_an_empty_folder_gives_only_the_header(tmp_path, capsys):
    assert main([str(tmp_path)]) == 0
    assert capsys.readouterr().out == "a,b,score,flagged,match_kind\n"


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--out", "nowhere/x.csv"], "does not exist"), (["--min-score", "7"], "0 and 1")]
)
def test_bad_options_are_refused_before_any_work(folder, capsys, arguments, cause):
    with pytest.raises(SystemExit):
        main([str(folder), *arguments])
    assert cause in capsys.readouterr().err


def test_a_folder_matched_in_parts_gives_the_same_pairs(folder, model, monkeypatch):
    def pairs():
        matches = scanning.scan_photos(files_under(folder), model).matches
        return sorted((sorted((match.a, match.b)), match.flagged) for match in matches)

    whole = pairs()
    monkeypatch.setattr(scanning, "_MATCHED_AT_ONCE", 1)
    assert pairs() == whole


def test_large_files_are_compared_by_their_small_copies(folder, model):
    grain = np.random.default_rng(0).integers(0, 8, (1600, 1600, 1), np.uint8)
    for name, edit in (("large.jpg", None), ("large copy.jpg", "crop")):
        enlarged = cv2.resize(draw("tea", "teal", 4, edit), (1600, 1600))
        (folder / name).write_bytes(encode_jpeg(np.maximum(enlarged, grain) - grain))

    def delete_large_files(stage, *_):
        for path in folder.glob("large*") if stage == "Matching" else ():
            path.unlink()

    result = scanning.scan_photos(
        files_under(folder), model, min_score=min(model.thresholds), progress=delete_large_files
    )
    pairs = [{result.paths[match.a].name, result.paths[match.b].name} for match in result.matches]
    assert {"large.jpg", "large copy.jpg"} in pairs


def test_a_photo_that_is_deleted_during_the_scan_is_reported_and_its_pairs_dropped(folder, model):
    def delete(stage, *_):
        if stage == "Matching":
            (folder / "=mug.jpg").unlink(missing_ok=True)

    result = scanning.scan_photos(files_under(folder), model, progress=delete)
    assert result.unreadable == [(folder / "=mug.jpg", "the file cannot be opened (No such file or directory)")]
    assert (len(result.paths), len(result.matches)) == (3, 3)


def test_equal_files_are_embedded_once_and_share_their_pairs(folder, model, monkeypatch):
    mug = (folder / "=mug.jpg").read_bytes()
    for name, data in {"twin.jpg": mug, "same size.jpg": bytes(len(mug)), "same size 2.jpg": bytes(len(mug))}.items():
        (folder / name).write_bytes(data)
    embedded, embed = [], model.embed
    monkeypatch.setattr(model, "embed", lambda photos: embedded.extend(photos) or embed(photos))
    result = scanning.scan_photos(files_under(folder), model, min_score=min(model.thresholds))
    assert len(embedded) == 4
    assert [path.name for path, _ in result.unreadable] == ["same size 2.jpg", "same size.jpg"]
    assert [{result.paths[match.a].stem, result.paths[match.b].stem} for match in result.matches] == [
        {"=mug", "twin"},
        {"=mug", "杯子, copy"},
        {"twin", "杯子, copy"},
    ]


def test_the_pairs_of_many_equal_files_grow_no_faster_than_they_do(folder, model):
    matches = scanning.scan_photos([folder / "lamp.jpg"] * 200, model).matches
    assert {photo for match in matches for photo in (match.a, match.b)} == set(range(200))
    assert len(matches) < 200 * 20


def test_worker_processes_find_what_one_process_finds(folder, model, monkeypatch):
    alone = scanning.scan_photos(files_under(folder), model)
    for name, value in {"CORES": 2, "_PHOTOS_PER_WORKER": 1, "_EMBEDDED_AT_ONCE": 1}.items():
        monkeypatch.setattr(scanning, name, value)
    monkeypatch.setattr(model, "tower", None)  # The workers open the model's folder themselves.
    shared = scanning.scan_photos(files_under(folder), model)
    assert [match.score for match in shared.matches] == pytest.approx(
        [match.score for match in alone.matches], abs=1e-3
    )


@pytest.fixture
def long_scan(folder):
    if scanning.CORES < 2:
        pytest.skip("with one core, a scan has no workers")
    lamp = encode_jpeg(shrink(draw("lamp", "green", 3), 160))
    for number in range(3000):
        (folder / f"{number}.jpg").write_bytes(lamp + str(number).encode())
    command = [sys.executable, "-m", "dedup_site", "scan", folder, "--out", folder / "pairs.csv"]
    with psutil.Popen(command, cwd=REPOSITORY, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            yield process, wait_until(lambda: [each for each in process.children() if each.cpu_times().user > 0.3])
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(("send", "stop"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)])
def test_a_stopped_scan_leaves_no_worker_behind(long_scan, send, stop):
    process, _ = long_scan
    send(process.pid, stop)
    # The pipe stays open for as long as any worker lives.
    assert process.communicate(timeout=20)[1] == ""
    assert process.returncode != 0


def test_a_killed_worker_ends_the_scan_with_the_cause(long_scan, folder):
    process, workers = long_scan
    workers[0].kill()
    assert "a worker process was killed" in process.communicate(timeout=20)[1]
    assert process.returncode == 1
    assert not (folder / "pairs.csv").exists()
