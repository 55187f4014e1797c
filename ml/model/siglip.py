"""The second tower: slow, but it knows a product from any side. Its weights are fetched once, and never trained."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from numpy.typing import NDArray

from ml.model.runtime import Network, UnusableModel, openvino
from ml.model.siglip_graph import SIDE, WIDTH, SiglipGraph
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels
from ml.wording import stored

REPOSITORY, WEIGHTS = "google/siglip-base-patch16-224", "model.safetensors"
TRUNK_ID = "siglip-base-224"  # Names its stored features, so it must change if they do.
SETTING = "DEDUP_SIGLIP"  # `hub`, `off`, or a folder that holds the weights.

type Meanings = NDArray[np.float16]  # (N, WIDTH)


class SiglipUnavailable(UnusableModel):
    pass


def source() -> str:
    return os.environ.get(SETTING) or "hub"


def embed(photos: Sequence[Pixels]) -> Meanings:
    """Of whole photos, squeezed square as in its training. So they do not depend on the first tower."""
    network = _network(prepared())

    def meaning(photo: Pixels) -> np.ndarray:
        return network(cv2.resize(photo, (SIDE, SIDE), interpolation=cv2.INTER_AREA))[0].astype(np.float16)

    return np.array(in_parallel(meaning, photos), np.float16).reshape(-1, WIDTH)


def prepared() -> Path:
    """The network, which is made on first use and kept in the user's cache."""
    from filelock import FileLock  # Imported late, since most scans never come here.
    from platformdirs import user_cache_path

    if source() == "off":
        raise SiglipUnavailable(stored("The second tower is turned off by {setting}=off.", setting=SETTING))
    folder = user_cache_path("dedup", ensure_exists=True) / TRUNK_ID
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with TemporaryDirectory(dir=folder.parent) as scratch:
                openvino().save_model(_built(), Path(scratch, "made", "tower.xml"))
                Path(scratch, "made").rename(folder)
    return folder / "tower.xml"


@cache
def _network(path: Path) -> Network:
    return Network(path)


def _built() -> object:
    from huggingface_hub import hf_hub_download

    try:
        weights = hf_hub_download(REPOSITORY, WEIGHTS) if source() == "hub" else Path(source(), WEIGHTS)
        return SiglipGraph(Path(weights)).network()
    except Exception as error:  # The hub's client, the file's reader and OpenVINO share no error type.
        origin = f"huggingface.co/{REPOSITORY}" if source() == "hub" else source()
        raise SiglipUnavailable(
            stored(
                "The second tower's weights could not be had from {origin}: {error}. {setting} can name a "
                "folder that holds its {weights}.",
                origin=origin,
                error=error,
                setting=SETTING,
                weights=WEIGHTS,
            )
        ) from error
