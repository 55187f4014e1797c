"""Confirmations that nobody looks at one by one: the grid, Confirm all and the rule."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from catalog import services
from ml.model.folder import DEFAULT_MODEL
from ml.model.questions import Thresholds
from review.moderation import tasks
from review.moderation.actions import auto_confirm, bulk, placeholders, verdicts
from review.moderation.models import CandidatePair, Step, Verdict
from review.moderation.reading import queue
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import switching
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.matching.helpers import check_all, goods, resaved
from tests.review.moderation.factories import (
    add_photo,
    connect,
    decide,
    edit,
    finish_work,
    form_of,
    hidden,
    make_listings,
    make_pair,
    pair_of,
    pending,
    sizes,
    sure_pair,
    titled,
)

pytestmark = pytest.mark.django_db
GRID = "/review/grid/"
HTMX = {"HX-Request": "true"}


def test_bulk_confirmation_runs_in_the_background_and_is_undone_as_one_step(staff, bob, small_batches):
    for _ in range(8):
        sure_pair(score=0.99)
    decide(sure_pair(score=0.99), bob, "unsure")
    sure_pair(score=0.8), sure_pair(*sizes(), score=0.99)
    connect(make_listings(5, photo=photo_bytes()), neighbours=1, score=1, sure=True)
    step = staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.95}, format="json").json()
    sure_pair(score=0.99)
    assert step["state"] == "running"
    finish_work()
    assert (len(hidden()), pending(), Verdict.objects.labels().count()) == (8, 8, 0)

    assert staff.post(f"/api/v1/steps/{step['id']}/undo/").json()["state"] == "undoing"
    finish_work()
    assert (len(hidden()), pending()) == (0, 16)


def test_a_long_step_whose_message_was_lost_is_picked_up_again(alice, small_batches, monkeypatch):
    for _ in range(5):
        sure_pair()
    bulk.confirm_all(filters=queue.Filters(min_score=0.9), up_to=bulk.newest_pair_id(), moderator=alice)
    monkeypatch.setattr(tasks.advance_step, "delay", tasks.advance_step)
    Step.objects.update(advanced_at=timezone.now() - timedelta(minutes=1))
    tasks.resume_work()
    assert (pending(), Step.objects.get().state) == (0, "done")


@pytest.fixture
def model():
    return ModelVersion.objects.create(name="first", threshold=0.5, is_active=True).pk


def test_a_rule_is_off_at_first_and_shows_its_precision(client_as, alice, model):
    for decision in ("duplicate", "duplicate", "duplicate", "different"):
        decide(sure_pair(score=0.99, model=model), alice, decision)
    decide(sure_pair(score=0.7, model=model), alice, "different")
    decide(sure_pair(score=0.99, model=model + 1), alice, "different")
    assert sure_pair(score=1, model=model).status == "pending"

    admin = client_as("admin")
    record = admin.get("/api/v1/rules/preview/?min_score=0.95").json()
    assert record == {"judged": 4, "confirmed": 3, "precision": 0.75, "lowest_likely": pytest.approx(0.3006, abs=1e-3)}
    assert "Turn on from" not in admin.get("/review/policy/").text
    assert "<strong>75%</strong>" in admin.get("/review/policy/?min_score=95").text


def test_a_rule_confirms_only_what_it_covers_and_can_be_reverted(client_as, model):
    admin, since = client_as("admin"), timezone.now()
    rule = admin.post("/api/v1/rules/", {"min_score": 0.95, "kind": "same_merchant"}, format="json").json()
    a, b = make_listings(2)
    sure_pair(a, b, score=0.96, model=model)
    sure_pair(score=0.9, model=model), sure_pair(*sizes(), score=0.99, model=model)
    sure_pair(make_product(), make_product(), score=0.99, model=model)
    sure_pair(score=1, model=model, others_differ=True)
    assert (hidden(), pending(), Verdict.objects.labels().count()) == ({b.pk: a.pk}, 4, 0)

    admin.post("/api/v1/verdicts/revert/", {"rule": rule["id"], "since": since, "until": timezone.now()}, format="json")
    assert sure_pair(a, b, score=0.99, model=model).status == "pending"


def test_a_rule_pauses_when_another_model_is_activated(client_as, admin, model):
    auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    ModelVersion.objects.update(is_active=False)
    second = ModelVersion.objects.create(name="second", threshold=0.5, is_active=True)
    assert sure_pair(score=0.99, model=second.pk).status == "pending"
    assert client_as("admin").get("/api/v1/rules/").json()["results"][0]["is_paused"]


def test_marking_a_placeholder_takes_back_what_a_rule_confirmed_on_it(admin, model):
    auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    pair = sure_pair(*make_listings(2, photo=photo_bytes()), model=model)
    assert len(hidden()) == 1
    placeholders.mark_placeholder(pair_ids=[pair.pk], moderator=admin)
    assert (hidden(), pending()) == ({}, 0)


def offer_of(client, **ticks):
    """The page behind "Confirm all…", and the number on its button."""
    page = client.post(GRID, form_of(client.get(GRID), "preticked") | ticks | {"all": ""})
    number = re.search(r">Confirm (?:at least )?([\d,]+) pair", page.text)
    return page, int(number[1]) if number else 0


def accept(client, page):
    client.post("/review/grid/confirm-all/", form_of(page, "up_to"))
    finish_work()
    return Step.objects.latest("pk")


@pytest.mark.parametrize(
    "titles",
    [
        ("洗发水500ml装", "洗发水750ml装"),
        ("大米5公斤", "大米10公斤"),
        ("Socken 6er Pack", "Socken 12er Pack"),
        ("Case for iPhone 14", "Case for iPhone 15"),
    ],
)
@pytest.mark.parametrize("when", ["from the start", "after the check"])
def test_titles_whose_numbers_differ_are_never_confirmed_unseen(staff, admin, model, titles, when):
    if when == "from the start":
        auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    a, b = titled(*titles) if when == "from the start" else titled(titles[0], titles[0])
    sure_pair(a, b, model=model)
    edit(b, title=titles[1])
    staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.9}, format="json")
    assert (hidden(), pending(), staff.get(GRID).context["cards"]) == ({}, 1, [])
    card = staff.get("/review/").text
    assert all(f"<mark>{re.search(r'[0-9]+', title)[0]}</mark>" in card for title in titles)
    assert "Different " in card


def test_a_title_edited_while_the_grid_is_open_is_not_confirmed(staff):
    a, b = titled("Rice 5 kg", "Rice 5 kg")
    sure_pair(a, b)
    form = form_of(staff.get(GRID), "preticked")
    edit(b, title="Rice 10 kg")
    staff.post(GRID, form)
    assert (hidden(), pending()) == ({}, 1)


def test_a_listing_without_a_barcode_does_not_bridge_two_that_differ(staff):
    merchant = make_merchant()
    a, b, c = (make_product(merchant, title="Mug", gtin=code) for code in ("036000291452", "", "4006381333931"))
    connect([a, b, c], score=0.99, sure=True)
    staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.9}, format="json")
    assert hidden() == {b.pk: a.pk}


def test_only_a_sure_copy_of_one_photo_is_confirmed_unseen_or_comes_ticked(staff, admin, model):
    auto_confirm.turn_rule_on(min_score=0.5, kind="", admin=admin)
    make_pair(score=0.99, model=model), make_pair(score=0.99, model=model, kind="same-product")
    staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.5}, format="json")
    grid = staff.get(GRID)
    assert (hidden(), len(grid.context["cards"]), grid.context["ticked"]) == ({}, 2, [])


def test_a_rule_does_not_confirm_a_barcode_alone(admin):
    auto_confirm.turn_rule_on(min_score=0.01, kind="", admin=admin)
    merchant = make_merchant()
    for number in (0, 1):
        make_product(merchant, [goods(number)], title="Mug", gtin="036000291452")
    check_all()
    assert (hidden(), pending()) == ({}, 1)


def test_a_group_card_shows_every_listing_whose_numbers_differ(staff):
    photo = photo_bytes()
    listings = make_listings(40, photo=photo, title="大米5公斤")
    odd = make_product(listings[0].merchant, [photo], title="大米10公斤")
    connect([*listings, odd], score=1)
    page = staff.get("/review/")
    assert page.context["cards"][0].listings[0].product == odd
    assert "大米<mark>10</mark>公斤" in page.text


@pytest.mark.parametrize("event", ["threshold", "switch", "rollback", "deletion", "another photo"])
def test_a_rule_confirms_no_pair_that_was_waiting(admin, event, django_capture_on_commit_callbacks):
    first, second = versions.active(), versions.register(DEFAULT_MODEL, "Second")
    shop, other = make_merchant(), make_merchant()
    listings = [make_product(owner, [resaved(goods(0), n)], title="Mug") for n, owner in enumerate([other, shop, shop])]
    check_all()
    auto_confirm.turn_rule_on(min_score=0.5, kind="", admin=admin)
    if event == "threshold":
        switching.move_threshold(first, Thresholds(0.2, 0.2))
        switching.settle()
    elif event == "deletion":
        CandidatePair.objects.filter(low=listings[1]).delete()  # As if both had only been paired with the first.
        with django_capture_on_commit_callbacks(execute=True):
            services.delete_merchant(other)
    elif event == "another photo":
        add_photo(listings[2], goods(5))
    else:
        switching.activate(second)
        if event == "rollback":
            switching.activate(first)
        assert set(CandidatePair.objects.values_list("model_version_id", flat=True)) == {versions.active().pk}
        auto_confirm.turn_rule_on(min_score=0.5, kind="", admin=admin)
    check_all()
    assert (Verdict.objects.count(), pair_of(*listings[1:]).status) == (0, "pending")

    make_product(shop, [goods(2)], title="Lamp"), make_product(shop, [resaved(goods(2), 1)], title="Lamp")
    check_all()
    assert len(hidden()) == 1


def test_a_rollback_does_not_wake_a_paused_rule(client_as, admin):
    first = versions.active()
    auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    for version in versions.register(DEFAULT_MODEL, "Second"), first:
        switching.activate(version)
    assert sure_pair(model=first.pk).status == "pending"
    assert client_as("admin").get("/api/v1/rules/").json()["results"][0]["is_paused"]


def test_the_preview_counts_only_what_the_rule_would_take(alice, model):
    connect(make_listings(12, photo=photo_bytes()), score=1, sure=True, model=model)
    ids = CandidatePair.objects.values_list("pk", flat=True)
    verdicts.decide_pairs(pair_ids=list(ids), moderator=alice, decision="duplicate", source="group")
    for pair in sure_pair(*sizes(), model=model), make_pair(score=0.99, model=model), sure_pair(model=model):
        decide(pair, alice, "different")
    assert auto_confirm.track_record(min_score=0.95) == auto_confirm.TrackRecord(judged=1, confirmed=0)


def test_a_category_takes_in_those_below_it_and_no_others(staff):
    categories = ["Home", "Home > Kitchen", "home/Bath", "Homeware", "Home Office", "Garden > Home"]
    pairs = [make_pair(*make_listings(2, category=category)).pk for category in categories]
    for typed in "Home", "home >":
        assert [pair["id"] for pair in staff.get("/api/v1/pairs/", {"category": typed}).json()["results"]] == pairs[:3]


def test_an_empty_score_keeps_the_grids_floor(staff):
    high, _ = sure_pair(), sure_pair(score=0.6)
    assert [card.pair for card in staff.get(f"{GRID}?min_score=&kind=same_merchant").context["cards"]] == [high]


def test_confirm_all_takes_exactly_the_number_on_its_button(staff, small_batches):
    for _ in range(4):
        sure_pair()
    connect(make_listings(4), score=0.99, sure=True)  # Six pairs, of which later batches find some already settled.
    connect(make_listings(6, photo=photo_bytes()), score=1, sure=True)
    sure_pair(*sizes()), sure_pair(score=0.9)
    page, number = offer_of(staff)
    sure_pair()
    assert (number, "hides 7 listings" in page.text) == (10, True)
    assert (accept(staff, page).progress, len(hidden())) == (10, 7)
    assert offer_of(staff)[1] == 1


def test_confirm_all_says_what_changed_since_it_was_counted(staff, bob):
    taken, _ = sure_pair(), sure_pair()
    page, number = offer_of(staff)
    decide(taken, bob, "different")
    step = accept(staff, page)
    assert (number, step.progress, "apart from 1 that had changed" in step.summary) == (2, 1, True)


def test_confirm_all_of_more_than_it_counts_says_so_and_leaves_newer_pairs(staff, monkeypatch):
    monkeypatch.setattr(bulk, "MOST_COUNTED", 2)
    for _ in range(3):
        sure_pair()
    page, _ = offer_of(staff)
    sure_pair()
    assert ("Confirm at least 2 pairs" in page.text, accept(staff, page).progress, pending()) == (True, 3, 1)


@pytest.mark.parametrize("button", ["ticked", "all"])
def test_an_unticked_pair_is_left_to_the_cards_until_that_is_undone(staff, button):
    ticked, unticked = sure_pair(), sure_pair()
    if button == "all":
        accept(staff, offer_of(staff, pairs=[ticked.pk])[0])
    else:
        staff.post(GRID, form_of(staff.get(GRID), "preticked") | {"pairs": [ticked.pk]})
    staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.9}, format="json")
    assert (len(hidden()), staff.get(GRID).context["cards"]) == (1, [])
    assert [card.pair for card in staff.get("/review/").context["cards"]] == [unticked]

    staff.post(f"/api/v1/steps/{Step.objects.earliest('pk').pk}/undo/")
    assert staff.get(GRID).context["ticked"] == [ticked.pk, unticked.pk]


def test_the_ticked_pairs_do_not_group_an_unticked_one(staff):
    a, b, c = listings = make_listings(3)
    connect(listings, score=0.99, sure=True)
    form = form_of(staff.get(GRID), "preticked") | {"pairs": [pair_of(a, b).pk, pair_of(b, c).pk]}
    assert f"hides “{b.title}” ({b.sku}, {b.merchant})." in staff.post(GRID, form, headers=HTMX).text
    assert not Step.objects.exists()

    page = staff.post(GRID, form, follow=True)
    assert (hidden(), pair_of(a, c).status) == ({b.pk: a.pk}, "pending")
    assert "1 more left to the cards, as they would have grouped listings that are unticked" in page.text
