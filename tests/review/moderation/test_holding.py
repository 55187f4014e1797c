"""What a moderator decided holds, whatever the seller edits, and each action does what it says."""

import re

import numpy as np
import pytest

from ml.photos.decoding import encode_jpeg
from review.moderation.actions import appeals, policy, splitting, undo, verdicts
from review.moderation.errors import Refusal
from review.moderation.models import Appeal, CandidatePair, DisplayChange, Step, Verdict
from tests.catalog.factories import make_merchant, make_product, photo_bytes, photo_of
from tests.review.matching.helpers import check_all, goods
from tests.review.moderation.factories import (
    add_photo,
    connect,
    decide,
    edit,
    form_of,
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
HTMX = {"HX-Request": "true"}
BLANK = np.full((80, 80, 3), 200, np.uint8)


def effects_on(page):
    return re.findall(r'<p class="effect[^"]*">([^<]*)', page.text)


def press(client, page, decision="duplicate", **more):
    return client.post("/review/decide/", form_of(page, "pair-card") | {"decision": decision} | more, headers=HTMX)


@pytest.mark.parametrize("photo", [BLANK, goods(4)], ids=["blank", "other"])
@pytest.mark.parametrize("which", ["kept", "hidden"])
def test_a_listing_stays_hidden_and_appealed_while_it_shows_the_judged_photo(alice, which, photo):
    merchant = make_merchant()
    kept, copy = (make_product(merchant, [goods(0, edit)]) for edit in (None, "watermark"))
    check_all()
    decide(pair_of(kept, copy), alice)
    appeals.file_appeal(product=copy, message="Another size.")
    edited = kept if which == "kept" else copy
    add_photo(edited, photo)
    assert hidden() == {copy.pk: kept.pk}
    check_all()
    assert (statuses([kept, copy]), pending(), Appeal.objects.get().status) == (["clear", "duplicate"], 0, "open")
    assert DisplayChange.objects.count() == 1

    add_photo(edited, goods(6))
    edit(edited, drop=[photo_of(edited).pk])
    assert (hidden(), Appeal.objects.get().status) == ({}, "lapsed")


def test_more_photos_do_not_win_a_hidden_listing_a_tie(alice):
    kept = make_product()
    copy = make_product(kept.merchant, listed_at=kept.listed_at)
    decide(make_pair(kept, copy), alice)
    add_photo(copy, photo_bytes(size=(400, 400)))
    assert hidden() == {copy.pk: kept.pk}


def test_a_rejection_holds_for_its_photos_and_a_new_one_that_matches_is_asked_about(staff, bob):
    merchant = make_merchant()
    a, b = (make_product(merchant, [goods(number)]) for number in (0, 1))
    rejection = decide(make_pair(a, b), bob, "different")
    add_photo(b, goods(2))
    assert make_pair(a, b, score=0.6).status == "decided"

    add_photo(b, encode_jpeg(goods(0)))
    check_all()
    page = staff.get("/review/")
    assert ("bob said “different” before this photo was added" in page.text, statuses([b])) == (True, ["in_review"])
    press(staff, page)
    assert hidden() == {b.pk: a.pk}
    undo.undo_step(step_id=Step.objects.latest("pk").pk, user=staff.user)
    assert (hidden(), list(Verdict.objects.standing())) == ({}, [rejection])


def test_a_rejection_carries_over_to_a_later_member_of_the_group(alice):
    a, odd = make_listings(2)
    decide(make_pair(a, odd), alice, "variant")
    later = make_product(a.merchant)
    decide(make_pair(a, later), alice)
    assert make_pair(odd, later).status == "implied"


def test_a_card_names_the_third_listing_that_it_would_hide(staff, alice):
    shop = make_merchant()
    first, reseller, second = make_product(shop), make_product(), make_product(shop, title="Second mug")
    decide(make_pair(reseller, second), alice)
    make_pair(first, reseller)
    page = staff.get("/review/")
    assert effects_on(page) == [f"“Duplicate” groups them, and hides “Second mug” ({second.sku}, {shop})."]
    press(staff, page)
    assert hidden() == {second.pk: first.pk}


def test_a_card_states_the_effect_of_each_choice_and_who_showed_the_photo_first(staff):
    a, b = make_listings(2)
    make_pair(a, b, differences=[[0.25, 0, 0.5, 0.5]], transform=[[-1, 0, 1], [0, 1, 0]])
    page = staff.get("/review/")
    assert [text.split(", and ")[1] for text in effects_on(page)] == ["hides B.", "hides A."]
    assert f"A ({a.merchant}) showed its photo first, on {a.listed_at:%-d %b %Y}" in page.text
    assert re.findall(r'<rect x="([\d.]+)"', page.text) == ["24.0", "48.0"]
    press(staff, page, keep=b.pk)
    assert hidden() == {a.pk: b.pk}


def test_a_card_whose_effect_has_changed_saves_nothing_and_comes_back(staff, admin):
    pair = make_pair(make_product(), make_product())
    page = staff.get("/review/")
    assert effects_on(page) == ["“Duplicate” groups them, and hides nothing."]
    policy.set_policy(same_merchant="hide", cross_merchant="hide", admin=admin)
    again = press(staff, page)
    assert ("would now hide other listings" in again.text, Verdict.objects.count()) == (True, 0)
    assert (again.context["cards"][0].pair, effects_on(again)[0].endswith("hides B.")) == (pair, True)


def test_a_card_that_is_sent_twice_counts_once(staff):
    make_pair()
    page = staff.get("/review/")
    press(staff, page, "variant")
    again = press(staff, page)
    assert ("had been saved, and stands. Variant" in again.text, "Not saved" in again.text) == (True, False)
    assert Verdict.objects.get().decision == "variant"


def test_a_policy_says_what_it_would_do_before_it_is_saved(client_as, alice):
    (a, b), c = make_group(2, alice), make_product()
    decide(make_pair(a, c), alice)
    make_pair()
    admin, choice = client_as("admin"), {"same_merchant": "ignore", "cross_merchant": "hide"}
    assert "Save this policy" not in admin.get("/review/policy/").text
    page = admin.get("/review/policy/", choice).text
    assert re.search(rf"hides “.*?” \({c.sku}.*, and puts “.*?” \({b.sku}.* back on display", page)
    assert "takes 1 pair out of the queue" in page
    preview = admin.get("/api/v1/policy/preview/", choice).json()
    assert (preview["hides"], preview["shows"], hidden()) == ([c.pk], [b.pk], {b.pk: a.pk})
    admin.post("/review/policy/", choice)
    assert (hidden(), pending()) == ({c.pk: a.pk}, 0)


def test_the_group_view_takes_an_unticked_listing_out_of_its_group(staff, bob):
    a, b = make_group(2, bob)
    c, far = make_listings(2, a.merchant)
    record([proposal(a, c), proposal(b, c), proposal(b, far, 0.6)])
    url = f"/review/cluster/{pair_of(a, c).pk}/"
    form = form_of(staff.get(url), "revisions") | {"copies": [a.pk, c.pk], "others": "different"}
    (effect,) = effects_on(staff.post(url, form, headers=HTMX))
    assert (c.sku in effect.split(", and puts ")[0], b.sku in effect.split(", and puts ")[1]) == (True, True)
    assert hidden() == {b.pk: a.pk}

    staff.post(url, form)
    assert hidden() == {c.pk: a.pk}
    assert [make_pair(a, other).status for other in (b, far)] == ["decided", "decided"]


@pytest.mark.parametrize("through", ["page", "api"])
def test_the_group_view_says_so_if_a_colleague_settled_it_first(staff, bob, through):
    a, b = make_listings(2)
    pair = make_pair(a, b)
    form = form_of(staff.get(f"/review/cluster/{pair.pk}/"), "revisions")
    shown = staff.get(f"/api/v1/pairs/{pair.pk}/cluster/").json()["shown"]
    decide(pair, bob)
    if through == "page":
        answer = staff.post(f"/review/cluster/{pair.pk}/", form | {"copies": [a.pk], "others": "variant"}, follow=True)
        assert "Not saved. bob has decided some of these listings meanwhile" in answer.text
    else:
        answer = staff.post("/api/v1/pairs/settle-cluster/", {"shown": shown, "copies": [a.pk, b.pk]}, format="json")
        assert (answer.status_code, "bob has already settled" in answer.text) == (409, True)
    assert (Step.objects.count(), hidden()) == (1, {b.pk: a.pk})


@pytest.mark.parametrize("later", ["split", "change"])
def test_an_undo_that_a_later_step_has_overtaken_is_refused(staff, bob, later):
    a, b, *_ = listings = make_listings(4)
    connect(listings, neighbours=1)
    ids = list(CandidatePair.objects.values_list("pk", flat=True))
    decision = "duplicate" if later == "split" else "variant"
    step = staff.post("/api/v1/pairs/decide/", {"pairs": ids, "decision": decision}, format="json").json()
    if later == "split":
        second = splitting.split_group(group=group_of(a), product_ids=[b.pk], decision="variant", moderator=bob)
    else:
        second = verdicts.change_verdict(verdict_id=Verdict.objects.first().pk, moderator=bob, decision="duplicate")
    before = hidden()
    page = staff.post(f"/review/take-back/{step['id']}/", headers=HTMX).text
    assert ("Not undone. A later step by bob" in page, hidden()) == (True, before)

    undo.undo_step(step_id=second.pk, user=bob)
    assert "Undone. " in staff.post(f"/review/take-back/{step['id']}/", headers=HTMX).text
    assert (hidden(), pending()) == ({}, 3)


def test_an_undo_says_if_other_verdicts_keep_its_listings_hidden(staff, alice, bob):
    a, b, c = listings = make_listings(3)
    connect(listings)
    step = decide(pair_of(a, b), alice).step
    decide(pair_of(b, c), bob), decide(pair_of(a, c), bob)
    page = staff.post(f"/review/take-back/{step.pk}/", headers=HTMX)
    assert "Undone, but other verdicts keep 1 of its listings hidden" in page.text


def test_listings_that_are_split_off_are_not_left_duplicates_of_each_other(staff, alice):
    a, b, c, d = listings = make_listings(4)
    for one, other in (a, b), (b, c), (a, d):
        decide(make_pair(one, other), alice)
    step = staff.post(f"/api/v1/groups/{group_of(a)}/split/", {"products": [b.pk, c.pk]}, format="json").json()
    assert (hidden(), pair_of(b, c).status, make_pair(a, c).status) == ({d.pk: a.pk}, "pending", "decided")
    undo.undo_step(step_id=step["id"], user=alice)
    assert statuses(listings) == ["clear", "duplicate", "duplicate", "duplicate"]


def test_splitting_off_the_first_listing_stays_on_the_groups_page(staff, alice):
    a, b, c = make_group(3, alice)
    url, form = f"/review/groups/{group_of(a)}/", {"products": [a.pk], "decision": "variant"}
    assert b.sku in effects_on(staff.post(url, form, headers=HTMX))[0]
    page = staff.post(url, form, follow=True)
    assert [listing.product for listing in page.context["listings"]] == [b, c]


@pytest.mark.parametrize("way", ["change", "withdraw", "change after a rewording", "undo", "revert"])
def test_whoever_lost_an_appeal_cannot_reverse_it(client_as, admin, bob, way):
    _, copy = make_group(2, admin)
    appeal = appeals.file_appeal(product=copy, message="Another size.")
    step = appeals.decide_appeal(appeal_id=appeal.pk, decision="variant", reply="", moderator=bob).decided_in
    if way == "change after a rewording":
        verdicts.change_verdict(verdict_id=step.verdicts.get().pk, moderator=bob, decision="different")
    ruling, loser = Verdict.objects.standing().get(), client_as("admin")
    if way == "undo":
        assert loser.post(f"/api/v1/steps/{step.pk}/undo/").status_code == 409
    elif way == "revert":
        undo.revert(author=bob, since=appeal.created_at, until=ruling.created_at, admin=admin)
    else:
        decision = None if way == "withdraw" else "duplicate"
        answer = loser.post(f"/api/v1/verdicts/{ruling.pk}/change/", {"decision": decision}, format="json")
        assert (answer.status_code, "only someone else" in answer.text) == (409, True)
    assert (hidden(), Verdict.objects.standing().get()) == ({}, ruling)

    verdicts.change_verdict(verdict_id=ruling.pk, moderator=bob, decision="duplicate")
    assert len(hidden()) == 1


def test_a_closed_appeal_shows_its_photos_and_links_to_its_listing(staff, alice, bob):
    kept, copy = make_group(2, alice)
    appeal = appeals.file_appeal(product=copy, message="Another size.")
    appeals.decide_appeal(appeal_id=appeal.pk, decision="accept", reply="", moderator=bob)
    page = staff.get(f"/review/appeals/{appeal.pk}/").text
    assert all(part in page for part in (photo_of(kept).url, photo_of(copy).url, copy.get_absolute_url()))
    with pytest.raises(Refusal, match="already closed"):
        appeals.decide_appeal(appeal_id=appeal.pk, decision="reject", reply="", moderator=bob)
