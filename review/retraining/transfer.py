"""Takes labelled pairs and models out of the site, and models into it."""

import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from django.core.exceptions import ValidationError
from django.http import FileResponse, StreamingHttpResponse
from django.utils.translation import gettext as _

from catalog.retelling import retold
from catalog.spreadsheets import csv_download
from ml.matching.trial import try_out
from ml.model.folder import Model, UnusableModel
from review.moderation.ledger.log import User
from review.moderation.models import Verdict
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import runs

MAX_MODEL_MB = 500
MAX_MODEL_FILES = 100
LABEL_COLUMNS = {
    "verdict": "pk",
    "decision": "decision",
    "photo_a": "low_sha256",
    "photo_b": "high_sha256",
    "product_a": "low__product",
    "product_b": "high__product",
    "group_a": "low__group",
    "group_b": "high__group",
    "score": "score",
    "flagged": "flagged",
    "model": "model_version_id",
    "decided_at": "created_at",
}


def labels_download() -> StreamingHttpResponse:
    rows = Verdict.objects.labels().order_by("pk").values_list(*LABEL_COLUMNS.values())
    return csv_download("labelled-pairs.csv", list(LABEL_COLUMNS), rows.iterator(5000))


def model_download(model: ModelVersion) -> FileResponse:
    """A ZIP of the model's folder."""
    folder = versions.local_folder(model)
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it.
    with zipfile.ZipFile(file, "w") as archive:
        for name in model.files:
            archive.write(folder / name, f"model-{model.pk}/{name}")
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"model-{model.pk}.zip")


def import_folder(folder: Path, name: str, user: User = None) -> ModelVersion:
    """The model is not activated: a comparison with the live one is queued."""
    versions.active()
    try:
        try_out(Model(folder))
        model = versions.register(folder, name[:200])
    except UnusableModel as error:
        raise ValidationError(retold(error).replace(str(folder), name)) from error
    runs.start_comparison(model, user)
    return model


def import_zip(file: IO[bytes], name: str, user: User) -> ModelVersion:
    """The archive holds the model's folder, or its files."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with zipfile.ZipFile(file) as archive:
                members = [member for member in archive.infolist() if not _is_clutter(member.filename)]
                if len(members) > MAX_MODEL_FILES or sum(member.file_size for member in members) > MAX_MODEL_MB << 20:
                    raise ValidationError(
                        _("%(name)s is over the limit of %(limit)s files or %(max_model_mb)s MB.")
                        % {"name": name, "limit": MAX_MODEL_FILES, "max_model_mb": MAX_MODEL_MB}
                    )
                archive.extractall(scratch, members)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise ValidationError(
                _("%(name)s cannot be read as a ZIP file: %(error)s.") % {"name": name, "error": error}
            ) from error
        folder = Path(scratch)
        while len(inside := list(folder.iterdir())) == 1 and inside[0].is_dir():
            folder = inside[0]
        return import_folder(folder, name.removesuffix(".zip"), user)


def _is_clutter(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)
