import keras
import numpy as np
import pytest
from keras import ops

from ml.training.fit.loop import Loop, Mining
from ml.training.fit.scorers import fit_scorer
from ml.training.settings import Diverged, silent


class Cancelled(Exception):
    pass


def fitted(seed, checkpoint=None, report=silent):
    weight, mined = keras.Variable(np.float32(0)), [0]
    mining = Mining(40, lambda: np.array([[round(float(weight) * 100), 0]]), lambda found: mined.append(found.sum()))
    Loop(
        "test",
        250,
        seed,
        lambda random: np.float32(random.normal(3 + mined[-1] / 1000, 1, 4)),
        lambda batch: ops.mean(ops.square(batch - weight)),
        [(0.1, [weight])],
        mining=mining,
        checkpoint=checkpoint,
    ).run(report)
    return float(weight)


def test_a_stopped_run_resumes_to_the_very_same_result(tmp_path):
    def stop(progress):
        if progress.done == 230:
            raise Cancelled

    with pytest.raises(Cancelled):
        fitted(1, tmp_path / "state.npz", stop)
    steps = []
    assert fitted(1, tmp_path / "state.npz", steps.append) == fitted(1) != fitted(2)
    assert (steps[0].done, steps[-1].done) == (201, 250)


def test_a_loss_that_is_not_a_number_stops_the_run():
    weight = keras.Variable(np.float32(-1))
    with pytest.raises(Diverged, match="lower the learning rate"):
        Loop("test", 5, 0, lambda _: np.float32(1), lambda _: ops.log(weight), [(0.1, [weight])]).run(silent)


def test_the_scorer_gives_calibrated_probabilities():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(20_000, 2)).astype(np.float32)
    chances = 1 / (1 + np.exp(2 - 3 * np.abs(inputs[:, 0])))
    table = dict(zip("xy", inputs.T, strict=True))
    scorer = fit_scorer(table, table, random.random(len(inputs)) < chances, np.ones(len(inputs)), 0, 16, decay=2e-5)
    assert np.abs(scorer.probabilities(table) - chances).mean() < 0.03
