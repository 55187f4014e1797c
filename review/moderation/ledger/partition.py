"""The group logic, free of the database: which listings belong together, and which of them stay on display."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

Link = tuple[int, int]


class Partition:
    """Groups that grow link by link, and never take in two members that were judged to differ."""

    def __init__(self, apart: Iterable[Link] = ()) -> None:
        self._parent: dict[int, int] = {}
        self._apart: defaultdict[int, set[int]] = defaultdict(set)
        for a, b in apart:
            self._apart[a].add(b)
            self._apart[b].add(a)

    def group_of(self, member: int) -> int:
        """The lowest id in the member's group."""
        root = member
        while root in self._parent:
            root = self._parent[root]
        while member != root:
            self._parent[member], member = root, self._parent[member]
        return root

    def together(self, a: int, b: int) -> bool:
        return self.group_of(a) == self.group_of(b)

    def apart(self, a: int, b: int) -> bool:
        return self.group_of(b) in self._apart[self.group_of(a)]

    def join(self, a: int, b: int) -> bool:
        """Returns whether the two are now in one group."""
        if self.together(a, b):
            return True
        if self.apart(a, b):
            return False
        root, joining = sorted((self.group_of(a), self.group_of(b)))
        self._parent[joining] = root
        for other in self._apart.pop(joining, ()):
            self._apart[other].remove(joining)
            self._apart[other].add(root)
            self._apart[root].add(other)
        return True


def hidden_in_favour_of(ranked: Sequence[tuple[int, int]], *, hide_own: bool, hide_others: bool) -> dict[int, int]:
    """ranked: one group's (listing, merchant), the best to keep first. Maps each hidden listing to a kept one."""
    hidden: dict[int, int] = {}
    best_of_merchant: dict[int, int] = {}
    for listing, merchant in ranked:
        best, best_merchant = ranked[0]
        if hide_others and merchant != best_merchant:
            hidden[listing] = best
        elif best_of_merchant.setdefault(merchant, listing) != listing and hide_own:
            hidden[listing] = best_of_merchant[merchant]
    return hidden
