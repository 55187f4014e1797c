"""Compares the training toolkit's towers, losses, mining, distillation and int8 on held-out training products.

The figure is the average precision of cosine similarity alone, since the later stages would hide a tower's faults.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import keras
import numpy as np

from benchmarks import harness
from ml.commands.train import read_photos
from ml.model.features import Features
from ml.model.folder import DEFAULT_MODEL, Model
from ml.model.head import Head
from ml.training.data.dataset import LabelledPhoto
from ml.training.data.mixed_scenes import mixed_scenes
from ml.training.data.sampler import Sampler
from ml.training.data.scenes import Stock
from ml.training.fit.heads import fill_bank, fit_head
from ml.training.networks.export import load_tower
from ml.training.networks.towers import Projection
from ml.training.run import teaching_and_judging, train_first_stage
from ml.training.settings import Progress, Settings, silent

KINDS = ("copies", "lookalikes", "catalogue", "backdrops", "views")
PARTS = ("towers", "losses", "student", "int8")
SHORT_EPOCHS, HEAD_EPOCHS, BANK_PAIRS, SEEDS = 2, 10, 8000, 3
HEAD_RECIPES = {
    "InfoNCE": {},
    "triplet, semi-hard": {"loss": "triplet"},
    "triplet, hardest": {"loss": "triplet", "miner": "hardest"},
    "triplet, random": {"loss": "triplet", "miner": "random"},
    "contrastive, semi-hard": {"loss": "contrastive"},
    "BCE, semi-hard": {"loss": "bce"},
    "InfoNCE, no dynamic mining": {"mine_every": 0},
}


class Trials:
    def __init__(self, photos: Sequence[LabelledPhoto], data: Path, precision: str) -> None:
        self.settings, self.data = Settings(precision=precision), data / Model().trunk_id
        teaching, judging = teaching_and_judging(photos, self.settings)
        self.teaching = teaching
        stock = Stock(judging, np.random.default_rng(1))
        self.scenes = [scene for _ in range(2) for scene in mixed_scenes(stock) if scene.kind in KINDS]

    def train(self, name: str, **choices: object) -> Model:
        """Its checkpoints stay in the data folder, so a repeated run only exports it again."""
        settings = replace(self.settings, **choices)
        start = Model(settings.start) if settings.start else None
        return train_first_stage(Sampler(self.teaching), settings, start, self.data / name.replace(" ", ""), silent)

    def embed(self, model: Model) -> list[Features]:
        return [scene.embedded_by(model) for scene in self.scenes]

    def average_precisions(self, features: list[Features], head: Head | None = None) -> np.ndarray:
        if head:
            features = [Features(head.project(each.pooled), each.records) for each in features]
        figures = np.array([s.cosine_average_precision(f) for s, f in zip(self.scenes, features, strict=True)])
        return np.array([figures[[scene.kind == kind for scene in self.scenes]].mean() for kind in KINDS])

    def judge(self, name: str, model: Model) -> None:
        model.tower.compile()
        started = time.process_time()
        features = self.embed(model)
        cost = (time.process_time() - started) / sum(map(len, features))
        figures = self.average_precisions(features)
        size = sum(network.count_params() for network in load_tower(model))
        kinds = "  ".join(f"{kind} {figure:.3f}" for kind, figure in zip(KINDS, figures, strict=True))
        print(f"{name:28}mean AP {figures.mean():.3f}  {kinds}  {size:,} weights  {cost * 1e3:.2f} CPU ms", flush=True)

    def towers(self) -> None:
        for name, mine_every in (("mining", 1), ("no mining", 0)):
            self.judge(f"mobilenet, {name}", self.train(name, epochs=SHORT_EPOCHS, mine_every=mine_every))
        scratch = self.train("scratch", tower="scratch", loss="bce", epochs=SHORT_EPOCHS)
        self.judge("scratch, L1 head", scratch)
        self._judge_l1_head(scratch)
        self.judge(f"frozen body, {SHORT_EPOCHS} epochs", self._frozen())

    def losses(self) -> None:
        """New heads on the frozen pretrained body, which favours no loss."""
        model = self._frozen()
        features = self.embed(model)
        bank = fill_bank(model, Sampler(self.teaching), BANK_PAIRS, 0, silent)
        for name, choices in HEAD_RECIPES.items():
            results, early, seconds = [], [], []
            for seed in range(SEEDS):
                keras.utils.set_random_seed(seed)
                projection = Projection(len(model.head.mean))
                projection.load_head(replace(model.head, matrix=projection.as_head().matrix))

                def keep_early(progress: Progress, projection: Projection = projection, early: list = early) -> None:
                    if progress.done == progress.total // 4:
                        early.append(projection.as_head())

                started = time.process_time()
                settings = replace(self.settings, **{"epochs": HEAD_EPOCHS, "mine_every": 3, "seed": seed, **choices})
                fit_head(projection, bank, settings, keep_early)
                seconds.append(time.process_time() - started)
                results.append(self.average_precisions(features, projection.as_head()))
            means = np.mean(results, axis=1)
            print(
                f"{name:28}mean AP {means.mean():.3f} ± {means.std(ddof=1):.3f}",
                f"after a quarter {self.average_precisions(features, early[0]).mean():.3f}",
                f"lookalikes {np.mean(results, axis=0)[KINDS.index('lookalikes')]:.3f}",
                f"{np.mean(seconds):.1f} CPU s",
                sep="  ",
                flush=True,
            )

    def student(self, epochs: float) -> None:
        self.judge("shipped", Model())
        student = self.train("student", tower="compact", teacher=str(DEFAULT_MODEL), epochs=epochs)
        self.judge(f"compact student, {epochs:g} epochs", student)

    def int8(self) -> None:
        self.judge("shipped", Model())
        for kind in ("post", "aware"):
            self.judge(f"int8 {kind}", self.train(kind, start=DEFAULT_MODEL, epochs=0, int8=kind))

    def _judge_l1_head(self, model: Model) -> None:
        scene, (_, projection) = self.scenes[0], load_tower(model)
        vectors = scene.embedded_by(model).vectors
        first, second = np.triu_indices(len(vectors), 1)
        chances = projection.pair_probability(vectors[first], vectors[second]).numpy()
        truths = scene.products[first] == scene.products[second]
        print(f"{'':28}mean probability: copies {chances[truths].mean():.2f}, others {chances[~truths].mean():.2f}")

    def _frozen(self) -> Model:
        return self.train("frozen", depth="neck", epochs=SHORT_EPOCHS)


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--student-epochs", type=float, default=40)
    parser.add_argument("--precision", choices=["float32", "bfloat16"], default="float32")
    arguments = harness.parse(parser)
    photos = read_photos(arguments.shared / "photos" / "train", [], lambda *_: None)
    trials = Trials(photos, arguments.data / "toolkit", arguments.precision)
    for part in arguments.parts:
        if part == "student":
            trials.student(arguments.student_epochs)
        else:
            getattr(trials, part)()


if __name__ == "__main__":
    main()
