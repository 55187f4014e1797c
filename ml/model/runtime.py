"""Runs exported networks with OpenVINO."""

import platform
import sys
import threading
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import batched
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from ml.parallel import in_parallel, threads
from ml.wording import stored

# OpenVINO's bindings deadlock with the interpreter lock if two threads make a call for the first time together.
_FIRST_USE = threading.RLock()
_BATCH = 4  # A fifth faster than one at a time, since the weights are read once. More gains nothing.


class UnusableModel(ValueError):
    """The message names the folder and the cause."""


def openvino() -> ModuleType:
    """Imported late, so that a process that embeds nothing does not hold it."""
    # Without its telemetry package, OpenVINO falls back to a stub that sends nothing.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino as module

    return module


class Network:
    """For any number of threads."""

    def __init__(self, path: Path, batch: int = 1) -> None:
        self._path, self._batch = path, batch
        self._compiled: Any = None
        self._own = threading.local()
        self._batched = Network(path, _BATCH) if batch == 1 else self

    def __call__(self, pixels: np.ndarray) -> list[np.ndarray]:
        return self._run([pixels])[0]

    def for_job_of(self, count: int) -> Network:
        """One that takes whole batches, unless most of a batch would be empty. Each is compiled on first use."""
        return self._batched if count > _BATCH / 2 else self

    def many(self, inputs: Sequence[np.ndarray]) -> list[list[np.ndarray]]:
        """The outputs of each."""
        batches = list(batched(inputs, self._batch, strict=False))
        return [outputs for batch in in_parallel(self._run, batches) for outputs in batch]

    def _run(self, inputs: Sequence[np.ndarray]) -> list[list[np.ndarray]]:
        with nullcontext() if hasattr(self._own, "request") else _FIRST_USE:
            if not hasattr(self._own, "request"):
                request = self.compile().create_infer_request()
                self._own.input = request.get_input_tensor().data
                self._own.outputs = [tensor.data for tensor in request.output_tensors]
                self._own.request = request
            self._own.input[: len(inputs)] = inputs
            self._own.request.infer(share_outputs=True)
        return [[output[row].copy() for output in self._own.outputs] for row in range(len(inputs))]

    def compile(self) -> Any:
        with _FIRST_USE:
            if self._compiled is None:
                options: dict[str, Any] = {
                    "NUM_STREAMS": threads(),
                    "INFERENCE_NUM_THREADS": threads(),
                    "ENABLE_CPU_PINNING": False,
                }
                if platform.machine() in ("aarch64", "arm64"):  # There it would take float16, in which 1e-8 is zero.
                    options["INFERENCE_PRECISION_HINT"] = "f32"
                try:
                    core = openvino().Core()
                    network = core.read_model(self._path)
                    network.reshape([self._batch, *list(network.input().shape)[1:]])
                    self._compiled = core.compile_model(network, "CPU", options)
                except RuntimeError as error:
                    raise UnusableModel(
                        stored("{path} is damaged, or is not an exported network.", path=self._path)
                    ) from error
            return self._compiled
