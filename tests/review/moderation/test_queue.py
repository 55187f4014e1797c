from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from review.moderation.actions import undo
from review.moderation.models import CandidatePair, PlaceholderPhoto, Step, Verdict
from review.moderation.reading import queue
from review.moderation.reading.listings import marked
from tests.catalog.factories import make_merchant, make_product, photo_bytes, photo_of
from tests.review.moderation.factories import (
    connect,
    decide,
    finish_work,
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


@pytest.mark.parametrize(
    ("title", "against", "marks"),
    [
        ("USB stick 64 GB", "usb Stick 128 GB", ["64"]),
        ("Big red mug", "Mug", ["Big red"]),
        ("洗发水500ml装", "洗发水750ml装", ["500"]),
        ("Socken 6er Pack", "Socken 12er Pack", ["6"]),
        ("Tile 20x20", "Tile 20 x", ["20", "20"]),
    ],
)
def test_titles_are_marked_where_they_differ(title, against, marks):
    runs = marked(title, against=against)
    assert ("".join(text for text, _ in runs), [text for text, differs in runs if differs]) == (title, marks)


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
