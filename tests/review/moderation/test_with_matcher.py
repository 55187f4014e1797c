"""Floods of one photo, from the upload to the moderator's key, through the real matcher."""

import pytest

from catalog import services
from ml.photos.decoding import encode_jpeg
from review.moderation.actions import auto_confirm, undo
from review.moderation.models import CandidatePair, Verdict
from review.registry import versions
from tests.catalog.factories import make_merchant, make_product
from tests.review.matching.helpers import check_all, goods, notice, resaved
from tests.review.moderation.factories import finish_work, hidden, pending, statuses

pytestmark = pytest.mark.django_db
MANY = 16


def upload(photos):
    merchant = make_merchant()
    listings = [make_product(merchant, [photo]) for photo in photos]
    check_all()
    return listings


def press_until_clear(client, decision):
    """Returns how many keys that took."""
    keys = 0
    while cards := client.get("/review/").context["cards"]:
        client.post("/review/decide/", {"pairs": cards[0].pair_ids, "decision": decision})
        keys += 1
        check_all()
    return keys


@pytest.mark.parametrize("files", [1, MANY])
def test_a_placeholder_takes_one_key_however_it_was_saved(staff, alice, files):
    no_image = notice("NO IMAGE", "available")
    listings = upload(resaved(no_image, number % files) for number in range(MANY))
    assert press_until_clear(staff, "placeholder") == 1
    listings += upload([resaved(no_image, 255)])
    assert (pending(), set(statuses(listings))) == (0, {"clear"})

    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    check_all()
    assert set(statuses(listings)) == {"in_review"}


def test_real_copies_end_as_one_group_with_one_verdict_each(staff):
    first, *others = upload(resaved(goods(1), number) for number in range(MANY))
    press_until_clear(staff, "duplicate")
    assert (hidden(), Verdict.objects.count()) == ({other.pk: first.pk for other in others}, MANY - 1)


def test_auto_confirm_skips_listings_that_share_only_a_size_chart(admin):
    versions.active()
    auto_confirm.turn_rule_on(min_score=0.5, kind="", admin=admin)
    merchant, chart = make_merchant(), encode_jpeg(notice("SIZE  CHEST", "S     86-91", "M     96-101"))
    listings = []
    for album in [chart, goods(0)], [chart, goods(1)], [goods(2), goods(3)], [resaved(goods(2), 1), goods(3)]:
        listings.append(make_product(merchant, album, title="Top"))
        check_all()
    assert statuses(listings) == ["in_review", "in_review", "clear", "duplicate"]
    assert CandidatePair.objects.pending().get().score > 0.5


def test_copies_stay_connected_when_the_listings_that_linked_them_go(staff):
    listings = upload([encode_jpeg(goods(2))] * 12)
    hubs = set(CandidatePair.objects.values_list("low", flat=True)) & {listing.pk for listing in listings[:6]}
    services.delete_products(sorted(hubs))
    finish_work()
    check_all()
    press_until_clear(staff, "duplicate")
    assert len(hidden()) == len(listings) - len(hubs) - 1
