"""SigLIP's image encoder as an OpenVINO network, built from its published weights."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from ml.model.runtime import openvino

SIDE, WIDTH = 224, 768
_PATCH, _HEADS, _DEPTH = 16, 12, 12
_PATCHES = SIDE // _PATCH
_PREFIX = "vision_model."

type Node = Any


class SiglipGraph:
    def __init__(self, weights: Path) -> None:
        self._ops = openvino().opset13
        with safe_open(weights, "numpy") as stored:
            names = [name for name in list(stored.keys()) if name.startswith(_PREFIX)]
            self._weights = {name.removeprefix(_PREFIX): stored.get_tensor(name) for name in names}
        for kind in ("weight", "bias"):
            for name, part in zip("qkv", np.split(self._weights[f"head.attention.in_proj_{kind}"], 3), strict=True):
                self._weights[f"head.attention.{name}_proj.{kind}"] = part
        patch = "embeddings.patch_embedding.weight"
        self._weights[patch] = self._weights[patch].transpose(0, 2, 3, 1).reshape(WIDTH, -1)

    def network(self) -> Any:
        """From (1, SIDE, SIDE, 3) bytes to (1, WIDTH)."""
        ops = self._ops
        photo = ops.parameter([1, SIDE, SIDE, 3], np.uint8)
        pixels = ops.convert(photo, "f32") * self._number(1 / 127.5) - self._number(1)
        patches = ops.transpose(ops.reshape(pixels, [_PATCHES, _PATCH, _PATCHES, 3 * _PATCH], False), [0, 2, 1, 3])
        tokens = self._linear(ops.reshape(patches, [1, _PATCHES**2, -1], False), "embeddings.patch_embedding")
        tokens += self._constant("embeddings.position_embedding.weight")
        for layer in (f"encoder.layers.{index}" for index in range(_DEPTH)):
            normal = self._normalise(tokens, f"{layer}.layer_norm1")
            tokens += self._attend(normal, normal, f"{layer}.self_attn")
            tokens += self._mix(self._normalise(tokens, f"{layer}.layer_norm2"), f"{layer}.mlp")
        summary = self._attend(
            self._constant("head.probe"), self._normalise(tokens, "post_layernorm"), "head.attention"
        )
        summary += self._mix(self._normalise(summary, "head.layernorm"), "head.mlp")
        return openvino().Model([ops.reshape(summary, [1, WIDTH], False)], [photo])

    def _number(self, value: float) -> Node:
        return self._ops.constant(np.array(value, np.float32))

    def _constant(self, name: str) -> Node:
        return self._ops.constant(np.ascontiguousarray(self._weights[name], np.float32))

    def _linear(self, tokens: Node, name: str) -> Node:
        return self._ops.matmul(tokens, self._constant(f"{name}.weight"), False, True) + self._constant(f"{name}.bias")

    def _normalise(self, tokens: Node, name: str) -> Node:
        standard = self._ops.mvn(tokens, [2], True, 1e-6, "inside_sqrt")
        return standard * self._constant(f"{name}.weight") + self._constant(f"{name}.bias")

    def _mix(self, tokens: Node, name: str) -> Node:
        return self._linear(self._ops.gelu(self._linear(tokens, f"{name}.fc1"), "tanh"), f"{name}.fc2")

    def _attend(self, queries: Node, tokens: Node, name: str) -> Node:
        ops = self._ops

        def heads(source: Node, part: str) -> Node:
            split = ops.reshape(self._linear(source, f"{name}.{part}_proj"), [1, -1, _HEADS, WIDTH // _HEADS], False)
            return ops.transpose(split, [0, 2, 1, 3])

        scaled = heads(queries, "q") * self._number((WIDTH // _HEADS) ** -0.5)
        shares = ops.softmax(ops.matmul(scaled, heads(tokens, "k"), False, True), 3)
        joined = ops.transpose(ops.matmul(shares, heads(tokens, "v"), False, False), [0, 2, 1, 3])
        return self._linear(ops.reshape(joined, [1, -1, WIDTH], False), f"{name}.out_proj")
