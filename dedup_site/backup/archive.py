"""A backup is a tar file: the stored files under files/, then the database's dump, then a manifest with a checksum."""

import hashlib
import io
import json
import os
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

FORMAT = 1
FILES = "files/"
DUMP = "database.dump"
MANIFEST = "manifest.json"


class BackupError(Exception):
    """The message is for the person at the terminal."""


class Writer:
    def __init__(self, tar: tarfile.TarFile) -> None:
        self._tar = tar
        self._checksum = hashlib.sha256()

    def add(self, name: str, file: IO[bytes]) -> None:
        member = tarfile.TarInfo(name)
        member.size, member.mtime, member.mode = file.seek(0, os.SEEK_END), int(time.time()), 0o600
        file.seek(0)
        self._checksum.update(_digest(name, file))
        file.seek(0)
        self._tar.addfile(member, file)
        _forget_members(self._tar)

    def finish(self, manifest: dict[str, Any]) -> None:
        text = json.dumps({"format": FORMAT, "checksum": self._checksum.hexdigest(), **manifest}, indent=1)
        self.add(MANIFEST, io.BytesIO(text.encode()))


def members(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(path) as tar:
        while member := tar.next():
            if member.isfile() and (file := tar.extractfile(member)):
                yield member.name, file
            _forget_members(tar)


def verified_manifest(path: Path) -> dict[str, Any]:
    """Reads the whole backup, so that a damaged one is refused before anything is changed."""
    checksum, manifest = hashlib.sha256(), None
    try:
        for name, file in members(path):
            if name == MANIFEST:
                manifest = json.load(file)
            else:
                checksum.update(_digest(name, file))
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror or error}") from error
    except tarfile.TarError, EOFError, ValueError:
        manifest = None
    if not isinstance(manifest, dict) or not isinstance(manifest.get("format"), int):
        raise BackupError(f"{path} is not a dedup backup, or its end is missing.")
    if manifest["format"] > FORMAT:
        raise BackupError(f"{path} was made by a newer dedup. Upgrade first.")
    if manifest.get("checksum") != checksum.hexdigest():
        raise BackupError(f"{path} is damaged: its content does not match its checksum.")
    return manifest


def _digest(name: str, file: IO[bytes]) -> bytes:
    digest = hashlib.sha256(name.encode() + b"\0")
    while chunk := file.read(2**20):
        digest.update(chunk)
    return digest.digest()


def _forget_members(tar: tarfile.TarFile) -> None:
    """tarfile remembers every member, which for millions of photos is gigabytes."""
    tar.members.clear()  # type: ignore[attr-defined]
