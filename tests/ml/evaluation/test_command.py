import json

import pytest

from ml.commands.evaluate import main
from ml.samples import sample_catalogue, write_labelled_folder

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def listings():
    return sample_catalogue(products=6, copies=3, colourways=0)


def test_evaluate_measures_each_scenario_and_shows_its_mistakes(tmp_path, listings, capsys):
    write_labelled_folder(tmp_path / "clean", listings, "truth.csv")
    mislabelled = write_labelled_folder(tmp_path / "mislabelled", listings)
    (mislabelled / "photos" / "broken.jpg").write_text("no photo")
    table = (mislabelled / "labels.csv").read_text().replace(listings[0].product, listings[5].product, 1)
    (mislabelled / "labels.csv").write_text(table.replace("Kitchen", MARKUP) + "broken.jpg,lost\n")
    report, figures = tmp_path / "report.html", tmp_path / "figures.json"

    assert main([str(tmp_path), "--html", str(report), "--json", str(figures), "--baselines", "phash,orb"]) == 0

    tables = json.loads(figures.read_text())
    assert [(row["Scenario"], row["Photos"], row["False flags"], row["Recall"]) for row in tables["scenarios"]] == [
        ("clean", 9, 0, 1),
        ("mislabelled", 9, 1, pytest.approx(2 / 3)),
    ]
    assert {row["Category"] for row in tables["categories"]} >= {"Clothing", "Outdoors"}
    assert list(tables["baselines"][0]) == ["Scenario", "Figure", "dedup", "pHash", "ORB"]
    edits = [row["Edit"] for row in tables["robustness"]]
    assert edits == ["brightness", "watermark", "background", "angle", "compression"]
    page = report.read_text()
    assert (page.count('<svg class="chart"'), page.count('<article class="pair"')) == (2, 2)
    assert MARKUP not in page
    output = capsys.readouterr()
    assert "broken.jpg" in output.err
    assert "Robustness" in output.out


@pytest.mark.parametrize(("arguments", "cause"), [([], "has no truth.csv"), (["--model", "nowhere"], "not a model")])
def test_evaluate_names_what_is_missing(tmp_path, capsys, arguments, cause):
    assert main([str(tmp_path), *arguments]) == 1
    assert cause in capsys.readouterr().err
