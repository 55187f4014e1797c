"""Looks for copies of blocked photos. The list is short enough for each process to search it exactly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from catalog.models import Photo
from ml.compare.evidence import IDENTICAL
from ml.matching.gallery import MemoryGallery
from ml.matching.matcher import Match, Matcher
from ml.model.features import Features
from ml.model.questions import MatchKind
from ml.photos.decoding import Pixels, decode
from review.matching.gallery import EMBED_BATCH, SiteGallery
from review.matching.models import BlockedFeatures, BlockedPhoto
from review.registry.models import ModelVersion

MOST_BLOCKED = 20_000


@dataclass(frozen=True)
class Blocklist:
    """The blocked photos, as one model sees them. In its matches, `a` is the photo asked about and `b` the block."""

    version: ModelVersion
    ids: tuple[int, ...]
    hashes: tuple[str, ...]  # After a restore, an id may name another photo.

    @classmethod
    def current(cls, version: ModelVersion) -> Blocklist:
        hashes = dict(BlockedPhoto.objects.filter(lifted_in=None).order_by("pk").values_list("pk", "sha256"))
        return cls(version, tuple(hashes), tuple(hashes.values()))

    def find(self, features: Features, pixels: Sequence[Pixels]) -> list[Match]:
        """The flagged matches of photos that need not be stored. Each is named by its place among them."""
        if not self.ids:
            return []
        held = _gallery_of(self)
        outside = [-2 - place for place in range(len(pixels))]
        found = Matcher(self.version.load(), held, self.version.thresholds).find(outside, features, pixels=pixels)
        return [replace(m, a=-2 - min(m.a, m.b), b=self.ids[max(m.a, m.b)]) for m in found if m.flagged]

    def find_stored(self, gallery: SiteGallery, photo_ids: Sequence[int]) -> Iterator[Match]:
        if not self.ids:
            return
        by_hash = dict(zip(self.hashes, self.ids, strict=True))
        hashes = dict(Photo.objects.filter(pk__in=photo_ids).values_list("pk", "sha256"))
        hashes |= {photo: gallery.unstored[photo] for photo in photo_ids if photo in gallery.unstored}
        for photo, sha256 in hashes.items():
            if sha256 in by_hash:
                yield Match(photo, by_hash[sha256], 1, 1, MatchKind.SAME_PHOTO, True, True, IDENTICAL)
        for start in range(0, len(photo_ids), EMBED_BATCH):
            part = photo_ids[start : start + EMBED_BATCH]
            for match in self.find(gallery.features(part), gallery.pixels(part)):
                yield replace(match, a=part[match.a])


class _BlockedGallery(MemoryGallery):
    def __init__(self, features: Features, ids: Sequence[int]) -> None:
        super().__init__(features, None)
        self._ids = ids

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        return _pixels([self._ids[row] for row in ids])


@lru_cache(maxsize=1)
def _gallery_of(blocklist: Blocklist) -> MemoryGallery:
    version, ids = blocklist.version, blocklist.ids
    model = version.load()
    stored = BlockedFeatures.objects.filter(trunk_id=version.trunk_id, blocked__lifted_in=None)
    packed = {blocked: bytes(record) for blocked, record in stored.values_list("blocked", "packed")}
    missing = [pk for pk in ids if pk not in packed]
    for start in range(0, len(missing), EMBED_BATCH):
        part = missing[start : start + EMBED_BATCH]
        features = model.embed(_pixels(part))
        packed |= {pk: features.packed(row) for row, pk in enumerate(part)}
        rows = (BlockedFeatures(blocked_id=pk, trunk_id=version.trunk_id, packed=packed[pk]) for pk in part)
        BlockedFeatures.objects.bulk_create(rows, ignore_conflicts=True)
    return _BlockedGallery(model.unpack([packed[pk] for pk in ids]), ids)


def _pixels(blocked_ids: Sequence[int]) -> list[Pixels]:
    files = dict(BlockedPhoto.objects.filter(pk__in=blocked_ids).values_list("pk", "jpeg"))
    return [decode(bytes(files[pk])) for pk in blocked_ids]
