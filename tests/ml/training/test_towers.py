import keras
import numpy as np
import pytest

from ml.photos.framing import frame
from ml.training.fit.heads import Bank, fit_head
from ml.training.networks.export import load_tower
from ml.training.networks.layers import Conv
from ml.training.networks.towers import Projection, Tower
from ml.training.settings import Settings, silent


def test_the_export_agrees_with_keras_in_full_precision(model, photos):
    tower, projection = load_tower(model)
    frames = np.stack([frame(photo.canvas.pixels).pixels for photo in photos[:8]])
    agreement = (projection(tower(frames).pooled).numpy() * model.embed_frames(frames).vectors).sum(axis=1)
    assert agreement.min() > 0.97


def test_the_compact_student_has_70_percent_fewer_parameters():
    def size(name):
        tower = Tower(name)
        return tower.count_params() + tower.new_projection().count_params()

    assert size("compact") <= 0.3 * size("mobilenet")


def test_a_student_starts_from_the_layers_that_it_shares_with_its_teacher(model):
    teacher, student = load_tower(model)[0], Tower("compact")
    student.inherit(teacher)
    pixels = np.random.default_rng(0).random((1, 160, 160, 3), np.float32)
    assert np.allclose(student.trunk(pixels).stride_16, teacher.trunk(pixels).stride_16, atol=1e-4)
    assert np.array_equal(student.masks.kernel, teacher.masks.kernel)


def test_simulated_int8_rounds_inputs_to_256_levels():
    conv, inputs = Conv(1), np.linspace(-1, 3, 1000, dtype=np.float32).reshape(1, 1, -1, 1)
    exact = conv(inputs).numpy()
    conv.simulates_int8 = True
    rounded = conv(inputs, training=True).numpy()
    assert len(np.unique(rounded)) == 256
    assert rounded == pytest.approx(exact, abs=float(np.ptp(exact)) / 200)


@pytest.mark.parametrize("loss", ["infonce", "triplet", "contrastive", "bce"])
def test_each_loss_teaches_a_head_to_ignore_noise(loss):
    random = np.random.default_rng(0)
    signal = np.broadcast_to(random.normal(size=(600, 8)), (2, 600, 8))
    pooled = np.concatenate([signal, random.normal(size=(2, 600, 24))], axis=2).astype(np.float16)
    keras.utils.set_random_seed(0)
    projection = Projection(32)
    unseen = pooled[:, 500:].astype(np.float32)

    def found():
        return ((projection(unseen[0]).numpy() @ projection(unseen[1]).numpy().T).argmax(axis=1) == range(100)).mean()

    assert found() < 0.3
    settings = Settings(loss=loss, batch=8, epochs=40, learning_rate=0.1, mine_every=20)
    fit_head(projection, Bank(pooled[:, :500], np.arange(500)), settings, silent)
    assert found() > 0.8
    if loss == "bce":
        first, second = projection(unseen[0]), projection(unseen[1])
        assert (
            np.mean(projection.pair_probability(first, second))
            > 0.5
            > np.mean(projection.pair_probability(first, second[::-1]))
        )
