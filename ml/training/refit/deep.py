"""Fine-tunes the tower on a site's judged pairs and catalogue."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from ml.evaluation.judged import JudgedPair, families_of, products_of
from ml.matching.gallery import Gallery
from ml.model.folder import Model
from ml.training.data.dataset import LabelledPhoto, UnusableData
from ml.training.run import train, work_folder_of
from ml.training.settings import Report, Settings

_MOST_PHOTOS = 6000  # They are held in memory.


def fine_tune(
    gallery: Gallery, judged: Sequence[JudgedPair], others: Sequence[int], settings: Settings, out: Path, report: Report
) -> Model:
    """Duplicates become one product, and rejected look-alikes one style, which puts them in one batch. Resumable."""
    if out.exists():
        return Model(out)
    products, families = products_of(judged), families_of(judged)
    ids = list(dict.fromkeys([*products, *others]))[:_MOST_PHOTOS]
    photos = [
        LabelledPhoto.of(pixels, f"judged {products[photo]}", f"judged {families[photo]}")
        if photo in products
        else LabelledPhoto.of(pixels, str(photo))
        for photo, pixels in zip(ids, gallery.pixels(ids), strict=True)
    ]
    try:
        return train(photos, settings, out, report)
    except UnusableData:
        if not work_folder_of(out).exists():
            raise
        shutil.rmtree(work_folder_of(out))  # The catalogue has changed since the checkpoint.
        return train(photos, settings, out, report)
