"""Learns a lens from a site's listings: the photos of one listing show one product.

The head is Fisher's discriminant, which needs only sums. So memory does not grow with the catalogue.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import scipy.linalg

from ml.index import build_index
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats, Head
from ml.model.lens import DIMENSIONS, Lens
from ml.training.data.albums import Albums, telling_rows
from ml.training.fit.lenses import LensScene, fit_lens
from ml.training.settings import Progress, Report
from ml.wording import stored

FEWEST_LISTINGS = 100
_FOLDS = 3
_KEPT_PER_FOLD = 1000  # Listings, for the scorer.
_SHRINKAGES = (0.1, 0.4, 1.6)
_ALONE_EVERY = 4  # Such a listing keeps one photo, so that the scorer meets photos that have no partner.


def learn_lens(model: Model, name: str, batches: Iterable[Albums], total: int, report: Report) -> Lens | None:
    """None if the listings are too few, or if the model already finds their second photos as well."""
    folds = [_Fold() for _ in range(_FOLDS)]
    for done, albums in enumerate(batches):
        report(Progress(stored("reading listings for the {name!s} lens", name=name), done, total))
        albums = albums.take(telling_rows(model, albums.products, albums.features))
        for number, fold in enumerate(folds):
            fold.add(albums.take(np.flatnonzero(albums.products % _FOLDS == number)))
    if sum(fold.listings for fold in folds) < FEWEST_LISTINGS or not all(fold.listings for fold in folds):
        return None

    report(Progress(stored("fitting the {name!s} lens", name=name), 0, 1))
    galleries = [fold.gallery() for fold in folds]
    first = galleries[0]
    hits = {each: _hits(_head(folds[1:], each).project(first.sources), first.products) for each in _SHRINKAGES}
    shrinkage = max(hits, key=lambda each: hits[each])
    known = model.lenses[name].head.project(first.sources) if name in model.lenses else first.features.vectors
    if hits[shrinkage] <= _hits(known, first.products):
        return None
    scenes = []
    for fold, gallery in zip(folds, galleries, strict=True):
        head = _head([other for other in folds if other is not fold], shrinkage)
        for shown in _showings(gallery):
            scenes.append(LensScene(shown.features, head.project(shown.sources), shown.products, may_hide_copies=True))
    return fit_lens(model, _head(folds, shrinkage), scenes)


@dataclass
class _Fold:
    listings: int = 0
    photos: int = 0
    total: np.ndarray | float = 0
    squares: np.ndarray | float = 0
    within: np.ndarray | float = 0  # Of each photo's difference from its listing's mean.
    kept: list[Albums] = field(default_factory=list)

    def add(self, albums: Albums) -> None:
        if not len(albums.products):
            return
        if self.listings < _KEPT_PER_FOLD:
            self.kept.append(albums)
        rows = albums.sources.astype(np.float32)
        starts = np.flatnonzero(np.diff(albums.products, prepend=-1))
        sizes = np.diff(starts, append=len(rows))
        apart = rows - np.repeat(np.add.reduceat(rows, starts) / sizes[:, None].astype(np.float32), sizes, axis=0)
        self.listings, self.photos = self.listings + len(starts), self.photos + len(rows)
        self.total += rows.sum(axis=0, dtype=np.float64)
        self.squares += (rows.T @ rows).astype(np.float64)
        self.within += (apart.T @ apart).astype(np.float64)

    def gallery(self) -> Albums:
        products, features, sources = zip(*self.kept, strict=True)
        numbers = np.unique(np.concatenate(products), return_inverse=True)[1]
        return Albums(numbers, Features.join(features), np.concatenate(sources))


def _head(folds: Sequence[_Fold], shrinkage: float) -> Head:
    """The directions in which listings differ most from each other, and least within themselves."""
    photos, listings = sum(fold.photos for fold in folds), sum(fold.listings for fold in folds)
    total, squares, within = (np.sum([getattr(f, name) for f in folds], 0) for name in ("total", "squares", "within"))
    mean = total / photos
    overall = squares / photos - np.outer(mean, mean)
    spread = np.sqrt(np.maximum(overall.diagonal(), 0))
    spread += 0.1 * np.median(spread) + 1e-6
    scale, size = np.outer(spread, spread), len(mean)
    overall, within = (overall / scale).astype(np.float32), (within / (photos - listings) / scale).astype(np.float32)
    noise = within + np.float32(shrinkage) * np.eye(size, dtype=np.float32)
    ratios, axes = scipy.linalg.eigh(overall - within, noise, subset_by_index=[max(size - DIMENSIONS, 0), size - 1])
    ratios = np.maximum(ratios, 0)
    matrix = np.pad(axes * ratios / (1 + ratios), [(0, 0), (0, DIMENSIONS - len(ratios))])
    return Head(*(each.astype(np.float32) for each in (mean, spread, matrix)))


def _hits(vectors: Floats, products: np.ndarray) -> float:
    """The share of photos whose nearest other photo is of their own listing."""
    _, nearest = build_index(np.arange(len(vectors)), vectors).search(vectors, 2)
    return float((products[nearest] == products[:, None]).all(axis=1).mean())


def _showings(gallery: Albums) -> Iterator[Albums]:
    """The whole gallery, and a small one."""
    is_first = np.diff(gallery.products, prepend=-1) != 0
    for part, offset in ((gallery.products >= 0, 0), (gallery.products % 3 == 0, 1)):
        yield gallery.take(np.flatnonzero(part & (is_first | (gallery.products % _ALONE_EVERY != offset))))
