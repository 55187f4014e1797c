"""Mock catalogues of held-out products, on which the later stages are fitted and models are compared."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Canvas, Random
from ml.edits.editor import Editor
from ml.evaluation.metrics import count_true_pairs, curve
from ml.matching.gallery import MemoryGallery
from ml.matching.neighbours import neighbours_of
from ml.model.features import Features
from ml.model.folder import Model
from ml.photos.decoding import Pixels, decode, encode_jpeg
from ml.training.data.dataset import LabelledPhoto, indices_by

CHARTS = "charts"  # The source of the pictures that show no goods.

_EMBEDDED_AT_ONCE = 256


@dataclass(frozen=True)
class Exhibit:
    file: bytes  # A tenth of the size of its pixels.
    product: str
    style: str
    source: str

    @classmethod
    def of(cls, pixels: Pixels, photo: LabelledPhoto) -> Exhibit:
        return cls(encode_jpeg(pixels, 93), photo.product, photo.style, photo.source)


@dataclass(frozen=True)
class Scene:
    kind: str
    exhibits: list[Exhibit]

    @property
    def products(self) -> NDArray[np.int64]:
        return np.unique([exhibit.product for exhibit in self.exhibits], return_inverse=True)[1]

    def embedded_by(self, model: Model) -> Features:
        parts = (self.exhibits[at : at + _EMBEDDED_AT_ONCE] for at in range(0, len(self.exhibits), _EMBEDDED_AT_ONCE))
        return Features.join([model.embed([decode(exhibit.file) for exhibit in part]) for part in parts])

    def gallery(self, features: Features) -> MemoryGallery:
        return MemoryGallery(features, lambda row: decode(self.exhibits[row].file))

    def cosine_average_precision(self, features: Features) -> float:
        """Of whole photos' vectors alone."""
        whole = Features(features.vectors, features.records)
        near = neighbours_of(self.gallery(whole).search, range(len(whole)), whole.vectors)
        rows, ranks = np.nonzero(near.ids != -1)
        pairs, once = np.unique(np.sort([rows, near.ids[rows, ranks]], axis=0), axis=1, return_index=True)
        truths = np.equal(*self.products[pairs])
        return curve(near.similarities[rows, ranks][once], truths, count_true_pairs(self.products)).average_precision


class Stock:
    """The photos that scenes are set from."""

    def __init__(self, photos: Sequence[LabelledPhoto], random: Random) -> None:
        self.photos, self.random = photos, random
        self.editor = Editor([photo.canvas for photo in photos])
        self.products = [[photos[i] for i in own] for own in indices_by([p.product for p in photos]).values()]

    def some(self, products: list[list[LabelledPhoto]], count: int | np.integer) -> list[LabelledPhoto]:
        """One photo each of up to `count` products."""
        chosen = (products[index] for index in self.random.permutation(len(products))[:count])
        return [own[self.random.integers(len(own))] for own in chosen]

    def copied(self, photos: Sequence[LabelledPhoto], copies: Sequence[int]) -> list[Exhibit]:
        exhibits = []
        for photo in photos:
            count = self.random.choice(copies)
            # Often no listing is the untouched photo.
            first = self.edited(photo.canvas) if self.random.random() < (0.25 if count else 0.05) else photo.canvas
            canvases = [first, *(self.edited(photo.canvas) for _ in range(count))]
            exhibits += [Exhibit.of(canvas.pixels, photo) for canvas in canvases]
        return exhibits

    def edited(self, canvas: Canvas) -> Canvas:
        return self.editor.typical_copy(canvas, self.random)
