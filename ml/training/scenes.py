"""Mock catalogues of held-out products, on which the pair scorer is fitted and models are compared."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Canvas, Random, log_uniform
from ml.edits.colourways import choose_dye
from ml.edits.editor import Editor
from ml.edits.light import compress
from ml.evaluation.metrics import count_true_pairs, curve
from ml.features import Features
from ml.gallery import MemoryGallery
from ml.matching import neighbours_of
from ml.photos import SMALL_SIDE, Pixels, decode, shrink
from ml.samples import COLOURS, KINDS, draw, sample_catalogue
from ml.training.dataset import LabelledPhoto, indices_by


@dataclass(frozen=True)
class Listing:
    pixels: Pixels
    product: str
    style: str


@dataclass(frozen=True)
class Scene:
    kind: str
    listings: list[Listing]

    @property
    def products(self) -> NDArray[np.int64]:
        return np.unique([listing.product for listing in self.listings], return_inverse=True)[1]

    def gallery(self, features: Features) -> MemoryGallery:
        return MemoryGallery(features, lambda row: self.listings[row].pixels)

    def cosine_average_precision(self, features: Features) -> float:
        """Of the first stage alone."""
        near = neighbours_of(self.gallery(features), range(len(features)), features.vectors)
        rows, ranks = np.nonzero(near.ids != -1)
        pairs, once = np.unique(np.sort([rows, near.ids[rows, ranks]], axis=0), axis=1, return_index=True)
        truths = np.equal(*self.products[pairs])
        return curve(near.similarities[rows, ranks][once], truths, count_true_pairs(self.products)).average_precision


class Stage:
    """Sets scenes from held-out photos. They differ in size and in how common duplicates are, as catalogues do."""

    def __init__(self, photos: Sequence[LabelledPhoto], random: Random) -> None:
        self._random = random
        self._editor = Editor([photo.canvas for photo in photos])
        self._products = [[photos[i] for i in own] for own in indices_by([p.product for p in photos]).values()]
        styles = indices_by([own[0].style for own in self._products])
        self._colourways = [own for own in self._products if len(styles[own[0].style]) > 1]

    def scenes(self) -> list[Scene]:
        scenes = [
            *(Scene("copies", self._copied(self._some(self._products, 200), [0, 1, 1, 2])) for _ in range(2)),
            Scene("lookalikes", self._lookalikes()),
            Scene("catalogue", self._copied(self._some(self._products, 3000), [0] * 17 + [1, 1, 2])),
            Scene("crowd", self._crowd()),
            *(Scene("tiny", self._tiny()) for _ in range(6)),
            *(Scene("views", self._views()) for _ in range(2)),
            *(Scene("drawn", listings()) for listings in (self._drawn, self._matching_range, self._abstract)),
        ]
        return [scene for scene in scenes if len(scene.listings) > 1]

    def _some(self, products: list[list[LabelledPhoto]], count: int | np.integer) -> list[LabelledPhoto]:
        """One photo each of up to `count` products."""
        chosen = (products[index] for index in self._random.permutation(len(products))[:count])
        return [own[self._random.integers(len(own))] for own in chosen]

    def _copied(self, photos: Sequence[LabelledPhoto], copies: Sequence[int]) -> list[Listing]:
        listings = []
        for photo in photos:
            count = self._random.choice(copies)
            # Often no listing is the untouched photo.
            first = self._edited(photo.canvas) if self._random.random() < (0.35 if count else 0.05) else photo.canvas
            canvases = [first, *(self._edited(photo.canvas) for _ in range(count))]
            listings += [Listing(canvas.pixels, photo.product, photo.style) for canvas in canvases]
        return listings

    def _edited(self, canvas: Canvas) -> Canvas:
        return self._editor.typical_copy(canvas, self._random)

    def _crowd(self) -> list[Listing]:
        """A few products listed many times, which must not count as a crowd of look-alikes."""
        photos = self._some(self._products, self._random.integers(3, 200))
        saved_again = [
            Listing(
                compress(photos[0].canvas.pixels, self._random, lowest_quality=60), photos[0].product, photos[0].style
            )
            for _ in range(self._random.choice([3, 10, 22]))
        ]
        edited = self._copied(photos[1:2], [14, 24]) + self._copied(photos[2:4], [4, 7])
        return saved_again + edited + self._copied(photos[4:], [0])

    def _tiny(self) -> list[Listing]:
        """A new site: with so few neighbours, being the nearest says little."""
        products = self._colourways if self._colourways and self._random.random() < 0.5 else self._products
        return self._copied(self._some(products, self._random.integers(2, 16)), [0, 0, 0, 1])

    def _drawn(self) -> list[Listing]:
        """Goods unlike any that the tower learned from, which it finds all rather alike."""
        drawn = sample_catalogue(int(self._random.integers(1000, 2000)), round(log_uniform(self._random, 4, 250)))
        return [Listing(decode(each.photos[0]), each.product, each.style) for each in drawn]

    def _matching_range(self) -> list[Listing]:
        """Different goods in one colour."""
        colour, count = str(self._random.choice(list(COLOURS))), round(log_uniform(self._random, 3, 36))
        seeds = self._random.integers(10**6, 10**7, count).tolist()
        photos = [shrink(draw(KINDS[index % len(KINDS)], colour, seed), SMALL_SIDE) for index, seed in enumerate(seeds)]
        return self._copied(list(map(LabelledPhoto.of, photos, map(str, seeds))), [0, 0, 0, 1])

    def _abstract(self) -> list[Listing]:
        """Prints that all look alike to the tower: a dense crowd is not always a group of copies."""
        cells, smoothing = self._random.integers(3, 10), self._random.choice([cv2.INTER_NEAREST, cv2.INTER_CUBIC])
        grids = self._random.integers(0, 256, (round(log_uniform(self._random, 6, 90)), cells, cells, 3), np.uint8)
        prints = [np.asarray(cv2.resize(grid, (256, 256), interpolation=int(smoothing)), np.uint8) for grid in grids]
        return self._copied([LabelledPhoto.of(each, f"print {n}") for n, each in enumerate(prints)], [0, 0, 0, 1])

    def _lookalikes(self) -> list[Listing]:
        photos = {p.product: p for p in self._some(self._colourways, 150) + self._some(self._products, 50)}
        for photo in self._some([[photo] for photo in photos.values()], 70):
            if dye := choose_dye(photo.canvas, self._random):
                dyed = LabelledPhoto(dye.apply(photo.canvas), f"{photo.product} dyed", photo.style)
                photos[dyed.product] = dyed
        return self._copied(list(photos.values()), [0, 1, 1])

    def _views(self) -> list[Listing]:
        several = [own for own in self._products if len(own) > 1]
        if not several:
            return []
        photos = [
            photo for own in several for photo in self._some([[each] for each in own], self._random.integers(2, 5))
        ]
        others = self._some([own for own in self._products if len(own) == 1], self._random.integers(0, 250))
        return [Listing(photo.canvas.pixels, photo.product, photo.style) for photo in photos + others]
