"""Changes the live model or its threshold, while uploads and review go on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.locks import Lock, holding, locked_transaction
from ml.matching.trial import try_out
from ml.model.lens import SIGLIP
from ml.model.questions import Thresholds
from review.index import snapshots, vector_log
from review.index.models import Embedding, PhotoFeatures
from review.matching import jobs, listings
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.moderation.intake.checks import retry_set_aside
from review.moderation.intake.pairs import record_check, withdraw_pairs
from review.moderation.models import CandidatePair, Match
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import odds

PHOTOS_AT_ONCE = 500
PAIRS_AT_ONCE = 200
GROWTH, BEYOND_DOUBT = 1.1, 0.995
_NOT_BY_BARCODE = Q(low_photo__isnull=False) | Q(evidence__contains={"same_gtin": False})

OnProgress = Callable[[int, int], None]  # Photos done, and in all.


def build(version: ModelVersion, progress: OnProgress | None = None) -> None:
    """Gives the version a vector for each indexed photo, and an index. It resumes where an earlier call stopped."""
    with holding(Lock.BUILD, version.pk):
        live = versions.active()
        for lens in {"", *version.lenses} & set(live.logs):
            _fill(version, live, progress, lens)
        for lens in version.logs:
            snapshots.fold(version, lens)
        if version != live:  # The live one's follow the catalogue's growth, and its queue with them.
            odds.update(version)


def activate(version: ModelVersion, progress: OnProgress | None = None) -> None:
    """Builds, switches, and judges the open pairs again. The workers then look for new ones. This is also rollback."""
    try_out(version.load())
    build(version, progress)
    with locked_transaction(Lock.MODELS):
        old = versions.active()
        if old.pk != version.pk:
            ModelVersion.objects.filter(pk=old.pk).update(is_active=False, due="")
            ModelVersion.objects.filter(pk=version.pk).update(
                siglip_position=_siglip_position(version, old),
                is_active=True,
                activated_at=timezone.now(),
                audit_share=old.audit_share,
                due=ModelVersion.Due.CATALOGUE,
            )
    settle()
    version.refresh_from_db()


def move_threshold(version: ModelVersion, thresholds: Thresholds) -> None:
    """Returns at once. If the version is live, the queue follows in the background."""
    if not all(0 < threshold <= 1 for threshold in thresholds):
        raise ValidationError(_("The threshold must be above 0, and 1 at most."))
    with transaction.atomic():
        current = ModelVersion.objects.select_for_update(no_key=True).get(pk=version.pk)
        if current.is_active and any(new < old for new, old in zip(thresholds, current.thresholds, strict=True)):
            current.due = ModelVersion.Due.CATALOGUE
        elif current.is_active and thresholds != current.thresholds:
            current.due = current.due or ModelVersion.Due.PAIRS
        current.threshold, current.product_threshold = thresholds
        current.save(update_fields=["threshold", "product_threshold", "due"])
    version.refresh_from_db()


def settle(*, wait: bool = True) -> None:
    """Does what is due after a switch or a moved threshold. The sweep calls it too, in case a worker died on it."""
    with holding(Lock.SETTLING, wait=wait) as held:
        while held and (version := versions.active()).due:
            if previous := _previous():
                _fill(version, previous)  # Uploads that were checked between the build and the switch.
            _rescore_open_pairs(version, _outdated_by(version))
            if version.due == ModelVersion.Due.CATALOGUE:
                retry_set_aside()
                jobs.recheck_catalogue()
            unchanged = {
                name: getattr(version, name) for name in ("threshold", "product_threshold", "activated_at", "due")
            }
            ModelVersion.objects.filter(pk=version.pk, **unchanged).update(due="")


def follow_growth() -> None:
    """Two photos can pass for one product until their look-alikes arrive, so such pairs are judged again."""
    with holding(Lock.SETTLING, wait=False) as held:
        version = versions.active()
        if held and (size := vector_log.span(version)) > version.judged_at_size * GROWTH:
            if odds.update(version):
                jobs.recheck_catalogue()
            off_screen = Q(leased_until=None) | Q(leased_until__lt=timezone.now())
            _rescore_open_pairs(version, Q(off_screen, score__lt=BEYOND_DOUBT, flagged=True, low_photo__isnull=False))
            ModelVersion.objects.filter(pk=version.pk).update(judged_at_size=size)


def free_unused_vectors() -> None:
    """Keeps those of the live model, of the one before it, and of any that was built in the last day."""
    unused = ModelVersion.objects.filter(is_active=False, snapshots=None)
    unused = unused.filter(created_at__lt=timezone.now() - snapshots.KEEP_FOR_INACTIVE)
    if previous := _previous():
        unused = unused.exclude(pk=previous.pk)
    for version in unused:
        with holding(Lock.BUILD, version.pk, wait=False) as held:
            if held and unused.filter(pk=version.pk).exists() and Embedding.objects.filter(version=version).delete()[0]:
                sharing = Embedding.objects.filter(version=OuterRef("pk"))
                in_use = Q(Exists(sharing)) | Q(is_active=True)
                if not ModelVersion.objects.filter(in_use, trunk_id=version.trunk_id).exists():
                    PhotoFeatures.objects.filter(trunk_id=version.trunk_id).delete()


def _previous() -> ModelVersion | None:
    return ModelVersion.objects.filter(is_active=False).exclude(activated_at=None).order_by("-activated_at").first()


def _fill(version: ModelVersion, source: ModelVersion, progress: OnProgress | None = None, lens: str = "") -> None:
    missing = vector_log.present(source, lens).filter(~_is_present(version, lens))
    ids = np.fromiter(missing.order_by("photo").values_list("photo", flat=True).iterator(10_000), np.int64)
    for start in range(0, len(ids), PHOTOS_AT_ONCE):
        part = ids[start : start + PHOTOS_AT_ONCE].tolist()
        despite_lost_photos(partial(_add_still_present, SiteGallery(version), source, part))
        if progress:
            progress(start + len(part), len(ids))


def _is_present(version: ModelVersion, lens: str) -> Exists:
    return Exists(vector_log.present(version, lens).filter(photo=OuterRef("photo")))


def _siglip_position(version: ModelVersion, old: ModelVersion) -> int:
    """The second tower goes on from the first photo that it has not seen."""
    if SIGLIP not in old.lenses:
        return 0
    unseen = vector_log.present(version).filter(~_is_present(version, SIGLIP)).order_by("pk").first()
    return unseen.pk - 1 if unseen else vector_log.end(version)


def _add_still_present(gallery: SiteGallery, source: ModelVersion, photo_ids: list[int]) -> None:
    gallery.add(list(vector_log.present(source).filter(photo__in=photo_ids).values_list("photo", flat=True)))


def _outdated_by(version: ModelVersion) -> Q:
    under = Q(match_kind=Match.SAME_PHOTO, score__lt=version.threshold)
    under |= Q(match_kind=Match.SAME_PRODUCT, score__lt=version.product_threshold)
    return ~Q(model_version_id=version.pk) | Q(under, _NOT_BY_BARCODE, flagged=True)


def _rescore_open_pairs(version: ModelVersion, which: Q) -> None:
    stale = CandidatePair.objects.exclude(
        status__in=[CandidatePair.Status.DECIDED, CandidatePair.Status.IMPLIED]
    ).filter(which)
    after = 0
    while ids := list(stale.filter(pk__gt=after).order_by("pk").values_list("pk", flat=True)[:PAIRS_AT_ONCE]):
        despite_lost_photos(partial(_rescore, version, ids))
        after = ids[-1]


def _rescore(version: ModelVersion, pair_ids: list[int]) -> None:
    pairs = list(CandidatePair.objects.filter(pk__in=pair_ids))
    known = listings.load({product for pair in pairs for product in pair.products})
    links = {pair: link for pair in pairs if (link := pair.as_link(known))}
    photos = sorted({link.photos for link in links.values() if link.photos and len(set(link.photos)) == 2})
    matches = {frozenset((match.a, match.b)): match for match in SiteGallery(version).matcher.score(photos)}
    findings = {
        pair.pk: replace(finding, crowd=pair.crowd)
        for pair, link in links.items()
        if (finding := replace(link, match=matches.get(frozenset(link.photos or ()))).as_finding(version)).flagged
    }
    record_check({}, list(findings.values()), bulk=True, rescored=True)
    withdraw_pairs(CandidatePair.objects.filter(pk__in=set(pair_ids) - findings.keys()))
