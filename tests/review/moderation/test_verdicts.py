import threading

import pytest
from django.db import connection

from catalog import services
from review.moderation.actions import appeals, placeholders, undo, verdicts
from review.moderation.errors import Refusal
from review.moderation.models import Verdict
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.review.moderation.factories import (
    decide,
    finish_work,
    hidden,
    make_listings,
    make_pair,
    pair_of,
    pending,
    statuses,
)

pytestmark = pytest.mark.django_db


def post_verdict(client, pair, decision="duplicate"):
    return client.post(f"/api/v1/pairs/{pair.pk}/verdict/", {"decision": decision}, format="json")


def waiting(client):
    return [pair["id"] for pair in client.get("/api/v1/pairs/?status=pending").json()["results"]]


def test_the_api_lists_a_pair_until_it_is_decided(staff):
    a, b = make_listings(2, gtin="036000291452")
    pair = make_pair(a, b, score=0.93, reasons=["same photo, mirrored"])
    answer = staff.get("/api/v1/pairs/?status=pending").json()
    (listed,) = answer["results"]
    assert answer["next"] is None
    assert (listed["id"], listed["score"], listed["products"], listed["flagged"]) == (pair.pk, 0.93, [a.pk, b.pk], True)
    assert listed["reasons"] == ["same photo, mirrored", "same barcode"]

    assert post_verdict(staff, pair).status_code == 201
    assert (waiting(staff), statuses([a, b])) == ([], ["clear", "duplicate"])


@pytest.mark.parametrize(
    ("role", "decision", "status"),
    [
        ("anonymous", "duplicate", 401),
        ("merchant", "duplicate", 403),
        ("moderator", "maybe", 400),
        ("admin", "variant", 201),
    ],
)
def test_only_staff_give_verdicts_and_only_known_ones(client_as, role, decision, status):
    response = post_verdict(client_as(role), make_pair(), decision)
    assert (response.status_code, Verdict.objects.count()) == (status, status == 201)


def test_the_log_keeps_what_was_shown_after_the_listings_are_gone(staff, django_capture_on_commit_callbacks):
    a, b = make_listings(2)
    hashes = [photo_of(a).sha256, photo_of(b).sha256]
    post_verdict(staff, make_pair(a, b, score=0.91, model=4))
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_products([a.pk, b.pk])
    (line,) = staff.get("/api/v1/verdicts/").json()["results"]
    assert (line["author"], line["photo_hashes"], line["score"], line["model"]) == ("alice", hashes, 0.91, 4)
    assert "This photo was removed" in staff.get(f"/review/history/{line['id']}/").text


def test_a_second_verdict_is_refused_and_names_the_first(staff, bob):
    pair = make_pair()
    decide(pair, bob, "different")
    response = post_verdict(staff, pair)
    assert response.status_code == 409
    assert "bob already decided this pair: different" in response.json()["error"]["message"]
    assert [verdict.decision for verdict in Verdict.objects.all()] == ["different"]


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_verdicts_exactly_one_is_saved(user_as):
    pair = make_pair()
    moderators = [user_as("moderator", f"m{number}") for number in range(4)]
    start, refused = threading.Barrier(len(moderators)), []

    def press(moderator):
        start.wait()
        try:
            decide(pair, moderator)
        except Refusal:
            refused.append(moderator)
        connection.close()

    threads = [threading.Thread(target=press, args=[moderator]) for moderator in moderators]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (Verdict.objects.count(), len(refused)) == (1, 3)


@pytest.mark.parametrize("change", ["deleted", "retired", "replaced"])
def test_a_listing_that_changes_on_screen_gets_no_verdict_and_no_error(staff, change):
    a, b = make_listings(2)
    pair = make_pair(a, b)
    staff.get("/review/")
    if change == "replaced":
        make_product(b.merchant, sku=b.sku)
    else:
        (services.delete_products if change == "deleted" else services.retire_products)([b.pk])

    response = staff.post(
        "/review/decide/", {"pairs": pair.pk, "decision": "duplicate"}, headers={"HX-Request": "true"}
    )
    assert response.status_code == 200
    assert "That pair is gone" in response.text
    assert "pair-card" not in response.text
    assert (Verdict.objects.count(), statuses([a])) == (0, ["clear"])
    assert post_verdict(staff, pair).status_code == 404


def test_an_unsure_pair_goes_first_to_a_second_person(client_as, staff):
    pair, _ = make_pair(score=0.6), make_pair(score=0.99)
    second = client_as("moderator", "bob")
    assert post_verdict(staff, pair, "unsure").status_code == 201
    assert pair.pk not in waiting(staff)
    assert post_verdict(staff, pair).status_code == 409

    assert second.post("/api/v1/pairs/next/").json()["cards"][0]["pairs"][0]["id"] == pair.pk
    assert post_verdict(second, pair).status_code == 201


def test_undo_goes_back_several_steps(alice):
    a, b, c = make_listings(3)
    pairs = make_pair(a, b), make_pair(b, c), make_pair(a, c)
    decide(pairs[0], alice), decide(pairs[1], alice)
    assert (hidden(), pending()) == ({b.pk: a.pk, c.pk: a.pk}, 0)

    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    assert (hidden(), pending()) == ({b.pk: a.pk}, 2)
    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    assert (hidden(), pending(), statuses([a, b, c])) == ({}, 3, ["in_review"] * 3)
    assert (undo.latest_step(alice), Verdict.objects.count()) == (None, 2)


def test_a_step_is_undone_once_and_only_by_its_author_or_an_admin(client_as, staff, bob):
    url = f"/api/v1/steps/{decide(make_pair(), bob).step_id}/undo/"
    admin = client_as("admin")
    assert [client.post(url).status_code for client in (staff, admin, admin)] == [403, 202, 409]


def test_any_verdict_can_be_changed_and_the_change_undone(staff, bob):
    a, b = make_listings(2)
    verdict = decide(make_pair(a, b), bob)
    url = f"/api/v1/verdicts/{verdict.pk}/change/"
    step = staff.post(url, {"decision": "variant"}, format="json").json()
    assert (hidden(), pending()) == ({}, 0)
    assert staff.post(url, {"decision": "different"}, format="json").status_code == 409

    staff.post(f"/api/v1/steps/{step['id']}/undo/")
    assert hidden() == {b.pk: a.pk}
    staff.post(url, {"decision": None}, format="json")
    assert (hidden(), pending()) == ({}, 1)


def test_undoing_a_withdrawal_leaves_a_newer_verdict_in_force(alice, bob):
    pair = make_pair()
    step = verdicts.change_verdict(verdict_id=decide(pair, alice).pk, moderator=alice, decision=None)
    newer = decide(pair, bob, "different")
    undo.undo_step(step_id=step.pk, user=alice)
    assert list(Verdict.objects.standing()) == [newer]


@pytest.mark.parametrize("common", [0, 20], ids=["common words", "rare words"])
def test_history_and_groups_are_searched(staff, alice, bob, monkeypatch, common):
    monkeypatch.setattr("review.moderation.reading.history.COMMON", common)
    kettle = decide(make_pair(*make_listings(2, title="Steel kettle 1.7 l")), alice)
    mug = decide(make_pair(*make_listings(2, title="陶瓷杯 mug")), bob, "variant")
    for query, found in {
        "q=KETT": [kettle],
        "q=瓷": [mug],
        "q=kettle+mug": [],
        "q=%27%26!": [],
        "decision=variant": [mug],
        f"moderator={alice.pk}": [kettle],
        "": [mug, kettle],
    }.items():
        assert staff.get(f"/review/history/?{query}").context["page"].rows == found
        assert [line["id"] for line in staff.get(f"/api/v1/verdicts/?{query}").json()["results"]] == [
            v.pk for v in found
        ]
    assert [len(staff.get(f"/review/groups/?q={word}").context["listings"]) for word in ("kett", "mug")] == [1, 0]


def test_an_admin_reverts_one_moderators_period_as_one_step(client_as, alice, bob, small_batches):
    before = decide(make_pair(), alice)
    within = [decide(make_pair(), alice) for _ in range(7)]
    others = decide(make_pair(), bob)
    period = {"moderator": alice.pk, "since": within[0].created_at, "until": others.created_at}
    admin = client_as("admin")
    step = admin.post("/api/v1/verdicts/revert/", period, format="json").json()
    assert step["state"] == "running"
    finish_work()
    assert (set(Verdict.objects.standing()), pending(), len(hidden())) == ({before, others}, 7, 2)

    admin.post(f"/api/v1/steps/{step['id']}/undo/")
    finish_work()
    assert (pending(), len(hidden())) == (0, 9)


def test_labels_are_the_undisputed_verdicts_that_people_saw(alice):
    good = [decide(make_pair(), alice, decision) for decision in ("duplicate", "variant", "different")]
    good.append(decide(make_pair(*make_listings(2, photo=photo_bytes())), alice))
    decide(make_pair(), alice, "unsure")
    decide(make_pair(*make_listings(2, photo=photo_bytes())), alice, "variant")
    undo.undo_step(step_id=decide(make_pair(), alice).step_id, user=alice)
    marked = make_pair()
    decide(marked, alice)
    placeholders.mark_placeholder(pair_ids=[marked.pk], moderator=alice)
    a, b = make_listings(2)
    make_pair(a, b)
    decide(pair_of(a, b), alice)
    appeals.file_appeal(product=b, message="It is another size.")
    assert list(Verdict.objects.labels().order_by("pk")) == good
