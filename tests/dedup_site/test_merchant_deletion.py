"""What is left of a merchant after an admin deletes them."""

import io
from datetime import timedelta

import numpy as np
import pytest
from django.db import connection

from catalog.models import Merchant, Photo, Product
from dedup_site.accounts.models import User
from dedup_site.accounts.tasks import delete_merchants
from dedup_site.backup.create import stored_files
from ml.index import base as index_ids
from ml.photos.decoding import encode_jpeg
from review import tasks
from review.index import live_index, snapshots
from review.index.models import Embedding, IndexSnapshot, PhotoFeatures
from review.moderation.actions import appeals, splitting, verdicts
from review.moderation.models import Verdict
from review.registry import versions
from tests.catalog.factories import make_merchant, make_product, photo_of
from tests.review.matching.helpers import check_all, goods
from tests.review.moderation.factories import decide, group_of, hidden, make_pair

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin(client_as):
    return client_as("admin")


@pytest.fixture
def delete(admin, django_capture_on_commit_callbacks):
    def delete(merchant, typed=None):
        admin.post(f"/admin/merchants/{merchant.pk}/delete/", {"confirmation": typed or merchant.name})
        with django_capture_on_commit_callbacks(execute=True):
            delete_merchants()

    return delete


def tables_that_mention(word):
    with connection.cursor() as cursor:
        found = set()
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT FROM {table} AS whole WHERE whole::text ILIKE %s", [f"%{word}%"])
            found.update([table] if cursor.rowcount else [])
        return found


def test_the_name_must_be_typed_out(delete):
    delete(make_merchant("Corner Shop"), typed="Corner")
    assert Merchant.objects.exists()


def test_the_account_stops_before_a_worker_begins(admin, client_as):
    owner = client_as("merchant")
    admin.post(f"/admin/merchants/{owner.user.merchant.pk}/delete/", {"confirmation": "merchant"})
    assert owner.get("/api/v1/tokens/").status_code == 401


def test_photos_and_vectors_go_unless_another_merchant_shows_them(admin, user_as, delete, monkeypatch):
    version, shop = versions.active(), user_as("merchant").merchant
    _, _, kept = make_product(shop, [goods(0)]), make_product(shop, [goods(1)]), make_product(photos=[goods(1)])
    check_all()
    snapshots.fold(version)
    make_product(shop, [goods(2)])  # This one is in the hot tier.
    check_all()
    anywhere = np.eye(1, version.dimensions, dtype=np.float32)

    def found_in(neighbours):
        return set(index_ids.photo_of(neighbours[1][0]).tolist()) - {-1}

    def searched(number):
        answer = admin.post("/api/v1/search/", {"image": io.BytesIO(encode_jpeg(goods(number)))})
        return {result["product"] for result in answer.json()["results"]}

    assert (len(found_in(live_index.search(version, anywhere, 99))), snapshots.hot_length(version)) == (3, 1)
    assert searched(0) - {kept.pk} and searched(2) - {kept.pk}
    delete(shop)

    photo = photo_of(kept)
    assert (list(Product.objects.all()), list(Photo.objects.all())) == ([kept], [photo])
    assert list(User.objects.all()) == [admin.user]
    assert {name.removesuffix(".small.jpg") for name in stored_files("photos/")} == {photo.original_file}
    for stored in PhotoFeatures.objects, Embedding.objects.exclude(vector=None):
        assert list(stored.values_list("photo", flat=True)) == [photo.pk]
    assert found_in(live_index.search(version, anywhere, 99)) == {photo.pk}
    assert searched(0) | searched(1) | searched(2) == {kept.pk}

    # The snapshot is written again within the hour, and the old one's files are deleted.
    monkeypatch.setattr(snapshots, "FOLD_AT_LEAST_EVERY", timedelta())
    monkeypatch.setattr(snapshots, "KEEP_SUPERSEDED", timedelta())
    tasks.sweep()
    manifest = IndexSnapshot.objects.get().manifest
    assert found_in(snapshots.vector_store().open(manifest).search(anywhere, 99)) == {photo.pk}
    assert {name.split("/")[1] for name in stored_files("snapshots/")} == {manifest["name"]}


def test_the_log_forgets_their_words_and_keeps_other_merchants_groups(admin, user_as, delete):
    judge, shop, other = admin.user, user_as("merchant", "zebra").merchant, make_merchant()
    theirs, copy, appealed = (make_product(shop, sku=f"zebra-{n}", title=f"Zebra mug {n}") for n in range(3))
    first, second = make_product(other), make_product(other)
    for listing in copy, appealed, first, second:
        verdict = decide(make_pair(theirs, listing), judge)
    quoting = {"title_reasons": ["titles differ as variants do: “zebra” and “horse”"], "text_reasons": ["Zebra 2 or 3"]}
    Verdict.objects.filter(pk=verdict.pk).update(evidence=quoting | {"reasons": ["same photo"]})
    splitting.keep_listing(group=group_of(theirs), product_id=copy.pk, moderator=judge)
    appeal = appeals.file_appeal(product=appealed, message="My zebra is another one.")
    appeals.decide_appeal(appeal_id=appeal.pk, decision="different", reply="Zebra, yes.", moderator=judge)
    stray = decide(make_pair(appealed, make_product(other)), judge)
    verdicts.change_verdict(verdict_id=stray.pk, moderator=judge, decision="variant")
    splitting.split_group(group=group_of(theirs), product_ids=[copy.pk], decision="variant", moderator=judge)
    Merchant.objects.filter(pk=shop.pk).update(name="Zebra and Sons")
    assert tables_that_mention("zebra") >= {"review_subject", "review_step", "review_appeal", "review_displaychange"}
    count = Verdict.objects.count()

    delete(Merchant.objects.get(pk=shop.pk))

    assert tables_that_mention("zebra") == set()
    assert (Verdict.objects.count(), hidden()) == (count, {second.pk: first.pk})
    assert Verdict.objects.get(pk=verdict.pk).evidence == {"reasons": ["same photo"]}
    assert "Deleted merchant" in admin.get(f"/review/history/{verdict.pk}/").text
