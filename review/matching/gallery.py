"""The site's photos, as the matching pipeline sees them."""

import logging
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NoReturn

import numpy as np
from django.db import connection
from django.db.models import QuerySet

from catalog.locks import Lock, locked_transaction
from catalog.models import Photo
from catalog.photo_files import on_storage
from ml.index import Neighbours, Vectors
from ml.matching.lenses import UNKNOWN_ODDS, LensView
from ml.matching.matcher import Match, Matcher
from ml.model import siglip
from ml.model.folder import Features
from ml.model.head import Floats
from ml.model.lens import DIMENSIONS, SIGLIP, TOWER
from ml.photos.decoding import Pixels, UnreadablePhoto
from review.index import live_index, vector_log
from review.index.models import PhotoFeatures
from review.matching.models import IgnoredPhoto
from review.registry.models import ModelVersion
from review.timings import timed

EMBED_BATCH = 64
PIXELS_KEPT = 384  # A batch's own photos, most of whose pairs come next. At most 120 MB.
ATTEMPTS = 5

logger = logging.getLogger(__name__)


class PhotosLost(OSError):
    """Photos were deleted, or proved unreadable, during the work. They have left the index, so it can be redone."""


def despite_lost_photos[T](work: Callable[[], T]) -> T:
    for _ in range(ATTEMPTS - 1):
        try:
            return work()
        except PhotosLost:
            continue
    return work()


def set_aside(photo_ids: Collection[int]) -> None:
    if ids := list(Photo.objects.filter(pk__in=photo_ids).values_list("pk", flat=True)):
        logger.error("Photos could not be processed, and were set aside", extra={"photos": ids})
        marks = (IgnoredPhoto(photo_id=pk, reason=IgnoredPhoto.Reason.UNREADABLE) for pk in ids)
        IgnoredPhoto.objects.bulk_create(marks, update_conflicts=True, unique_fields=["pk"], update_fields=["reason"])
    vector_log.remove(photo_ids)


class SiteGallery:
    """Ids are those of `Photo`. It caches what it reads, so make one for each batch of work."""

    def __init__(self, version: ModelVersion, on_embed: Callable[[int | None], None] | None = None) -> None:
        """With `on_embed`, photos are embedded one at a time: it is told each id before, and None after."""
        self.version = version
        self.model = version.load()
        self.unstored: dict[int, str] = {}  # The hashes of photos that only this gallery holds, as a draft's.
        self._on_embed = on_embed
        self._caught_up: set[str] = set()
        self._packed: dict[int, bytes] = {}
        self._pixels: dict[int, Pixels] = {}

    @property
    def matcher(self) -> Matcher:
        return Matcher(
            self.model,
            self,
            self.version.thresholds,
            lenses=list(self.lens_views().values()),
            odds=self.version.lens_odds.get("", 1),
        )

    def lens_views(self) -> dict[str, LensView]:
        """Without the second tower's while it is turned off."""
        return {
            name: LensView(
                lens,
                partial(self.search, lens=name),
                partial(self._through, name),
                self.version.lens_odds.get(name, UNKNOWN_ODDS),
            )
            for name, lens in self.model.lenses.items()
            if name != SIGLIP or siglip.source() != "off"
        }

    def score(self, pairs: Sequence[tuple[int, int]]) -> list[Match]:
        """In the order of `pairs`, in which both photos may be one."""
        different = sorted({(a, b) for a, b in pairs if a != b})
        matches = dict(zip(different, self.matcher.score(different), strict=True))
        return [Match.of_one_file(a, b) if a == b else matches[a, b] for a, b in pairs]

    def charts(self, ids: Collection[int]) -> set[int]:
        """Those that look like a size chart or another page of text. One that has not been embedded yet does not."""
        known = sorted(set(ids) - self._fetch(set(ids)))
        logits = self.model.stages.charts.logits(self.features(known).pooled)
        return {photo for photo, logit in zip(known, logits, strict=True) if logit > 0}

    def search(self, vectors: Vectors, k: int, lens: str = "") -> Neighbours:
        with timed("search"):
            found = live_index.search(self.version, vectors, k, lens=lens, catch_up=lens not in self._caught_up)
        self._caught_up.add(lens)
        return found

    def features(self, ids: Sequence[int]) -> Features:
        """Computes and stores those that are missing."""
        if missing := self._fetch({int(pk) for pk in ids}):
            self._embed(missing)
        return self.model.unpack([self._packed[pk] for pk in ids])

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        wanted = {int(pk) for pk in ids}
        found = {pk: self._pixels[pk] for pk in wanted & self._pixels.keys()}
        found |= self._read(list(_files_of(wanted - found.keys())))
        if lost := wanted - found.keys():
            self._lose(lost)
        return [found[pk] for pk in ids]

    def add(self, ids: Collection[int]) -> None:
        """Puts photos in the version's index, unless they are there."""
        self._caught_up.clear()
        if new := vector_log.absent(self.version, ids):
            vector_log.append(self.version, new, map(self.features(new).vectors_of, range(len(new))))
        for name in self.model.lenses:
            if new := vector_log.absent(self.version, ids, name):
                vectors = self._through(name, new, self.features(new))
                if (is_seen := vectors.any(axis=1)).any():
                    vector_log.append(self.version, np.array(new)[is_seen].tolist(), vectors[is_seen], name)

    def meanings(self, ids: Collection[int]) -> dict[int, np.ndarray]:
        """The second tower's features of those that it has seen."""
        stored = PhotoFeatures.objects.filter(photo__in=ids, trunk_id=siglip.TRUNK_ID).values_list("photo", "packed")
        return {photo: np.frombuffer(packed, np.float16) for photo, packed in stored}

    def embed_meanings(self, ids: Collection[int]) -> None:
        if new := sorted(set(ids) - self.meanings(ids).keys()):
            _save_features(siglip.TRUNK_ID, new, [row.tobytes() for row in siglip.embed(self.pixels(new))])

    def _through(self, lens: str, ids: Sequence[int], features: Features) -> Floats:
        head = self.model.lenses[lens].head
        if lens == TOWER:
            return head.project(features.pooled)
        known, vectors = self.meanings(ids), np.zeros((len(ids), DIMENSIONS), np.float32)
        if rows := [row for row, photo in enumerate(ids) if photo in known]:
            vectors[rows] = head.project(np.array([known[ids[row]] for row in rows]))
        return vectors

    def _fetch(self, ids: set[int]) -> set[int]:
        """Returns those that have no stored features."""
        if wanted := ids - self._packed.keys():
            stored = PhotoFeatures.objects.filter(photo__in=wanted, trunk_id=self.version.trunk_id)
            self._packed.update((pk, bytes(packed)) for pk, packed in stored.values_list("photo", "packed"))
        return ids - self._packed.keys()

    def _embed(self, ids: set[int]) -> None:
        photos = list(_files_of(ids).order_by("pk"))
        if self._on_embed:
            for photo in photos:
                self._on_embed(photo.pk)
                self._store(self._read([photo]))
            self._on_embed(None)
        else:
            for start in range(0, len(photos), EMBED_BATCH):
                part = {photo.pk: photo for photo in photos[start : start + EMBED_BATCH]}
                with locked_transaction(Lock.EMBEDDING, part):  # Another worker's listings may show them too.
                    self._store(self._read([part[pk] for pk in sorted(self._fetch(set(part)))]))
        if lost := ids - self._packed.keys():
            self._lose(lost)

    def _store(self, photos: dict[int, Pixels]) -> None:
        if not photos:
            return
        with timed("embed"):
            features = self.model.embed(list(photos.values()))
        packed = [features.packed(row) for row in range(len(photos))]
        _save_features(self.version.trunk_id, list(photos), packed)
        self._packed.update(zip(photos, packed, strict=True))

    def _read(self, photos: Sequence[Photo]) -> dict[int, Pixels]:
        read = on_storage(_small_pixels, photos)
        found = {photo.pk: pixels for photo, pixels in zip(photos, read, strict=True) if pixels is not None}
        self._pixels = dict(list((self._pixels | found).items())[-PIXELS_KEPT:])
        return found

    def _lose(self, ids: set[int]) -> NoReturn:
        set_aside(ids)
        live_index.hide(self.version, ids)
        raise PhotosLost(f"Photos {sorted(ids)} are gone or unreadable")


def _save_features(trunk_id: str, photo_ids: list[int], packed: list[bytes]) -> None:
    with connection.cursor() as cursor:
        # The lock skips a photo that is being purged, which a plain insert would meet as a broken foreign key.
        cursor.execute(
            """INSERT INTO review_photofeatures (photo_id, trunk_id, packed)
               SELECT id, %s, packed FROM unnest(%s::bigint[], %s::bytea[]) AS new (id, packed)
               JOIN catalog_photo photo USING (id) ORDER BY id FOR KEY SHARE OF photo SKIP LOCKED
               ON CONFLICT DO NOTHING""",
            [trunk_id, photo_ids, packed],
        )


def _files_of(ids: Collection[int]) -> QuerySet[Photo]:
    return Photo.objects.filter(pk__in=ids).only("file_key", "has_small_copy")


def _small_pixels(photo: Photo) -> Pixels | None:
    try:
        return photo.small_pixels()
    except FileNotFoundError, UnreadablePhoto:
        return None
