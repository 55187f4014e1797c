"""The vector store: where the cold tier lives."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from ml.index.base import Ids, Index, Vectors

Manifest = dict[str, Any]  # JSON that lets the store which wrote a snapshot open it again.
# Told what to discard should a fold never end, by a store that cannot find such leftovers by itself.
type OnBegin = Callable[[Manifest], None] | None


class Changes(NamedTuple):
    """A stretch of the vector log. An id that is added replaces any older vector of that id."""

    added: Ids
    vectors: Vectors
    removed: Ids


class DamagedSnapshot(Exception):
    """The snapshot is missing or altered. Folding the whole log again makes a new one."""


class StoreUnavailable(OSError):
    """The store did not answer, or refused. The same call may succeed later."""


class VectorStore(Protocol):
    def fold(
        self, base: Manifest | None, changes: Iterable[Changes], dimensions: int, on_begin: OnBegin = None
    ) -> Manifest:
        """Make a snapshot of `base` with the changes, which name each id once. Returns when searches see them."""

    def open(self, manifest: Manifest) -> Index:
        """Raises DamagedSnapshot. Removing ids from the index does not change the snapshot."""

    def was_touched(self, manifest: Manifest) -> bool:
        """Whether it may have changed since it was opened here. Cheap enough to ask before each search."""

    def discard(self, manifest: Manifest, kept: Sequence[Manifest]) -> None:
        """Free whatever the snapshot does not share with those that are kept."""
