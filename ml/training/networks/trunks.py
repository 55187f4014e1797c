"""The convolutional bodies that a tower can stand on. Each maps pixels in 0..1 to feature maps."""

from collections.abc import Callable
from typing import NamedTuple

import keras
import numpy as np
from huggingface_hub import hf_hub_download
from keras import ops
from safetensors.numpy import load_file

from ml.photos.framing import FRAME_SIDE
from ml.training.networks.layers import Conv, Tensor, along_rows

PRETRAINED = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
# Repeated along a row, because broadcasting three numbers is several times slower.
_IMAGENET_MEAN = np.tile(np.array([0.485, 0.456, 0.406], np.float32), FRAME_SIDE)
_IMAGENET_SPREAD = np.tile(np.array([0.229, 0.224, 0.225], np.float32), FRAME_SIDE)
_RESIDUAL_SPREAD = 16  # Of the pretrained stages' outputs; new layers expect about one.

# Per block: the depthwise sizes before and after the expansion (0 for none), its width, and the output's.
_STRIDE_16 = [(5, 5, 192, 96), *[(0, 3, 192, 96)] * 4, (3, 0, 384, 96)]
_STRIDE_32 = [(3, 3, 576, 128), (5, 5, 512, 128), (0, 5, 512, 128), (0, 5, 384, 128), *[(0, 3, 512, 128)] * 2]


class Maps(NamedTuple):
    stride_4: Tensor
    stride_8: Tensor
    stride_16: Tensor
    context: Tensor  # The narrow map with the widest view, at stride 16 or 32.
    deepest: Tensor


class MobileNet(keras.layers.Layer):
    """MobileNetV4-Conv-Small. `compact` ends at stride 16, for a student with a quarter of the weights."""

    def __init__(self, compact: bool = False) -> None:
        super().__init__(name="trunk", autocast=False)
        self.compact = compact
        self.convs: list[Conv] = []
        self._timm_names: list[tuple[str, str]] = []
        self._stem = [self._add("conv_stem", "bn1", Conv(32, 3, 2, "relu"))]
        for block, filters, size, stride in [
            ("0.0", 32, 3, 2),
            ("0.1", 32, 1, 1),
            ("1.0", 96, 3, 2),
            ("1.1", 64, 1, 1),
        ]:
            conv = Conv(filters, size, stride, "relu")
            self._stem.append(self._add(f"blocks.{block}.conv", f"blocks.{block}.bn1", conv))
        self._stages = [self._stage(2, _STRIDE_16)] + ([] if compact else [self._stage(3, _STRIDE_32)])
        if compact:
            self.convs.append(Conv(160, activation="relu"))
        else:
            self._add("blocks.4.0.conv", "blocks.4.0.bn1", Conv(960, activation="relu"))
        for index, conv in enumerate(self.convs):
            # The first and the depthwise filters are generic, and their gradients cost the most.
            conv.trainable = index >= 3 and conv.filters is not None

    def call(self, pixels: Tensor, training: bool = False) -> Maps:
        maps = [along_rows(lambda rows: (rows - _IMAGENET_MEAN) / _IMAGENET_SPREAD, pixels)]
        for index in self._stem:
            maps.append(self.convs[index](maps[-1], training=training))
        for stage in self._stages:
            features = maps[-1]
            for position, block in enumerate(stage):
                branch = features
                for index in block:
                    branch = self.convs[index](branch, training=training)
                features = features + branch if position else branch
            maps.append(features)
        deepest = self.convs[-1](maps[-1], training=training)
        return Maps(maps[3], maps[5], maps[6] / _RESIDUAL_SPREAD, maps[-1] / _RESIDUAL_SPREAD, deepest)

    def load_pretrained(self) -> None:
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        for conv, (kernel, norm) in zip(self.convs, self._timm_names, strict=False):
            scale = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + 1e-5)
            bias = weights[f"{norm}.bias"] - weights[f"{norm}.running_mean"] * scale
            conv.load_folded(weights[f"{kernel}.weight"] * scale[:, None, None, None], bias)

    def _stage(self, number: int, blocks: list[tuple[int, int, int, int]]) -> list[list[int]]:
        stage = []
        for position, (before, after, width, filters) in enumerate(blocks):
            parts = {
                "dw_start": Conv(None, before) if before else None,
                "pw_exp": Conv(width, activation="relu"),
                "dw_mid": Conv(None, after, 1 if position else 2, "relu") if after else None,
                "pw_proj": Conv(filters),
            }
            named = {f"blocks.{number}.{position}.{part}": conv for part, conv in parts.items() if conv}
            stage.append([self._add(f"{name}.conv", f"{name}.bn", conv) for name, conv in named.items()])
        return stage

    def _add(self, kernel: str, norm: str, conv: Conv) -> int:
        self.convs.append(conv)
        self._timm_names.append((kernel, norm))
        return len(self.convs) - 1


class Scratch(keras.layers.Layer):
    """The textbook siamese body, with no pretraining: conv 32, pool, conv 64, pool, dense 128."""

    def __init__(self) -> None:
        super().__init__(name="trunk", autocast=False)
        self.first, self.second = Conv(32, 3, 2, "relu"), Conv(64, 3, 1, "relu")
        self.dense = keras.layers.Dense(128)

    def call(self, pixels: Tensor, training: bool = False) -> Maps:
        fine = ops.max_pool(self.first(pixels * 2 - 1, training=training), 2)
        middle = ops.max_pool(self.second(fine, training=training), 2)
        coarse = ops.max_pool(middle, 2)
        summary = self.dense(ops.reshape(coarse, (-1, int(np.prod(coarse.shape[1:])))))
        return Maps(fine, middle, coarse, coarse, summary)


TRUNKS: dict[str, Callable[[], MobileNet | Scratch]] = {
    "mobilenet": MobileNet,
    "compact": lambda: MobileNet(compact=True),
    "scratch": Scratch,
}
