"""The choices of a training run. This module does not import TensorFlow, so that pages and `--help` can list them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any


class BadSettings(ValueError):
    pass


class Diverged(ArithmeticError):
    pass


def _choice(default: Any, description: str, *choices: str) -> Any:
    return field(default=default, metadata={"help": description, "choices": choices or None})


@dataclass(frozen=True)
class Settings:
    tower: str = _choice(
        "mobilenet", "the tower's body, unless a starting model brings its own", "mobilenet", "compact", "scratch"
    )
    depth: str = _choice(
        "tower", "what learns: all of it, all but the body, or the last layer", "tower", "neck", "head"
    )
    loss: str = _choice("infonce", "the metric loss", "infonce", "triplet", "contrastive", "bce")
    miner: str = _choice("semi-hard", "the negative that a pairwise loss takes", "semi-hard", "hardest", "random")
    negatives: str = _choice("lookalike", "whether colourways and dyed copies share a batch", "lookalike", "random")
    mine_every: int = _choice(5, "epochs between searches for the model's mistakes; 0 for none")
    epochs: float = _choice(60.0, "passes over the photos")
    batch: int = _choice(64, "pairs a step")
    learning_rate: float = _choice(2e-3, "the peak rate of the new layers; a pretrained body gets a fifth")
    start: Path | None = _choice(None, "a model folder to continue from")  # noqa: RUF009
    teacher: str = _choice("", "distil from a model folder, or from `siglip`")
    int8: str = _choice("none", "an int8 export: after training, or trained for", "none", "post", "aware")
    verifier_pairs: int = _choice(
        150_000, "aligned pairs to train the verifier on; 0 keeps the starting or shipped one"
    )
    scenes: int = _choice(8, "rounds of mock catalogues to fit the pair scorer on")
    lens: str = _choice("keep", "the lens on the second tower: the starting or shipped one, or anew", "keep", "fit")
    held_out: float = _choice(0.2, "the share of styles kept from the tower, for the scorer and the threshold")
    precision: str = _choice("float32", "bfloat16 is faster on processors that have it", "float32", "bfloat16")
    seed: int = _choice(0, "seeds the weights, the batches and the edits")

    @property
    def teacher_folder(self) -> Path | None:
        return None if self.teacher in ("", "siglip") else Path(self.teacher)

    def check(self) -> None:
        for setting in fields(self):
            value, choices = getattr(self, setting.name), setting.metadata["choices"]
            if choices and value not in choices:
                raise BadSettings(f"{setting.name} must be one of {', '.join(choices)}, not {value}.")
            if isinstance(value, int | float) and not 0 <= value < math.inf:
                raise BadSettings(f"{setting.name} must be zero or more, not {value}.")
        needs = {
            "batch must be at least 4.": self.batch >= 4,
            "scenes must be at least 1.": self.scenes >= 1,
            "held_out must be a share between 0 and 1.": 0 < self.held_out < 1,
            "Training only the head, or for no epochs, needs a model to start from.": (
                self.start or (self.depth != "head" and self.epochs)
            ),
            "A teacher needs a depth of neck or tower.": not (self.teacher and self.depth == "head"),
        }
        for need, is_met in needs.items():
            if not is_met:
                raise BadSettings(need)


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int
    total: int
    loss: float | None = None


Report = Callable[[Progress], None]  # It may raise, to cancel the run.


def silent(progress: Progress) -> None:
    """The default report."""
