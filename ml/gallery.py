"""A gallery held in memory, for a folder scan or a training run."""

from collections.abc import Callable, Sequence

from ml.features import Features
from ml.index import build_index
from ml.parallel import in_parallel
from ml.photos import Pixels


class MemoryGallery:
    """Ids are row numbers."""

    def __init__(self, features: Features, read: Callable[[int], Pixels]) -> None:
        self.search = build_index(features.vectors).search
        self._features, self._read = features, read

    def features(self, ids: Sequence[int]) -> Features:
        return self._features.take(ids)

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        return in_parallel(self._read, ids)
