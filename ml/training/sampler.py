"""Chooses which photos meet in a batch. A pair is one product twice; any two pairs of a batch make a triplet."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Canvas, Random
from ml.edits.colourways import Dye, choose_dye
from ml.edits.editor import Editor
from ml.training.dataset import LabelledPhoto, indices_by

_RICH_SHARE = 0.2  # Of families, those that start from a product with real second photos or colourways.


@dataclass(frozen=True)
class Pair:
    photos: tuple[int, int]  # The same index twice, unless the product has other photos.
    product: int  # Unique to a dyed product.
    family: int  # Shared by the look-alikes that were drawn together.
    dye: Dye | None
    edit_seed: int  # Shared by some of a family, so that a watermark or backdrop in common proves nothing.


class Sampler:
    def __init__(self, photos: Sequence[LabelledPhoto], lookalikes: bool = True) -> None:
        self.photos = photos
        self.lookalikes = lookalikes
        self.editor = Editor([photo.canvas for photo in photos])
        self.products = np.unique([photo.product for photo in photos], return_inverse=True)[1]
        self.mistakes: NDArray[np.int64] = np.empty((0, 2), np.int64)
        self._by_product = indices_by([photo.product for photo in photos])
        self._by_style = indices_by([photo.style for photo in photos])
        self._firsts = [members[0] for members in self._by_product.values()]
        self._rich = [first for first in self._firsts if self._is_rich(first)]

    def pairs(self, count: int, random: Random) -> list[Pair]:
        chosen: list[Pair] = []
        while len(chosen) < count:
            chosen += self._family(random)
        return chosen[:count]

    def render(self, pair: Pair, random: Random) -> tuple[Canvas, Canvas]:
        sources = {index: self.photos[index].canvas for index in pair.photos}
        if pair.dye:
            sources = {index: pair.dye.apply(canvas) for index, canvas in sources.items()}
        first, second = (sources[index] for index in pair.photos)
        if pair.photos[0] != pair.photos[1]:
            edits = (self.editor.copy, self.editor.other_view, _untouched, _untouched)
            return edits[random.integers(4)](first, random), edits[random.integers(4)](second, random)
        kind = random.random()
        edit = _untouched if kind < 0.5 else self.editor.other_view if kind < 0.7 else self.editor.copy
        return edit(first, random), self.editor.copy(second, np.random.default_rng(pair.edit_seed))

    def _family(self, random: Random) -> list[Pair]:
        if self._rich and random.random() < _RICH_SHARE:
            members = [self._rich[random.integers(len(self._rich))]]
        elif len(self.mistakes) and random.random() < 0.6:
            members = [int(self.mistakes[random.integers(len(self.mistakes)), 0])]
        else:
            members = [self._firsts[random.integers(len(self._firsts))]]
        confused = self.mistakes[slice(*np.searchsorted(self.mistakes[:, 0], [members[0], members[0] + 1])), 1]
        members += random.permutation(confused)[:2].tolist()
        if self.lookalikes:
            members += random.permutation(self._by_style[self.photos[members[0]].style])[:3].tolist()
        family, shared_seed = random.integers(2**40, size=2).tolist()

        def pair(photos: tuple[int, int], product: int, dye: Dye | None) -> Pair:
            return Pair(
                photos, product, family, dye, shared_seed if random.random() < 0.4 else int(random.integers(2**40))
            )

        distinct = {int(self.products[member]): member for member in members}
        pairs = [pair(self._two_photos(member, random), product, None) for product, member in distinct.items()]
        photos = pairs[0].photos
        if self.lookalikes and random.random() < 0.55 and (dye := choose_dye(self.photos[photos[0]].canvas, random)):
            pairs.append(pair(photos, len(self.photos) + family, dye))
        return pairs

    def _two_photos(self, member: int, random: Random) -> tuple[int, int]:
        own = self._by_product[self.photos[member].product]
        first, second = random.choice(own, 2, replace=len(own) == 1 or random.random() < 0.3).tolist()
        return first, second

    def _is_rich(self, index: int) -> bool:
        return len(self._by_style[self.photos[index].style]) > 1


def _untouched(canvas: Canvas, random: Random) -> Canvas:
    return canvas
