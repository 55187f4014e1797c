"""Labels photos that come with no labels, by the shipped model's comparison of their pixels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector, by_cluster
from ml.model.folder import Model
from ml.training.data.dataset import LabelledPhoto, split

POOL = "pool"  # The source of these photos.

_ONE_DESIGN = 0.9  # The similarity from which two photos may be one design, or one photo.
_NEAREST_COMPARED = 3
_ALIGNED, _SAME_COLOUR = 0.85, 7  # A correlation, and Lab units.
_PLAINLY_DIFFERENT = 22  # Grey levels, at the spot where two subjects differ most.


def split_pool(
    pool: Sequence[LabelledPhoto], teaching: Sequence[LabelledPhoto], judging: Sequence[LabelledPhoto]
) -> tuple[list[LabelledPhoto], list[LabelledPhoto]]:
    """Half of the designs teach, and half judge. One that has labelled photos too stays on their side."""
    taught, judged = ({photo.style for photo in side} for side in (teaching, judging))
    judged |= {photo.style for photo in split(pool, 0.5)[1]} - taught
    return [photo for photo in pool if photo.style not in judged], [photo for photo in pool if photo.style in judged]


def label_pool(labelled: Sequence[LabelledPhoto], pool: Sequence[LabelledPhoto]) -> list[LabelledPhoto]:
    """Each of `pool` is a product, and those of one design share a style. One that may repeat another is left out.

    Nobody has edited these photos, so where two of them align and still differ, the goods do.
    """
    if not pool:
        return []
    model, photos = Model(), [*labelled, *pool]
    features = model.embed([photo.canvas.pixels for photo in photos], with_panels=False)
    inspector = Inspector(model, MemoryGallery(features, lambda row: photos[row].canvas.pixels))
    near = inspector.neighbours(np.arange(len(photos)), features.vectors)
    rows, ranks = np.nonzero(near.similarities[:, :_NEAREST_COMPARED] > _ONE_DESIGN)
    pairs = by_cluster(
        sorted({(min(a, b), max(a, b)) for a, b in zip(rows.tolist(), near.ids[rows, ranks].tolist(), strict=True)})
    )
    repeats = set()
    if pairs := [pair for pair in pairs if pair[1] >= len(labelled)]:
        seen = inspector.inputs(pairs)
        is_repeat = (seen["correlation"] > _ALIGNED) & (np.expm1(seen["colour_difference"]) < _SAME_COLOUR)
        is_repeat &= (np.expm1(seen["worst_difference"]) < _PLAINLY_DIFFERENT) | (seen["aligned"] == 0)
        repeats = {later for _, later in np.array(pairs)[is_repeat].tolist()}
    for row in range(len(labelled), len(photos)):
        earlier = near.ids[row][(near.similarities[row] > _ONE_DESIGN) & (near.ids[row] < row)]
        style = photos[earlier[0]].style if len(earlier) else f"{POOL} {row}"
        photos[row] = replace(photos[row], product=f"{POOL} {row}", style=style, source=POOL)
    return [photos[row] for row in range(len(labelled), len(photos)) if row not in repeats]
