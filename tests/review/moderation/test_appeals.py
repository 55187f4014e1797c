import pytest

from review.moderation.actions import policy, undo
from review.moderation.models import Appeal
from tests.catalog.factories import make_merchant, make_product, photo_of
from tests.review.moderation.factories import decide, hidden, make_group, make_pair, pending

pytestmark = pytest.mark.django_db


@pytest.fixture
def seller(client_as):
    return client_as("merchant")


@pytest.fixture
def group(seller, alice, bob):
    return make_group(3, alice, seller.user.merchant)


def appeal(client, listing, message="It is the large size."):
    return client.post(f"/api/v1/products/{listing.pk}/appeal/", {"message": message}, format="json")


def rule_on(client, decision, **more):
    url = f"/api/v1/appeals/{Appeal.objects.get().pk}/decision/"
    return client.post(url, {"decision": decision, **more}, format="json")


def outcome(client, listing):
    return client.get(f"/api/v1/products/{listing.pk}/outcome/").json()


def test_a_listing_in_review_names_only_its_merchants_own_look_alikes(seller, staff):
    listing, own = (make_product(seller.user.merchant) for _ in range(2))
    make_pair(listing, own, score=0.9)
    best = make_pair(listing, make_product(title="A rival's secret"), score=0.99)
    page = seller.get(f"/review/outcome/{listing.pk}/").text
    assert (own.title in page, "secret" in page, "/review/cluster/" in page) == (True, False, False)
    assert outcome(seller, listing)["look_alikes"] == [own.pk]
    assert f"/review/cluster/{best.pk}/" in staff.get(f"/review/outcome/{listing.pk}/").text


def test_a_merchant_sees_which_of_their_listings_was_kept(seller, group):
    kept, copy, _ = group
    assert (outcome(seller, copy)["kept"], outcome(seller, copy)["may_appeal"]) == (kept.pk, True)
    assert kept.sku in seller.get(f"/review/outcome/{copy.pk}/").text
    assert seller.get(f"/review/outcome/{kept.pk}/").text.strip() == ""


def test_nothing_of_another_merchants_listing_or_of_the_moderator_is_told(seller, alice, admin):
    policy.set_policy(same_merchant="hide", cross_merchant="hide", admin=admin)
    theirs = make_product(make_merchant("SECRET shop"), sku="SECRET-1", title="SECRET mug")
    own = make_product(seller.user.merchant)
    decide(make_pair(theirs, own, reasons=["same photo, mirrored"], text_reasons=["barcode SECRET differs"]), alice)

    page, api = seller.get(f"/review/outcome/{own.pk}/").text, seller.get(f"/api/v1/products/{own.pk}/outcome/")
    assert api.json() == {
        "look_alikes": [],
        "hidden": True,
        "reason": "duplicate",
        "note": "",
        "kept": None,
        "reasons": ["same photo, mirrored"],
        "may_appeal": True,
        "appeal": None,
    }
    assert "same photo, mirrored" in page
    for secret in ("SECRET", "alice", photo_of(theirs).sha256, theirs.get_absolute_url()):
        assert secret not in page
    for url in (f"/review/outcome/{theirs.pk}/", f"/api/v1/products/{theirs.pk}/outcome/"):
        assert seller.get(url).status_code == 404
    assert appeal(seller, theirs).status_code == 404


def test_only_a_hidden_listing_is_appealed_with_a_message_and_only_once(seller, group):
    kept, copy, _ = group
    attempts = appeal(seller, kept), appeal(seller, copy, " "), appeal(seller, copy), appeal(seller, copy)
    assert [response.status_code for response in attempts] == [409, 400, 201, 409]


def test_a_second_person_restores_the_listing_and_the_merchant_sees_it(client_as, seller, staff, group):
    kept, copy, other = group
    appeal(seller, copy)
    assert rule_on(staff, "duplicate").status_code == 409
    assert rule_on(client_as("moderator", "bob"), "variant", reply="<b>Sorry</b>").status_code == 200
    assert (hidden(), pending()) == ({other.pk: kept.pk}, 0)
    assert outcome(seller, copy)["appeal"]["status"] == "accepted"
    assert "&lt;b&gt;Sorry" in seller.get(f"/review/outcome/{copy.pk}/").text


def test_a_rejected_appeal_is_final(client_as, seller, group):
    appeal(seller, group[1])
    second = client_as("moderator", "bob")
    assert [rule_on(second, decision).status_code for decision in ("duplicate", "different")] == [200, 409]
    assert (outcome(seller, group[1])["hidden"], appeal(seller, group[1]).status_code) == (True, 409)


@pytest.mark.parametrize("decision", ["duplicate", "different"])
def test_undoing_a_ruling_opens_the_appeal_again(client_as, seller, bob, group, decision):
    appeal(seller, group[1])
    rule_on(client_as("moderator", "bob"), decision)
    undo.undo_step(step_id=undo.latest_step(bob).pk, user=bob)
    assert (Appeal.objects.get().status, len(hidden())) == ("open", 2)


def test_an_appeal_lapses_when_the_listing_returns_to_display(seller, alice, group):
    appeal(seller, group[2])
    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    assert Appeal.objects.get().status == "lapsed"


def test_a_sites_only_moderator_may_decide_appeals(seller, staff, alice):
    appeal(seller, make_group(2, alice, seller.user.merchant)[1])
    assert rule_on(staff, "different").status_code == 200
