"""Samples of the site's own photos. They are taken in the order of their hashes, which is random and stable."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from catalog.models import Photo, ProductImage
from review.index import vector_log
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining.models import JudgedPhoto

_RESERVED = Q(sha256__lt="4")  # A quarter of the photos that have no verdict.


def for_training(limit: int) -> list[int]:
    return list(_usable().exclude(_is_for_testing()).values_list("pk", flat=True)[:limit])


def for_testing(limit: int) -> list[int]:
    return list(_usable().filter(_is_for_testing()).values_list("pk", flat=True)[:limit])


def seen_through(version: ModelVersion, lens: str, limit: int) -> list[int]:
    return list(_indexed(version, lens).values_list("pk", flat=True)[:limit])


def _usable() -> QuerySet[Photo]:
    """Only covers, since two photos of one listing must not be taken for two products."""
    return _indexed(versions.active()).filter(Exists(ProductImage.objects.filter(photo=OuterRef("pk"), position=0)))


def _indexed(version: ModelVersion, lens: str = "") -> QuerySet[Photo]:
    indexed = vector_log.present(version, lens).filter(photo=OuterRef("pk"))
    return Photo.objects.filter(Exists(indexed), placeholder=None, ignored=None).order_by("sha256")


def _is_for_testing() -> Q:
    judged = JudgedPhoto.objects.filter(pk=OuterRef("sha256"))
    return Q(Exists(judged.filter(is_held_out=True))) | (_RESERVED & ~Q(Exists(judged)))
