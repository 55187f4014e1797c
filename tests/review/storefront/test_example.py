"""Runs the code of docs/storefront.md against a real site."""

import re
from types import SimpleNamespace

import pytest

from tests.catalog.factories import photo_bytes
from tests.review.storefront.receiver import Receiver
from tests.support.site import REPOSITORY, wait_until


@pytest.fixture
def example(live_site, monkeypatch):
    admin = live_site.api("admin")
    token = admin.post("/api/v1/tokens/", json={"name": "Storefront", "scope": "storefront"}).json()["token"]
    with Receiver() as receiver:
        webhook = admin.post("/api/v1/webhooks/", json={"url": f"http://localhost:{receiver.server_port}/"}).json()
        variables = {"URL": live_site.url, "STOREFRONT_TOKEN": token, "CATALOGUE_TOKEN": live_site.tokens["admin"]}
        for name, value in (variables | {"WEBHOOK_SECRET": webhook["secret"]}).items():
            monkeypatch.setenv(f"DEDUP_{name}", value)
        page = (REPOSITORY / "docs/storefront.md").read_text()
        exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names := {})
        yield SimpleNamespace(**names, receiver=receiver)
        admin.delete(f"/api/v1/webhooks/{webhook['id']}/")
    for listing in admin.all("/api/v1/products/?q=storefront"):
        admin.delete(f"/api/v1/products/{listing['id']}/")


def test_check_publish_hide_restore(example, live_site):
    moderator, photos = live_site.api("moderator"), [photo_bytes(seed, (320, 320)) for seed in (7001, 7002)]

    def publish(merchant, sku):
        return example.publish(merchant, sku, "Storefront rug", photos)

    def checked(product):
        wait_until(lambda: moderator.get(f"/api/v1/products/{product}/").json()["status"] != "pending")
        return product

    def polled():
        example.poll()
        return example.hidden

    def pushed():
        while example.receiver.messages:
            example.receive(*example.receiver.messages.pop(0))
        return example.hidden

    first = checked(publish("Rug House", "R-1"))
    with pytest.raises(ValueError, match="already list this, as R-1"):
        publish("Rug House", "R-2")
    assert publish("Rug House", "R-1") == first
    second = checked(publish("Carpet Corner", "C-1"))

    [pair] = (each for each in moderator.all("/api/v1/pairs/?status=pending") if each["products"] == [first, second])
    moderator.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": "duplicate"}).raise_for_status()
    moderator.post(f"/api/v1/products/{second}/hide/", json={"reason": "stolen", "block_photos": True})
    wait_until(lambda: ("Carpet Corner", "C-1") in pushed() and example.groups.get(("Carpet Corner", "C-1")))
    assert example.groups["Rug House", "R-1"] == example.groups["Carpet Corner", "C-1"]
    with pytest.raises(ValueError, match="stolen"):
        publish("Mats and More", "M-1")

    moderator.post(f"/api/v1/products/{second}/show/").raise_for_status()
    assert ("Carpet Corner", "C-1") not in polled()
