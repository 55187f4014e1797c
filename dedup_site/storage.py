import os
import posixpath
import secrets
import tempfile
from pathlib import Path

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage, default_storage

DRAFT_PREFIX = ".draft-"


def probe() -> None:
    """Raises the storage's own error if it cannot take a file."""
    default_storage.delete(default_storage.save(f"{DRAFT_PREFIX}{secrets.token_hex(8)}", ContentFile(b"probe")))


class DraftFile(File):
    """A temporary file inside the storage, which is therefore saved without a copy."""


class DurableStorage(FileSystemStorage):
    """A file appears whole or not at all, and is on the disk before the database row that names it."""

    def draft(self, folder: str) -> DraftFile:
        path = Path(self.path(folder))
        path.mkdir(parents=True, exist_ok=True)
        return DraftFile(tempfile.NamedTemporaryFile(dir=path, prefix=DRAFT_PREFIX))

    def _save(self, name: str, content: File) -> str:
        if isinstance(content, DraftFile):
            return self._keep(name, content)
        with self.draft(posixpath.dirname(name)) as draft:
            for chunk in content.chunks():
                draft.write(chunk.encode() if isinstance(chunk, str) else chunk)
            return self._keep(name, draft)

    def _keep(self, name: str, draft: DraftFile) -> str:
        draft.flush()
        os.fsync(draft.fileno())
        while True:
            try:
                os.link(str(draft.name), self.path(name))  # Unlike a rename, it never replaces a file.
            except FileExistsError:
                name = self.get_available_name(name)
            else:
                return name
