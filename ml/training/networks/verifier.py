"""The network that looks at two aligned photos and says whether they are one shot, and one product."""

from pathlib import Path

import keras
import numpy as np
from keras import ops

from ml.compare.measures import OVERLAY_CHANNELS, OVERLAY_SIDE
from ml.edits.canvas import Random
from ml.model import folder as files
from ml.model.folder import Model
from ml.model.runtime import openvino
from ml.training.data.overlays import ANSWERS, Overlays
from ml.training.fit.loop import Loop
from ml.training.networks.export import convert, save_weights
from ml.training.networks.layers import Conv, Tensor, precision
from ml.training.networks.towers import TO_YUV
from ml.training.settings import Report, Settings
from ml.wording import stored

_SHAPE = (OVERLAY_SIDE, OVERLAY_SIDE, OVERLAY_CHANNELS)
_MIXED = 13
_BATCH, _EPOCHS, _RATE = 128, 8, 2.5e-3


def _input_mix() -> np.ndarray:
    """From the overlay's planes to both photos' light and colour, their magnified differences, and the rest."""
    mix = np.zeros((OVERLAY_CHANNELS, _MIXED), np.float32)
    colour = TO_YUV * (1.5, 6, 6)
    mix[:3, :3] = mix[3:6, 3:6] = colour
    mix[:3, 6:9], mix[3:6, 6:9] = 3 * colour, -3 * colour
    mix[6:, 9:13] = np.diag([1, 1, 6, 6])
    return mix / 255


class Verifier(keras.Model):
    """Overlays to logits, one for each of the `ANSWERS`."""

    def __init__(self) -> None:
        super().__init__(name="verifier")
        self.first = self.add_weight((2, 2, _MIXED, 32), "he_normal", name="first")
        self.first_bias = self.add_weight((32,), "zeros", name="first_bias")
        self.pointwise = Conv(32, activation="relu")
        self.second = Conv(48, 3, 2, "relu")
        self.light = keras.layers.Dense(48)
        self.given_light = Conv(48, 3, activation="relu")
        self.third, self.fourth = Conv(80, 3, 2, "relu"), Conv(80, 3, activation="relu")
        self.hidden, self.logits = keras.layers.Dense(96, "relu"), keras.layers.Dense(ANSWERS)
        self(np.zeros((1, *_SHAPE), np.uint8))

    def call(self, overlays: Tensor) -> Tensor:
        planes = ops.cast(overlays, "float32")
        # The mix is folded into the kernel, which spares a pass over every pixel.
        first = ops.relu(ops.conv(planes, ops.matmul(_input_mix(), self.first), strides=2) + self.first_bias)
        local = self.second(self.pointwise(first))
        # A change of light touches the whole photo, so each part's colour is judged against the rest.
        light = self.light(ops.mean(ops.cast(local, "float32"), axis=(1, 2)))
        local = local + self.given_light(local + ops.cast(light, local.dtype)[:, None, None])
        coarse = self.third(local)
        coarse = ops.cast(coarse + self.fourth(coarse), "float32")
        masks = ops.average_pool(planes, OVERLAY_SIDE // coarse.shape[1])[..., 6:8] / 255
        both = masks[..., :1] * masks[..., 1:] + 1e-2
        on_subject = ops.sum(coarse * both, axis=(1, 2)) / ops.sum(both, axis=(1, 2))
        summary = [on_subject, ops.mean(coarse, axis=(1, 2)), ops.max(coarse, axis=(1, 2))]
        return self.logits(self.hidden(0.3 * ops.concatenate(summary, axis=-1)))


def load_verifier(model: Model) -> Verifier:
    """One of format 1 lacks the last answer, which then starts untrained."""
    verifier = Verifier()
    with np.load(model.folder / files.VERIFIER_WEIGHTS) as stored:
        for index, weight in enumerate(verifier.weights):
            known, values = stored[f"arr_{index}"], weight.numpy()
            values[..., : known.shape[-1]] = known
            weight.assign(values)
    return verifier


def fit_verifier(
    verifier: Verifier, overlays: Overlays, settings: Settings, report: Report, checkpoint: Path | None = None
) -> None:
    def make_batch(random: Random) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        rows = random.integers(len(overlays.labels), size=_BATCH)
        return overlays.planes[rows], overlays.labels[rows], random.integers(2, size=2)

    def loss(batch: tuple[Tensor, Tensor, Tensor]) -> Tensor:
        planes, labels, (flip, transpose) = batch[0], ops.cast(batch[1], "float32"), ops.unstack(batch[2], 2)
        turned = ops.cond(flip > 0, lambda: ops.flip(planes, 1), lambda: planes)
        logits = verifier(ops.cond(transpose > 0, lambda: ops.transpose(turned, (0, 2, 1, 3)), lambda: turned))
        known = ops.cast(labels >= 0, "float32") * (1, 0.5, 0.7)
        return ANSWERS * ops.mean(known * ops.binary_crossentropy(labels * 0.996 + 0.002, logits, from_logits=True))

    steps = max(1, _EPOCHS * len(overlays.labels) // _BATCH)
    rates = [(_RATE, verifier.trainable_weights)]
    with precision(verifier, settings.precision):
        Loop(
            stored("verifier"), steps, settings.seed, make_batch, loss, rates, checkpoint=checkpoint, weight_decay=0.03
        ).run(report)


def export_verifier(verifier: Verifier, folder: Path) -> None:
    openvino().save_model(convert(lambda overlays: [verifier(overlays)], _SHAPE), folder / files.VERIFIER)
    save_weights(folder / files.VERIFIER_WEIGHTS, verifier)
