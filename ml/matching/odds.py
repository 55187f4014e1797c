"""How common second photos are differs by shop. A gallery's own scores tell it, by expectation maximisation."""

from collections.abc import Sequence

import numpy as np

ODDS_SAMPLE = 600  # Photos.
_PHOTOS_ASSUMED, _ROUNDS = 20, 50


def odds_sample(ids: Sequence[int]) -> list[int]:
    return sorted(np.random.default_rng(0).permutation(ids)[:ODDS_SAMPLE].tolist())


def estimate_odds(chances: np.ndarray, usual_share: float, start: float, bounds: tuple[float, float]) -> float:
    """`chances` has each photo's best, from a scorer that was fitted where they came to `usual_share`.

    A gallery that is too small to tell stays near `start`.
    """
    odds, assumed = start, _PHOTOS_ASSUMED * with_odds(np.array(usual_share), start)
    for _ in range(_ROUNDS):
        share = (with_odds(chances, odds).sum() + assumed) / (len(chances) + _PHOTOS_ASSUMED)
        odds = float(np.clip(share / (1 - share) * (1 - usual_share) / usual_share, *bounds))
    return odds


def with_odds[Chance: (float, np.ndarray)](chances: Chance, odds: float) -> Chance:
    return odds * chances / (odds * chances + 1 - chances)
