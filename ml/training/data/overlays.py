"""Aligned pairs for the verifier, made by the same code that aligns real ones."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ml.compare.alignment import View, align
from ml.compare.measures import OVERLAY_CHANNELS, OVERLAY_SIDE, in_fixed_order, overlay
from ml.edits.canvas import Canvas, Random
from ml.edits.colourways import choose_dye
from ml.model.folder import Model
from ml.parallel import in_parallel
from ml.training.data.dataset import indices_by
from ml.training.data.sampler import Sampler
from ml.training.fit.miners import find_mistakes
from ml.training.settings import Progress, Report

UNKNOWN = -1
_FAMILIES_AT_ONCE = 64
_PAIRS_PER_FAMILY = 9


class Overlays(NamedTuple):
    planes: NDArray[np.uint8]
    labels: NDArray[np.int8]  # (N, 2): a copy, and the same shot.


class _Shot(NamedTuple):
    view: View
    vector: np.ndarray
    photo: int
    dye: int


def make_overlays(model: Model, sampler: Sampler, count: int, seed: int, work: Path, report: Report) -> Overlays:
    """Kept in `work`, on disk: each takes 64 KB."""
    planes_file, labels_file = work / "overlays.npy", work / "overlay-labels.npy"
    if not labels_file.exists():
        shape = (count, OVERLAY_SIDE, OVERLAY_SIDE, OVERLAY_CHANNELS)
        planes, labels = np.lib.format.open_memmap(planes_file, "w+", np.uint8, shape), np.empty((count, 2), np.int8)
        families, done, started = _Families(model, sampler), 0, 0
        while done < count:
            randoms = [np.random.default_rng([seed, started + index]) for index in range(_FAMILIES_AT_ONCE)]
            started += _FAMILIES_AT_ONCE
            for row in [row for rows in in_parallel(families.overlays, randoms) for row in rows][: count - done]:
                planes[done], labels[done] = row
                done += 1
            report(Progress("aligning", done, count))
        planes.flush()
        np.save(labels_file, labels)
    return Overlays(np.load(planes_file, "r"), np.load(labels_file))


class _Families:
    """A photo with its copies, its dyed twins and the products that the tower confuses with it."""

    def __init__(self, model: Model, sampler: Sampler) -> None:
        self._model, self._photos, self._editor = model, sampler.photos, sampler.editor
        self._features = model.embed([photo.canvas.pixels for photo in self._photos])
        self._mistakes = find_mistakes(self._features.vectors, sampler.products)
        self._products = sampler.products
        self._styles = indices_by([photo.style for photo in self._photos])
        self._colourways = [i for own in self._styles.values() if len(set(self._products[own])) > 1 for i in own]

    def overlays(self, random: Random) -> list[tuple[np.ndarray, tuple[int, int]]]:
        shots = self._shots(random)
        pairs = [(a, b) for index, a in enumerate(shots) for b in shots[:index] if self._is_decidable(a, b)]
        # Copies, and the other pairs that come nearest to passing for one.
        pairs.sort(key=lambda pair: -(pair[0].vector @ pair[1].vector + self._labels(*pair)[0] + random.normal(0, 0.1)))
        rows = []
        for a, b in pairs[:_PAIRS_PER_FAMILY]:
            first, second = in_fixed_order(a.view, b.view)
            rows.append((overlay(first, second, align(first, second)), self._labels(a, b)))
        return rows

    def _shots(self, random: Random) -> list[_Shot]:
        photo = int(random.integers(len(self._photos)))
        kind = random.random()
        if kind < 0.25 and self._colourways:
            photo = self._colourways[random.integers(len(self._colourways))]
        elif kind < 0.6 and len(self._mistakes):
            photo = int(self._mistakes[random.integers(len(self._mistakes)), 0])
        style = np.array(self._styles[self._photos[photo].style])
        rivals = np.union1d(self._mistakes[self._mistakes[:, 0] == photo, 1], style)
        rivals = rivals[self._products[rivals] != self._products[photo]]
        closeness = self._features.vectors[rivals] @ self._features.vectors[photo] + random.normal(0, 0.06, len(rivals))
        canvas, shared_seed = self._photos[photo].canvas, int(random.integers(2**40))
        # Copies are often of a dyed photo too, or a vivid colour or pattern would itself pass for a colourway.
        dye = choose_dye(canvas, random) if random.random() < 0.35 else None
        base, base_dye = (dye.apply(canvas), 2) if dye else (canvas, 0)
        shots = [self._shot(base, photo, base_dye) if dye else self._untouched(photo)]
        shots += [self._edited(base, photo, base_dye, seed) for seed in (shared_seed, int(random.integers(2**40)))]
        if dye:
            shots.append(self._untouched(photo))
        others = [(self._photos[rival].canvas, int(rival), 0) for rival in rivals[np.argsort(-closeness)[:2]]]
        if dye := choose_dye(canvas, random):
            others.append((dye.apply(canvas), photo, 1))
        for other, index, dyed in others:
            if not dyed:
                shots.append(self._untouched(index))
            elif random.random() < 0.6:
                shots.append(self._shot(other, index, dyed))
            if dyed or random.random() < 0.6:
                shots.append(
                    self._edited(other, index, dyed, random.choice([shared_seed, int(random.integers(2**40))]))
                )
        return shots

    def _untouched(self, photo: int) -> _Shot:
        view = View(self._photos[photo].canvas.pixels, self._features.records[photo])
        return _Shot(view, self._features.vectors[photo], photo, 0)

    def _edited(self, canvas: Canvas, photo: int, dye: int, seed: int) -> _Shot:
        return self._shot(self._editor.typical_copy(canvas, np.random.default_rng(seed)), photo, dye)

    def _shot(self, canvas: Canvas, photo: int, dye: int) -> _Shot:
        features = self._model.embed([canvas.pixels])
        return _Shot(View(canvas.pixels, features.records[0]), features.vectors[0], photo, dye)

    def _is_decidable(self, a: _Shot, b: _Shot) -> bool:
        """Not two views of one product, and not a dyed photo against a colourway that it may now equal."""
        return a.photo == b.photo or not (self._products[a.photo] == self._products[b.photo] or a.dye or b.dye)

    def _labels(self, a: _Shot, b: _Shot) -> tuple[int, int]:
        if a.photo == b.photo:
            return int(a.dye == b.dye), 1
        # Shops often make a colourway by retouching one shot, and no label says when.
        may_be_retouched = self._photos[a.photo].style == self._photos[b.photo].style
        return 0, UNKNOWN if may_be_retouched else 0
