"""A trained model, which is a folder."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ml.model.features import LOCAL_SCALE, Features, record_type
from ml.model.head import Head
from ml.model.questions import Thresholds
from ml.model.runtime import Network, UnusableModel
from ml.model.scorer import Scorer
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels
from ml.photos.framing import WHOLE_PHOTO, Frame, Window, closer_window, frame, whole_subject

DEFAULT_MODEL = Path(__file__).parents[1] / "default_model"
FORMAT = 1
MANIFEST, HEAD, GATE, SCREEN, SCORER = "manifest.json", "head.npz", "gate.npz", "screen.npz", "scorer.npz"
TOWER, TOWER_WEIGHTS = "tower.xml", "tower.weights.npz"
VERIFIER, VERIFIER_WEIGHTS = "verifier.xml", "verifier.weights.npz"
FILES = (
    MANIFEST,
    HEAD,
    GATE,
    SCREEN,
    SCORER,
    TOWER,
    "tower.bin",
    TOWER_WEIGHTS,
    VERIFIER,
    "verifier.bin",
    VERIFIER_WEIGHTS,
)


@dataclass(frozen=True)
class Manifest:
    tower: str
    trunk_id: str  # Models that share it store the same features.
    blocks: list[int]  # The sizes of the pooled features' parts.
    threshold: float = 0.5
    training: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=1, default=str) + "\n")


class Model:
    """Safe to share between threads. The networks are compiled on first use."""

    def __init__(self, folder: Path = DEFAULT_MODEL, *, complete: bool = True) -> None:
        """Training opens an incomplete folder, whose later stages are still to come."""
        self.folder = Path(folder)
        if complete and (missing := [name for name in FILES if not (self.folder / name).is_file()]):
            raise UnusableModel(f"{folder} is not a model folder: it has no {missing[0]}.")
        try:
            stored = json.loads((self.folder / MANIFEST).read_bytes())
            if stored["format"] != FORMAT:
                raise ValueError(f"it has format {stored['format']}, and this version of dedup reads format {FORMAT}")
            self.manifest = Manifest(**stored)
            self.head = Head.load(self.folder / HEAD)
            if complete:
                self.gate = Scorer.load(self.folder / GATE)  # Goes by similarity and crowding alone.
                self.screen = Scorer.load(self.folder / SCREEN)  # Also by both photos' stored features.
                self.scorer = Scorer.load(self.folder / SCORER)
        except Exception as error:  # The readers of JSON, ZIP and NumPy share no error type.
            raise UnusableModel(f"{folder} cannot be opened as a model: {error}.") from error
        self.threshold, self.trunk_id = self.manifest.threshold, self.manifest.trunk_id
        self.thresholds = Thresholds(self.threshold, self.threshold)
        self.dimensions: int = self.head.matrix.shape[1]
        self.tower, self.verifier = Network(self.folder / TOWER), Network(self.folder / VERIFIER)
        self._record_type = record_type(sum(self.manifest.blocks))

    def embed(self, photos: Sequence[Pixels]) -> Features:
        # Stage by stage, so that the tower's weights stay in the processor's cache.
        framed = list(zip(photos, in_parallel(frame, photos), strict=True))
        return self.unpack(in_parallel(lambda each: self._described(*each), framed))

    def embed_frames(self, frames: NDArray[np.uint8]) -> Features:
        return self.unpack(in_parallel(lambda pixels: self._packed(self.tower(pixels), WHOLE_PHOTO), list(frames)))

    def unpack(self, packed: Sequence[bytes]) -> Features:
        records = np.frombuffer(b"".join(packed), self._record_type)
        return Features(self.project(records["pooled"]), records)

    def project(self, pooled: NDArray[np.floating]) -> NDArray[np.float32]:
        return self.head.project(pooled)

    def save_copy(
        self,
        folder: Path,
        *,
        head: Head | None = None,
        scorer: Scorer | None = None,
        **manifest: Any,
    ) -> "Model":
        """The same networks in a new folder, with other last layers or manifest fields."""
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            shutil.copyfile(self.folder / name, folder / name)
        for name, part in ((HEAD, head), (SCORER, scorer)):
            if part is not None:
                part.save(folder / name)
        replace(self.manifest, **manifest).save(folder)
        return Model(folder)

    def _described(self, photo: Pixels, framed: Frame) -> bytes:
        pooled, local, subject = self.tower(framed.pixels)
        subject = whole_subject(photo, framed, subject)
        if (window := closer_window(photo, framed, subject)) == WHOLE_PHOTO:
            return self._packed([pooled, local, subject], window)
        return self._packed(self.tower(frame(photo, window).pixels), window)

    def _packed(self, outputs: list[np.ndarray], window: Window) -> bytes:
        pooled, local, subject = outputs
        return np.array((pooled, np.rint(local * LOCAL_SCALE), subject * 255, window), self._record_type).tobytes()
