"""Runs exported networks with OpenVINO."""

import platform
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from ml.parallel import threads
from ml.wording import stored

# OpenVINO's bindings deadlock with the interpreter lock if two threads make a call for the first time together.
_FIRST_USE = threading.RLock()


class UnusableModel(ValueError):
    """The message names the folder and the cause."""


def openvino() -> ModuleType:
    """Imported late, so that a process that embeds nothing does not hold it."""
    # Without its telemetry package, OpenVINO falls back to a stub that sends nothing.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino as module

    return module


class Network:
    """Takes one input at a time, from any number of threads. Small inputs stay in the processor's cache."""

    def __init__(self, path: Path, options: dict[str, str] | None = None) -> None:
        self._path, self._options = path, options or {}
        self._compiled: Any = None
        self._own = threading.local()

    def __call__(self, pixels: np.ndarray) -> list[np.ndarray]:
        """The outputs are overwritten by this thread's next call."""
        if not hasattr(self._own, "request"):
            with _FIRST_USE:
                request = self.compile().create_infer_request()
                self._own.input = request.get_input_tensor().data[0]
                self._own.outputs = [tensor.data[0] for tensor in request.output_tensors]
                self._own.input[...] = pixels
                request.infer(share_outputs=True)
                self._own.request = request
                return self._own.outputs
        self._own.input[...] = pixels
        self._own.request.infer(share_outputs=True)
        return self._own.outputs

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
                    self._compiled = openvino().Core().compile_model(self._path, "CPU", options | self._options)
                except RuntimeError as error:
                    raise UnusableModel(
                        stored("{path} is damaged, or is not an exported network.", path=self._path)
                    ) from error
            return self._compiled
