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
from ml.training.data.scenes import Scene
from ml.training.fit.lenses import LensScene, fit_lens
from ml.training.settings import Progress, Report
from ml.wording import stored

# How many scenes of each kind serve. The second tower is too slow for all.
_SCENES = {"views": 12, "tiny": 18, "garments": 3, "designs": 2, "plain goods": 1, "catalogue": 1, "lookalikes": 1}
_WHITENING = 0.15
_PHOTOS_AT_ONCE = 64
# Few real second photos are at hand, so the scorer gets few inputs: the crowd, colour, and whether the pose is one.
READS = (
    *(f"lens_{name}" for name in ("similarity", "over_crowd_0", "over_crowd_3", "over_crowd_8", "more_rank")),
    *("block_gap_0", "block_gap_1", "middle_misfit", "outline_overlap", "middle_cells_gap"),
)


def fit_siglip_lens(model: Model, teacher: np.ndarray, scenes: Sequence[Scene], report: Report) -> Lens:
    """`teacher` holds the second tower's features of photos that are not in the scenes."""
    chosen = [each for kind, most in _SCENES.items() for each in [s for s in scenes if s.kind == kind][:most]]
    files = list({exhibit.file for scene in chosen for exhibit in scene.exhibits})
    meanings: dict[bytes, np.ndarray] = {}
    for part in batched(files, _PHOTOS_AT_ONCE, strict=False):
        meanings |= dict(zip(part, siglip.embed([decode(file) for file in part]), strict=True))
        report(Progress(stored("second tower"), len(meanings), len(files)))
    head, galleries = principal_head(teacher), []
    for scene in chosen:
        features, own = scene.embedded_by(model), np.array([meanings[exhibit.file] for exhibit in scene.exhibits])
        galleries.append(LensScene(Features(features.vectors, features.records), head.project(own), scene.products))
    return fit_lens(model, head, galleries, READS)


def principal_head(meanings: np.ndarray, whitening: float = _WHITENING, dimensions: int = DIMENSIONS) -> Head:
    """Centred and partly whitened, so that fine distinctions count beside the product's category."""
    rows = meanings.astype(np.float32)
    mean = rows.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(rows.T, dtype=np.float32))
    strongest = np.argsort(-variances)[:dimensions]
    matrix = axes[:, strongest] / np.maximum(variances[strongest], 1e-3 * variances.max()) ** whitening
    return Head(mean, np.ones_like(mean), matrix)
