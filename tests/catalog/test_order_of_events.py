"""The newer always wins: imports end as if they had been done in the order in which they were started."""

import itertools
from datetime import timedelta

import pytest
from django.utils import timezone

from catalog import tasks
from catalog.imports import retiring, services
from catalog.models import LastWord, Merchant, Product
from catalog.services import delete_merchant, delete_products
from tests.catalog.factories import make_merchant, make_product
from tests.catalog.helpers import answered, finish, imported, live_skus, problems_of, start, table

pytestmark = pytest.mark.django_db


@pytest.fixture
def shop():
    shop = make_merchant("Shop")
    imported(feed("0123456789"), shop)
    return shop


def feed(skus, **columns):
    columns = {"title": "Mug"} | columns
    return table(("merchant", "sku", *columns), *(("Shop", sku, *columns.values()) for sku in skus))


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
@pytest.mark.parametrize("by_operator", [False, True])
def test_imports_give_the_same_catalogue_in_whatever_order_they_end(shop, order, by_operator):
    jobs = [
        start(
            feed("12345678ab", title="First", price=1, category="Cups"), None if by_operator else shop, full_sync=True
        ),
        start(feed("01234567ac", title="Second", price=2), shop, full_sync=True),
        start(feed("1d", title="Third", status="draft"), shop),
    ]
    for number in order:
        if finish(jobs[number]).to_retire:
            services.retire_absent(jobs[number])
            finish(jobs[number])
    assert live_skus() == [*"0234567ac"]
    stored = {sku: rest for sku, *rest in Product.objects.values_list("sku", "title", "price", "category")}
    assert [stored[sku] for sku in "01a"] == [["Second", 2, ""], ["Third", 2, "Cups"], ["Second", 2, "Cups"]]


def test_a_slow_full_sync_spares_what_a_newer_import_named_without_changing_it(shop):
    slow = start(feed("012345678"), shop, full_sync=True)
    assert imported(feed("9"), shop).unchanged == 1
    assert (finish(slow).retired, len(live_skus())) == (0, 10)


def test_a_listing_that_is_edited_just_as_it_would_be_retired_stays(shop, monkeypatch):
    job, islice = start(feed("012345678"), shop, full_sync=True), retiring.islice

    def edit_after(ids, count):
        batch = list(islice(ids, count))
        make_product(shop, [], "9", title="Still here")
        return batch

    monkeypatch.setattr(retiring, "islice", edit_after)
    assert (finish(job).retired, len(live_skus())) == (0, 10)


def test_a_newer_edit_keeps_its_fields_and_the_import_gives_the_rest(shop):
    slow = start(feed("1", title="Old", price=5, gtin="036000291452"), shop)
    make_product(shop, [], "1", title="New", gtin="96385074")
    finish(slow)
    product = Product.objects.get(sku="1")
    assert (product.title, product.price, product.barcodes) == ("New", 5, ["00000096385074"])


def test_an_import_that_waited_for_its_answer_is_as_old_as_its_upload(shop):
    job = imported("Nummer,Nimike\n1,Old mug\n", shop)
    make_product(shop, [], "1", title="New")
    assert (answered(job).status, Product.objects.get(sku="1").title) == ("done", "New")


def test_a_deleted_listing_comes_back_only_with_a_later_import(shop):
    slow = start(feed("12"), shop)
    delete_products([Product.objects.get(sku="1").pk])
    assert (finish(slow).overtaken, "1" in live_skus()) == (1, False)
    assert (2, "left_out") in [problem[:2] for problem in problems_of(slow)]
    assert imported(feed("1"), shop).created == 1


def test_the_operators_older_feed_does_not_bring_back_a_deleted_merchant(shop):
    slow = start(feed("1z") + b"Other,1,Cap\n", None)
    delete_merchant(shop)
    assert (finish(slow).overtaken, list(Merchant.objects.values_list("name", flat=True))) == (2, ["Other"])
    assert not slow.problems.filter(merchant="Shop").exists()
    assert imported(feed("1"), None).created == 1


def test_nothing_is_noted_while_no_import_is_open_and_notes_go_once_none_needs_them(shop, monkeypatch):
    make_product(shop, [], "1", title="New")
    assert not LastWord.objects.exists()
    slow = start(feed("1"), shop)
    make_product(shop, [], "1", title="Newer")
    later = timezone.now() + timedelta(hours=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    tasks.prune_imports()
    assert LastWord.objects.count() == 1
    finish(slow)
    tasks.prune_imports()
    assert not LastWord.objects.exists()
