"""Larger models whose vectors a student learns to reproduce."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import numpy as np

from ml.model import siglip
from ml.model.folder import Model
from ml.training.data.dataset import INVENTED, LabelledPhoto
from ml.training.fit.second_tower import principal_head
from ml.training.fit.siamese import Teacher
from ml.training.settings import Progress, Report, Settings
from ml.wording import stored

_SIGLIP_DIMENSIONS, _WHITENING = 128, 0.25
_PHOTOS_AT_ONCE = 64


def load_teacher(settings: Settings, photos: Sequence[LabelledPhoto], work: Path, report: Report) -> Teacher | None:
    if not settings.teacher:
        return None
    if settings.teacher_folder:
        model = Model(settings.teacher_folder, complete=False)
        return lambda batch: model.embed_frames(batch.frames).vectors
    real = [row for row, photo in enumerate(photos) if photo.source != INVENTED]
    # It is too slow to see each edit, so an edited photo takes its original's vector.
    meanings = _meanings_of([photos[row] for row in real], work, report)
    known = principal_head(meanings, _WHITENING, _SIGLIP_DIMENSIONS).project(meanings)
    targets = np.zeros((len(photos) + 1, known.shape[1]), np.float32)  # The last row is for the photo -1.
    targets[real] = known
    return lambda batch: targets[batch.photos]


def _meanings_of(photos: Sequence[LabelledPhoto], work: Path, report: Report) -> siglip.Meanings:
    """Kept in `work`."""
    cache = work / "siglip.npy"
    if not cache.exists():
        parts = []
        for part in batched(photos, _PHOTOS_AT_ONCE, strict=False):
            parts.append(siglip.embed([photo.canvas.pixels for photo in part]))
            report(Progress(stored("teacher"), sum(map(len, parts)), len(photos)))
        np.save(cache, np.concatenate(parts))
    return np.load(cache)
