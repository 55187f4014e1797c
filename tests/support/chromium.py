"""Finds a Chromium for the browser tests, and gets one if the machine has none. Nothing is installed system-wide."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

import platformdirs
from filelock import FileLock
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# The browser must call nobody but the site under test.
ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
UNPACKED = platformdirs.user_cache_path("dedup-tests") / "chromium"


@contextmanager
def launched():
    program, environment = _find()
    with patch.dict(os.environ, environment):  # Playwright's driver may need the libraries too.
        playwright = sync_playwright().start()
    try:
        yield playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
    finally:
        playwright.stop()


def _find():
    if program := next(filter(None, map(shutil.which, NAMES)), None):
        return program, {}
    UNPACKED.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(UNPACKED.with_suffix(".lock")):
        if UNPACKED.exists() or _unpack_debian_packages():
            return UNPACKED / "usr/lib/chromium/chromium", _unpacked_environment()
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)
        return None, {}


def _unpack_debian_packages():
    """Unlike Playwright's download, these bring the libraries and fonts that a bare machine lacks."""
    if not shutil.which("apt-get"):
        return False
    work = UNPACKED.with_suffix(".new")
    shutil.rmtree(work, ignore_errors=True)
    for folder in ("lists/partial", "archives/partial", "root"):
        (work / folder).mkdir(parents=True)
    apt = ["apt-get", "-qq", "-oDebug::NoLocking=1", f"-oDir::State::lists={work}/lists", f"-oDir::Cache={work}"]
    subprocess.run([*apt, "update"])
    wanted = ["chromium", "chromium-common", "fonts-liberation", "libatomic1"]  # The last is for Playwright.
    subprocess.run([*apt, "install", "-y", "--download-only", "--reinstall", "--no-install-recommends", *wanted])
    for package in work.glob("archives/*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, work / "root"], check=True)
    if (work / "root/usr/lib/chromium/chromium").exists():  # Ubuntu has no such package.
        folders = f"<dir>{UNPACKED}/usr/share/fonts</dir><cachedir>{UNPACKED}/font-cache</cachedir>"
        (work / "root/fonts.conf").write_text(f"<fontconfig>{folders}</fontconfig>")
        (work / "root").rename(UNPACKED)
    shutil.rmtree(work)
    return UNPACKED.exists()


def _unpacked_environment():
    libraries = sorted({str(library.parent) for library in UNPACKED.glob("**/lib/*-linux-*/**/*.so*")})
    return {"LD_LIBRARY_PATH": os.pathsep.join(libraries), "FONTCONFIG_FILE": str(UNPACKED / "fonts.conf")}
