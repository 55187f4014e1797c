"""Files with the same bytes are compared once, and share what was found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from ml.matching.inspection import Pair
from ml.matching.matcher import Match
from ml.matching.neighbours import NEIGHBOURS


def for_equal_files(matches: Iterable[Match], equals: Sequence[list[int]], sides: Sequence[int]) -> Iterator[Match]:
    """Pairs equal files, and repeats each match for them. Past its first 20, a group is only kept connected."""
    leaders = [_leaders(files, sides) for files in equals]
    # These find no partner among their equals, so they need one of each match.
    alone = [files[NEIGHBOURS:] if len({sides[file] for file in files}) == 1 else [] for files in equals]
    for files in equals:
        yield from (Match.of_one_file(*pair) for pair in pairs_among(files, sides))
    for match in matches:
        ours, theirs = leaders[match.a], leaders[match.b]
        pairs = [*product(ours, theirs)]
        pairs += product(alone[match.a], {*theirs[:1], *theirs[-1:]})
        pairs += product({*ours[:1], *ours[-1:]}, alone[match.b])
        yield from (replace(match, a=a, b=b) for a, b in pairs if sides[a] != sides[b])


def pairs_among(equal: list[int], sides: Sequence[int]) -> Iterator[Pair]:
    """Enough to connect them across sides, with the lower of each pair first."""
    leaders = _leaders(equal, sides)
    for one, leader in product(equal, leaders):
        if sides[one] != sides[leader] and (leader < one or one not in leaders):
            yield min(one, leader), max(one, leader)


def _leaders(files: list[int], sides: Sequence[int]) -> list[int]:
    """The first of them, and the first on another side."""
    others = (file for file in files if sides[file] != sides[files[0]])
    return sorted({*files[:NEIGHBOURS], *islice(others, NEIGHBOURS - 1)})
