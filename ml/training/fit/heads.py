"""Refits only the last layer, on features that the tower computes once."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Random
from ml.model.folder import Model
from ml.training.data.sampler import Sampler
from ml.training.fit.loop import Loop, Mining
from ml.training.fit.miners import find_mistakes
from ml.training.fit.siamese import metric_loss
from ml.training.networks.layers import Tensor
from ml.training.networks.towers import Projection
from ml.training.settings import Progress, Report, Settings
from ml.wording import stored

_PAIRS_AT_ONCE = 128
_BATCH_FACTOR = 8  # With no tower to run, a batch can hold many more rivals.
_RATE_FACTOR = 0.25


@dataclass(frozen=True)
class Bank:
    """Pairs of pooled features. Look-alikes are neighbours in it."""

    pooled: NDArray[np.float16]  # (2, N, P)
    products: NDArray[np.int64]  # (N,)


def fill_bank(model: Model, sampler: Sampler, count: int, seed: int, report: Report) -> Bank:
    random = np.random.default_rng(seed)
    pairs, parts = sampler.pairs(count, random), []
    for start in range(0, count, _PAIRS_AT_ONCE):
        photos = [
            canvas.pixels for pair in pairs[start : start + _PAIRS_AT_ONCE] for canvas in sampler.render(pair, random)
        ]
        parts.append(model.embed(photos).pooled.copy())
        report(Progress(stored("features"), min(start + _PAIRS_AT_ONCE, count), count))
    pooled = np.concatenate(parts)
    return Bank(np.stack([pooled[0::2], pooled[1::2]]), np.array([pair.product for pair in pairs]))


def fit_head(
    projection: Projection, bank: Bank, settings: Settings, report: Report, checkpoint: Path | None = None
) -> None:
    count = len(bank.products)
    size = min(count, settings.batch * _BATCH_FACTOR)
    mined = [np.empty((0, 2), np.int64)]

    def make_batch(random: Random) -> tuple[np.ndarray, np.ndarray]:
        runs = random.integers(count, size=(size // 8 + 1, 1)) + np.arange(8)  # Runs keep look-alikes together.
        rows = runs.ravel()[:size] % count
        if len(mined[0]):
            rows[: size // 4 * 2] = mined[0][random.integers(len(mined[0]), size=size // 4)].ravel()
        return bank.pooled[:, rows].reshape(2 * size, -1).astype(np.float32), bank.products[rows]

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        return metric_loss(settings, projection, projection(batch[0]), batch[1])

    def mistakes() -> NDArray[np.int64]:
        return find_mistakes(projection.as_head().project(bank.pooled[1]), bank.products)

    epoch = max(1, count // size)
    Loop(
        stored("head"),
        max(1, round(settings.epochs * epoch)),
        settings.seed,
        make_batch,
        loss,
        [(settings.learning_rate * _RATE_FACTOR, projection.trainable_weights)],
        mining=Mining(settings.mine_every * epoch, mistakes, lambda found: mined.__setitem__(0, found))
        if settings.mine_every
        else None,
        checkpoint=checkpoint,
    ).run(report)
