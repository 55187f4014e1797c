"""Runs every part of a model once. Opening its folder does not show that it can run."""

from functools import cache

import numpy as np

from ml.matching.gallery import MemoryGallery
from ml.matching.matcher import Matcher
from ml.model.folder import Model, UnusableModel
from ml.photos.decoding import Pixels
from ml.samples import draw
from ml.wording import stored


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
            raise ValueError(stored("its tower does not tell photos apart"))
        [match] = Matcher(model, MemoryGallery(features, photos.__getitem__)).score([(0, 1)])
        if not np.isfinite([match.similarity, match.score]).all():
            raise ValueError(stored("its score is not a number"))
    except UnusableModel:
        raise
    except Exception as error:  # Parts that do not fit each other may raise anything.
        raise UnusableModel(
            stored("{folder} cannot run as a model: {error!s}.", folder=model.folder, error=error)
        ) from error
