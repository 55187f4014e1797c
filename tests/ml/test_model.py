import json
import subprocess
import sys

import numpy as np
import pytest

from ml.model.folder import Model, UnusableModel
from ml.model.head import Head
from ml.model.questions import Thresholds
from ml.samples import draw


def test_what_is_stored_of_a_photo_is_small_and_gives_the_vector_back(model):
    features = model.embed([draw("mug", "red", 1), draw("shirt", "navy", 2)])
    assert len(features.packed(0)) + features.vectors[0].nbytes < 8 * 1024
    assert np.linalg.norm(features.vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert model.unpack([features.packed(1)]).vectors[0] == pytest.approx(features.vectors[1], abs=1e-5)


def test_a_photo_has_the_same_vector_alone_and_in_a_batch(model):
    photos = [draw("mug", "red", seed, "backdrop" if seed % 2 else None) for seed in range(7)]
    alone = np.concatenate([model.embed([photo]).vectors for photo in photos])
    assert (model.embed(photos).vectors * alone).sum(axis=1).min() > 0.999


def test_the_shipped_model_is_under_15_mb(model):
    assert sum((model.folder / name).stat().st_size for name in model.files) < 15e6


def test_a_copy_takes_a_new_head_and_keeps_the_trunk(model, tmp_path):
    head = Head(model.head.mean, model.head.spread, -model.head.matrix)
    copy = model.changed(head=head, thresholds=Thresholds(0.9, 0.8)).save(tmp_path / "copy")
    photos = [draw("mug", "red", 1)]
    assert (copy.trunk_id, copy.thresholds) == (model.trunk_id, (0.9, 0.8))
    assert copy.embed(photos).vectors == pytest.approx(-model.embed(photos).vectors, abs=1e-5)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "tower.bin").unlink(), "it has no tower.bin"),
        (lambda folder: (folder / "tower.xml").write_text("oops"), "tower.xml is damaged"),
        (lambda folder: (folder / "same_photo.npz").write_text("oops"), "cannot be opened"),
        (lambda folder: (folder / "manifest.json").write_text(json.dumps({"format": 99})), "it has format 99"),
    ],
)
def test_a_damaged_folder_is_refused_with_the_cause(model, tmp_path, damage, cause):
    damage(model.save(tmp_path).folder)
    with pytest.raises(UnusableModel, match=cause):
        Model(tmp_path).embed([draw("mug", "red", 1)])


def test_embedding_loads_no_tensorflow_django_or_telemetry():
    code = (
        "import sys, numpy, dedup_site.scan.command, ml.model.folder;"
        "ml.model.Model().embed([numpy.zeros((9, 9, 3), 'uint8')]);"
        "print([name for name in ('tensorflow', 'django', 'openvino_telemetry', 'openvino') if sys.modules.get(name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['openvino']"


def test_threads_can_make_their_first_inference_together():
    program = """
import threading, numpy as np
from ml.model.folder import Model
model, start = Model(), threading.Barrier(8)
def infer():
    start.wait()
    print(len(model.tower(np.zeros((160, 160, 3), np.uint8))), end="")
for _ in range(8):
    threading.Thread(target=infer).start()
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120).stdout == b"3" * 8


def test_on_arm_the_networks_run_in_full_precision(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    assert Model().tower.compile().get_property("INFERENCE_PRECISION_HINT").get_type_name() == "f32"
