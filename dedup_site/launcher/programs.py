"""Installs server programs from conda-forge, once for each user."""

import asyncio
import hashlib
import os
import shutil
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from dedup_site.launcher.errors import LaunchError

POSTGRES = 18  # A data folder belongs to one major version.
SERVERS = (f"postgresql {POSTGRES}.*", "valkey-server 9.*")


def install(packages: tuple[str, ...] = SERVERS) -> Path:
    """Returns the folder that holds the packages' programs."""
    # Root's Postgres runs as another user, who cannot enter root's home.
    cache = platformdirs.site_cache_path("dedup") if os.geteuid() == 0 else platformdirs.user_cache_path("dedup")
    prefix = cache / hashlib.sha256(" ".join(packages).encode()).hexdigest()[:12]
    complete = prefix / ".complete"
    if not complete.exists():
        umask = os.umask(0o022)
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / "install.lock"):
                if not complete.exists():
                    print(f"Installing {' and '.join(packages)} into {prefix} (first run only)…", file=sys.stderr)
                    shutil.rmtree(prefix, ignore_errors=True)
                    asyncio.run(_download(packages, prefix, cache / "downloads"))
                    complete.touch()
        except Exception as error:  # rattler's errors share no base class.
            raise LaunchError(
                f"Could not install {' and '.join(packages)} from conda-forge: {error}\n"
                "Check the network, or set DATABASE_URL and BROKER_URL to use servers of your own."
            ) from error
        finally:
            os.umask(umask)
    return prefix / "bin"


async def _download(packages: tuple[str, ...], prefix: Path, downloads: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty())
