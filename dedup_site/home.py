"""The data folder: where each part of a site lives on one machine."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import platformdirs
from filelock import FileLock

# A socket's path ends at 103 bytes on macOS and 107 on Linux, and ours add 23 to the folder's.
LONGEST_SOCKET_ROOT = 80


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Home:
        return cls(Path(os.environ.get("DEDUP_HOME") or platformdirs.user_data_path("dedup")).expanduser().resolve())

    @property
    def postgres(self) -> Path:
        return self.path / "postgres"

    @property
    def run(self) -> Path:
        return self.path / "run"

    @property
    def logs(self) -> Path:
        return self.path / "logs"

    @property
    def files(self) -> Path:
        return self.path / "files"

    @property
    def ledger(self) -> Path:
        return self.run / "processes.json"

    @property
    def pause_lock(self) -> Path:
        return self.run / "pause.lock"

    @property
    def postgres_socket_folder(self) -> Path:
        return self._short_path() / self.postgres.name

    @property
    def valkey_socket(self) -> Path:
        return self._short_path() / self.run.name / "valkey.sock"

    @property
    def valkey_url(self) -> str:
        return f"unix://{quote(str(self.valkey_socket))}"

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for private in (self.run, self.logs, self.files):
            private.mkdir(mode=0o700, exist_ok=True)

    def secret_key(self) -> str:
        """The site's key, made on first use."""
        file = self.path / "secret_key"
        with FileLock(self.run / "secret_key.lock"):
            file.touch(mode=0o600)
            if not file.read_text():
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text()

    def _short_path(self) -> Path:
        """The folder itself or, when that is too long for a socket, a link to it."""
        if len(os.fsencode(self.path)) <= LONGEST_SOCKET_ROOT:
            return self.path
        # Not $TMPDIR: every process must agree on the place, and that one may be long too.
        links = Path(f"/tmp/dedup-{os.getuid()}")
        links.mkdir(mode=0o700, exist_ok=True)
        if links.lstat().st_uid != os.getuid():
            raise PermissionError(f"{links} belongs to another user")
        link = links / hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        with FileLock(links / "lock"):
            if not link.is_symlink():
                link.symlink_to(self.path)
        return link
