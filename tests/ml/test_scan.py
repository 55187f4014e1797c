import csv
import signal
import subprocess
import sys

import cv2
import numpy as np
import psutil
import pytest

from ml import scan
from ml.commands.scan import main
from ml.photos import encode_jpeg
from ml.samples import draw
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
    assert capsys.readouterr().out == "a,b,score,flagged\n"


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--out", "nowhere/x.csv"], "does not exist"), (["--min-score", "7"], "0 and 1")]
)
def test_bad_options_are_refused_before_any_work(folder, capsys, arguments, cause):
    with pytest.raises(SystemExit):
        main([str(folder), *arguments])
    assert cause in capsys.readouterr().err


def test_a_folder_matched_in_parts_gives_the_same_pairs(folder, model, monkeypatch):
    def pairs():
        matches = scan.scan_photos(scan.files_under(folder), model).matches
        return sorted((sorted((match.a, match.b)), match.score >= model.threshold) for match in matches)

    whole = pairs()
    monkeypatch.setattr(scan, "_MATCHED_AT_ONCE", 1)
    assert pairs() == whole


def test_large_files_are_compared_by_their_small_copies(folder, model):
    grain = np.random.default_rng(0).integers(0, 8, (1600, 1600, 1), np.uint8)
    for name, edit in (("large.jpg", None), ("large copy.jpg", "crop")):
        enlarged = cv2.resize(draw("tea", "teal", 4, edit), (1600, 1600))
        (folder / name).write_bytes(encode_jpeg(np.maximum(enlarged, grain) - grain))

    def delete_large_files(stage, *_):
        for path in folder.glob("large*") if stage == "Comparing" else ():
            path.unlink()

    result = scan.scan_photos(scan.files_under(folder), model, min_score=model.threshold, progress=delete_large_files)
    pairs = [{result.paths[match.a].name, result.paths[match.b].name} for match in result.matches]
    assert {"large.jpg", "large copy.jpg"} in pairs


@pytest.fixture
def long_scan(folder):
    for number in range(3000):
        (folder / f"{number}.jpg").hardlink_to(folder / "lamp.jpg")
    command = [sys.executable, "-m", "dedup_site", "scan", folder, "--out", folder / "pairs.csv"]
    with psutil.Popen(command, cwd=REPOSITORY, stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: any(child.cpu_times().user > 0.5 for child in process.children()), "a busy worker")
        yield process, [child for child in process.children() if child.cpu_times().user > 0.2]
        if process.poll() is None:
            process.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_scan_leaves_no_worker_behind(long_scan, stop):
    process, _ = long_scan
    process.send_signal(stop)
    # The pipe stays open for as long as any worker lives.
    assert process.communicate(timeout=20)[1] == ""
    assert process.returncode != 0


def test_a_killed_worker_ends_the_scan_with_the_cause(long_scan, folder):
    process, workers = long_scan
    workers[0].kill()
    assert "a worker process was killed" in process.communicate(timeout=20)[1]
    assert process.returncode == 1
    assert not (folder / "pairs.csv").exists()
