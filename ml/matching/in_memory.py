"""The whole matcher over photos whose features are in hand, as in a scan or a comparison."""

from collections.abc import Callable
from dataclasses import replace

from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Comparer, Inspector, Skip
from ml.matching.lenses import LensLook, LensView
from ml.matching.matcher import Matcher
from ml.matching.odds import odds_sample
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.lens import SIGLIP, TOWER
from ml.model.siglip import Meanings
from ml.photos.decoding import Pixels


def matcher_over(
    model: Model,
    features: Features,
    read: Callable[[int], Pixels] | None = None,
    *,
    meanings: Meanings | None = None,
    comparer: Comparer | None = None,
    skip: Skip | None = None,
) -> Matcher:
    """Ids are row numbers. `meanings` are the second tower's features, and `skip` the pairs that will not be asked."""
    gallery, views = MemoryGallery(features, read), []
    sample = odds_sample(range(len(features)))
    for name, lens in model.lenses.items():
        if (source := {TOWER: features.pooled, SIGLIP: meanings}[name]) is not None:
            view = LensView.in_memory(lens, lens.head.project(source))
            look = LensLook(model, view, Inspector(model, gallery))
            views.append(replace(view, odds=look.estimate_odds(sample, features.take(sample), skip)))
    return Matcher(model, gallery, comparer=comparer, lenses=views, odds=None)
