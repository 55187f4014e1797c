"""A trained model, which is a folder."""

import copy
import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ml.model import first_format
from ml.model.embedding import Embedder
from ml.model.features import Features, record_type
from ml.model.head import Head
from ml.model.lens import LENS_FILES, Lens
from ml.model.listing_weights import LISTING_WEIGHTS, ListingWeights
from ml.model.questions import Thresholds
from ml.model.runtime import Network, UnusableModel
from ml.model.stages import STAGE_FILES, Cutoffs, Stages
from ml.photos.decoding import Pixels
from ml.wording import stored

DEFAULT_MODEL = Path(__file__).parents[1] / "default_model"
FORMAT = 2
MANIFEST, HEAD = "manifest.json", "head.npz"
TOWER, TOWER_WEIGHTS = "tower.xml", "tower.weights.npz"
VERIFIER, VERIFIER_WEIGHTS = "verifier.xml", "verifier.weights.npz"
_NETWORK_FILES = (TOWER, "tower.bin", TOWER_WEIGHTS, VERIFIER, "verifier.bin", VERIFIER_WEIGHTS)


@dataclass(frozen=True)
class Manifest:
    tower: str
    trunk_id: str  # Models that share it store the same features.
    blocks: list[int]  # The sizes of the pooled features' parts.
    thresholds: Thresholds = Thresholds(0.5, 0.5)  # noqa: RUF009
    cutoffs: Cutoffs = field(default_factory=Cutoffs)
    training: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT

    @classmethod
    def load(cls, folder: Path) -> Manifest:
        saved = json.loads((folder / MANIFEST).read_bytes())
        if saved["format"] == 1:
            thresholds, cutoffs = Thresholds(*[saved.pop("threshold")] * 2), first_format.CUTOFFS
        elif saved["format"] == FORMAT:
            thresholds, cutoffs = Thresholds(**saved.pop("thresholds")), Cutoffs(**saved.pop("cutoffs"))
        else:
            raise ValueError(
                stored(
                    "it has format {format}, and this version of dedup reads up to format {newest}",
                    format=saved["format"],
                    newest=FORMAT,
                )
            )
        return cls(**saved, thresholds=thresholds, cutoffs=cutoffs)

    def save(self, folder: Path) -> None:
        stored = asdict(self) | {"thresholds": self.thresholds._asdict(), "format": FORMAT}
        (folder / MANIFEST).write_text(json.dumps(stored, indent=1, default=str) + "\n")


class Model:
    """Safe to share between threads. The networks are compiled on first use."""

    stages: Stages

    def __init__(self, folder: Path = DEFAULT_MODEL, *, complete: bool = True) -> None:
        """Training opens an incomplete folder, whose later stages are still to come."""
        self.folder = Path(folder)
        self._demand([MANIFEST, HEAD, *_NETWORK_FILES * complete])
        try:
            self.manifest, self.head = Manifest.load(self.folder), Head.load(self.folder / HEAD)
            is_first = self.manifest.format == 1
            self.files = sorted(
                [MANIFEST, HEAD, *_NETWORK_FILES, *(first_format.STAGE_FILES if is_first else STAGE_FILES)]
            )
            self.files += [LISTING_WEIGHTS] * (self.folder / LISTING_WEIGHTS).exists()
            self.listing_weights = ListingWeights.load(self.folder)
            held = {name: file for name, file in LENS_FILES.items() if (self.folder / file).exists()}
            self.lenses = {name: Lens.load(self.folder / file) for name, file in held.items()}
            self.files += held.values()
            if complete:
                self._demand(self.files)
                blocks = self.manifest.blocks
                self.stages = first_format.load_stages(self.folder, blocks) if is_first else Stages.load(self.folder)
        except UnusableModel:
            raise
        except Exception as error:  # The readers of JSON, ZIP and NumPy share no error type.
            raise UnusableModel(
                stored("{folder} cannot be opened as a model: {error!s}.", folder=folder, error=error)
            ) from error
        self.trunk_id = self.manifest.trunk_id
        self.dimensions: int = self.head.matrix.shape[1]
        self.tower, self.verifier = Network(self.folder / TOWER), Network(self.folder / VERIFIER)
        self._record_type = record_type(sum(self.manifest.blocks))

    @property
    def thresholds(self) -> Thresholds:
        return self.manifest.thresholds

    def embed(self, photos: Sequence[Pixels], *, with_panels: bool = True) -> Features:
        return self.unpack(Embedder(self.tower, self.head, self._record_type).photos(photos, with_panels))

    def embed_frames(self, frames: NDArray[np.uint8]) -> Features:
        return self.unpack(Embedder(self.tower, self.head, self._record_type).frames(list(frames)))

    def unpack(self, packed: Sequence[bytes]) -> Features:
        size = self._record_type.itemsize
        panels = {row: self._unpacked(each[size:]) for row, each in enumerate(packed) if len(each) > size}
        return replace(self._unpacked(b"".join(each[:size] for each in packed)), panels=panels)

    def changed(
        self,
        *,
        head: Head | None = None,
        stages: Stages | None = None,
        listing_weights: ListingWeights | None = None,
        lenses: dict[str, Lens] | None = None,
        **manifest: Any,
    ) -> Model:
        """The same networks, with other last layers or manifest fields. Nothing is written until it is saved."""
        other = copy.copy(self)
        other.head, other.manifest = head or self.head, replace(self.manifest, **manifest)
        other.listing_weights = listing_weights or self.listing_weights
        other.lenses = self.lenses | (lenses or {})
        if stages:
            other.stages = stages
        return other

    def save(self, folder: Path) -> Model:
        folder.mkdir(parents=True, exist_ok=True)
        for name in _NETWORK_FILES * (folder != self.folder):
            shutil.copyfile(self.folder / name, folder / name)
        self.head.save(folder / HEAD)
        self.stages.save(folder)
        self.listing_weights.save(folder)
        for name, lens in self.lenses.items():
            lens.save(folder / LENS_FILES[name])
        self.manifest.save(folder)
        return Model(folder)

    def _unpacked(self, packed: bytes) -> Features:
        records = np.frombuffer(packed, self._record_type)
        return Features(self.head.project(records["pooled"]), records)

    def _demand(self, files: Sequence[str]) -> None:
        if missing := [name for name in files if not (self.folder / name).is_file()]:
            raise UnusableModel(
                stored("{folder} is not a model folder: it has no {missing}.", folder=self.folder, missing=missing[0])
            )
