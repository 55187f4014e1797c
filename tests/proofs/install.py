"""Each way to install dedup does the main job, away from this checkout. They install the last commit, and need uv."""

import csv
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from tests.proofs.marketplace import Marketplace
from tests.support.site import REPOSITORY, Site


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", REPOSITORY, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def venv(tmp_path):
    run("uv", "venv", "--quiet", "--python", sys.executable, tmp_path / "venv")
    return tmp_path / "venv"


def from_a_wheel(clone, venv):
    run("uv", "build", "--quiet", "--out-dir", venv.parent / "dist", clone)
    run("uv", "pip", "install", "--quiet", "--python", venv, *venv.parent.glob("dist/*.whl"))
    shutil.rmtree(clone)
    return [venv / "bin/dedup"]


def from_a_git_url(clone, venv):
    run("uv", "pip", "install", "--quiet", "--python", venv, f"git+{clone.as_uri()}")
    shutil.rmtree(clone)
    return [venv / "bin/dedup"]


def from_requirements(clone, venv):
    run("uv", "pip", "install", "--quiet", "--python", venv, "--requirement", clone / "requirements.txt")
    return [venv / "bin/python", clone / "manage.py"]


@pytest.mark.parametrize("install", [from_a_wheel, from_a_git_url, from_requirements])
def test_the_main_job(tmp_path, clone, venv, hooked, page, install):
    # A new home folder too, where a library would keep its first-run notices and its consent to telemetry.
    user_home, photos = tmp_path / "user", tmp_path / "photos"
    for folder in (user_home, photos):
        folder.mkdir()
    for name, pixels in {
        "mug": draw("mug", "red", 1),
        "copy": draw("mug", "red", 1, edit="watermark"),
        "shirt": draw("shirt", "navy", 2),
    }.items():
        (photos / f"{name}.jpg").write_bytes(encode_jpeg(pixels))
    environment = hooked | {"HOME": str(user_home)}
    site = Site(tmp_path / "home", command=install(clone, venv), environment=environment, cwd=tmp_path)

    site.run("scan", photos, "--out", "pairs.csv")
    with (tmp_path / "pairs.csv").open() as file:
        assert [{row["a"], row["b"]} for row in csv.DictReader(file)] == [{"mug.jpg", "copy.jpg"}]

    with site:
        market = Marketplace(site, [])
        site.run("import", photos, "--merchant", "merchant")
        assert list(market.flagged_pairs().values()) == [("copy", "mug")]
        site.sign_in(page, "moderator")
        expect(page.get_by_role("button", name="Duplicate").first).to_be_visible()
        assert site.api().get("/static/site.css").ok
