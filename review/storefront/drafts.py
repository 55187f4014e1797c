"""A listing that is not saved, as matching would see it once it was."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from catalog.models import Photo
from catalog.photo_store import Refused, Upload
from ml.index import Neighbours, Vectors
from ml.index.base import as_float32, keep_best
from ml.model.lens import TOWER
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels, UnreadablePhoto, decode, examine
from review.index import vector_log
from review.matching.gallery import SiteGallery
from review.registry.models import ModelVersion

# Matching takes a higher id for a later arrival. These are above every real one, and below those of panels.
FIRST_PHOTO_ID = 2**42
LISTING_ID = 2**62


@dataclass(frozen=True)
class DraftPhoto:
    sha256: str
    pixels: Pixels | None  # None if it is blank.


def read_photos(uploads: Sequence[Upload]) -> list[DraftPhoto | Refused]:
    def read(upload: Upload) -> DraftPhoto | Refused:
        try:
            examined = examine(data := upload.read())
            pixels = None if examined.is_blank else decode(examined.small_copy or data)  # What the queue is given.
        except UnreadablePhoto as error:
            return Refused(upload.name, str(error))
        return DraftPhoto(hashlib.sha256(data).hexdigest(), pixels)

    return in_parallel(read, uploads)


class DraftGallery(SiteGallery):
    """The site's photos and the draft's. `photo_ids` names the draft's, in their order."""

    def __init__(self, version: ModelVersion, photos: Sequence[DraftPhoto]) -> None:
        super().__init__(version)
        usable = {photo.sha256: photo.pixels for photo in photos if photo.pixels is not None}
        # A file that is stored keeps its id, and with it whatever moderators have said of it.
        stored = Photo.objects.filter(sha256__in=usable).values_list("sha256", "pk", "ignored")
        ids = {sha256: FIRST_PHOTO_ID + place for place, sha256 in enumerate(usable)}
        ids |= {sha256: 0 if is_ignored else pk for sha256, pk, is_ignored in stored}
        self._own = {pk: usable[sha256] for sha256, pk in ids.items() if pk}
        self.photo_ids = list(self._own)
        self.unstored = {pk: sha256 for sha256, pk in ids.items() if pk >= FIRST_PHOTO_ID}
        self._unindexed: dict[str, tuple[np.ndarray, Vectors]] = {}  # By lens.

    def add(self, ids: Collection[int]) -> None:
        """Only to this gallery's own searches."""
        self._caught_up.clear()
        stored = set(ids) - self.unstored.keys()
        if missing := sorted((self.unstored.keys() - self._packed.keys()) | self._fetch(stored)):
            features = self.model.embed([self._own[pk] for pk in missing])
            self._packed.update((pk, features.packed(row)) for row, pk in enumerate(missing))
        if new := [*(vector_log.absent(self.version, stored) if stored else ()), *self.unstored]:
            features = self.features(new)
            self._unindexed[""] = features.indexed(new)
            if TOWER in self.model.lenses:
                self._unindexed[TOWER] = np.array(new), self._through(TOWER, new, features)

    def search(self, vectors: Vectors, k: int, lens: str = "") -> Neighbours:
        found = super().search(vectors, k, lens)
        if lens not in self._unindexed:
            return found
        ids, own = self._unindexed[lens]
        return keep_best([found, (as_float32(vectors @ own.T), np.tile(ids, (len(vectors), 1)))], k)

    def pixels(self, ids: Sequence[int]) -> list[Pixels]:
        others = [pk for pk in ids if pk not in self._own]
        found = self._own | dict(zip(others, super().pixels(others), strict=True))
        return [found[pk] for pk in ids]
