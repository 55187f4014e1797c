"""Runs every part of a model once. Opening its folder does not show that it can run."""

from functools import cache

import numpy as np

from ml.matching.gallery import MemoryGallery
from ml.matching.matcher import Matcher
from ml.model.folder import Model, UnusableModel
from ml.photos.decoding import Pixels
from ml.samples import draw


@cache
def sample_photos() -> tuple[Pixels, Pixels]:
    return draw("mug", "red", 0), draw("mug", "red", 0, "watermark")


def try_out(model: Model) -> None:
    """Raises UnusableModel."""
    photos = sample_photos()
    try:
        model.verifier.compile()
        features = model.embed(photos)
        if not np.isfinite(features.pooled).all() or np.array_equal(*features.pooled):
            raise ValueError("its tower does not tell photos apart")
        [match] = Matcher(model, MemoryGallery(features, photos.__getitem__)).score([(0, 1)])
        if not np.isfinite([match.similarity, match.score]).all():
            raise ValueError("its score is not a number")
    except UnusableModel:
        raise
    except Exception as error:  # Parts that do not fit each other may raise anything.
        raise UnusableModel(f"{model.folder} cannot run as a model: {error}.") from error
