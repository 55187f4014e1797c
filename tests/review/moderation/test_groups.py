import csv
import itertools
from datetime import UTC, datetime

import pytest

from catalog import services
from review.moderation.actions import clusters, undo
from review.moderation.models import CandidatePair, Step, Verdict
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.moderation.factories import (
    connect,
    decide,
    finish_work,
    group_of,
    hidden,
    make_group,
    make_listings,
    make_pair,
    pair_of,
    pending,
    proposal,
    record,
    statuses,
)

pytestmark = pytest.mark.django_db


def set_policy(client, same_merchant, cross_merchant):
    choice = {"same_merchant": same_merchant, "cross_merchant": cross_merchant}
    assert client.put("/api/v1/policy/", choice, format="json").status_code == 202
    finish_work()


def test_twenty_copies_take_nineteen_verdicts_even_if_every_pair_is_proposed(alice):
    listings = make_listings(20)
    connect(listings, neighbours=20)
    assert pending() == 190
    while pair := CandidatePair.objects.pending().order_by("?").first():
        decide(pair, alice)
    assert Verdict.objects.count() == 19
    assert statuses(listings) == ["clear"] + ["duplicate"] * 19


def test_a_rejection_carries_over_to_the_whole_group(alice):
    a, b, c = listings = make_listings(3)
    connect(listings)
    decide(pair_of(a, c), alice, "variant")
    decide(pair_of(a, b), alice)
    assert (pending(), statuses([c])) == (0, ["clear"])


def test_a_chain_of_look_alikes_forms_no_group_by_itself(alice):
    listings = make_listings(70)
    connect(listings, neighbours=1, score=0.7)
    assert (pending(), hidden()) == (69, {})

    around = clusters.gather(pair_of(*listings[34:36]), CandidatePair.objects.pending())
    assert len(around) < clusters.MOST_LISTINGS
    assert clusters.likely_copies(around) == {listings[34].pk, listings[35].pk}
    decide(around[0], alice)
    assert (pending(), hidden()) == (68, {listings[35].pk: listings[34].pk})


@pytest.mark.parametrize("last", ["different", "duplicate"])
def test_a_contradiction_is_pointed_out_and_the_rejection_holds(staff, bob, last):
    a, b, c = listings = make_listings(3)
    connect(listings)
    decide(pair_of(a, b), bob)
    earlier = decide(pair_of(b, c), bob, "duplicate" if last == "different" else "different")
    answer = staff.post(f"/api/v1/pairs/{pair_of(a, c).pk}/verdict/", {"decision": last}, format="json").json()
    assert answer["contradicts"] == [earlier.pk]
    assert hidden() == {b.pk: a.pk}
    assert f"Verdict {earlier.pk}</a> by bob" in staff.get(f"/review/history/{answer['id']}/").text
    assert len(staff.get("/api/v1/verdicts/?standing=contradicted").json()["results"]) == 1


def test_the_oldest_is_kept_and_then_the_one_with_the_best_photos(alice):
    merchant, day = make_merchant(), datetime(2024, 1, 1, tzinfo=UTC)
    new = make_product(merchant, photos=[photo_bytes(size=(400, 400))])
    small = make_product(merchant, listed_at=day)
    large = make_product(merchant, photos=[photo_bytes(size=(200, 200))], listed_at=day)
    decide(make_pair(new, small), alice), decide(make_pair(new, large), alice)
    assert hidden() == {new.pk: large.pk, small.pk: large.pk}


def test_an_edited_date_or_category_is_followed(staff, alice):
    a, b = make_group(2, alice)
    pair = make_pair(b, make_product())
    services.save_product(merchant=b.merchant, sku=b.sku, category="Tea", listed_at=datetime(2020, 1, 1, tzinfo=UTC))
    finish_work()
    assert hidden() == {a.pk: b.pk}
    assert [card.pair for card in staff.get("/review/?category=tea").context["cards"]] == [pair]


LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize("when", ["on upload", "after the verdict", "by an old listing"])
def test_backdating_does_not_take_another_merchants_place(client_as, staff, alice, when):
    set_policy(client_as("admin"), "hide", "hide")
    older, original = make_product(photos=[photo_bytes(1)]), make_product()
    if when == "by an old listing":
        copy = make_product(older.merchant, [photo_bytes(), photo_bytes(1)], sku=older.sku)
    else:
        copy = make_product(listed_at=LONG_AGO if when == "on upload" else None)
    make_product(original.merchant, sku=original.sku, add=True)  # Another photo costs the original nothing.
    finish_work()
    pair = make_pair(original, copy)
    assert staff.get("/review/").context["cards"][0].suggested.product == original
    decide(pair, alice)
    if when == "after the verdict":
        services.save_product(merchant=copy.merchant, sku=copy.sku, listed_at=LONG_AGO)
        finish_work()
    assert hidden() == {copy.pk: original.pk}


def test_the_operators_date_does_count_between_merchants(client_as, alice):
    set_policy(client_as("admin"), "hide", "hide")
    first, second = make_product(), make_product()
    decide(make_pair(first, second), alice)
    draft = services.Draft(second.merchant_id, second.sku, {"listed_at": LONG_AGO}, by_operator=True)
    services.save_drafts([draft], bulk=True)
    finish_work()
    assert hidden() == {first.pk: second.pk}


def test_the_kept_listing_can_be_changed_and_that_undone(staff, alice):
    a, b, c = make_group(3, alice)
    step = staff.post(f"/api/v1/groups/{group_of(a)}/keep/", {"product": c.pk}, format="json").json()
    assert hidden() == {a.pk: c.pk, b.pk: c.pk}
    [group] = staff.get("/api/v1/groups/").json()["results"]
    assert (group["id"], group["size"], group["kept"], group["members"][0]["product"]) == (group_of(a), 3, c.pk, c.pk)
    undo.undo_step(step_id=step["id"], user=alice)
    assert hidden() == {b.pk: a.pk, c.pk: a.pk}


@pytest.mark.parametrize("change", ["deleted", "retired", "replaced"])
def test_a_live_listing_takes_over_from_the_kept_one(alice, change):
    a, b, c = make_group(3, alice)
    if change == "replaced":
        make_product(a.merchant, sku=a.sku)
    else:
        (services.delete_products if change == "deleted" else services.retire_products)([a.pk])
    finish_work()
    assert (hidden(), statuses([b, c])) == ({c.pk: b.pk}, ["clear", "duplicate"])


def test_a_split_of_copies_together_is_one_step_that_leaves_both_halves_whole(staff, alice):
    a, b, c, d, e = make_group(5, alice)
    make_pair(b, e)
    leaving = {"products": [a.pk, e.pk], "decision": "variant", "together": True}
    step = staff.post(f"/api/v1/groups/{group_of(a)}/split/", leaving, format="json").json()
    assert (hidden(), pending()) == ({e.pk: a.pk, c.pk: b.pk, d.pk: b.pk}, 0)
    undo.undo_step(step_id=step["id"], user=alice)
    assert set(hidden().values()) == {a.pk}
    assert len(hidden()) == 4


def test_a_split_of_everything_or_of_a_stranger_is_refused(staff, alice):
    a, b = make_group(2, alice)
    for products in ([a.pk, b.pk], [make_product().pk]):
        assert (
            staff.post(f"/api/v1/groups/{group_of(a)}/split/", {"products": products}, format="json").status_code == 409
        )
    assert hidden() == {b.pk: a.pk}


def test_the_group_view_settles_copies_and_the_rest_in_one_step(staff):
    a, odd, b, c = listings = make_listings(4)
    record([proposal(a, odd), proposal(odd, b), proposal(b, c)])  # `a` hangs on the odd one out.
    shown = staff.get(f"/api/v1/pairs/{pair_of(a, odd).pk}/cluster/").json()["shown"]
    choice = {"shown": shown, "copies": [a.pk, b.pk, c.pk], "others": "variant", "keep": b.pk}
    assert staff.post("/api/v1/pairs/settle-cluster/", choice, format="json").status_code == 201
    assert (statuses(listings), pending()) == (["duplicate", "clear", "clear", "duplicate"], 0)
    assert (Step.objects.count(), Verdict.objects.count()) == (1, 3)


@pytest.mark.parametrize("meanwhile", ["new photos", "a rejection"])
def test_the_group_view_saves_nothing_if_things_changed_meanwhile(staff, bob, meanwhile):
    a, b, c = listings = make_listings(3)
    connect(listings)
    shown = staff.get(f"/api/v1/pairs/{pair_of(a, b).pk}/cluster/").json()["shown"]
    if meanwhile == "new photos":
        make_product(c.merchant, sku=c.sku)
    else:
        decide(pair_of(b, c), bob, "different")
    choice = {"shown": shown, "copies": [a.pk, b.pk, c.pk]}
    assert staff.post("/api/v1/pairs/settle-cluster/", choice, format="json").status_code == 409
    assert hidden() == {}


def test_the_policy_says_what_each_kind_of_duplicate_becomes(client_as, alice, small_batches):
    (a, b), (c, d) = make_listings(2), make_listings(2)
    for one, other in itertools.pairwise([a, b, c, d]):
        decide(make_pair(one, other), alice)
    assert hidden() == {b.pk: a.pk, d.pk: c.pk}
    admin = client_as("admin")
    set_policy(admin, "hide", "hide")
    assert hidden() == {b.pk: a.pk, c.pk: a.pk, d.pk: a.pk}
    set_policy(admin, "group", "hide")
    assert hidden() == {c.pk: a.pk, d.pk: a.pk}
    set_policy(admin, "group", "group")
    assert statuses([a, b, c, d]) == ["clear"] * 4


def test_a_kind_that_is_not_queued_leaves_the_queue_and_can_return(client_as, small_batches):
    admin = client_as("admin")
    make_pair()
    strangers = [make_product() for _ in range(8)]
    connect(strangers[:7], neighbours=1)
    set_policy(admin, "hide", "ignore")
    make_pair(*strangers[6:])
    assert (pending(), statuses(strangers)) == (1, ["clear"] * 8)
    set_policy(admin, "hide", "group")
    assert (pending(), statuses(strangers)) == (8, ["in_review"] * 8)


def test_the_storefront_reads_hidden_listings_as_a_list_and_a_harmless_csv(staff, alice):
    kept = make_product(make_merchant("Shop, Ltd"), sku="007")
    copy = make_product(kept.merchant, sku="=1+1")
    decide(make_pair(kept, copy), alice)
    (row,) = staff.get("/api/v1/hidden-listings/").json()["results"]
    assert (row["product"], row["sku"], row["kept"], row["kept_sku"]) == (copy.pk, "=1+1", kept.pk, "007")

    download = staff.get("/api/v1/hidden-listings/csv/", headers={"Accept": "text/csv"})
    (row,) = csv.DictReader(download.getvalue().decode("utf-8-sig").splitlines())
    assert (row["merchant"], row["sku"], row["kept"], row["kept_sku"]) == ("Shop, Ltd", "'=1+1", str(kept.pk), "007")


def test_the_feed_reports_every_change_once_reversals_included(staff, alice, monkeypatch):
    monkeypatch.setattr("review.moderation.api.storefront.FEED_PAGE", 2)
    a, b, c, d = make_group(4, alice)
    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    services.delete_products([c.pk])
    finish_work()

    events, url = [], "/api/v1/display-changes/"
    while url:
        answer = staff.get(url).json()
        events += [(change["event"], change["product"], change["kept"]) for change in answer["results"]]
        url = answer["next"]
    assert events == [
        *(("hidden", one.pk, a.pk) for one in (b, c, d)),
        ("restored", d.pk, None),
        ("removed", c.pk, None),
    ]
    later = staff.get("/api/v1/display-changes/", {"after": answer["cursor"]}).json()
    assert (later["results"], later["cursor"]) == ([], answer["cursor"])
