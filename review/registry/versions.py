"""Brings model folders into the site, and loads them."""

import hashlib
import threading
from contextlib import suppress
from pathlib import Path

from django.utils import timezone

from ml.model.folder import DEFAULT_MODEL, FILES, Model
from review.locks import Lock, locked_transaction
from review.registry.models import ModelVersion
from review.stored_folders import StorageShelf

LOADED_AT_ONCE = 2  # The live model, and one that is being prepared or compared.

_shelf = StorageShelf("models")
_loaded: dict[str, Model] = {}
_loading = threading.Lock()


def active() -> ModelVersion:
    """The live model. A new site starts with the one that ships with the program."""
    live = ModelVersion.objects.filter(is_active=True)
    if version := live.first():
        return version
    with locked_transaction(Lock.MODELS):
        if not live.exists():
            first = register(DEFAULT_MODEL, "Shipped model")
            ModelVersion.objects.filter(pk=first.pk).update(
                is_shipped=True, is_active=True, activated_at=timezone.now()
            )
        return live.get()


def register(folder: Path, name: str) -> ModelVersion:
    """Adds an inactive version. Its files are copied, so that not even an upgrade changes a model under its vectors."""
    model = Model(folder)
    files = sorted(FILES)
    fingerprint = _fingerprint(folder, files)
    with locked_transaction(Lock.MODELS):
        if not ModelVersion.objects.filter(fingerprint=fingerprint).exists():
            _shelf.put(fingerprint, folder, files)
        return ModelVersion.objects.create(
            name=name,
            fingerprint=fingerprint,
            files=files,
            trunk_id=model.trunk_id,
            dimensions=model.dimensions,
            threshold=model.thresholds.same_photo,
            product_threshold=model.thresholds.same_product,
        )


def local_folder(version: ModelVersion) -> Path:
    for _ in range(2):  # The first may have been only a bad local copy.
        with suppress(FileNotFoundError):
            folder = _shelf.get(version.fingerprint, version.files)
            if _fingerprint(folder, version.files) == version.fingerprint:
                return folder
        _shelf.forget_copy(version.fingerprint)
    raise OSError(f"The files of the model “{version.name}” are missing from storage, or were altered.")


def load_model(version: ModelVersion) -> Model:
    with _loading:
        model = _loaded.pop(version.fingerprint, None) or Model(local_folder(version))
        _loaded[version.fingerprint] = model
        if len(_loaded) > LOADED_AT_ONCE:
            del _loaded[next(iter(_loaded))]
        return model


def _fingerprint(folder: Path, files: list[str]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with (folder / file).open("rb") as content:
            digest.update(file.encode() + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
