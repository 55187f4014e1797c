"""Writes the backup of a small site in today's format: `uv run python -m tests.stored_format`.

Once a version is released its backup must not be written again, or the test would no longer show that upgrades work.
"""

import lzma
import tempfile
from pathlib import Path

from ml.model.folder import FORMAT
from tests.stored_format import PASSWORD, photo
from tests.stored_format.tiny_model import write_tiny_model
from tests.support.site import Site, wait_until

BACKUP = Path(__file__).with_name(f"format-{FORMAT}.tar.xz")

# Before the first start, which would otherwise install the shipped model.
SET_UP = """
from pathlib import Path
from dedup_site.accounts.services import create_account
from dedup_site.launcher import database
from review.registry import versions
with database.running():
    database.migrate()
    versions.DEFAULT_MODEL = Path({model!r})
    versions.active()
    create_account(username="admin", role="admin", password={password!r})
"""


def main():
    with tempfile.TemporaryDirectory() as scratch:
        model, backup = Path(scratch, "model"), Path(scratch, "backup.tar")
        write_tiny_model(model)
        site = Site(Path(scratch, "home"))
        site.python(SET_UP.format(model=str(model), password=PASSWORD))
        with site:
            merchant, admin = site.add_user("merchant", "merchant"), site.add_user("admin", "admin")
            for sku in ("mug", "mug-again", "shirt", "shirt-again", "bottle"):
                form = {"data": {"sku": sku, "title": sku}, "files": {"images": ("1.jpg", photo(sku))}}
                merchant.post("/api/v1/products/", **form).raise_for_status()
            wait_until(lambda: not merchant.all("/api/v1/products/?status=pending"))
            mug = min(product["id"] for product in merchant.all("/api/v1/products/"))
            [pair] = [pair for pair in admin.all("/api/v1/pairs/?status=pending") if mug in pair["products"]]
            admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "duplicate"}).raise_for_status()
            site.run("backup", backup)
        BACKUP.write_bytes(lzma.compress(backup.read_bytes()))
    print(f"Wrote {BACKUP}, {BACKUP.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
