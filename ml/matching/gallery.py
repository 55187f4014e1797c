"""The photos that a search runs over."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ml.index import build_index
from ml.model.features import Features
from ml.model.head import Floats
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels


class Gallery(Protocol):
    def search(self, vectors: Floats, k: int) -> tuple[Floats, NDArray[np.int64]]:
        """Similarities and ids, each (N, k), best first, padded with the id -1. Some ids are those of panels."""

    def features(self, ids: Sequence[int]) -> Features: ...

    def pixels(self, ids: Sequence[int]) -> list[Pixels]: ...


class MemoryGallery:
    """For a folder scan or a training run. Ids are row numbers."""

    def __init__(self, features: Features, read: Callable[[int], Pixels] | None) -> None:
        """`read` is not needed where a `Comparer` does the work on pixels."""
        self.search = build_index(*features.indexed(range(len(features)))).search
        self._features, self._read = features, read

    def features(self, ids: Sequence[int]) -> Features:
        return self._features.take(ids)

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        assert self._read
        return in_parallel(self._read, ids)


class WithQueries:
    """A gallery that answers for the photos in hand without fetching them."""

    def __init__(
        self, gallery: Gallery, ids: Sequence[int], features: Features, pixels: Sequence[Pixels] | None
    ) -> None:
        self.search = gallery.search
        self._gallery, self._features = gallery, features
        self._rows = {photo: row for row, photo in enumerate(ids)}
        self._pixels = {} if pixels is None else dict(zip(ids, pixels, strict=True))

    def features(self, ids: Sequence[int]) -> Features:
        if all(photo in self._rows for photo in ids):
            return self._features.take([self._rows[photo] for photo in ids])
        held, absent = (
            [photo for photo in ids if photo in self._rows],
            [photo for photo in ids if photo not in self._rows],
        )
        joined = Features.join([self.features(held), self._gallery.features(absent)])
        position = {photo: row for row, photo in enumerate(held + absent)}
        return joined.take([position[photo] for photo in ids])

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        absent = [photo for photo in ids if photo not in self._pixels]
        fetched = dict(zip(absent, self._gallery.pixels(absent) if absent else [], strict=True))
        return [self._pixels[photo] if photo in self._pixels else fetched[photo] for photo in ids]
