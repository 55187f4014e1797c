"""A backup in the first stored format, with its database and its model folder, restored into an empty folder."""

import pytest
from playwright.sync_api import expect

from tests.stored_format import BACKUP, PASSWORD, photo
from tests.support.site import Site, wait_until

STORED = {"mug": "clear", "mug-again": "duplicate", "shirt": "in_review", "shirt-again": "in_review", "bottle": "clear"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    restored = Site(tmp_path_factory.mktemp("restored") / "home")
    restored.run("restore", BACKUP)
    with restored:
        restored.passwords["admin"] = PASSWORD
        restored.add_user("merchant", "merchant")
        yield restored


def statuses(site):
    return {product["sku"]: product["status"] for product in site.api("merchant").all("/api/v1/products/")}


def upload(site, sku):
    form = {"data": {"sku": sku, "title": sku}, "files": {"images": ("1.jpg", photo(sku))}}
    created = site.api("merchant").post("/api/v1/products/", **form)
    wait_until(lambda: statuses(site)[sku] != "pending", f"{sku} to be checked")
    return created.json()["id"]


def test_its_accounts_listings_and_pairs_open(site, page):
    assert statuses(site).items() >= STORED.items()
    site.sign_in(page, "admin")
    expect(page.locator(".pair-card:visible")).to_contain_text("shirt-again")
    expect(page.locator(".pair-card:visible [value=duplicate]")).to_be_enabled()  # Once its photos show.


def test_its_hidden_listing_keeps_its_reason_its_verdict_and_its_place_in_the_feed(site):
    staff = site.add_user("moderator", "moderator")
    [listing] = staff.all("/api/v1/hidden-listings/")
    assert (listing["sku"], listing["reason"], listing["kept_sku"]) == ("mug-again", "duplicate", "mug")
    [event], [verdict] = staff.all("/api/v1/display-changes/"), staff.all("/api/v1/verdicts/")
    assert (event["reason"], verdict["match_kind"], verdict["stands"]) == ("duplicate", "same-product", True)
    assert staff.all("/api/v1/dashboard/merchants/")[0]["hidden"] == 1


def test_its_model_and_vectors_find_a_new_copy(site):
    upload(site, "bottle-again")
    upload(site, "lamp")
    assert statuses(site).items() >= {"bottle": "in_review", "bottle-again": "in_review", "lamp": "clear"}.items()


def test_workers_go_on_after_postgres_is_killed(site):
    upload(site, "notebook")
    site.service("postgres").kill()
    wait_until(lambda: "postgres stopped" in site.output and site.api().get("/healthz").ok, "Postgres")
    upload(site, "cushion")
    assert statuses(site)["cushion"] == "clear"


def test_a_running_site_is_backed_up_and_put_back(site, tmp_path):
    before = statuses(site)
    site.run("backup", tmp_path / "backup.tar")
    upload(site, "tin")
    files = set(site.home.glob("files/photos/*/*"))

    refused = site.run("restore", tmp_path / "backup.tar", check=False)
    assert (refused.returncode, "--replace" in refused.stderr, "tin" in statuses(site)) == (1, True, True)

    site.run("restore", tmp_path / "backup.tar", "--replace")
    assert statuses(site) == before
    assert set(site.home.glob("files/photos/*/*")) < files
    # It gets the id that the lost photo had, which no index may still hold.
    upload(site, "tote")
    upload(site, "tin-again")
    assert statuses(site).items() >= {"tote": "clear", "tin-again": "clear"}.items()
