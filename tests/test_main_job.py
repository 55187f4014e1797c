"""Upload, worker, pair and verdict, in Chromium against the real servers."""

from playwright.sync_api import expect

from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from tests.support.site import wait_until

SEED = 20_002  # The site is shared with other tests, whose photos must be others.


def add_listing(page, site, sku, pixels):
    page.goto(f"{site.url}/listings/new/")
    page.set_input_files(
        "[name=images]", {"name": f"{sku}.jpg", "mimeType": "image/jpeg", "buffer": encode_jpeg(pixels)}
    )
    page.get_by_label("Title").fill(f"Lamp {sku}")
    page.get_by_label("SKU").fill(sku)
    page.get_by_role("button", name="Add the listing").click()
    expect(page.get_by_role("heading", name=f"Lamp {sku}")).to_be_visible()


def test_a_copy_is_found_judged_and_hidden(live_site, new_page):
    api = live_site.add_user("lamp-shop", "merchant")
    merchant, moderator = new_page(), new_page()
    live_site.sign_in(merchant, "lamp-shop")

    add_listing(merchant, live_site, "original", draw("lamp", "teal", SEED))
    expect(merchant.get_by_text("All clear").first).to_be_visible()
    add_listing(merchant, live_site, "copy", draw("lamp", "teal", SEED, edit="watermark"))
    expect(merchant.get_by_text("With a moderator").first).to_be_visible()

    live_site.sign_in(moderator, "moderator")
    moderator.goto(f"{live_site.url}/review/?merchant=lamp-shop")
    card = moderator.locator(".pair-card:visible")
    expect(card).to_contain_text("Lamp original")
    expect(card).to_contain_text("Lamp copy")
    expect(card.locator("[value=duplicate]")).to_be_enabled()
    moderator.keyboard.press("d")

    # The merchant's page has not been reloaded since the upload.
    expect(merchant.get_by_text("Hidden as a duplicate").first).to_be_visible()

    # A new barcode has the listing checked again, and the decided pair stays decided.
    copy = next(product for product in api.all("/api/v1/products/") if product["sku"] == "copy")
    api.patch(f"/api/v1/products/{copy['id']}/", json={"gtin": "20000004"}).raise_for_status()
    wait_until(lambda: not api.all("/api/v1/products/?status=pending"), "the second check")
    assert {p["sku"]: p["status"] for p in api.all("/api/v1/products/")} == {"original": "clear", "copy": "duplicate"}
    open_pairs = live_site.api("moderator").all("/api/v1/pairs/?status=pending")
    assert not [pair for pair in open_pairs if copy["id"] in pair["products"]]

    for service in ("web", "worker-uploads", "worker-imports", "worker-bulk"):
        for process in live_site.service(service).children():
            assert not [part.path for part in process.memory_maps() if "libtensorflow" in part.path]
