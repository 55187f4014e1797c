"""A merchant and a moderator who use a site through its API, and try again until it acknowledges what they did."""

import json
import random
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import requests

from ml.photos.decoding import encode_jpeg
from tests.catalog.helpers import zipped
from tests.support.site import wait_until

PATIENCE = 600
STORED_OUTCOME = """
import json
from catalog.models import Photo
from review.moderation.models import Dossier, Verdict
groups = {}
for group, sku in Dossier.objects.exclude(group=None).values_list("group", "sku"):
    groups.setdefault(group, []).append(sku)
print(json.dumps({
    "groups": sorted(sorted(skus) for skus in groups.values() if len(skus) > 1),
    "verdicts": list(Verdict.objects.values_list("pk", "decision")),
    "readable_photos": sum(photo.small_pixels().size > 0 for photo in Photo.objects.all()),
    "embedded_photos": Photo.objects.filter(embeddings__vector__isnull=False).count(),
}))
"""


class Listing(NamedTuple):
    sku: str
    product: int
    photo: bytes


def listings_with_copies(products, seed):
    """A third of the products have a copy, and a ninth a second one, in random order.

    The pictures are unrelated mosaics, and each copy has its original's pixels in a file of its own.
    """
    rng = np.random.default_rng(seed)
    listings = []
    for product in range(products):
        photo = encode_jpeg(rng.integers(0, 256, (5, 5, 3), np.uint8).repeat(32, axis=0).repeat(32, axis=1))
        for copy in range(1 + (product < products // 3) + (product < products // 9)):
            listings.append(Listing(f"{product}-{copy}", product, photo + bytes(copy)))
    random.Random(seed).shuffle(listings)
    return listings


def insist(send):
    """Returns the first answer that is not a server's failure."""

    def attempt():
        with suppress(requests.RequestException):
            if (response := send()).status_code < 500:
                return [response]
        return None

    return wait_until(attempt, "an answer", PATIENCE, pause=0.5)[0]


class Marketplace:
    def __init__(self, site, listings):
        self.site = site
        self.truth = {listing.sku: listing for listing in listings}
        self.skus = {}
        self.verdicts = {}  # Those that were acknowledged, by id.
        for role in ("merchant", "moderator"):
            if role not in site.tokens:
                site.add_user(role, role)

    def get(self, role, address):
        response = insist(lambda: self.site.api(role).get(address))
        response.raise_for_status()
        return response.json()

    def rows(self, role, address):
        while address:
            page = self.get(role, address)
            yield from page["results"]
            address = page["next"]

    def products(self, query=""):
        return list(self.rows("merchant", f"/api/v1/products/?page_size=1000&{query}"))

    def upload(self, sku, photo):
        form = {"data": {"sku": sku, "title": sku}, "files": {"images": ("photo.jpg", photo)}}
        insist(lambda: self.site.api("merchant").post("/api/v1/products/", **form)).raise_for_status()

    def start_import(self, listings):
        archive = zipped({f"{listing.sku}/1.jpg": listing.photo for listing in listings})
        response = insist(
            lambda: self.site.api("merchant").post("/api/v1/imports/", files={"file": ("a.zip", archive)})
        )
        response.raise_for_status()
        return response.json()["id"]

    def wait_until_checked(self, *import_ids):
        def is_checked():
            imports = [self.get("merchant", f"/api/v1/imports/{pk}/") for pk in import_ids]
            assert not [job for job in imports if job["status"] == "failed"]
            return all(job["status"] == "done" for job in imports) and not self.products("status=pending")

        wait_until(is_checked, "every listing to be checked", PATIENCE, pause=1)

    def flagged_pairs(self):
        """The two SKUs of each open pair, by its id. Audit samples are left out, since they are drawn by chance."""
        pairs = [pair for pair in self.rows("moderator", "/api/v1/pairs/?status=pending") if pair["flagged"]]
        if any(pk not in self.skus for pair in pairs for pk in pair["products"]):
            self.skus |= {product["id"]: product["sku"] for product in self.products()}
        return {pair["id"]: tuple(sorted(self.skus[pk] for pk in pair["products"])) for pair in pairs}

    def judge(self, pair_id, skus):
        first, second = (self.truth[sku] for sku in skus)
        decision = "duplicate" if first.product == second.product else "different"
        address = f"/api/v1/pairs/{pair_id}/verdict/"
        response = insist(lambda: self.site.api("moderator").post(address, json={"decision": decision}))
        # A refusal means that the pair is settled: by an earlier try whose answer was lost, or by another verdict.
        assert response.status_code in (201, 404, 409), response.text
        if response.status_code == 201:
            self.verdicts[response.json()["id"]] = decision

    def stored_outcome(self):
        return json.loads(self.site.python(STORED_OUTCOME))
