"""Joins pairs into groups."""

from collections import defaultdict
from collections.abc import Iterable


def connected(pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Each group in order, and the groups by their first member."""
    partners = defaultdict(list)
    for a, b in pairs:
        partners[a].append(b)
        partners[b].append(a)
    groups = []
    for first in sorted(partners):
        reached = [first] if first in partners else []
        for member in reached:
            reached += partners.pop(member, ())
        if reached:
            groups.append(sorted(set(reached)))
    return groups
