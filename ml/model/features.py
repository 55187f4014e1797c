"""What the model keeps of a photo."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ml.index.base import Ids, panel_ids
from ml.model.head import Floats
from ml.photos.framing import GRID, MASK_SIDE

# A local feature starts with numbers that no turn or mirror changes, and ends with arrows (x, y) that follow the photo.
LOCAL_DIMENSIONS = 32
LOCAL_ARROWS = 8
LOCAL_SCALE = 127


def record_type(pooled_size: int) -> np.dtype[np.void]:
    """The stored form of a photo's features, and of each panel's. Changing it changes the model format."""
    return np.dtype(
        [
            ("pooled", "<f2", (pooled_size,)),
            ("local", "i1", (GRID**2, LOCAL_DIMENSIONS)),
            ("subject", "u1", (MASK_SIDE, MASK_SIDE)),
            ("window", "u1", (4,)),  # The part of the photo that was framed.
        ]
    )


@dataclass(frozen=True)
class Features:
    """One row for each photo."""

    vectors: Floats  # (N, D), unit length
    records: NDArray[np.void]  # (N,) of `record_type`
    panels: dict[int, Features] = field(default_factory=dict)  # By row, for the few photos that have any.

    @classmethod
    def join(cls, parts: Sequence[Features]) -> Features:
        joined, start = parts[0].room_for(sum(map(len, parts))), 0
        for part in parts:
            joined.put(start, part)
            start += len(part)
        return joined

    def __len__(self) -> int:
        return len(self.vectors)

    def take(self, rows: ArrayLike) -> Features:
        indices = np.asarray(rows, np.intp)
        panels = {new: self.panels[old] for new, old in enumerate(indices.tolist()) if old in self.panels}
        return Features(self.vectors[indices], self.records[indices], panels)

    def between(self, start: int, stop: int) -> Features:
        """Shares their memory."""
        panels = {row - start: own for row, own in self.panels.items() if start <= row < stop}
        return Features(self.vectors[start:stop], self.records[start:stop], panels)

    def room_for(self, count: int) -> Features:
        """Rows of this kind to `put` parts into, without holding all the parts too."""
        return Features(np.empty((count, self.vectors.shape[1]), np.float32), np.empty(count, self.records.dtype))

    def put(self, start: int, part: Features) -> None:
        rows = slice(start, start + len(part))
        self.vectors[rows], self.records[rows] = part.vectors, part.records
        self.panels.update({start + row: own for row, own in part.panels.items()})

    def packed(self, row: int) -> bytes:
        """The photo's record, then its panels'. Any head can make their vectors again from these."""
        return self.records[row].tobytes() + (self.panels[row].records.tobytes() if row in self.panels else b"")

    def vectors_of(self, row: int) -> Floats:
        """The photo's own, then its panels'."""
        own = self.vectors[row : row + 1]
        return np.concatenate([own, self.panels[row].vectors]) if row in self.panels else own

    def indexed(self, ids: Sequence[int]) -> tuple[Ids, Floats]:
        """What an index holds of the photos with these ids: their own vectors, then those of their panels."""
        if not self.panels:
            return np.asarray(ids, np.int64), self.vectors
        more = [panel_ids(ids[row], len(own)) for row, own in self.panels.items()]
        return np.concatenate([ids, *more]), np.concatenate([self.vectors, *(p.vectors for p in self.panels.values())])

    @property
    def pooled(self) -> NDArray[np.float16]:
        return self.records["pooled"]

    @property
    def local(self) -> NDArray[np.int8]:
        return self.records["local"]

    @property
    def subject(self) -> NDArray[np.uint8]:
        """Where in its frame each photo's product is, from 0 to 255."""
        return self.records["subject"]
