"""Writes Keras networks as OpenVINO exports, with the weights to train them further."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import ops

from ml.model import folder as files
from ml.model.folder import Manifest, Model
from ml.model.runtime import openvino
from ml.photos.decoding import Pixels
from ml.photos.framing import FRAME_SIDE
from ml.training.networks.layers import Tensor
from ml.training.networks.towers import Projection, Tower


def export_tower(tower: Tower, projection: Projection, folder: Path, int8_frames: Sequence[Pixels] = ()) -> Model:
    """Given sample frames, the body is quantised to int8. The result can embed, but not score."""

    def describe(frames: Tensor) -> list[Tensor]:
        pooled, local, subject_logits = tower(frames)
        return [pooled, local, ops.sigmoid(subject_logits)]

    network = convert(describe, (FRAME_SIDE, FRAME_SIDE, 3))
    folder.mkdir(parents=True, exist_ok=True)
    openvino().save_model(_quantised(network, int8_frames) if len(int8_frames) else network, folder / files.TOWER)
    save_trainable(tower, projection, folder)
    trunk_id = hashlib.sha256((folder / files.TOWER).with_suffix(".bin").read_bytes()).hexdigest()[:16]
    Manifest(tower.trunk_name, trunk_id, list(tower.block_sizes)).save(folder)
    return Model(folder, complete=False)


def load_tower(model: Model) -> tuple[Tower, Projection]:
    tower = Tower(model.manifest.tower)
    projection = tower.new_projection()
    load_weights(model.folder / files.TOWER_WEIGHTS, tower, projection.l1)
    projection.load_head(model.head)
    return tower, projection


def convert(function: Callable[[Tensor], list[Tensor]], shape: tuple[int, ...]) -> Any:
    traced = tf.function(function, autograph=False).get_concrete_function(tf.TensorSpec((1, *shape), tf.uint8))
    # Named, or any tensor that nothing reads would become an output too.
    network = openvino().convert_model(traced, output=[tensor.name for tensor in traced.outputs])
    _skip_undone_transposes(network)
    return network


def _skip_undone_transposes(network: Any) -> None:
    """The converter leaves those that have a second reader, and they take 8% of the tower's time."""
    for second in network.get_ordered_ops():
        if second.get_type_name() == "Transpose":
            first = second.input_value(0).get_node()
            if first.get_type_name() == "Transpose":
                there, back = (node.input_value(1).get_node().get_data() for node in (first, second))
                if np.array_equal(np.argsort(there), back):
                    second.output(0).replace(first.input_value(0))


def save_trainable(tower: Tower, projection: Projection, folder: Path) -> None:
    save_weights(folder / files.TOWER_WEIGHTS, tower, projection.l1)
    projection.as_head().save(folder / files.HEAD)


def save_weights(path: Path, *networks: keras.layers.Layer) -> None:
    np.savez(path, *(weights for network in networks for weights in network.get_weights()))


def load_weights(path: Path, *networks: keras.layers.Layer) -> None:
    with np.load(path) as stored:
        for index, weight in enumerate(weight for network in networks for weight in network.weights):
            weight.assign(stored[f"arr_{index}"])


def _quantised(network: Any, frames: Sequence[Pixels]) -> Any:
    import nncf

    nncf.set_log_level(logging.ERROR)
    # Only the body's convolutions: the histograms and pooling are cheap, and need their precision.
    body: set[str] = set()
    exact = []
    for node in reversed(network.get_ordered_ops()):  # Convolutions lose their names, so go by what they feed.
        if "/trunk" in node.friendly_name or node.friendly_name in body:
            body.update(source.get_node().friendly_name for source in node.input_values())
        else:
            exact.append(node.friendly_name)
    # Rounding the pixels or the residual sums would double the error, and save little.
    convolutions = (op.friendly_name for op in network.get_ordered_ops() if op.get_type_name() == "Convolution")
    exact.append(next(name for name in convolutions if name in body))
    sums = ["Add", "Subtract", "Multiply", "Divide"]
    return nncf.quantize(
        network,
        nncf.Dataset([pixels[None] for pixels in frames]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(frames),
        ignored_scope=nncf.IgnoredScope(names=exact, types=sums, validate=False),
    )
