"""Aligned pairs for the verifier, made by the same code that aligns real ones."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.compare.alignment import Alignment, View, align
from ml.compare.cells import CENTRES
from ml.compare.measures import OVERLAY_CHANNELS, OVERLAY_SIDE, in_fixed_order, overlay
from ml.edits.canvas import Canvas, Random, is_on_white
from ml.edits.colourways import choose_dye
from ml.edits.details import with_detail
from ml.edits.studio import Studio
from ml.model.folder import Model
from ml.parallel import in_parallel
from ml.photos.framing import Transform
from ml.training.data.dataset import INVENTED, indices_by
from ml.training.data.pool import POOL
from ml.training.data.sampler import Sampler
from ml.training.fit.miners import find_mistakes
from ml.training.settings import Progress, Report
from ml.wording import stored

UNKNOWN = -1
ANSWERS = 3  # A copy; aligned as one shot, even if recoloured; one design, with another detail.

_FAMILIES_AT_ONCE = 64
_PAIRS_PER_FAMILY = 10
_MISALIGNED = 6  # Pixels of the frame.
_ONE_DESIGN = 0.6  # The correlation from which two different products of a style count as one design.
_FAINTEST_DYE = 7  # In a studio, whose backdrop shows what the light did.

Labels = tuple[int, int, int]


class Overlays(NamedTuple):
    planes: NDArray[np.uint8]
    labels: NDArray[np.int8]  # (N, ANSWERS)


class _Goods(NamedTuple):
    canvas: Canvas
    photo: int
    dye: int = 0
    detail: int = 0


class _Shot(NamedTuple):
    goods: _Goods
    view: View
    vector: np.ndarray
    from_source: Transform


def make_overlays(model: Model, sampler: Sampler, count: int, seed: int, work: Path, report: Report) -> Overlays:
    """Kept in `work`, on disk: each takes 64 KB."""
    planes_file, labels_file = work / "overlays.npy", work / "overlay-labels.npy"
    if not labels_file.exists():
        shape = (count, OVERLAY_SIDE, OVERLAY_SIDE, OVERLAY_CHANNELS)
        planes = np.lib.format.open_memmap(planes_file, "w+", np.uint8, shape)
        labels = np.empty((count, ANSWERS), np.int8)
        families, done, started = _Families(model, sampler), 0, 0
        while done < count:
            randoms = [np.random.default_rng([seed, started + index]) for index in range(_FAMILIES_AT_ONCE)]
            started += _FAMILIES_AT_ONCE
            for row in [row for rows in in_parallel(families.overlays, randoms) for row in rows][: count - done]:
                planes[done], labels[done] = row
                done += 1
            report(Progress(stored("aligning"), done, count))
        planes.flush()
        np.save(labels_file, labels)
    return Overlays(np.load(planes_file, "r"), np.load(labels_file))


class _Families:
    """A photo with its copies, its twins in another colour or detail, and the products that the tower takes for it."""

    def __init__(self, model: Model, sampler: Sampler) -> None:
        self._model, self._photos, self._editor = model, sampler.photos, sampler.editor
        self._pixels = [photo.canvas.pixels for photo in self._photos]
        self._vectors, self._products = model.embed(self._pixels, with_panels=False).vectors, sampler.products
        self._mistakes = find_mistakes(self._vectors, sampler.products)
        self._styles = indices_by([photo.style for photo in self._photos])
        sources = np.array([photo.source for photo in self._photos])
        labelled, in_a_style = ~np.isin(sources, [INVENTED, POOL]), np.zeros(len(sources), bool)
        in_a_style[[row for own in self._styles.values() if len(set(self._products[own])) > 1 for row in own]] = True
        confused = np.isin(np.arange(len(sources)), self._mistakes[:, 0])
        shares = [
            (labelled, 0.25),
            (labelled & in_a_style, 0.17),
            (labelled & confused, 0.13),
            (sources == INVENTED, 0.28),
            ((sources == POOL) & in_a_style, 0.17),
        ]
        self._chances = np.cumsum(np.sum([chosen * share / max(chosen.sum(), 1) for chosen, share in shares], axis=0))

    def overlays(self, random: Random) -> list[tuple[np.ndarray, Labels]]:
        shots = self._shots(random)
        pairs = [(a, b) for at, a in enumerate(shots) for b in shots[:at] if self._is_decidable(a.goods, b.goods)]
        # Copies, and the other pairs that come nearest to passing for one.
        pairs.sort(key=lambda p: -(p[0].vector @ p[1].vector + (p[0].goods is p[1].goods) + random.normal(0, 0.1)))
        rows = []
        for a, b in pairs[:_PAIRS_PER_FAMILY]:
            first, second = (a, b) if in_fixed_order(a.view, b.view)[0] is a.view else (b, a)
            alignment = align(first.view, second.view)
            rows.append((overlay(first.view, second.view, alignment), self._labels(first, second, alignment)))
        return rows

    def _shots(self, random: Random) -> list[_Shot]:
        photo = int(np.searchsorted(self._chances, random.random() * self._chances[-1]))
        base, *others = self._goods(photo, random)
        shared_seed, own_seed = random.integers(2**40, size=2).tolist()
        shots = [self._shot(base), self._shot(base, shared_seed), self._shot(base, own_seed)]
        for goods in others:
            is_edited = random.random() < 0.6
            if is_edited:  # A watermark or backdrop in common proves nothing.
                shots.append(self._shot(goods, random.choice([shared_seed, int(random.integers(2**40))])))
            if not is_edited or random.random() < 0.6:
                shots.append(self._shot(goods))
        return shots

    def _goods(self, photo: int, random: Random) -> list[_Goods]:
        """The first is the one that is copied."""
        mistaken = self._mistakes[slice(*np.searchsorted(self._mistakes[:, 0], [photo, photo + 1])), 1]
        rivals = np.union1d(mistaken, self._styles[self._photos[photo].style])
        rivals = rivals[self._products[rivals] != self._products[photo]]
        closeness = self._vectors[rivals] @ self._vectors[photo] + random.normal(0, 0.04, len(rivals))
        goods = [_Goods(self._photos[row].canvas, row) for row in [photo, *rivals[np.argsort(-closeness)[:2]].tolist()]]
        if all(is_on_white(each.canvas) for each in goods) and random.random() < 0.25:
            studio = Studio.chosen(random)
            goods = [each._replace(canvas=studio.shoot(each.canvas, random)) for each in goods]
        own, kind, site = goods[0], random.random(), int(random.integers(2**40))
        if kind < 0.2 and own.canvas.is_cutout:
            made = (with_detail(own.canvas, site, self._pixels, random) for _ in range(3))
            if len(twins := [_Goods(each, photo, detail=n) for n, each in enumerate(made, 1) if each]) > 1:
                return twins + goods[1:2]
        has_backdrop = own.canvas.is_cutout and not is_on_white(own.canvas)
        dyes = (choose_dye(own.canvas, random, *[_FAINTEST_DYE] * has_backdrop) for _ in range(2))
        dyed = [_Goods(dye.apply(own.canvas), photo, n) for n, dye in enumerate(dyes, 1) if dye]
        # Copies are often of a dyed photo too, or a vivid colour or pattern would itself pass for a colourway.
        return [*dyed[:1], own, *goods[1:]] if kind > 0.7 else goods + dyed[:1]

    def _shot(self, goods: _Goods, edit_seed: int | None = None) -> _Shot:
        canvas = goods.canvas
        if edit_seed is not None:
            canvas = self._editor.typical_copy(canvas, np.random.default_rng(edit_seed))
        features = self._model.embed([canvas.pixels], with_panels=False)
        view = View(canvas.pixels, features.records[0])
        return _Shot(goods, view, features.vectors[0], view.frame.from_photo @ canvas.from_source)

    def _is_decidable(self, a: _Goods, b: _Goods) -> bool:
        """Not two views of one product, and not a dyed photo against a colourway that it may now equal."""
        return a.photo == b.photo or not (self._products[a.photo] == self._products[b.photo] or a.dye or b.dye)

    def _labels(self, first: _Shot, second: _Shot, alignment: Alignment) -> Labels:
        a, b = first.goods, second.goods
        if a.photo == b.photo:
            points, truth = CENTRES[first.view.cells][None], second.from_source @ np.linalg.inv(first.from_source)
            errors = cv2.perspectiveTransform(points, truth) - cv2.perspectiveTransform(points, alignment.onto_second)
            is_aligned = bool(np.median(np.linalg.norm(errors, axis=-1)) < _MISALIGNED)
            return int(a is b), int(is_aligned), int(a.detail != b.detail) if is_aligned else UNKNOWN
        one, other = self._photos[a.photo], self._photos[b.photo]
        if one.source == other.source == POOL and alignment.correlation > _ONE_DESIGN:
            return 0, 1, 1
        # Shops often make a colourway by retouching one shot, and no label says when.
        may_be_retouched = POOL in (one.source, other.source) or (one.style == other.style and one.source != INVENTED)
        return 0, UNKNOWN if may_be_retouched else 0, UNKNOWN
