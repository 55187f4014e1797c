"""How common second photos are in this catalogue, by each lens. Their scores depend on it."""

from collections import defaultdict

from catalog.models import ProductImage
from ml.matching.inspection import Inspector
from ml.matching.lenses import ODDS_SAMPLE, UNKNOWN_ODDS, LensLook
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.registry.models import ModelVersion
from review.retraining import catalogue

_NOTABLE = 1.3  # A smaller change is noise, and would only unsettle the queue.


def update(version: ModelVersion) -> bool:
    """Returns whether any rose, so that there are new pairs to be found."""
    before = {name: version.lens_odds.get(name, UNKNOWN_ODDS) for name in version.lenses}
    found = despite_lost_photos(lambda: _estimates(SiteGallery(version)))
    changed = {name: odds for name, odds in found.items() if not 1 / _NOTABLE < odds / before[name] < _NOTABLE}
    version.lens_odds = before | changed
    ModelVersion.objects.filter(pk=version.pk).update(lens_odds=version.lens_odds)
    return any(odds > before[name] for name, odds in changed.items())


def _estimates(gallery: SiteGallery) -> dict[str, float]:
    estimates = {}
    for name, view in gallery.lens_views().items():
        sample = catalogue.seen_through(gallery.version, name, ODDS_SAMPLE)
        together = ProductImage.objects.filter(photo__in=sample).values_list("photo", "product__images__photo")
        mates = defaultdict(set)
        for photo, mate in together if sample else ():
            mates[photo].add(mate)
        look = LensLook(gallery.model, view, Inspector(gallery.model, gallery))
        estimates[name] = look.estimate_odds(sample, gallery.features(sample), lambda a, b: b in mates[a])  # noqa: B023
    return estimates
