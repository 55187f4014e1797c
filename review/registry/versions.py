"""Brings model folders into the site, and loads them."""

import hashlib
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.utils import timezone

from catalog.locks import Lock, locked_transaction
from ml.model.folder import DEFAULT_MODEL, FORMAT, Model
from ml.wording import stored
from review.registry.models import ModelVersion
from review.stored_folders import StorageShelf

SHIPPED_NAME = stored("Shipped model {format}", format=FORMAT)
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
            first = register(DEFAULT_MODEL, SHIPPED_NAME, is_shipped=True)
            ModelVersion.objects.filter(pk=first.pk).update(is_active=True, activated_at=timezone.now())
        return live.get()


def register_if_upgraded() -> ModelVersion | None:
    """Adds the model that ships with the program, the first time that a site meets it."""
    active()
    known = ModelVersion.objects.filter(is_shipped=True, fingerprint=_shipped_fingerprint(DEFAULT_MODEL))
    if known.exists():
        return None
    with locked_transaction(Lock.MODELS):
        return None if known.exists() else register(DEFAULT_MODEL, SHIPPED_NAME, is_shipped=True)


def register(folder: Path, name: str, *, is_shipped: bool = False) -> ModelVersion:
    """Adds an inactive version. Its files are copied, so that not even an upgrade changes a model under its vectors."""
    model = Model(folder)
    files = model.files
    fingerprint = _fingerprint(folder, files)
    with locked_transaction(Lock.MODELS):
        if not ModelVersion.objects.filter(fingerprint=fingerprint).exists():
            _shelf.put(fingerprint, folder, files)
        return ModelVersion.objects.create(
            name=name,
            is_shipped=is_shipped,
            fingerprint=fingerprint,
            files=files,
            trunk_id=model.trunk_id,
            dimensions=model.dimensions,
            threshold=model.thresholds.same_photo,
            product_threshold=model.thresholds.same_product,
        )


def is_shipped_now(version: ModelVersion) -> bool:
    return version.is_shipped and version.fingerprint == _shipped_fingerprint(DEFAULT_MODEL)


def delete_files_unless_used(fingerprint: str) -> None:
    with locked_transaction(Lock.MODELS):
        if not ModelVersion.objects.filter(fingerprint=fingerprint).exists():
            _shelf.delete(fingerprint)


def local_folder(version: ModelVersion) -> Path:
    for _ in range(2):  # The first may have been only a bad local copy.
        with suppress(FileNotFoundError):
            folder = _shelf.get(version.fingerprint, version.files)
            if _fingerprint(folder, version.files) == version.fingerprint:
                return folder
        _shelf.forget_copy(version.fingerprint)
    raise OSError(
        stored("The files of the model “{name}” are missing from storage, or were altered.", name=version.name)
    )


def load_model(version: ModelVersion) -> Model:
    with _loading:
        model = _loaded.pop(version.fingerprint, None) or Model(local_folder(version))
        _loaded[version.fingerprint] = model
        if len(_loaded) > LOADED_AT_ONCE:
            del _loaded[next(iter(_loaded))]
        return model


@cache
def _shipped_fingerprint(folder: Path) -> str:
    return _fingerprint(folder, Model(folder).files)


def _fingerprint(folder: Path, files: list[str]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with (folder / file).open("rb") as content:
            digest.update(file.encode() + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
