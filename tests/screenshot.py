"""Retakes the README's picture of the sample catalogue: `uv run python -m tests.screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support import chromium
from tests.support.site import REPOSITORY, Site, wait_until

PICTURE = REPOSITORY / "docs/workbench.png"


def main():
    with tempfile.TemporaryDirectory() as scratch, Site(Path(scratch, "home")) as site, chromium.launched() as browser:
        admin = site.add_user("admin", "admin")
        admin.post("/api/v1/sample-catalogue/").raise_for_status()
        wait_until(lambda: not admin.all("/api/v1/products/?status=pending"), "the samples to be checked")
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        site.sign_in(page, "admin")
        page.goto(f"{site.url}/review/")
        # Past the first cards, to a copy with another backdrop.
        while "tote" not in page.locator(".pair-card:visible").inner_text():
            with page.expect_response("**/decide/"):
                page.locator(".pair-card:visible [value=duplicate]").click()
            page.wait_for_timeout(1000)
        page.mouse.move(0, 0)
        expect(page.locator(".pair-card:visible [value=duplicate]")).to_be_enabled()
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
