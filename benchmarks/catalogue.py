"""A running site of any size, kept between runs, and the requests that are timed on it."""

import hashlib
import json
import secrets
import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks import harness, photos
from ml.model.folder import DEFAULT_MODEL
from tests.support.site import REPOSITORY, Api, Site, wait_until

MERCHANT, ADMIN = "big-shop", "operator"


class Catalogue:
    """A running site that is filled to a size."""

    def __init__(self, stack: ExitStack, shared: Path, data: Path, size: int) -> None:
        self.size = size
        folder = data / f"site-{size}"
        notes_file = folder / "notes.json"
        notes = json.loads(notes_file.read_text()) if notes_file.exists() else {}
        if notes.get("built_by") != fingerprint():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            notes = {}
        self.site = site = stack.enter_context(Site(folder / "home"))
        self.planted = photos.scenario(shared, "repost") | photos.scenario(shared, "background")
        if not notes:
            notes = self._fill(shared)
            notes_file.write_text(json.dumps(notes))
        else:
            self.inside("fold")  # What an earlier run left in the hot tier.
        site.tokens, site.passwords, self.real_crowding = notes["tokens"], notes["passwords"], notes["real_crowding"]
        self.product_of = {int(pk): product for pk, product in notes["product_of"].items()}
        self.merchant, self.admin = site.api(MERCHANT), site.api(ADMIN)

    def inside(self, function: str, *arguments: object) -> str:
        return self.site.python(f"from benchmarks import filler; filler.{function}(*{arguments!r})")

    def snapshots(self) -> set[Path]:
        return set(self.site.home.glob("files/snapshots/*"))

    def _fill(self, shared: Path) -> dict[str, object]:
        started = time.perf_counter()
        self.site.add_user(MERCHANT, "merchant")
        admin = self.site.add_user(ADMIN, "admin")
        crowding = float(self.inside("fill", str(shared), self.size - len(self.planted), MERCHANT))
        with tempfile.TemporaryDirectory() as folder:
            for number, path in enumerate(self.planted):
                shutil.copy(path, Path(folder, f"real-{number}.jpg"))
            self.site.run("import", folder, "--merchant", MERCHANT)
        products = list(self.planted.values())
        product_of = {pk: products[int(sku.removeprefix("real-"))] for pk, sku in json.loads(self.inside("print_real"))}
        self.inside("settle")
        for pair in admin.get("/api/v1/pairs/?status=pending").json()["results"][:20]:
            admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "duplicate"})
        harness.report(f"Filling {self.size:,} listings", f"{time.perf_counter() - started:.0f} s")
        notes = {"built_by": fingerprint(), "product_of": product_of, "real_crowding": crowding}
        return notes | {"tokens": self.site.tokens, "passwords": self.site.passwords}


def fingerprint() -> str:
    sources = [
        *DEFAULT_MODEL.rglob("*"),
        *REPOSITORY.glob("ml/index/*.py"),
        *REPOSITORY.glob("[a-z]*/**/migrations/0*.py"),
        Path(__file__).with_stem("filler"),
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources) if path.is_file())).hexdigest()


def search(admin: Api, **request: object) -> list[dict[str, float]]:
    response = admin.post("/api/v1/search/", **request)
    response.raise_for_status()
    return response.json()["results"]


def upload_to_pair(catalogue: Catalogue, paired: list[bool], photo: bytes) -> float:
    """A listing gets its status in the transaction that stores its pairs. `paired` is told whether it had any."""
    started = time.perf_counter()
    url = f"/api/v1/products/{harness.upload(catalogue.merchant, secrets.token_hex(8), photo)}/"
    wait_until(lambda: catalogue.merchant.get(url).json()["status"] != "pending", "the check", pause=0.01)
    seconds = time.perf_counter() - started
    paired.append(catalogue.merchant.get(url).json()["status"] == "in_review")
    catalogue.merchant.delete(url).raise_for_status()
    return seconds
