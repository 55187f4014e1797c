import numpy as np
import pytest

from ml.commands.train import main
from ml.model.folder import DEFAULT_MODEL, Model
from ml.photos.decoding import encode_jpeg
from ml.samples import COLOURS, KINDS, draw, sample_catalogue, write_labelled_folder
from ml.scan.files import files_under
from ml.scan.scanning import scan_photos
from ml.training.data.sampler import Sampler
from ml.training.run import train_first_stage
from ml.training.settings import Settings


@pytest.fixture
def folder(tmp_path, listings):
    return write_labelled_folder(tmp_path / "photos", listings)


def test_a_run_from_scratch_gives_a_model_that_finds_copies(folder, tmp_path, capsys, short_fits):
    options = "--tower scratch --loss bce --epochs 3 --batch 8 --mine-every 2 --verifier-pairs 200 --scenes 1"
    assert main([str(folder), "--out", str(tmp_path / "model"), *options.split()]) == 0
    model = Model(tmp_path / "model")
    assert f"thresholds {model.thresholds.same_photo} " in capsys.readouterr().out
    assert (model.dimensions, sorted(path.name for path in tmp_path.iterdir())) == (128, ["model", "photos"])
    unseen = tmp_path / "unseen"
    unseen.mkdir()
    for seed, (kind, colour) in enumerate(zip(KINDS, COLOURS, strict=False), 500):
        for edit in (None, "watermark"):
            (unseen / f"{seed}-{edit}.jpg").write_bytes(encode_jpeg(draw(kind, colour, seed, edit)))
    pairs = [{match.a // 2, match.b // 2} for match in scan_photos(files_under(unseen), model).matches if match.flagged]
    right = sum(len(pair) == 1 for pair in pairs)
    assert 2 * right / (len(pairs) + len(KINDS)) > 0.35  # Flagging every pair gives 0.11.


def test_refitting_the_head_keeps_the_stored_features_valid(model, photos, tmp_path):
    settings = Settings(depth="head", start=DEFAULT_MODEL, epochs=5)
    refitted = train_first_stage(Sampler(photos), settings, model, tmp_path, lambda _: None)
    assert refitted.trunk_id == model.trunk_id
    assert not np.allclose(refitted.head.matrix, model.head.matrix)


def test_a_student_learns_from_its_teacher_and_is_exported_in_int8(photos, tmp_path):
    settings = Settings(tower="scratch", teacher=str(DEFAULT_MODEL), int8="aware", epochs=8, batch=8, mine_every=0)
    steps = []
    student = train_first_stage(Sampler(photos), settings, None, tmp_path, steps.append)
    losses = [step.loss for step in steps if step.stage == "tower"]
    assert np.mean(losses[-8:]) < 0.9 * np.mean(losses[:8])
    assert steps[-1].stage == "int8"
    assert "FakeQuantize" in (student.folder / "tower.xml").read_text()
    assert np.isfinite(student.embed([photos[0].canvas.pixels]).vectors).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--depth", "head"], "needs a model to start from"),
        (["--epochs", "-1"], "epochs must be zero or more"),
        (["--without", "nobody"], "No photo has the source nobody"),
        (["--start", "missing"], "missing is not a model folder"),
        (["--out", str(DEFAULT_MODEL)], "a model is never overwritten"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(folder, tmp_path, capsys, options, cause):
    assert main([str(folder), "--out", str(tmp_path / "model"), *options]) == 1
    assert cause in capsys.readouterr().err


def test_too_few_products_are_refused_with_the_number_needed(tmp_path, capsys):
    folder = write_labelled_folder(tmp_path / "few", sample_catalogue(products=4))
    assert main([str(folder), "--out", str(tmp_path / "model")]) == 1
    assert "at least 20 products" in capsys.readouterr().err
