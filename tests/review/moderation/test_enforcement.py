"""Takedowns, the blocklist, and photos that are listed again, through the real matcher."""

import csv
import io
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from catalog import services
from catalog.models import Photo, Product
from ml.matching.matcher import Matcher
from ml.model.folder import DEFAULT_MODEL
from ml.photos.decoding import encode_jpeg
from review.matching import jobs
from review.matching.models import BlockedPhoto
from review.moderation.actions import appeals, blocking, policy, takedowns, undo
from review.moderation.models import Appeal, BlocklistMatch, DisplayChange, Step, Verdict
from review.registry import versions
from review.retraining import switching
from tests.catalog.factories import make_merchant, make_product, photo_of
from tests.review.matching.helpers import check_all, goods, notice, resaved
from tests.review.moderation.factories import (
    decide,
    finish_work,
    form_of,
    hidden,
    make_group,
    make_pair,
    pair_of,
    pending,
    statuses,
)

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}
LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)


@pytest.fixture
def seller(client_as):
    return client_as("merchant")


def upload(*photos, merchant=None, **details):
    listing = make_product(merchant, photos, **{"title": "Stoneware mug"} | details)
    finish_work()
    check_all()
    return listing


def hide(client, listing, reason="banned", **more):
    return client.post(f"/api/v1/products/{listing.pk}/hide/", {"reason": reason, **more}, format="json")


def show(client, listing):
    return client.post(f"/api/v1/products/{listing.pk}/show/")


def results(client, path, **query):
    return client.get(f"/api/v1/{path}/", query).json()["results"]


def take_back(user):
    undo.undo_step(step_id=undo.latest_step(user).pk, user=user)
    finish_work()


def test_staff_hide_a_listing_and_show_it_again_and_the_storefront_hears_of_both(client_as, staff, seller):
    client_as("admin").put("/api/v1/policy/", {"same_merchant": "group", "cross_merchant": "group"}, format="json")
    listing = upload(goods(0), merchant=seller.user.merchant)
    assert [hide(seller, listing).status_code, hide(staff, listing, "dull").status_code] == [403, 400]
    assert [hide(staff, listing, "stolen", note="<b>Theirs</b>").status_code for _ in range(2)] == [201, 409]
    page = seller.get(listing.get_absolute_url()).text
    assert ("belongs to someone else" in page, "Hidden as a duplicate" in page) == (True, False)
    (row,) = results(staff, "hidden-listings")
    assert (row["product"], row["reason"], row["kept"], row["kept_sku"]) == (listing.pk, "stolen", None, None)
    (row,) = csv.DictReader(staff.get("/api/v1/hidden-listings/csv/").getvalue().decode("utf-8-sig").splitlines())
    assert (row["reason"], row["kept"]) == ("stolen", "")

    page = seller.get(f"/review/outcome/{listing.pk}/").text
    assert ("Stolen photo" in page, "&lt;b&gt;Theirs" in page, "alice" in page) == (True, True, False)
    assert seller.get(f"/api/v1/products/{listing.pk}/outcome/").json()["reason"] == "stolen"
    assert "belongs to someone else" in Product.objects.get().status_reason

    assert [show(staff, listing).status_code for _ in range(2)] == [201, 409]
    events = [(event["event"], event["reason"]) for event in results(staff, "display-changes")]
    assert (events, statuses([listing])) == ([("hidden", "stolen"), ("restored", "")], ["clear"])
    assert Product.objects.get().status_reason == ""


def test_a_listing_is_hidden_from_its_page_or_a_card(staff):
    a, b = upload(goods(0)), upload(goods(0, "watermark"))
    assert f"/review/hide/{a.pk}/" in staff.get(f"/review/outcome/{a.pk}/").text
    link = f"/review/hide/{b.pk}/?back=/review/%3Forder%3Dscore"
    assert link in staff.get("/review/?order=score").text
    answer = staff.post(link, form_of(staff.get(link), "Why hide it") | {"reason": "stolen", "block_photos": "on"})
    assert (answer.url, hidden(), BlockedPhoto.objects.count()) == ("/review/?order=score", {b.pk: None}, 1)
    assert "Show it again" in staff.get(f"/review/outcome/{b.pk}/").text
    assert b.sku in staff.get("/review/history/hidden/?q=stoneware&reason=stolen").text
    staff.post(f"/review/show/{b.pk}/")
    assert hidden() == {}


def test_other_photos_or_a_spell_of_retirement_do_not_undo_a_takedown(staff):
    listing = upload(goods(0))
    hide(staff, listing)
    upload(goods(1), merchant=listing.merchant, sku=listing.sku)
    assert (hidden(), DisplayChange.objects.count(), statuses([listing])) == ({listing.pk: None}, 1, ["duplicate"])
    services.retire_products([listing.pk])
    finish_work()
    assert hidden() == {}
    upload(goods(2), merchant=listing.merchant, sku=listing.sku)
    assert hidden() == {listing.pk: None}


@pytest.mark.parametrize(("reason", "shown"), [("banned", None), ("stolen", "rival"), ("other", "own")])
def test_a_copy_takes_over_from_a_hidden_listing_unless_it_shares_the_fault(staff, alice, admin, reason, shown):
    policy.set_policy(same_merchant="hide", cross_merchant="hide", admin=admin)
    kept, own = make_group(2, alice)
    copies = {"own": own, "rival": make_product()}
    decide(make_pair(kept, copies["rival"]), alice)
    effect = dict(staff.get(f"/review/hide/{kept.pk}/").context["reasons"])[reason].text
    hide(staff, kept, reason)
    assert [name for name, copy in copies.items() if copy.pk not in hidden()] == [shown] * bool(shown)
    assert [name for name, copy in copies.items() if f"({copy.sku}," in effect] == [shown] * bool(shown)
    take_back(alice)
    assert hidden() == {copy.pk: kept.pk for copy in copies.values()}


def test_a_takedown_is_appealed_to_a_second_person_whose_word_holds(client_as, staff, seller, alice, bob):
    _, listing = make_group(2, alice, seller.user.merchant)
    lost = appeals.file_appeal(product=listing, message="Another size.")
    appeals.decide_appeal(appeal_id=lost.pk, decision="reject", reply="", moderator=bob)
    hide(staff, listing)
    url = f"/api/v1/products/{listing.pk}/appeal/"
    appeal, again = (seller.post(url, {"message": "It is allowed."}, format="json") for _ in range(2))
    assert (appeal.json()["against"], again.status_code) == ("banned", 409)

    url, second = f"/api/v1/appeals/{appeal.json()['id']}/decision/", client_as("moderator", "bob")
    assert photo_of(listing).thumbnail_url in second.get(f"/review/appeals/{appeal.json()['id']}/").text
    assert [who.post(url, {"decision": "accept"}, format="json").status_code for who in (staff, second)] == [409, 200]
    assert (results(staff, "hidden-listings")[0]["reason"], hide(staff, listing).status_code) == ("duplicate", 409)
    take_back(bob)
    assert (hidden(), Appeal.objects.latest("pk").status) == ({listing.pk: None}, "open")


@pytest.fixture
def blocked(staff, django_capture_on_commit_callbacks):
    """A photo whose listing, and so the catalogue's copy of it, is gone."""
    listing = upload(goods(0), title="Replica watch")
    hide(staff, listing, block_photos=True)
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_products([listing.pk])
    assert not Photo.objects.exists()
    return BlockedPhoto.objects.get()


@pytest.mark.parametrize("edit", [None, "watermark", "mirror"])
def test_a_sure_copy_of_a_blocked_photo_is_hidden_on_arrival(staff, seller, blocked, edit):
    copy, innocent = upload(goods(5), goods(0, edit), merchant=seller.user.merchant), upload(goods(1))
    assert (hidden(), statuses([copy, innocent])) == ({copy.pk: None}, ["duplicate", "clear"])
    assert results(staff, "hidden-listings")[0]["reason"] == "banned"
    page = seller.get(f"/review/outcome/{copy.pk}/").text
    assert ("moderators have blocked" in page, "Send appeal" in page, "Replica" in page) == (True, True, False)

    show(staff, copy)
    upload(goods(6), merchant=copy.merchant, sku=copy.sku, add=True)
    assert (hidden(), statuses([copy])) == ({}, ["clear"])


def test_the_blocklist_outlives_a_model_with_another_trunk(blocked):
    upload(goods(1))
    new = versions.register(DEFAULT_MODEL, "Fine-tuned")
    new.trunk_id = "fine-tuned"
    new.save()
    switching.activate(new)
    copy = upload(goods(0, "mirror"))
    assert hidden() == {copy.pk: None}


@pytest.mark.parametrize(("decision", "status"), [("copy", "duplicate"), ("no_copy", "clear")])
def test_an_unsure_copy_goes_to_the_top_of_the_queue(staff, alice, blocked, monkeypatch, decision, status):
    find = Matcher.find
    monkeypatch.setattr(Matcher, "find", lambda *a, **k: [replace(match, is_sure=False) for match in find(*a, **k)])
    copy = upload(goods(0, "crop"))
    make_pair()
    page = staff.get("/review/")
    card = page.context["cards"][0]
    assert (hidden(), statuses([copy]), card.listing.product) == ({}, ["in_review"], copy)
    assert [match["product"] for match in results(staff, "blocklist-matches")] == [copy.pk]

    form = form_of(page, "pair-card") | {"decision": decision}
    staff.post(f"/review/blocklist-matches/{card.match.pk}/", form, headers=HTMX)
    assert (statuses([copy]), BlocklistMatch.waiting().count()) == ([status], 0)
    take_back(alice)
    assert (statuses([copy]), BlocklistMatch.waiting().count()) == (["in_review"], 1)


def test_staff_see_search_and_lift_the_blocklist(staff, seller, alice, blocked, small_batches):
    copies = [upload(resaved(goods(0), number)) for number in range(4)]
    (row,) = results(staff, "blocklist", q="replica", reason="banned")
    assert (row["copies_hidden"], results(staff, "blocklist", q="kettle")) == (4, [])
    assert [client.get(row["url"]).status_code for client in (staff, seller)] == [200, 403]
    for number, found in (0, [blocked.pk]), (1, []):
        answer = staff.post("/api/v1/blocklist/search/", {"image": io.BytesIO(encode_jpeg(goods(number, "mirror")))})
        assert [each["id"] for each in answer.json()["results"]] == found
    assert "On the blocklist" in staff.post("/review/search/", {"image": io.BytesIO(encode_jpeg(goods(0)))}).text
    assert "Lift, and unhide 4 copies" in staff.get("/review/blocklist/").text

    assert staff.post(f"/api/v1/blocklist/{blocked.pk}/lift/").status_code == 201
    finish_work()
    upload(goods(0))
    assert (hidden(), results(staff, "blocklist")) == ({}, [])
    take_back(alice)
    assert (set(hidden()), len(results(staff, "blocklist"))) == ({copy.pk for copy in copies}, 1)


def test_blocking_a_stolen_photo_spares_its_owner_and_whoever_was_there(staff, alice):
    owner, thief, reseller = upload(goods(0)), upload(resaved(goods(0), 2)), upload(goods(0, "mirror"))
    hide(staff, thief, "stolen", block_photos=True)
    upload(goods(7), merchant=reseller.merchant, sku=reseller.sku, add=True)
    jobs.recheck_catalogue()
    owners_next, thiefs_next = (upload(resaved(goods(0), 1), merchant=each.merchant) for each in (owner, thief))
    assert set(hidden()) == {thief.pk, thiefs_next.pk}
    assert BlocklistMatch.waiting().get().product == owners_next

    take_back(alice)
    assert (hidden(), BlocklistMatch.waiting().count(), results(staff, "blocklist")) == ({}, 0, [])


def test_a_photo_that_other_products_share_is_not_blocked(staff):
    chart = encode_jpeg(notice("SIZE  CHEST", "S     86-91"))
    banned, _ = upload(goods(0), chart, title="Replica watch"), upload(goods(1), chart, title="Wool scarf")
    hide(staff, banned, block_photos=True)
    upload(goods(2), chart, title="Linen shirt")
    assert (hidden(), BlockedPhoto.objects.get().sha256) == ({banned.pk: None}, photo_of(banned).sha256)


def test_a_full_blocklist_refuses_and_hides_nothing(staff, monkeypatch):
    monkeypatch.setattr(blocking, "MOST_BLOCKED", 1)
    answer = hide(staff, upload(goods(0), goods(1)), block_photos=True)
    assert (answer.status_code, "limit of 1 photos" in answer.text, hidden()) == (409, True, {})


def test_a_deleted_merchants_photo_stays_blocked_without_their_words(staff, alice):
    listing = upload(goods(0), title="Zebra mug")
    takedowns.hide(product_id=listing.pk, reason="banned", note="Zebra!", block_photos=True, moderator=alice)
    services.delete_merchant(listing.merchant)
    pages = "blocklist/", "history/hidden/", "history/steps/"
    assert not any("Zebra" in staff.get(f"/review/{page}").text for page in pages)
    assert results(staff, "takedowns")[0]["note"] == ""
    assert statuses([upload(goods(0))]) == ["duplicate"]


@pytest.fixture
def confirmed(seller, alice):
    kept, copy = (
        upload(goods(0, edit), merchant=seller.user.merchant, gtin="036000291452") for edit in (None, "mirror")
    )
    decide(pair_of(kept, copy), alice)
    return kept, copy


@pytest.mark.parametrize("trick", ["none", "backdated", "deleted first", "saved anew in place", "with a banner"])
def test_a_photo_that_is_listed_again_joins_its_group_hidden(staff, seller, confirmed, trick):
    kept, copy = confirmed
    if trick == "deleted first":
        services.delete_products([copy.pk])
    details = {"backdated": {"listed_at": LONG_AGO}, "saved anew in place": {"sku": copy.sku}}.get(trick, {})
    banner = [goods(9)] * (trick == "with a banner")
    again = upload(*banner, resaved(goods(0), 1), merchant=kept.merchant, **details)
    assert (hidden()[again.pk], kept.pk in hidden(), pending()) == (kept.pk, False, 0)
    line = results(staff, "verdicts", product=again.pk)[0]
    assert (line["source"], line["moderator"], "Listed again" in staff.get("/review/history/").text) == (
        "relisted",
        None,
        True,
    )
    assert "a photo that a moderator has already confirmed" in seller.get(f"/review/outcome/{again.pk}/").text


@pytest.mark.parametrize("differs", ["numbers", "barcode", "seller"])
def test_another_size_barcode_or_seller_is_asked_about(confirmed, admin, differs):
    policy.set_policy(same_merchant="hide", cross_merchant="hide", admin=admin)
    kept, copy = confirmed
    details = {
        "numbers": {"title": "Stoneware mug 2件"},
        "barcode": {"gtin": "4006381333931"},
        "seller": {"merchant": make_merchant()},
    }
    again = upload(resaved(goods(0), 1), **{"merchant": kept.merchant} | details[differs])
    assert (hidden(), statuses([again])) == ({copy.pk: kept.pk}, ["in_review"])


def test_an_owner_who_saves_their_photo_anew_is_no_relister(alice, admin):
    policy.set_policy(same_merchant="hide", cross_merchant="hide", admin=admin)
    owner, thief = upload(goods(0)), upload(goods(0, "watermark"))
    decide(pair_of(owner, thief), alice)
    upload(resaved(goods(0), 1), merchant=owner.merchant, sku=owner.sku)
    assert statuses([owner]) == ["in_review"]


def test_a_relisting_is_appealed_past_whoever_confirmed_the_photo(confirmed, alice, bob):
    again = upload(resaved(goods(0), 1), merchant=confirmed[0].merchant)
    appeal = appeals.file_appeal(product=again, message="This one has a lid.")
    assert not appeals.may_decide(appeal, alice)
    appeals.decide_appeal(appeal_id=appeal.pk, decision="variant", reply="", moderator=bob)
    upload(resaved(goods(0), 2), merchant=again.merchant, sku=again.sku)
    assert again.pk not in hidden()


def test_relistings_come_back_when_the_verdict_that_they_rest_on_goes(confirmed, alice, staff):
    again = [upload(resaved(goods(0), number), merchant=confirmed[0].merchant) for number in range(6)]
    assert (len(hidden()), Verdict.objects.seen().count()) == (7, 1)
    ground = Verdict.objects.seen().get()
    staff.post(f"/api/v1/verdicts/{ground.pk}/change/", {"decision": None}, format="json")
    assert (hidden(), set(statuses(again))) == ({}, {"in_review"})
    take_back(alice)
    assert len(hidden()) == 7
    take_back(alice)
    assert (hidden(), Step.objects.filter(user=alice, state="done").count()) == ({}, 0)


def test_a_discounted_photo_is_listed_and_can_be_made_to_count(staff, alice):
    listings = [
        upload(goods(n + 1), resaved(goods(0), n), title=title) for n, title in enumerate(["Mug", "Cup", "Jug"])
    ]
    (row,) = results(staff, "discounted-photos")
    page = staff.get("/review/history/discounted/").text
    assert (pending(), row["reason"], "Cup" in page, "Let it count" in page) == (0, "no_cover", True, True)

    assert staff.post(f"/api/v1/discounted-photos/{row['id']}/restore/").status_code == 201
    listings.append(upload(goods(8), resaved(goods(0), 9), title="Pot"))
    assert set(statuses(listings)) == {"in_review"}
    take_back(alice)
    check_all()
    assert (pending(), set(statuses(listings))) == (0, {"clear"})
