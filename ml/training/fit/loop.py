"""One seeded, resumable optimisation loop for every network."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from ml.edits.canvas import Random
from ml.training.networks.layers import Tensor
from ml.training.settings import Diverged, Progress, Report
from ml.wording import stored

_CHECKPOINT_STEPS = 100


@dataclass
class Mining:
    """Every so many steps, `find` looks for the model's mistakes and `use` hands them to the batches."""

    every: int
    find: Callable[[], NDArray[np.int64]]
    use: Callable[[NDArray[np.int64]], None]


@dataclass
class Loop:
    stage: str
    steps: int
    seed: int
    make_batch: Callable[[Random], Any]
    loss: Callable[[Any], Tensor]
    rates: Sequence[tuple[float, Sequence[keras.Variable]]]  # Each peak learning rate, with its weights.
    state: Sequence[keras.Variable] = field(default_factory=list)  # What else a step changes.
    mining: Mining | None = None
    checkpoint: Path | None = None
    weight_decay: float = 0.0

    def run(self, report: Report) -> None:
        groups = [(self._optimiser(rate, weights), list(weights)) for rate, weights in self.rates if weights]
        variables = [*self.state, *(v for optimiser, weights in groups for v in (*weights, *optimiser.variables))]

        @tf.function(reduce_retracing=True, autograph=False)
        def learn(batch: Any) -> Tensor:
            with tf.GradientTape() as tape:
                loss = self.loss(batch)
            watched = [[weight.value for weight in weights] for _, weights in groups]
            gradients = tape.gradient(loss, watched, unconnected_gradients="zero")
            for (optimiser, weights), own in zip(groups, gradients, strict=True):
                optimiser.apply(own, weights)
            return loss

        first, mistakes = self._restore(variables)
        if self.mining:
            self.mining.use(mistakes)
        with ThreadPoolExecutor(1) as renderer:
            upcoming = None
            for step in range(first, self.steps):
                if self.mining and self._mines_at(step):
                    self.mining.use(mistakes := self.mining.find())
                batch = upcoming.result() if upcoming else self._batch(step)
                # A batch rendered ahead of mining would differ from a resumed run's.
                upcoming = None if self._mines_at(step + 1) else renderer.submit(self._batch, step + 1)
                loss = float(learn(batch))
                if not math.isfinite(loss):
                    raise Diverged(
                        stored(
                            "the {stage!s} loss diverged at step {step}: lower the learning rate",
                            stage=self.stage,
                            step=step,
                        )
                    )
                if (step + 1) % _CHECKPOINT_STEPS == 0 or step + 1 == self.steps:
                    self._save(variables, step + 1, mistakes)
                report(Progress(self.stage, step + 1, self.steps, loss))

    def _batch(self, step: int) -> Any:
        return self.make_batch(np.random.default_rng([self.seed, step]))

    def _mines_at(self, step: int) -> bool:
        return self.mining is not None and step % self.mining.every == self.mining.every // 4

    def _optimiser(self, rate: float, weights: Sequence[keras.Variable]) -> keras.optimizers.Optimizer:
        warmup = min(100, self.steps // 10 + 1)
        schedule = keras.optimizers.schedules.CosineDecay(
            rate / 50, max(1, self.steps - warmup), alpha=0.01, warmup_target=rate, warmup_steps=warmup
        )
        optimiser = keras.optimizers.Adam(schedule, beta_2=0.99, weight_decay=self.weight_decay or None)
        optimiser.build(weights)
        return optimiser

    def _save(self, variables: list[keras.Variable], step: int, mistakes: NDArray[np.int64]) -> None:
        if self.checkpoint:
            aside = self.checkpoint.with_suffix(".partial.npz")
            np.savez(aside, *(variable.numpy() for variable in variables), step=step, mistakes=mistakes)
            aside.replace(self.checkpoint)

    def _restore(self, variables: list[keras.Variable]) -> tuple[int, NDArray[np.int64]]:
        if not (self.checkpoint and self.checkpoint.exists()):
            return 0, np.empty((0, 2), np.int64)
        with np.load(self.checkpoint) as stored:
            for index, variable in enumerate(variables):
                variable.assign(stored[f"arr_{index}"])
            return int(stored["step"]), stored["mistakes"]
