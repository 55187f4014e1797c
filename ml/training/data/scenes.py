"""Mock catalogues of held-out products, on which the pair scorer is fitted and models are compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.edits.canvas import Canvas, Random, log_uniform
from ml.edits.colourways import choose_dye
from ml.edits.editor import Editor
from ml.edits.light import compress
from ml.edits.packaging import Carton
from ml.evaluation.metrics import count_true_pairs, curve
from ml.matching.gallery import MemoryGallery
from ml.matching.neighbours import neighbours_of
from ml.model.features import Features
from ml.photos.decoding import SMALL_SIDE, Pixels, decode, shrink
from ml.samples import COLOURS, KINDS, draw, sample_catalogue
from ml.training.data.dataset import LabelledPhoto, indices_by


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
        near = neighbours_of(self.gallery(features).search, range(len(features)), features.vectors)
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
            *(Scene("crowd", self._crowd()) for _ in range(2)),
            *(Scene("tiny", self._tiny()) for _ in range(6)),
            *(Scene("backdrops", self._backdrops()) for _ in range(2)),
            *(Scene("views", self._views(dyed_share)) for dyed_share in (0, 0, 0.5)),
            Scene("cartons", self._cartons()),
            *(Scene("ranges", self._dyed_range()) for _ in range(4)),
            *(Scene("drawn", listings()) for listings in (*[self._drawn, self._matching_range] * 4, self._abstract)),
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
        photos = self._some(self._products, round(log_uniform(self._random, 3, 200)))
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
        drawn = sample_catalogue(int(self._random.integers(1000, 2000)), round(log_uniform(self._random, 6, 80)))
        return [Listing(decode(each.photos[0]), each.product, each.style) for each in drawn]

    def _matching_range(self) -> list[Listing]:
        """Different drawn goods in a few colours."""
        colours = self._random.choice(list(COLOURS), self._random.integers(1, 8))
        seeds = self._random.integers(10**6, 10**7, round(log_uniform(self._random, 4, 40))).tolist()
        photos = [
            shrink(draw(KINDS[seed % len(KINDS)], self._random.choice(colours), seed), SMALL_SIDE) for seed in seeds
        ]
        return self._copied(list(map(LabelledPhoto.of, photos, map(str, seeds))), [0, 0, 0, 1])

    def _dyed_range(self) -> list[Listing]:
        """A small shop whose unrelated goods share a few colours: standing out by colour alone proves nothing."""
        photos = self._some(self._products, round(log_uniform(self._random, 6, 60)))
        dyed = [(photo, dye) for photo in photos if (dye := choose_dye(photo.canvas, self._random))]
        colours = [dye.new for _, dye in dyed[: 1 + len(dyed) // 3]]
        recoloured = [
            replace(photo, canvas=replace(dye, new=colours[n % len(colours)], reach=2 * dye.reach).apply(photo.canvas))
            for n, (photo, dye) in enumerate(dyed)
        ]
        return self._copied(recoloured, [0, 0, 0, 1])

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

    def _backdrops(self) -> list[Listing]:
        """Cut-outs in new surroundings, some of which unrelated products share."""
        listings = []
        for photo in self._some([own for own in self._products if own[0].canvas.is_cutout], 170):
            seeds = [*self._random.integers(12, size=1), *self._random.integers(2**40, size=2)]
            canvases = [photo.canvas, *(self._on_backdrop(photo.canvas, seed) for seed in seeds)]
            chosen = self._random.permutation(len(canvases))[: self._random.integers(1, 4)]
            listings += [Listing(canvases[index].pixels, photo.product, photo.style) for index in chosen]
        return listings

    def _on_backdrop(self, canvas: Canvas, seed: int) -> Canvas:
        placed = self._editor.fair_copy(canvas, np.random.default_rng(seed), self._editor.new_backdrop)
        return replace(placed, pixels=compress(placed.pixels, self._random, lowest_quality=60))

    def _views(self, dyed_share: float) -> list[Listing]:
        """Real second photos. They are few, so dyeing makes more."""
        several = [own for own in self._products if len(own) > 1]
        if not several:
            return []
        listings = []
        for own in several:
            dye = choose_dye(own[0].canvas, self._random) if self._random.random() < dyed_share else None
            for photo in self._some([[each] for each in own], self._random.integers(2, 6)):
                listings.append(
                    Listing((dye.apply(photo.canvas) if dye else photo.canvas).pixels, photo.product, photo.style)
                )
        others = self._some([own for own in self._products if len(own) == 1], self._random.integers(0, 150))
        return listings + [Listing(photo.canvas.pixels, photo.product, photo.style) for photo in others]

    def _cartons(self) -> list[Listing]:
        listings = []
        for brand in self._random.integers(2**40, size=round(log_uniform(self._random, 3, 20))).tolist():
            for picture in self._some(self._products, self._random.integers(1, 6)):
                flavour = int(self._random.integers(2**40))
                carton, count = Carton.printed(picture.canvas, brand, flavour), int(self._random.integers(1, 5))
                shots = self._editor.carton_shots(carton, count, self._random)
                listings += [Listing(shot.pixels, str(flavour), str(brand)) for shot in shots]
        return listings
