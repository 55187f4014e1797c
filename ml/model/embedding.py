"""Runs the tower on a photo: on the whole of it, closer where the subject is small, and on each of its panels."""

import numpy as np

from ml.model.features import LOCAL_SCALE
from ml.model.head import Head
from ml.model.runtime import Network
from ml.photos.decoding import Pixels
from ml.photos.framing import WHOLE_PHOTO, Frame, Window, closer_window, frame, whole_subject

_SAME_PIECE = 0.9  # The similarity from which two pieces of one picture show the same thing.


class Embedder:
    def __init__(self, tower: Network, head: Head, record_type: np.dtype[np.void]) -> None:
        self._tower, self._head, self._record_type = tower, head, record_type

    def photo(self, photo: Pixels, framed: Frame, panels: list[Window]) -> bytes:
        pooled, local, subject = self._tower(framed.pixels)
        subject = whole_subject(photo, framed, subject)
        window = closer_window(photo, framed, subject)
        whole = self._packed([pooled, local, subject], window) if window == WHOLE_PHOTO else self._part(photo, window)
        if not panels:
            return whole
        records = np.frombuffer(b"".join([whole, *(self._part(photo, each) for each in panels)]), self._record_type)
        vectors = self._head.project(records["pooled"])
        # A piece that is like the whole adds nothing. Equal pieces are a multipack, which is not its single item.
        is_kept = (vectors @ vectors.T > _SAME_PIECE).sum(axis=1) == 1
        is_kept[0] = True
        return records[is_kept].tobytes()

    def frame(self, pixels: Pixels) -> bytes:
        return self._packed(self._tower(pixels), WHOLE_PHOTO)

    def _part(self, photo: Pixels, window: Window) -> bytes:
        return self._packed(self._tower(frame(photo, window).pixels), window)

    def _packed(self, outputs: list[np.ndarray], window: Window) -> bytes:
        pooled, local, subject = outputs
        return np.array((pooled, np.rint(local * LOCAL_SCALE), subject * 255, window), self._record_type).tobytes()
