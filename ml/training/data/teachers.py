"""Larger models whose vectors a student learns to reproduce."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ml.model.folder import Model
from ml.model.head import Floats, unit_rows
from ml.training.data.dataset import INVENTED, LabelledPhoto
from ml.training.fit.siamese import Teacher
from ml.training.networks.siglip import Siglip
from ml.training.settings import Progress, Report, Settings

_SIGLIP_DIMENSIONS = 128


def load_teacher(settings: Settings, photos: Sequence[LabelledPhoto], work: Path, report: Report) -> Teacher | None:
    if not settings.teacher:
        return None
    if settings.teacher_folder:
        model = Model(settings.teacher_folder, complete=False)
        return lambda batch: model.embed_frames(batch.frames).vectors
    cache = work / "siglip.npy"
    real = [row for row, photo in enumerate(photos) if photo.source != INVENTED]
    if not cache.exists():  # It is too slow to see each edit, so an edited photo takes its original's vector.
        parts: list[Floats] = []
        for part in Siglip(settings.precision).embed([photos[row].canvas.pixels for row in real]):
            parts.append(part)
            report(Progress("teacher", sum(map(len, parts)), len(real)))
        np.save(cache, np.concatenate(parts))
    known = _principal_part(np.load(cache))
    targets = np.zeros((len(photos) + 1, known.shape[1]), np.float32)  # The last row is for the photo -1.
    targets[real] = known
    return lambda batch: targets[batch.photos]


def _principal_part(vectors: Floats) -> Floats:
    """Centred and half whitened, so that fine distinctions count beside the product's category."""
    centred = unit_rows(vectors) - unit_rows(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    strongest = np.argsort(-variances)[: min(_SIGLIP_DIMENSIONS, len(vectors) - 1)]
    return unit_rows(centred @ axes[:, strongest] / variances[strongest] ** 0.25)
