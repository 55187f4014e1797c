"""Finds a Chromium for the browser tests, and gets one if the machine has none. Nothing is installed system-wide."""

import os
import shutil
import subprocess
import sys

import platformdirs
from filelock import FileLock

NAMES = ("chromium", "chromium-browser", "google-chrome")
# The browser must call nobody but the site under test.
ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
UNPACKED = platformdirs.user_cache_path("dedup-tests") / "chromium"


def launch_options():
    if program := next(filter(None, map(shutil.which, NAMES)), None):
        return {"executable_path": program, "args": ARGUMENTS}
    UNPACKED.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(UNPACKED.with_suffix(".lock")):
        if UNPACKED.exists() or _unpack_debian_packages():
            return _unpacked_options()
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)
        return {"args": ARGUMENTS}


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
    wanted = ["chromium", "chromium-common", "fonts-liberation"]
    subprocess.run([*apt, "install", "-y", "--download-only", "--reinstall", "--no-install-recommends", *wanted])
    for package in work.glob("archives/*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, work / "root"], check=True)
    if (work / "root/usr/lib/chromium/chromium").exists():  # Ubuntu has no such package.
        folders = f"<dir>{UNPACKED}/usr/share/fonts</dir><cachedir>{UNPACKED}/font-cache</cachedir>"
        (work / "root/fonts.conf").write_text(f"<fontconfig>{folders}</fontconfig>")
        (work / "root").rename(UNPACKED)
    shutil.rmtree(work)
    return UNPACKED.exists()


def _unpacked_options():
    libraries = sorted({str(library.parent) for library in UNPACKED.glob("**/lib/*-linux-*/**/*.so*")})
    environment = {"LD_LIBRARY_PATH": os.pathsep.join(libraries), "FONTCONFIG_FILE": str(UNPACKED / "fonts.conf")}
    return {
        "executable_path": UNPACKED / "usr/lib/chromium/chromium",
        "args": ARGUMENTS,
        "env": os.environ | environment,
    }
