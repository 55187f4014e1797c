"""Chooses which photos meet in a batch. A pair is one product twice; any two pairs of a batch make a triplet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Canvas, Random, is_on_white
from ml.edits.colourways import Dye, choose_dye
from ml.edits.editor import Editor
from ml.edits.packaging import Carton
from ml.edits.studio import Studio
from ml.training.data.dataset import INVENTED, LabelledPhoto, indices_by

# Of families, those that are invented cartons, and those that start from real second photos or real colourways.
_CARTON_SHARE, _SECOND_PHOTO_SHARE, _COLOURWAY_SHARE = 0.14, 0.1, 0.08
_RANGE_SHARE = 0.25  # Those that are plain goods of an invented range.
_IN_A_STUDIO_EVERY = 4


@dataclass(frozen=True)
class Pair:
    photos: tuple[int, int]  # The same index twice, unless the product has other photos.
    product: int  # Unique to a dyed product.
    family: int  # Shared by the look-alikes that were drawn together.
    dye: Dye | None
    edit_seed: int  # Shared by some of a family, so that a watermark or backdrop in common proves nothing.
    on_carton: bool = False  # The photo is then only the picture on an invented pack, of the family's brand.


class Sampler:
    def __init__(self, photos: Sequence[LabelledPhoto], lookalikes: bool = True) -> None:
        self.photos = photos
        self.lookalikes = lookalikes
        self.editor = Editor([photo.canvas for photo in photos])
        self.products = np.unique([photo.product for photo in photos], return_inverse=True)[1]
        self.mistakes: NDArray[np.int64] = np.empty((0, 2), np.int64)
        self._by_product = indices_by([photo.product for photo in photos])
        self._by_style = indices_by([photo.style for photo in photos])
        self.real = np.flatnonzero([photo.source != INVENTED for photo in photos])
        self._invented = np.setdiff1d(np.arange(len(photos)), self.real)
        self._firsts = [own[0] for own in self._by_product.values() if photos[own[0]].source != INVENTED]
        self._several = [members[0] for members in self._by_product.values() if len(members) > 1]
        self._colourways = [first for first in self._firsts if len(self._by_style[photos[first].style]) > 1]

    def pairs(self, count: int, random: Random) -> list[Pair]:
        chosen: list[Pair] = []
        while len(chosen) < count:
            is_invented = self.lookalikes and random.random() < _CARTON_SHARE
            chosen += self._cartons(random) if is_invented else self._family(random)
        return chosen[:count]

    def render(self, pair: Pair, random: Random) -> tuple[Canvas, Canvas]:
        sources = {index: self.photos[index].canvas for index in pair.photos}
        if pair.on_carton:
            carton = Carton.printed(sources[pair.photos[0]], pair.family, pair.product)
            first, second = self.editor.carton_shots(carton, 2, random)
            return first, second
        if pair.dye:
            sources = {index: pair.dye.apply(canvas) for index, canvas in sources.items()}
        first, second = (sources[index] for index in pair.photos)
        if pair.family % _IN_A_STUDIO_EVERY == 0 and all(map(is_on_white, sources.values())):
            studio = Studio.chosen(np.random.default_rng(pair.family))
            shots = {index: studio.shoot(canvas, random) for index, canvas in sources.items()}
            first, second = (shots[index] for index in pair.photos)
        if pair.photos[0] != pair.photos[1]:
            edits = (self.editor.copy, self.editor.other_view, self.editor.other_view, _untouched, _untouched)
            return edits[random.integers(5)](first, random), edits[random.integers(5)](second, random)
        kind = random.random()
        edit = _untouched if kind < 0.5 else self.editor.other_view if kind < 0.7 else self.editor.copy
        if kind > 0.92:
            return self.editor.other_view(first, random), self.editor.other_view(second, random)
        second_edit = self.editor.reused if kind < 0.12 else self.editor.fair_copy
        return edit(first, random), second_edit(second, np.random.default_rng(pair.edit_seed))

    def _cartons(self, random: Random) -> list[Pair]:
        brand, *flavours = random.integers(len(self.photos), 2**40, size=random.integers(3, 5)).tolist()
        pictures = random.integers(len(self.photos), size=len(flavours)).tolist()
        return [
            Pair((picture, picture), flavour, brand, None, 0, on_carton=True)
            for picture, flavour in zip(pictures, flavours, strict=True)
        ]

    def _family(self, random: Random) -> list[Pair]:
        kind = random.random()
        if self._several and kind < _SECOND_PHOTO_SHARE:
            members = [self._several[random.integers(len(self._several))]]
        elif self._colourways and kind > 1 - _COLOURWAY_SHARE:
            members = [self._colourways[random.integers(len(self._colourways))]]
        elif len(self._invented) and kind > 1 - _COLOURWAY_SHARE - _RANGE_SHARE:
            members = [int(random.choice(self._invented))]
        elif len(self.mistakes) and random.random() < 0.6:
            members = [int(self.mistakes[random.integers(len(self.mistakes)), 0])]
        else:
            members = [self._firsts[random.integers(len(self._firsts))]]
        confused = self.mistakes[slice(*np.searchsorted(self.mistakes[:, 0], [members[0], members[0] + 1])), 1]
        members += random.permutation(confused)[:2].tolist()
        if self.lookalikes:
            members += random.permutation(self._by_style[self.photos[members[0]].style])[:2].tolist()
        family, shared_seed = random.integers(2**40, size=2).tolist()

        def pair(photos: tuple[int, int], product: int, dye: Dye | None) -> Pair:
            return Pair(
                photos, product, family, dye, shared_seed if random.random() < 0.4 else int(random.integers(2**40))
            )

        distinct = {int(self.products[member]): member for member in members}
        pairs = [pair(self._two_photos(member, random), product, None) for product, member in distinct.items()]
        photos = pairs[0].photos
        has_views = photos[0] != photos[1]
        if self.lookalikes and (has_views or random.random() < 0.55) and (dye := self._dye(photos, random)):
            pairs.append(pair(photos, len(self.photos) + family, dye))
            # Dyed, the few products with second photos cannot be learned by heart. Two of one colour are rivals.
            if has_views:
                photos = self._two_photos(self._several[random.integers(len(self._several))], random)
                if self.products[photos[0]] != pairs[0].product and (other := self._dye(photos, random)):
                    pairs.append(pair(photos, len(self.photos) + family + 1, replace(other, new=dye.new)))
        return pairs

    def _dye(self, photos: tuple[int, int], random: Random) -> Dye | None:
        return choose_dye(self.photos[photos[0]].canvas, random)

    def _two_photos(self, member: int, random: Random) -> tuple[int, int]:
        own = self._by_product[self.photos[member].product]
        first, second = random.choice(own, 2, replace=len(own) == 1 or random.random() < 0.15).tolist()
        return first, second


def _untouched(canvas: Canvas, random: Random) -> Canvas:
    return canvas
