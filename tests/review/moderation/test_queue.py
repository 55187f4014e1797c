from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from review.moderation import tasks
from review.moderation.actions import auto_confirm, placeholders, undo
from review.moderation.models import CandidatePair, PlaceholderPhoto, Step, Verdict
from review.moderation.reading import queue
from review.moderation.reading.cards import mark_differences
from review.registry.models import ModelVersion
from tests.catalog.factories import make_merchant, make_product, photo_bytes, photo_of
from tests.review.moderation.factories import (
    connect,
    decide,
    finish_work,
    hidden,
    make_listings,
    make_pair,
    pending,
    statuses,
)

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def dealt(user, **options):
    return [card[0] for card in queue.deal(user, queue.Filters(), **options).cards]


def press(client, card, decision):
    return client.post("/review/decide/", {"pairs": card.pair_ids, "decision": decision}, headers=HTMX)


def test_two_moderators_never_hold_the_same_card_until_a_lease_expires(alice, bob):
    first, second, third = (make_pair(score=score) for score in (0.9, 0.8, 0.7))
    assert (dealt(alice, order="score"), dealt(bob, order="score")) == ([first, second], [third])
    CandidatePair.objects.filter(leased_by=alice).update(leased_until=timezone.now() - timedelta(seconds=1))
    assert (dealt(bob, order="score"), dealt(alice)) == ([first, second], [third])


def test_leaving_gives_back_that_hand_but_not_a_newer_one(alice, bob):
    pair = make_pair()
    old, new = queue.deal(alice, queue.Filters()), queue.deal(alice, queue.Filters())
    queue.release(alice, old.leased_until)
    assert dealt(bob) == []
    queue.release(alice, new.leased_until)
    assert dealt(bob) == [pair]


def test_a_pair_on_screen_keeps_the_score_that_is_shown(alice):
    a, b = make_listings(2)
    make_pair(a, b, score=0.8)
    dealt(alice)
    assert decide(make_pair(a, b, score=0.95), alice).score == 0.8


def test_an_upload_is_asked_before_an_import_and_an_old_backlog(alice, monkeypatch):
    with monkeypatch.context() as patch:
        an_hour_ago = timezone.now() - timedelta(hours=1)
        patch.setattr(timezone, "now", lambda: an_hour_ago)
        backlog = make_pair(score=0.99)
    upload = make_pair(score=0.6)
    make_pair(score=1, bulk=True)
    assert dealt(alice) == [upload, backlog]


def test_a_pair_whose_text_disagrees_is_asked_later(alice, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    doubtful, plain = make_pair(score=0.99, text_conflict=True), make_pair(score=0.8)
    assert dealt(alice) == [plain, doubtful]


def test_filters_narrow_the_cards_and_the_api_alike(staff):
    acme = make_merchant("Acme")
    own = make_pair(*make_listings(2, category="Home > Kitchen"), score=0.95)
    across = make_pair(make_product(), make_product(acme), score=0.7)
    for page, api, pair in [
        ("min_score=90", "min_score=0.9", own),
        ("max_score=70", "max_score=0.7", across),
        ("merchant=acme", f"merchant={acme.pk}", across),
        ("category=home", "category=home", own),
        ("kind=cross_merchant", "kind=cross_merchant", across),
    ]:
        assert [card.pair for card in staff.get(f"/review/?{page}").context["cards"]] == [pair]
        assert [one["id"] for one in staff.get(f"/api/v1/pairs/?{api}").json()["results"]] == [pair.pk]
    assert "No merchant is called “Nobody”" in staff.get("/review/?merchant=Nobody").text
    assert staff.get("/api/v1/pairs/?min_score=nan").status_code == 400


def test_titles_are_marked_where_they_differ():
    assert mark_differences("USB stick 64 GB", "usb Stick 128 GB") == (
        [("USB stick", False), ("64", True), ("GB", False)],
        [("usb Stick", False), ("128", True), ("GB", False)],
    )


def test_a_verdict_with_its_next_card_takes_the_same_queries_in_a_longer_queue(staff):
    counts = []
    for more in (4, 25):
        for _ in range(more):
            make_pair()
        card = staff.get("/review/").context["cards"][0]
        with CaptureQueriesContext(connection) as queries:
            press(staff, card, "duplicate")
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(("key", "verdicts", "status"), [("placeholder", 0, "clear"), ("duplicate", 199, "duplicate")])
def test_two_hundred_listings_with_one_photo_are_one_card_and_one_key(staff, alice, bob, key, verdicts, status):
    listings = make_listings(200, photo=photo_bytes())
    connect(listings)
    (card,) = staff.get("/review/").context["cards"]
    assert (card.listing_count, card.touched, dealt(bob)) == (200, 200, [])

    press(staff, card, key)
    assert (pending(), Verdict.objects.count(), statuses(listings)) == (0, verdicts, ["clear"] + [status] * 199)

    undo.undo_step(step_id=Step.objects.get().pk, user=alice)
    finish_work()
    assert (pending(), statuses(listings)) == (len(card.pairs), ["in_review"] * 200)


def test_a_group_card_shows_a_stranger_first_however_large_the_crowd(staff):
    listings = make_listings(30, photo=photo_bytes())
    connect(listings, score=1)
    stranger = make_product()
    make_pair(listings[-1], stranger, score=0.7, crowd=photo_of(listings[0]).pk)
    (card,) = staff.get("/review/").context["cards"]
    assert stranger in [listing.product for listing in card.listings[:2]]
    assert (card.score, card.commonest_photo) == (0.7, photo_of(listings[0]))


def test_a_group_card_decides_no_listing_that_arrived_after_it(staff):
    photo = photo_bytes()
    listings = make_listings(6, photo=photo)
    connect(listings[:5])
    (card,) = staff.get("/review/").context["cards"]
    connect(listings)
    press(staff, card, "duplicate")
    assert statuses(listings[4:]) == ["duplicate", "in_review"]


def test_a_placeholder_is_no_evidence_for_later_pairs_but_a_barcode_still_is(staff, small_batches):
    *earlier, later, barcoded = make_listings(8, photo=photo_bytes())
    connect(earlier)
    assert staff.post(f"/api/v1/pairs/{CandidatePair.objects.first().pk}/placeholder/").status_code == 201
    finish_work()
    make_pair(earlier[0], later)
    assert pending() == 0
    assert make_pair(later, barcoded, same_gtin=True).status == "pending"
    assert len(staff.get("/api/v1/placeholders/").json()["results"]) == PlaceholderPhoto.objects.count() == 1


def test_bulk_confirmation_runs_in_the_background_and_is_undone_as_one_step(staff, bob, small_batches):
    for _ in range(8):
        make_pair(score=0.99)
    decide(make_pair(score=0.99), bob, "unsure")
    make_pair(score=0.8), make_pair(score=0.99, text_conflict=True)
    connect(make_listings(5, photo=photo_bytes()), neighbours=1, score=1)
    step = staff.post("/api/v1/pairs/confirm-all/", {"min_score": 0.95}, format="json").json()
    make_pair(score=0.99)
    assert step["state"] == "running"
    finish_work()
    assert (len(hidden()), pending(), Verdict.objects.labels().count()) == (8, 8, 0)

    assert staff.post(f"/api/v1/steps/{step['id']}/undo/").json()["state"] == "undoing"
    finish_work()
    assert (len(hidden()), pending()) == (0, 16)


def test_a_long_step_whose_message_was_lost_is_picked_up_again(alice, small_batches, monkeypatch):
    for _ in range(5):
        make_pair()
    auto_confirm.confirm_all(filters=queue.Filters(min_score=0.9), up_to=auto_confirm.newest_pair_id(), moderator=alice)
    monkeypatch.setattr(tasks.advance_step, "delay", tasks.advance_step)
    Step.objects.update(advanced_at=timezone.now() - timedelta(minutes=1))
    tasks.resume_work()
    assert (pending(), Step.objects.get().state) == (0, "done")


@pytest.fixture
def model():
    return ModelVersion.objects.create(name="first", threshold=0.5, is_active=True).pk


def test_a_rule_is_off_at_first_and_shows_its_precision(client_as, alice, model):
    for decision in ("duplicate", "duplicate", "duplicate", "different"):
        decide(make_pair(score=0.99, model=model), alice, decision)
    decide(make_pair(score=0.7, model=model), alice, "different")
    decide(make_pair(score=0.99, model=model + 1), alice, "different")
    assert make_pair(score=1, model=model).status == "pending"

    admin = client_as("admin")
    record = admin.get("/api/v1/rules/preview/?min_score=0.95").json()
    assert record == {"judged": 4, "confirmed": 3, "precision": 0.75, "lowest_likely": pytest.approx(0.3006, abs=1e-3)}
    assert "Turn on from" not in admin.get("/review/policy/").text
    assert "<strong>75%</strong>" in admin.get("/review/policy/?min_score=95").text


def test_a_rule_confirms_only_what_it_covers_and_can_be_reverted(client_as, model):
    admin, since = client_as("admin"), timezone.now()
    rule = admin.post("/api/v1/rules/", {"min_score": 0.95, "kind": "same_merchant"}, format="json").json()
    a, b = make_listings(2)
    make_pair(a, b, score=0.96, model=model)
    make_pair(score=0.9, model=model), make_pair(score=0.99, model=model, text_conflict=True)
    make_pair(make_product(), make_product(), score=0.99, model=model)
    make_pair(score=1, model=model, others_differ=True)
    assert (hidden(), pending(), Verdict.objects.labels().count()) == ({b.pk: a.pk}, 4, 0)

    admin.post("/api/v1/verdicts/revert/", {"rule": rule["id"], "since": since, "until": timezone.now()}, format="json")
    assert make_pair(a, b, score=0.99, model=model).status == "pending"


def test_a_rule_pauses_when_another_model_is_activated(client_as, admin, model):
    auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    ModelVersion.objects.update(is_active=False)
    second = ModelVersion.objects.create(name="second", threshold=0.5, is_active=True)
    assert make_pair(score=0.99, model=second.pk).status == "pending"
    assert client_as("admin").get("/api/v1/rules/").json()["results"][0]["is_paused"]


def test_marking_a_placeholder_takes_back_what_a_rule_confirmed_on_it(admin, model):
    auto_confirm.turn_rule_on(min_score=0.9, kind="", admin=admin)
    pair = make_pair(*make_listings(2, photo=photo_bytes()), model=model)
    assert len(hidden()) == 1
    placeholders.mark_placeholder(pair_ids=[pair.pk], moderator=admin)
    assert (hidden(), pending()) == ({}, 0)
