"""Runs the tower on photos: on the whole of each, closer where the subject is small, and on each of its panels."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ml.model.features import LOCAL_SCALE
from ml.model.head import Head
from ml.model.runtime import Network
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels
from ml.photos.framing import WHOLE_PHOTO, Frame, Window, closer_window, frame, studio_window, whole_subject
from ml.photos.panels import find_panels

_SAME_PIECE = 0.9  # The similarity from which two pieces of one picture show the same thing.


@dataclass
class _Looks:
    """At one photo."""

    photo: Pixels
    framed: Frame
    window: Window  # Of its own record.
    panels: list[Window]
    records: dict[Window, bytes] = field(default_factory=dict)

    @classmethod
    def planned(cls, photo: Pixels, with_panels: bool) -> _Looks:
        window = studio_window(photo, framed := frame(photo))
        # What stands alone in a studio is one subject, wherever its outline is too pale to see.
        return cls(photo, framed, window, find_panels(photo) if with_panels and window == WHOLE_PHOTO else [])


class Embedder:
    def __init__(self, tower: Network, head: Head, record_type: np.dtype[np.void]) -> None:
        self._tower, self._head, self._record_type = tower, head, record_type

    def photos(self, photos: Sequence[Pixels], with_panels: bool) -> list[bytes]:
        """Stage by stage, so that the tower gets whole batches."""
        tower = self._tower.for_job_of(len(photos))
        planned = in_parallel(lambda photo: _Looks.planned(photo, with_panels), photos)
        unsure = [looks for looks in planned if looks.window == WHOLE_PHOTO]
        seen = tower.many([looks.framed.pixels for looks in unsure])
        for looks, (pooled, local, subject) in zip(unsure, seen, strict=True):
            subject = whole_subject(looks.photo, looks.framed, subject)
            looks.window = closer_window(looks.photo, looks.framed, subject)
            looks.records[WHOLE_PHOTO] = self._packed([pooled, local, subject], WHOLE_PHOTO)
        parts = [(looks, part) for looks in planned for part in (looks.window, *looks.panels) if part != WHOLE_PHOTO]
        seen = tower.many(in_parallel(lambda part: frame(part[0].photo, part[1]).pixels, parts))
        for (looks, window), outputs in zip(parts, seen, strict=True):
            looks.records[window] = self._packed(outputs, window)
        return [self._kept(looks) for looks in planned]

    def frames(self, frames: Sequence[Pixels]) -> list[bytes]:
        return [self._packed(outputs, WHOLE_PHOTO) for outputs in self._tower.for_job_of(len(frames)).many(frames)]

    def _kept(self, looks: _Looks) -> bytes:
        packed = b"".join(looks.records[window] for window in (looks.window, *looks.panels))
        if not looks.panels:
            return packed
        records = np.frombuffer(packed, self._record_type)
        vectors = self._head.project(records["pooled"])
        # A piece that is like the whole adds nothing. Equal pieces are a multipack, which is not its single item.
        is_kept = (vectors @ vectors.T > _SAME_PIECE).sum(axis=1) == 1
        is_kept[0] = True
        return records[is_kept].tobytes()

    def _packed(self, outputs: list[np.ndarray], window: Window) -> bytes:
        pooled, local, subject = outputs
        return np.array((pooled, np.rint(local * LOCAL_SCALE), subject * 255, window), self._record_type).tobytes()
