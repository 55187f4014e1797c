import csv
import io
import random
from contextlib import suppress
from importlib import import_module

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.db import connection

from catalog.models import Product
from catalog.services import delete_products, retire_products
from review.moderation.actions import splitting, undo
from review.moderation.errors import Refusal
from review.moderation.models import Step
from review.storefront.models import GroupChange
from tests.catalog.factories import make_product
from tests.review.moderation.factories import decide, finish_work, group_of, make_group, make_pair


def exported(client):
    text = client.get("/api/v1/groups/csv/", headers={"Accept": "text/csv"}).getvalue().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


class Follower:
    """A search index that knows only the feed."""

    def __init__(self, client):
        self.client, self.cursor, self.places = client, 0, {}

    def rows(self):
        page = self.client.get("/api/v1/group-changes/", {"after": self.cursor}).json()
        self.cursor = page["cursor"]
        self.places |= {change["product"]: change for change in page["results"]}
        grouped = (each for each in self.places.values() if each["group"])
        return sorted(
            [str(each["group"]), each["merchant"], each["sku"], str(each["kept"]).lower()] for each in grouped
        )


def test_the_file_and_the_api_name_every_member(admin):
    first, second = make_product(sku="杯-1"), make_product(sku='A,"B"')
    decide(make_pair(first, second), admin.user)
    group = group_of(first)
    assert exported(admin) == [
        ["group", "merchant", "sku", "kept"],
        [str(group), first.merchant.name, "杯-1", "true"],
        [str(group), second.merchant.name, 'A,"B"', "false"],
    ]
    [listed] = admin.get("/api/v1/groups/").json()["results"]
    assert listed["members"] == admin.get(f"/api/v1/groups/{group}/").json()["members"]
    assert [(each["merchant"], each["sku"]) for each in listed["members"]] == [
        tuple(row[1:3]) for row in exported(admin)[1:]
    ]


@pytest.mark.parametrize("seed", range(2))
def test_the_feed_leads_to_the_file_whatever_happens(admin, seed):
    chance, follower, sizes = random.Random(seed), Follower(admin), set()
    for _ in range(7):
        make_product()

    def confirm(a, b):
        decide(make_pair(a, b), admin.user)

    def split(a, _):
        splitting.split_group(group=group_of(a), product_ids=[a.pk], decision="different", moderator=admin.user)

    actions = [
        *[confirm] * 5,
        split,
        lambda a, _: splitting.keep_listing(group=group_of(a), product_id=a.pk, moderator=admin.user),
        lambda a, _: (delete_products([a.pk]), make_product()),
        lambda a, _: (retire_products([a.pk]), make_product()),
        lambda a, _: make_product(a.merchant, sku=a.sku),
        lambda a, _: undo.undo_step(step_id=Step.objects.latest("pk").pk, user=admin.user),
    ]
    for _ in range(25):
        with suppress(Refusal, ObjectDoesNotExist):
            chance.choice(actions)(*chance.sample(list(Product.objects.live().order_by("pk")), 2))
        finish_work()
        rows = exported(admin)[1:]
        assert follower.rows() == sorted(rows)
        sizes.add(len(rows))
    assert len(sizes) > 2


def test_an_upgrade_starts_the_feed_with_the_groups_that_exist(admin):
    make_group(3, admin.user)
    delete_products([make_group(2, admin.user)[0].pk])
    finish_work()
    GroupChange.objects.all().delete()
    with connection.cursor() as cursor:
        cursor.execute(import_module("review.migrations.0006_storefront").PRESENT_GROUPS)
    rows = Follower(admin).rows()
    assert (rows, len(rows)) == (sorted(exported(admin)[1:]), 3)
