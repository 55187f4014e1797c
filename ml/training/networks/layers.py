"""The convolution that every tower is made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import ops
from numpy.typing import NDArray

type Tensor = Any

_RANGE_MOMENTUM = 0.95


class Conv(keras.layers.Layer):
    """A padded convolution with a fixed gain per channel, which can simulate int8.

    The gain holds a pretrained network's folded batch normalisation. Kernels then all have one
    magnitude, so one learning rate suits them all, and training pays for no normalisation pass.
    `filters=None` makes it depthwise.
    """

    def __init__(
        self, filters: int | None, size: int = 1, stride: int = 1, activation: str | None = None, **kwargs: Any
    ) -> None:
        super().__init__(autocast=False, **kwargs)
        self.filters, self.size, self.stride = filters, size, stride
        self.activation = keras.activations.get(activation)
        self.simulates_int8 = False
        self.precision = "float32"

    def build(self, input_shape: tuple[int, ...]) -> None:
        channels = input_shape[-1]
        outputs = self.filters or channels
        shape = (self.size, self.size, channels, self.filters or 1)
        self.kernel = self.add_weight(shape, "he_normal", name="kernel")
        self.bias = self.add_weight((outputs,), "zeros", name="bias")
        self.gain = self.add_weight((outputs,), "ones", name="gain", trainable=False)
        self.input_range = self.add_weight((2,), "zeros", name="input_range", trainable=False, autocast=False)

    def load_folded(self, kernel: NDArray[np.float32], bias: NDArray[np.float32]) -> None:
        """kernel: (outputs, inputs, size, size), as PyTorch stores it."""
        gain = np.sqrt(np.square(kernel).sum(axis=(1, 2, 3))) + 1e-8
        if self.filters is None:
            gain *= 3  # Few weights share the unit norm here, so they would barely move.
        order = (2, 3, 1, 0) if self.filters else (2, 3, 0, 1)
        self.kernel.assign((kernel / gain[:, None, None, None]).transpose(order))
        self.gain.assign(gain)
        self.bias.assign(bias)

    def compute_output_shape(self, input_shape: tuple[int, ...]) -> tuple[int, ...]:
        batch, height, width, channels = input_shape
        return batch, -(-height // self.stride), -(-width // self.stride), self.filters or channels

    def call(self, inputs: Tensor, training: bool = False) -> Tensor:
        kernel = self.kernel * (self.gain if self.filters else ops.expand_dims(self.gain, 1))
        if self.simulates_int8:
            inputs, kernel = self._rounded_inputs(ops.cast(inputs, "float32"), training), self._rounded_kernel(kernel)
        # TensorFlow's depthwise gradients are several times slower in bfloat16.
        precision = self.precision if self.filters else "float32"
        inputs, kernel, bias = (ops.cast(value, precision) for value in (inputs, kernel, self.bias))
        padding = "SAME"
        if self.stride > 1:  # "SAME" would pad one side only, unlike the pretrained weights.
            margin = ((self.size - 1) // 2,) * 2
            inputs, padding = ops.pad(inputs, [(0, 0), margin, margin, (0, 0)]), "VALID"
        convolve = tf.nn.conv2d if self.filters else tf.nn.depthwise_conv2d
        outputs = convolve(inputs, kernel, [1, self.stride, self.stride, 1], padding)
        return self.activation(tf.nn.bias_add(outputs, bias))

    def _rounded_inputs(self, inputs: Tensor, training: bool) -> Tensor:
        if training:
            seen = ops.stop_gradient(ops.stack([ops.minimum(ops.min(inputs), 0.0), ops.max(inputs)]))
            momentum = ops.where(self.input_range[1] > 0, _RANGE_MOMENTUM, 0.0)
            self.input_range.assign(momentum * self.input_range + (1 - momentum) * seen)
        return tf.quantization.fake_quant_with_min_max_vars(inputs, self.input_range[0], self.input_range[1])

    def _rounded_kernel(self, kernel: Tensor) -> Tensor:
        largest = ops.max(ops.abs(kernel), axis=(0, 1, 2) if self.filters else (0, 1, 3), keepdims=True)
        step = ops.maximum(largest, 1e-12) / 127
        return kernel + ops.stop_gradient(ops.round(kernel / step) * step - kernel)


def convs_of(layer: keras.layers.Layer) -> list[Conv]:
    return [part for part in layer._flatten_layers() if isinstance(part, Conv)]


@contextmanager
def precision(network: keras.layers.Layer, dtype: str) -> Iterator[None]:
    for conv in convs_of(network):
        conv.precision = dtype
    try:
        yield
    finally:
        for conv in convs_of(network):
            conv.precision = "float32"


def along_rows(work: Callable[[Tensor], Tensor], pictures: Tensor) -> Tensor:
    """Works on whole rows of values. OpenVINO would otherwise split the channels for it, and join them again."""
    _, height, width, channels = pictures.shape
    return ops.reshape(work(ops.reshape(pictures, (-1, height, width * channels))), (-1, height, width, channels))


def unit(vectors: Tensor) -> Tensor:
    return vectors * ops.rsqrt(ops.sum(ops.square(vectors), axis=-1, keepdims=True) + 1e-8)
