"""Takes the catalogue through the second tower in the background, and has each listing checked again once it is."""

from collections.abc import Callable
from dataclasses import dataclass

from django.core.cache import cache
from django.db.models import QuerySet

from catalog.models import ProductImage
from ml.model import siglip
from ml.model.lens import SIGLIP
from review.index import vector_log
from review.matching import jobs
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.registry import versions
from review.registry.models import ModelVersion

PHOTOS_AT_ONCE = 16
ENTRIES_AT_ONCE = 256
RETRY_SECONDS = 3600
MOST_COUNTED = 1_000_000
_FAILURE = "second-tower:failure"


@dataclass(frozen=True)
class State:
    is_on: bool
    has_lens: bool
    failure: str  # Why its weights could not be had.
    waiting: int  # Photos.


def state(version: ModelVersion) -> State:
    is_on, has_lens = siglip.source() != "off", SIGLIP in version.lenses
    waiting = _ahead(version)[:MOST_COUNTED].count() if is_on and has_lens else 0
    return State(is_on, has_lens, cache.get(_FAILURE, ""), waiting)


def has_work(version: ModelVersion) -> bool:
    """It waits for new listings' first checks, so that they are as quick as without it."""
    return (
        siglip.source() != "off"
        and SIGLIP in version.lenses
        and _ahead(version).exists()
        and not jobs.has_first_checks()
        and not cache.get(_FAILURE)
    )


def work(must_yield: Callable[[], bool]) -> None:
    while has_work(version := versions.active()) and not must_yield():
        try:
            despite_lost_photos(lambda: _advance(version, must_yield))
        except siglip.SiglipUnavailable as error:
            cache.set(_FAILURE, str(error), RETRY_SECONDS)


def _ahead(version: ModelVersion) -> QuerySet:
    return vector_log.present(version).filter(pk__gt=version.siglip_position)


def _advance(version: ModelVersion, must_yield: Callable[[], bool]) -> None:
    """Follows the first tower's log. The position moves last, so a crash only repeats a check."""
    if not (photo_at := dict(_ahead(version).order_by("pk").values_list("pk", "photo")[:ENTRIES_AT_ONCE])):
        return
    gallery, new = SiteGallery(version), vector_log.absent(version, photo_at.values(), SIGLIP)
    for start in range(0, len(new), PHOTOS_AT_ONCE):
        if must_yield() or not has_work(version):
            return
        gallery.embed_meanings(new[start : start + PHOTOS_AT_ONCE])
    gallery.add(photo_at.values())
    showing = ProductImage.objects.filter(photo__in=photo_at.values(), product__retired_at=None)
    jobs.enqueue(set(showing.values_list("product", flat=True)), jobs.Lane.CATALOGUE)
    ModelVersion.objects.filter(pk=version.pk).update(siglip_position=max(photo_at))
