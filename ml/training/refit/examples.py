"""What a quick refit learns from: a site's photos, copies made of them, and what is known of each pair."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ml.edits.canvas import Canvas, Random
from ml.edits.colourways import choose_dye
from ml.edits.editor import Editor
from ml.evaluation.judged import JudgedPair, families_of, products_of
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats
from ml.photos.decoding import Pixels, decode, encode_jpeg
from ml.training.settings import Progress, Report
from ml.wording import stored

_MOST_COPIES = 4000
_COPIES_PER_PHOTO = 4
_DYED_SHARE = 0.25
_OTHER_VIEW_SHARE = 0.2
_PHOTOS_AT_ONCE = 64
_BATCH, _MOST_OF_A_FAMILY = 256, 16

Numbers = NDArray[np.int64]
HeadBatch = tuple[Floats, NDArray[np.bool_]]  # (2B, P) whose halves are duplicates row by row; (2B, 2B) rivals.
ReadPixels = Callable[[Sequence[int]], list[Pixels]]
ReadFeatures = Callable[[Sequence[int]], Features]


@dataclass(frozen=True)
class Examples:
    """One row per photo: the site's `own` first, then those made from them."""

    own: int
    features: Features
    files: list[bytes]  # As JPEG, a tenth of the size of their pixels.
    sources: Numbers  # The row of the site's photo that each was made from.
    products: Numbers  # Equal for duplicates. A dyed copy is a product of its own.
    families: Numbers
    judged: list[JudgedPair]  # By row.

    def pixels(self, row: int) -> Pixels:
        return decode(self.files[row])

    def truths(self, pairs: Numbers) -> Floats:
        """For (N, 2) rows: 1 for duplicates, 0 for known rivals, and NaN where nobody knows."""
        rejected = np.array([pair[:2] for pair in self.judged if not pair.is_duplicate], int).reshape(-1, 2)
        products, undyed = self.products[pairs.T], self.products[self.sources[pairs.T]]
        truths = np.full(len(pairs), np.nan, np.float32)
        truths[self._among(rejected)[undyed[0], undyed[1]]] = 0
        truths[(undyed[0] == undyed[1]) & ((products[0] == undyed[0]) != (products[1] == undyed[1]))] = 0
        truths[products[0] == products[1]] = 1
        return truths

    def with_rivals(self, pairs: Numbers, doubtful: Numbers) -> Floats:
        """`truths`, where two products are also rivals unless a `doubtful` pair says that they may be one."""
        truths, (first, second) = self.truths(pairs), self.products[self.sources[pairs.T]]
        return np.where(np.isnan(truths) & (first != second) & ~self._among(doubtful)[first, second], 0, truths)

    def head_batches(self, usable: NDArray[np.bool_], doubtful: Numbers) -> Callable[[Random], HeadBatch] | None:
        """Two photos each of many products, with look-alikes side by side. None if there are too few."""
        photos: dict[int, list[int]] = defaultdict(list)
        for row in np.flatnonzero(usable).tolist():
            photos[self.products[row]].append(row)
        by_family = defaultdict(list)
        for rows in photos.values():
            if len(rows) > 1:
                by_family[self.families[rows[0]]].append(rows)
        kin = [family for family in by_family.values() for _ in family]  # So each product is as likely as another.
        size, in_doubt = min(_BATCH, len(kin)), self._among(doubtful)

        def make_batch(random: Random) -> HeadBatch:
            chosen: list[list[int]] = []
            while len(chosen) < size:
                family = kin[random.integers(len(kin))]
                chosen += [family[place] for place in random.permutation(len(family))[:_MOST_OF_A_FAMILY]]
            rows = np.array([random.permutation(own)[:2] for own in chosen[:size]]).T.ravel()
            products, undyed = self.products[rows], self.products[self.sources[rows]]
            are_rivals = (products[:, None] != products) & ~in_doubt[undyed][:, undyed].toarray()
            return self.features.pooled[rows].astype(np.float32), are_rivals

        return make_batch if size > 1 else None

    def _among(self, pairs: Numbers) -> csr_array:
        """Which two of the site's products have one of these pairs of rows between them."""
        first, second = self.products[self.sources[pairs.T]]
        size = int(self.products.max()) + 1
        links = csr_array((first != second, (first, second)), shape=(size, size))
        return links + links.T


def gather(
    model: Model,
    read_pixels: ReadPixels,
    read_features: ReadFeatures | None,
    judged: Sequence[JudgedPair],
    others: Sequence[int],
    report: Report,
) -> Examples:
    """Without `read_features`, the site's photos are embedded anew."""
    ids = list(dict.fromkeys([*(photo for pair in judged for photo in pair[:2]), *others]))
    row_of = {photo: row for row, photo in enumerate(ids)}
    judged = [JudgedPair(row_of[a], row_of[b], is_duplicate) for a, b, is_duplicate in judged]
    random = np.random.default_rng(0)
    rate = min(_COPIES_PER_PHOTO, _MOST_COPIES / len(ids))
    own_features, made_features, sources, is_dyed = [], [], [], []
    own_files: list[bytes] = []
    made_files: list[bytes] = []
    for start in range(0, len(ids), _PHOTOS_AT_ONCE):
        report(Progress(stored("making copies"), start, len(ids)))
        chunk = ids[start : start + _PHOTOS_AT_ONCE]
        photos = read_pixels(chunk)
        own_features.append(read_features(chunk) if read_features else model.embed(photos))
        own_files += [encode_jpeg(photo, 95) for photo in photos]
        canvases = [Canvas.of(photo) for photo in photos]
        editor, made = Editor(canvases), []
        for row, canvas in enumerate(canvases, start):
            dye = choose_dye(canvas, random) if random.random() < _DYED_SHARE else None
            count = int(rate + random.random())
            for number in range(count):
                dyed = dye is not None and number >= count / 2
                edit = editor.other_view if random.random() < _OTHER_VIEW_SHARE else editor.copy
                made.append(edit(dye.apply(canvas) if dye and dyed else canvas, random).pixels)
                sources.append(row)
                is_dyed.append(dyed)
        made_features.append(model.embed(made, with_panels=False))
        made_files += [encode_jpeg(photo, 95) for photo in made]
    origins = np.array([*range(len(ids)), *sources])
    dyed_rows = np.array([False] * len(ids) + is_dyed)
    products, families = (
        np.array([known.get(row, len(ids) + row) for row in range(len(ids))])
        for known in (products_of(judged), families_of(judged))
    )
    return Examples(
        own=len(ids),
        features=Features.join(own_features + made_features),
        files=own_files + made_files,
        sources=origins,
        products=np.where(dyed_rows, 2 * len(ids) + origins, products[origins]),
        families=families[origins],
        judged=judged,
    )
