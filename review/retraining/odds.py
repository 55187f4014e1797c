"""How common second photos are in this catalogue, by the model's head and by each lens. Their scores depend on it."""

from collections import defaultdict

from catalog.models import ProductImage
from ml.matching.inspection import Inspector, Skip
from ml.matching.lenses import UNKNOWN_ODDS, LensLook
from ml.matching.matcher import Matcher
from ml.matching.odds import ODDS_SAMPLE
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.registry.models import ModelVersion
from review.retraining import catalogue

_NOTABLE = 1.3  # A smaller rise does not repay checking every listing again.


def update(version: ModelVersion) -> bool:
    """Returns whether any rose, so that there are new pairs to be found."""
    before = {"": 1.0, **dict.fromkeys(version.lenses, UNKNOWN_ODDS), **version.lens_odds}
    found = despite_lost_photos(lambda: _estimates(SiteGallery(version)))
    version.lens_odds = before | found
    ModelVersion.objects.filter(pk=version.pk).update(lens_odds=version.lens_odds)
    return any(odds > _NOTABLE * before[name] for name, odds in found.items())


def _estimates(gallery: SiteGallery) -> dict[str, float]:
    sample, is_one_listing = _sample(gallery.version, "")
    plain = Matcher(gallery.model, gallery, odds=None)
    plain.find(sample, gallery.features(sample), skip=is_one_listing, min_score=1)
    estimates = {"": plain.odds or 1}
    for name, view in gallery.lens_views().items():
        sample, is_one_listing = _sample(gallery.version, name)
        look = LensLook(gallery.model, view, Inspector(gallery.model, gallery))
        estimates[name] = look.estimate_odds(sample, gallery.features(sample), is_one_listing)
    return estimates


def _sample(version: ModelVersion, lens: str) -> tuple[list[int], Skip]:
    photos, mates = catalogue.seen_through(version, lens, ODDS_SAMPLE), defaultdict(set)
    for photo, mate in ProductImage.objects.filter(photo__in=photos).values_list("photo", "product__images__photo"):
        mates[photo].add(mate)
    return photos, lambda a, b: b in mates[a]
