"""Two photos that each match a third probably match each other."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ml.matching.matcher import Match

_SUREST = 0.98
_TRUST = 0.6  # A photo's pairs fail for the same reasons, so they are not independent evidence.


def bridged(matches: Sequence[Match]) -> list[Match]:
    """Raises each inspected pair's odds by what its best third photo implies."""
    odds: dict[int, dict[int, float]] = defaultdict(dict)
    for match in matches:
        if match.score > 0.5:  # A weaker link could only lower the odds.
            score = min(match.score, _SUREST)
            odds[match.a][match.b] = odds[match.b][match.a] = score / (1 - score)

    def raised(match: Match) -> Match:
        first, second = odds[match.a], odds[match.b]
        # Of three pairs, exactly two cannot be true.
        gains = [(1 + first[c] * second[c]) / (1 + first[c] + second[c]) for c in first.keys() & second.keys()]
        gain = math.pow(max([1, *gains]), _TRUST)
        return replace(match, score=match.score * gain / (1 + match.score * (gain - 1)))

    return [raised(match) if match.evidence else match for match in matches]
