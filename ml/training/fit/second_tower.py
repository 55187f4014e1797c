"""Fits the lens through which a model reads the second tower."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from ml.model import siglip
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Head
from ml.model.lens import DIMENSIONS, Lens
from ml.photos.decoding import decode
from ml.training.data.dataset import LabelledPhoto, indices_by
from ml.training.data.dense_scenes import dense_scenes
from ml.training.data.mixed_scenes import mixed_scenes, views_scene
from ml.training.data.scenes import Scene, Stock
from ml.training.fit.lenses import LensScene, fit_lens
from ml.training.settings import Progress, Report
from ml.wording import stored

# The second tower is slow, so its scenes are few, and share their photos.
_KINDS = ("views", "tiny", "garments", "catalogue", "lookalikes", "cartons")
_LONE_PHOTOS, _LARGEST_INVENTED, _MORE_VIEWS = 700, 600, 4
_OF_REAL_GOODS = ("views", "catalogue")
_WHITENING = 0.3
_PHOTOS_AT_ONCE = 64
# Few real second photos are at hand, so the scorer gets few inputs: the crowd, colour, and whether the pose is one.
READS = (
    *(f"lens_{name}" for name in ("similarity", "over_crowd_0", "over_crowd_3", "over_crowd_8", "circle")),
    *("lens_less_rank", "lens_more_rank"),
    *("block_gap_0", "block_gap_1", "middle_misfit", "outline_overlap", "middle_cells_gap"),
)


def fit_siglip_lens(model: Model, photos: Sequence[LabelledPhoto], seed: int, report: Report) -> Lens:
    """The second tower has seen none of `photos`, so all their second photos serve, held out or not."""
    chosen = scenes_for_siglip(photos, seed)
    files = list({exhibit.file for scene in chosen for exhibit in scene.exhibits})
    meanings: dict[bytes, np.ndarray] = {}
    for part in batched(files, _PHOTOS_AT_ONCE, strict=False):
        meanings |= dict(zip(part, siglip.embed([decode(file) for file in part]), strict=True))
        report(Progress(stored("teacher"), len(meanings), len(files)))
    real = {exhibit.file for scene in chosen if scene.kind in _OF_REAL_GOODS for exhibit in scene.exhibits}
    head, galleries = principal_head(np.array([meanings[file] for file in sorted(real)])), []
    for scene in chosen:
        features, own = scene.embedded_by(model), np.array([meanings[exhibit.file] for exhibit in scene.exhibits])
        galleries.append(LensScene(Features(features.vectors, features.records), head.project(own), scene.products))
    return fit_lens(model, head, galleries, READS)


def scenes_for_siglip(photos: Sequence[LabelledPhoto], seed: int) -> list[Scene]:
    random = np.random.default_rng(seed)
    styles = [[photos[row] for row in rows] for rows in indices_by([photo.style for photo in photos]).values()]
    with_views: list[LabelledPhoto] = []
    lone: list[LabelledPhoto] = []
    for style in (styles[at] for at in random.permutation(len(styles))):
        (with_views if len({photo.product for photo in style}) < len(style) else lone).extend(style)
    stock = Stock(with_views + lone[:_LONE_PHOTOS], random)
    invented = [scene for scene in dense_scenes(stock, ()) if len(scene.exhibits) <= _LARGEST_INVENTED]
    scenes = [*mixed_scenes(stock), *invented, *(views_scene(stock) for _ in range(_MORE_VIEWS))]
    return [scene for scene in scenes if scene.kind in _KINDS and scene.exhibits]


def principal_head(meanings: np.ndarray, whitening: float = _WHITENING, dimensions: int = DIMENSIONS) -> Head:
    """Centred and partly whitened, so that fine distinctions count beside the product's category."""
    rows = meanings.astype(np.float32)
    mean = rows.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(rows.T, dtype=np.float32))
    strongest = np.argsort(-variances)[:dimensions]
    matrix = axes[:, strongest] / np.maximum(variances[strongest], 1e-3 * variances.max()) ** whitening
    return Head(mean, np.ones_like(mean), matrix)
