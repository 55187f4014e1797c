import csv
import io
from datetime import timedelta

import pytest
from django.contrib.auth.hashers import make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone
from rest_framework.test import APIClient

from catalog.models import FeedImport
from catalog.paging import ROWS
from dedup_site.accounts.models import User
from dedup_site.accounts.services import issue_token
from dedup_site.accounts.tasks import delete_merchants
from dedup_site.audit.models import Entry
from ml.model.folder import DEFAULT_MODEL
from review.registry import versions
from tests.catalog.factories import make_merchant, make_product
from tests.dedup_site.test_merchant_deletion import tables_that_mention
from tests.dedup_site.test_sign_in import PASSWORD, sign_in
from tests.review.moderation.factories import make_pair

LOG = "/api/v1/audit-log/"


@pytest.fixture
def admin(client_as):
    return client_as("admin")


@pytest.fixture
def logged(admin):
    """Makes a call as the admin, and returns the one entry that it left."""

    def call(method, path, data=None, format="json"):
        last = Entry.objects.latest("pk").pk
        answer = getattr(admin, method)(f"/api/v1/{path}", data, format=format)
        assert answer.status_code < 300, answer.text
        [entry] = Entry.objects.filter(pk__gt=last)
        assert entry.actor == "admin"
        return entry.action, entry.details

    return call


def test_a_deletion_names_who_did_it_on_a_page_or_with_a_token(admin, client_as):
    moderator, shop = client_as("moderator"), make_merchant("Corner Shop")
    first, second = (make_product(shop, sku=f"MUG-{number}", title="Blue mug") for number in (1, 2))
    moderator.post("/listings/delete/", {"ids": [first.pk]})
    token, secret = issue_token(user=moderator.user, name="Clean-up")
    APIClient().delete(f"/api/v1/products/{second.pk}/", headers={"Authorization": f"Token {secret}"})
    found = admin.get(LOG, {"q": "corner mug"}).json()["results"]
    assert [(row["actor"], row["via"], row["token"], row["subject_id"], row["details"]["sku"]) for row in found] == [
        ("moderator", "token", f"Clean-up (…{token.hint})", second.pk, "MUG-2"),
        ("moderator", "browser", "", first.pk, "MUG-1"),
    ]


def test_accounts_and_tokens(logged, user_as):
    assert logged("post", "users/", {"username": "ann", "role": "admin"}) == ("user.created", {"role": "admin"})
    ann = User.objects.get(username="ann")
    change = {"role": {"from": "admin", "to": "moderator"}}
    assert logged("patch", f"users/{ann.pk}/", {"role": "moderator"}) == ("user.changed", change)
    assert logged("post", f"users/{ann.pk}/password-link/") == ("user.link_made", {})
    assert logged("post", "tokens/", {"name": "Shop", "scope": "storefront"})[1]["scope"] == "storefront"
    issue_token(user=ann, name="Script")
    assert logged("post", f"users/{ann.pk}/revoke-tokens/")[0] == "user.token_revoked"
    assert logged("patch", f"users/{ann.pk}/", {"is_active": False})[1] == {"is_active": {"from": True, "to": False}}


def test_imports_and_feeds(logged):
    upload = {"file": SimpleUploadedFile("feed.csv", b"sku,title\n1,Mug\n"), "merchant": "Shop", "full_sync": True}
    assert logged("post", "imports/", upload, "multipart") == (
        "import.started",
        {"merchant": "Shop", "full_sync": True},
    )
    FeedImport.objects.update(status="done", to_retire=7)
    job = FeedImport.objects.get()
    assert logged("post", f"imports/{job.pk}/absent/", {"retire": True})[1]["listings"] == 7
    feed = {"url": "https://shop.example/feed.csv?key=hunter2", "schedule": "paused"}
    assert logged("post", "feeds/", feed)[0] == "feed.created"
    address = f"feeds/{Entry.objects.latest('pk').subject_id}/"
    assert logged("patch", address, {"url": "https://shop.example/new.csv?key=hunter2"})[0] == "feed.changed"
    assert logged("delete", address)[0] == "feed.deleted"
    assert "hunter2" not in str(list(Entry.objects.values()))


def test_review_and_policy(logged):
    pair = make_pair(make_product(), make_product())
    assert logged("post", f"pairs/{pair.pk}/verdict/", {"decision": "duplicate"}) == ("step.taken", {"step": "decide"})
    assert logged("post", f"steps/{Entry.objects.latest('pk').subject_id}/undo/")[0] == "step.undone"
    action, details = logged("post", f"products/{pair.low_id}/hide/", {"reason": "banned", "block_photos": True})
    assert (action, details["reason"], details["blocked_photos"]) == ("listing.hidden", "banned", 1)
    assert logged("post", f"products/{pair.low_id}/show/") == ("step.taken", {"step": "show"})
    _, details = logged("put", "policy/", {"same_merchant": "hide", "cross_merchant": "hide"})
    assert details == {"cross_merchant": {"from": "group", "to": "hide"}}
    for old, new in (0.02, 0.1), (0.1, 0.3):
        share = {"second_look_share": {"from": old, "to": new}}
        assert logged("put", "dashboard/team/", {"second_look_share": new}) == ("policy.changed", share)
    assert logged("post", "rules/", {"min_score": 0.99})[0] == "rule.created"
    assert logged("post", "rules/off/")[0] == "rule.changed"


def test_thresholds_and_models(logged):
    model = versions.active()
    _, details = logged("patch", f"models/{model.pk}/", {"threshold": 0.987})
    assert details["threshold"] == {"from": model.threshold, "to": 0.987}
    assert logged("post", f"models/{model.pk}/activate/", {"force": True}) == ("model.activated", {"forced": True})
    assert logged("put", "training/", {"every_verdicts": 500})[0] == "schedule.changed"
    spare = versions.register(DEFAULT_MODEL, "Spare")
    assert logged("delete", f"models/{spare.pk}/")[0] == "model.deleted"


def test_giving_a_merchant_to_an_account(admin):
    shop = make_merchant()
    ann = admin.post("/api/v1/users/", {"username": "ann", "role": "merchant", "merchant": shop.pk}).json()
    entry = Entry.objects.get(action="merchant.changed", actor="admin", subject_id=shop.pk)
    assert entry.details == {"user_id": {"from": None, "to": ann["id"]}}


def test_a_command_is_logged_as_one_and_a_refused_change_is_not(admin):
    call_command("adduser", "ann", "--role=moderator", stdout=io.StringIO())
    assert (
        admin.post("/api/v1/users/", {"username": "bob", "role": "admin", "merchant": make_merchant().pk}).status_code
        == 400
    )
    assert list(Entry.objects.exclude(subject="admin").values_list("subject", "via")) == [("ann", "command")] * 2


def test_a_renewed_hash_is_no_new_password(db, settings):
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, "django.contrib.auth.hashers.ScryptPasswordHasher"]
    User.objects.create(username="ann", role="admin", password=make_password(PASSWORD, hasher="scrypt"))
    sign_in()
    assert User.objects.get().password.startswith("md5")
    assert list(Entry.objects.order_by("pk").values_list("action", flat=True)) == ["user.created", "user.signed_in"]


def test_a_deleted_merchants_words_go_and_who_deleted_them_stays(admin, client_as):
    owner = client_as("merchant", "zebra")
    shop = owner.user.merchant
    owner.post("/api/v1/tokens/", {"name": "Zebra sync"})
    owner.post("/api/v1/feeds/", {"url": "https://zebra.example/feed.csv", "schedule": "paused"})
    owner.delete(f"/api/v1/products/{make_product(shop, title='Zebra mug').pk}/")
    admin.delete(f"/api/v1/merchants/{shop.pk}/")
    delete_merchants()
    assert tables_that_mention("zebra") == set()
    assert Entry.objects.filter(action="merchant.deleted", actor="admin", subject_id=shop.pk).exists()
    assert "A deleted account" in admin.get("/admin/audit-log/").text


def test_the_page_and_the_export_follow_the_search(admin):
    common = {"action": "listing.deleted", "actor": "Ann", "via": "browser"}
    Entry.objects.bulk_create(Entry(subject=f"=Mug {n}", **common) for n in range(ROWS + 1))
    Entry.objects.create(subject="Old mug", at=timezone.now() - timedelta(days=3), **common)
    today = timezone.localdate()
    search = {"actor": "ann", "action": "listing.deleted", "since": today - timedelta(days=1), "until": today}
    first = admin.get("/admin/audit-log/", search).context
    rest = admin.get(first["page"].next).context
    assert [entry.subject for entry in rest["page"].rows] == ["=Mug 0"]
    export = admin.get(f"{LOG}csv/", search).getvalue().decode("utf-8-sig")
    subjects = [row["subject"] for row in csv.DictReader(io.StringIO(export))]
    assert (len(subjects), subjects[-1]) == (ROWS + 1, "'=Mug 0")
    assert "since" in admin.get(f"{LOG}csv/", {"since": "yesterday"}).json()["error"]["fields"]
