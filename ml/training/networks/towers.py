"""The siamese network: one tower, whose weights both photos of a pair share."""

from typing import NamedTuple

import keras
import numpy as np
from keras import ops

from ml.model.features import LOCAL_DIMENSIONS
from ml.model.head import Head
from ml.photos.framing import FRAME_SIDE, GRID, MASK_SIDE, cell_centres
from ml.training.networks.layers import Conv, Tensor, along_rows, convs_of, unit
from ml.training.networks.trunks import TRUNKS, Maps

DIMENSIONS = 256
TO_YUV = np.array([[0.299, 0.587, 0.114], [-0.169, -0.331, 0.5], [0.5, -0.419, -0.081]], np.float32).T
_OFF_CENTRE = np.square(cell_centres(MASK_SIDE) / FRAME_SIDE - 0.5).sum(axis=1).reshape(MASK_SIDE, MASK_SIDE, 1)


class Description(NamedTuple):
    pooled: Tensor  # (B, P)
    local: Tensor  # (B, GRID², LOCAL_DIMENSIONS), unit length
    subject_logits: Tensor  # (B, MASK_SIDE, MASK_SIDE)


class Tower(keras.Model):
    """Finds the subject, then describes it as a whole and cell by cell."""

    def __init__(self, trunk: str) -> None:
        super().__init__(name="tower")
        self.trunk_name = trunk
        self.trunk = TRUNKS[trunk]()
        self.from_context, self.from_cells = Conv(64), Conv(64)
        self.mix = Conv(64, 3, activation="relu")
        self.local = Conv(LOCAL_DIMENSIONS)
        self.local_detail = Conv(32, 3, 2, "relu")
        self.mask_context, self.mask_detail = Conv(16), Conv(16)
        self.masks = Conv(2, 3)
        self.block_sizes: list[int] = []
        self(np.zeros((1, FRAME_SIDE, FRAME_SIDE, 3), np.float32))
        self.masks.kernel.assign(self.masks.kernel * 0.1)  # Start from the centre of the frame, not from noise.

    def call(self, frames: Tensor, training: bool = False) -> Description:
        pixels = along_rows(lambda rows: ops.cast(rows, "float32") * (1 / 255), frames)
        maps = self.trunk(pixels, training=training)
        cells = ops.relu(_resized(self.from_context(maps.context), GRID) + self.from_cells(maps.stride_16))
        cells = cells + self.mix(cells)
        local = self.local(ops.concatenate([cells, self.local_detail(maps.stride_8)], axis=-1))
        fine = ops.relu(_resized(self.mask_context(cells), MASK_SIDE) + self.mask_detail(maps.stride_8))
        logits = ops.cast(self.masks(fine), "float32")
        subject = ops.sigmoid(logits[..., :1])
        # No label says which part of the subject is for sale (the shirt, not its wearer): the metric loss teaches it.
        focus = subject * ops.sigmoid(logits[..., 1:] - 12 * _OFF_CENTRE)
        blocks = _pooled_blocks(Maps(*(ops.cast(each, "float32") for each in maps)), pixels, subject, focus)
        self.block_sizes = [block.shape[-1] for block in blocks]
        local = unit(ops.reshape(ops.cast(local, "float32"), (-1, GRID**2, LOCAL_DIMENSIONS)))
        return Description(ops.concatenate(blocks, axis=-1), local, logits[..., 0])

    def inherit(self, elder: Tower) -> None:
        """Starts each convolution from the elder's one in the same place, if it has the same shape."""
        layers = zip(self.layers, elder.layers, strict=True)
        for own, other in (pair for parts in layers for pair in zip(*map(convs_of, parts), strict=False)):
            if own.kernel.shape == other.kernel.shape:
                own.set_weights(other.get_weights())

    def new_projection(self) -> Projection:
        return Projection(sum(self.block_sizes), DIMENSIONS if self.trunk_name == "mobilenet" else DIMENSIONS // 2)


class Projection(keras.Model):
    """Pooled features to the vector that is searched, and two vectors to their pair's probability."""

    def __init__(self, features: int, dimensions: int = DIMENSIONS) -> None:
        super().__init__(name="projection")
        self.standardise = keras.layers.BatchNormalization(center=False, scale=False, momentum=0.95, epsilon=1e-3)
        self.linear = keras.layers.Dense(min(dimensions, features), use_bias=False, kernel_initializer="orthogonal")
        start = keras.initializers.Constant
        self.l1 = keras.layers.Dense(
            1, kernel_initializer=start(-8 / self.linear.units**0.5), bias_initializer=start(5)
        )
        self.build((None, features))

    def build(self, input_shape: tuple[int | None, int]) -> None:
        self.standardise.build(input_shape)
        self.linear.build(input_shape)
        self.l1.build((None, self.linear.units))

    def call(self, pooled: Tensor, training: bool = False) -> Tensor:
        return unit(self.linear(self.standardise(pooled, training=training)))

    def pair_logits(self, first: Tensor, second: Tensor) -> Tensor:
        return self.l1(ops.abs(first - second))[..., 0]

    def pair_probability(self, first: Tensor, second: Tensor) -> Tensor:
        """Trained only by the `bce` loss."""
        return ops.sigmoid(self.pair_logits(first, second))

    def as_head(self) -> Head:
        mean, variance = self.standardise.get_weights()
        return Head(mean, np.sqrt(variance + self.standardise.epsilon), self.linear.get_weights()[0])

    def load_head(self, head: Head) -> None:
        self.standardise.set_weights([head.mean, np.maximum(np.square(head.spread) - self.standardise.epsilon, 0)])
        self.linear.set_weights([head.matrix])


def _pooled_blocks(maps: Maps, pixels: Tensor, subject: Tensor, focus: Tensor) -> list[Tensor]:
    if len(maps.deepest.shape) == 2:  # The trunk has summed up the photo itself.
        return [maps.deepest]
    focus_shares, subject_shares = _shares(focus), _shares(subject)
    colours = ops.conv(pixels, np.tile(TO_YUV / 16, (4, 4, 1, 1)), strides=4)
    texture = _mean(maps.stride_8, focus_shares)
    texture_spread = ops.sqrt(ops.relu(_mean(ops.square(maps.stride_8), focus_shares) - ops.square(texture)) + 1e-3)
    return [
        _histogram(colours, _shares(_resized(focus, 2 * MASK_SIDE)), levels=6, hues=7),
        _histogram(colours[:, ::2, ::2], subject_shares, levels=4, hues=5),
        ops.concatenate([_mean(ops.average_pool(maps.stride_4, 2), focus_shares), texture, texture_spread], axis=-1),
        ops.concatenate([_mean(maps.stride_16, _shares(_resized(each, GRID))) for each in (focus, subject)], axis=-1),
        ops.sqrt(_mean(maps.deepest, _shares(_resized(focus + 0.1 * subject, maps.deepest.shape[1]))) + 1e-2),
    ]


def _histogram(colours: Tensor, shares: Tensor, levels: int, hues: int) -> Tensor:
    """Soft colour bins, finest near grey, where pastel colourways differ."""

    def bins(values: Tensor, count: int) -> Tensor:
        return ops.relu(1 - ops.abs(values * (count - 1) - np.arange(count, dtype=np.float32)[:, None]))

    # Pixels go last, since a processor is slow along a short axis.
    colours = ops.stop_gradient(ops.transpose(ops.reshape(colours, (-1, shares.shape[-1], 3)), (0, 2, 1)))
    chroma = colours[:, 1:] / (ops.abs(colours[:, 1:]) + 0.1) * 0.6 + 0.5
    hue = bins(chroma[:, :1], hues)[:, :, None] * bins(chroma[:, 1:], hues)[:, None]
    hue = ops.transpose(ops.reshape(hue, (-1, hues**2, shares.shape[-1])), (0, 2, 1))
    counts = ops.matmul(bins(colours[:, :1], levels) * shares, hue)
    return 4 * ops.sqrt(ops.reshape(counts, (-1, levels * hues**2)) + 1e-4)


def _shares(weights: Tensor) -> Tensor:
    """(B, side, side, 1) to (B, 1, side²), summing to one."""
    flat = ops.reshape(weights, (-1, 1, weights.shape[1] ** 2)) + 1e-4
    return flat / ops.sum(flat, axis=-1, keepdims=True)


def _mean(features: Tensor, shares: Tensor) -> Tensor:
    return ops.matmul(shares, ops.reshape(features, (-1, shares.shape[-1], features.shape[-1])))[:, 0]


def _resized(features: Tensor, side: int) -> Tensor:
    if features.shape[1] >= side:
        return features if features.shape[1] == side else ops.average_pool(features, features.shape[1] // side)
    return ops.cast(ops.image.resize(ops.cast(features, "float32"), (side, side), "nearest"), features.dtype)
