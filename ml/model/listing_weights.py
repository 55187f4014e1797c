"""How much titles and further photos add to what two listings' best photos say."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.model.scorer import probability

LISTING_WEIGHTS = "listing.json"
# Photos that do not match prove little, since most second photos do not. So like titles start from these odds, as a
# share of those at which the model flags a pair.
_UNMATCHED = 0.02
_CERTAIN = 1e-9

Inputs = Mapping[str, float]  # "photo", the best score; "likeness", that of the titles; and one for each weight.


@dataclass(frozen=True)
class ListingWeights:
    """Each is added to the log odds, times its input. The defaults are reasoned, not fitted."""

    more_photos: float = 1.5  # Three photos of 0.4 each come to 0.7.
    title: float = 6.5  # Titles that share about half of what is rare in them are just enough.
    own_title: float = 1.5  # A merchant gives all colourways one title, so only photos that half match are tipped.
    title_alone: float = 7.0  # There are no photos that might have matched and did not.
    variant_title_alone: float = 3.7  # Just short of enough, however alike.
    variant: float = -1.5
    unrelated: float = -0.7  # Two sellers may name one thing in quite other words.

    @classmethod
    def load(cls, folder: Path) -> ListingWeights:
        path = folder / LISTING_WEIGHTS
        stored = json.loads(path.read_bytes()) if path.exists() else {}
        return cls(**{name: float(weight) for name, weight in stored.items()})

    def save(self, folder: Path) -> None:
        (folder / LISTING_WEIGHTS).unlink(missing_ok=True)
        if self != ListingWeights():
            (folder / LISTING_WEIGHTS).write_text(json.dumps(asdict(self), indent=1) + "\n")

    def score(self, inputs: Inputs, threshold: float) -> float:
        """`threshold` is the model's own for `same-product`. With only a photo's score, that is the answer."""
        if inputs.keys() <= {"photo"}:
            return inputs.get("photo", 0)
        added = sum(getattr(self, name) * inputs.get(name, 0) for name in WEIGHED)
        return float(probability(starting_logits([inputs], threshold)[0] + added))


WEIGHED = tuple(field.name for field in fields(ListingWeights))


def starting_logits(pairs: Sequence[Inputs], threshold: float) -> NDArray[np.float64]:
    photo, likeness = np.array([(each.get("photo", 0), each.get("likeness", 0)) for each in pairs]).T
    return np.log(np.maximum(_odds(photo), _UNMATCHED * likeness * _odds(np.array(threshold))))


def _odds(chance: np.ndarray) -> np.ndarray:
    return (chance + _CERTAIN) / (1 - chance + _CERTAIN)
