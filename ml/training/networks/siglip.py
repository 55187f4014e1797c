"""SigLIP's image encoder, as a teacher that knows what a product is from any side."""

from collections.abc import Iterator, Sequence

import numpy as np
import tensorflow as tf
from huggingface_hub import hf_hub_download
from keras import ops
from numpy.typing import NDArray
from safetensors import safe_open

from ml.photos.decoding import Pixels
from ml.photos.framing import FRAME_SIDE, frame
from ml.training.networks.layers import Tensor

REPOSITORY = "google/siglip-base-patch16-224"
_PATCH, _WIDTH, _HEADS, _DEPTH, _TRAINED_PATCHES = 16, 768, 12, 12, 14
_BATCH = 16


class Siglip:
    """Reads our frames, so its position table is resampled to their size."""

    def __init__(self, dtype: str = "float32") -> None:
        with safe_open(hf_hub_download(REPOSITORY, "model.safetensors"), "numpy") as stored:
            names = [name for name in list(stored.keys()) if name.startswith("vision_model.")]
            weights = {name.removeprefix("vision_model."): stored.get_tensor(name) for name in names}
        table = weights["embeddings.position_embedding.weight"].reshape(_TRAINED_PATCHES, _TRAINED_PATCHES, _WIDTH)
        patches = FRAME_SIDE // _PATCH
        weights["positions"] = ops.reshape(ops.image.resize(table, (patches, patches), "bicubic"), (-1, _WIDTH))
        for kind in ("weight", "bias"):
            for name, part in zip("qkv", np.split(weights[f"head.attention.in_proj_{kind}"], 3), strict=True):
                weights[f"head.attention.{name}_proj.{kind}"] = part
        self._dtype = dtype
        self._weights = {name: ops.cast(value, dtype) for name, value in weights.items()}

    def embed(self, photos: Sequence[Pixels]) -> Iterator[NDArray[np.float32]]:
        """Yields (batch, 768) vectors."""
        encode = tf.function(self._encode, reduce_retracing=True)
        for start in range(0, len(photos), _BATCH):
            frames = [frame(photo).pixels for photo in photos[start : start + _BATCH]]
            yield encode(np.stack(frames)).numpy()

    def _encode(self, frames: Tensor) -> Tensor:
        pixels = ops.cast(ops.cast(frames, "float32") / 127.5 - 1, self._dtype)
        kernel = ops.transpose(self._weights["embeddings.patch_embedding.weight"], (2, 3, 1, 0))
        tokens = ops.conv(pixels, kernel, _PATCH) + self._weights["embeddings.patch_embedding.bias"]
        tokens = ops.reshape(tokens, (-1, (FRAME_SIDE // _PATCH) ** 2, _WIDTH)) + self._weights["positions"]
        for layer in (f"encoder.layers.{index}" for index in range(_DEPTH)):
            normal = self._normalise(tokens, f"{layer}.layer_norm1")
            tokens += self._attend(normal, normal, f"{layer}.self_attn")
            tokens += self._mix(self._normalise(tokens, f"{layer}.layer_norm2"), f"{layer}.mlp")
        tokens = self._normalise(tokens, "post_layernorm")
        summary = self._attend(ops.zeros_like(tokens[:, :1]) + self._weights["head.probe"], tokens, "head.attention")
        summary += self._mix(self._normalise(summary, "head.layernorm"), "head.mlp")
        return ops.cast(summary[:, 0], "float32")

    def _linear(self, tokens: Tensor, name: str) -> Tensor:
        rows = tf.matmul(ops.reshape(tokens, (-1, tokens.shape[-1])), self._weights[f"{name}.weight"], transpose_b=True)
        return ops.reshape(tf.nn.bias_add(rows, self._weights[f"{name}.bias"]), (-1, tokens.shape[1], rows.shape[-1]))

    def _normalise(self, tokens: Tensor, name: str) -> Tensor:
        mean, variance = ops.moments(ops.cast(tokens, "float32"), [2], keepdims=True)
        normal = ops.cast((ops.cast(tokens, "float32") - mean) * ops.rsqrt(variance + 1e-6), self._dtype)
        return normal * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _mix(self, tokens: Tensor, name: str) -> Tensor:
        return self._linear(tf.nn.gelu(self._linear(tokens, f"{name}.fc1"), approximate=True), f"{name}.fc2")

    def _attend(self, queries: Tensor, tokens: Tensor, name: str) -> Tensor:
        def heads(source: Tensor, part: str) -> Tensor:
            split = ops.reshape(self._linear(source, f"{name}.{part}_proj"), (-1, source.shape[1], _HEADS, 64))
            return ops.transpose(split, (0, 2, 1, 3))

        shares = tf.nn.softmax(tf.matmul(heads(queries, "q"), heads(tokens, "k"), transpose_b=True) / 8)
        joined = ops.transpose(tf.matmul(shares, heads(tokens, "v")), (0, 2, 1, 3))
        return self._linear(ops.reshape(joined, (-1, queries.shape[1], _WIDTH)), f"{name}.out_proj")
