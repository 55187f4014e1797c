"""What the model keeps of a photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ml.model.head import Floats
from ml.photos.framing import GRID, MASK_SIDE

# A local feature starts with numbers that no turn or mirror changes, and ends with arrows (x, y) that follow the photo.
LOCAL_DIMENSIONS = 32
LOCAL_ARROWS = 8
LOCAL_SCALE = 127


def record_type(pooled_size: int) -> np.dtype[np.void]:
    """The stored form of a photo's features. Changing it changes the model format."""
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
    vectors: Floats  # (N, D), unit length
    records: NDArray[np.void]  # (N,) of `record_type`

    @classmethod
    def join(cls, parts: Sequence["Features"]) -> "Features":
        return cls(np.concatenate([part.vectors for part in parts]), np.concatenate([part.records for part in parts]))

    def __len__(self) -> int:
        return len(self.vectors)

    def take(self, rows: ArrayLike) -> "Features":
        indices = np.asarray(rows, np.intp)
        return Features(self.vectors[indices], self.records[indices])

    def between(self, start: int, stop: int) -> "Features":
        """Shares their memory."""
        return Features(self.vectors[start:stop], self.records[start:stop])

    def room_for(self, count: int) -> "Features":
        """Rows of this kind to `put` parts into, which takes half the memory of joining them."""
        return Features(np.empty((count, self.vectors.shape[1]), np.float32), np.empty(count, self.records.dtype))

    def put(self, start: int, part: "Features") -> None:
        rows = slice(start, start + len(part))
        self.vectors[rows], self.records[rows] = part.vectors, part.records

    def packed(self, row: int) -> bytes:
        """All but the vector, which any head can make again from these."""
        return self.records[row].tobytes()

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
