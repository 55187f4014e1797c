"""The table of merchants, the team's figures, and second looks."""

from datetime import timedelta

import pytest
from django.utils import timezone

from review.moderation.actions import appeals, second_looks, takedowns, undo, verdicts
from review.moderation.models import Policy, SecondLook, Step
from tests.catalog.factories import make_merchant, make_product
from tests.review.moderation.factories import decide, form_of, hidden, make_group, make_listings, make_pair, sure_pair

pytestmark = pytest.mark.django_db


def rows_of(client, path, *columns, **query):
    rows = client.get(f"/api/v1/dashboard/{path}/", query).json()["results"]
    return [tuple(row[column] for column in columns) for row in rows]


def test_the_table_of_merchants_finds_the_relisters(staff, alice, bob):
    kept, copy = make_group(2, alice, make_merchant("Relister"))
    sure_pair(kept, *make_listings(1, kept.merchant))
    appeal = appeals.file_appeal(product=copy, message="Mine.")
    appeals.decide_appeal(appeal_id=appeal.pk, decision="reject", reply="", moderator=bob)
    decide(make_pair(kept, make_product(make_merchant("Reseller"))), alice)
    for listing in make_listings(3, make_merchant("Smuggler")):
        takedowns.hide(product_id=listing.pk, reason="banned", moderator=alice)
    make_product(make_merchant("Honest"))

    assert rows_of(staff, "merchants", "name", "duplicates", "hidden", "relisted", "appeals_lost") == [
        ("Relister", 2, 2, 1, 1),
        ("Reseller", 1, 0, 0, 0),
        ("Smuggler", 0, 3, 0, 0),
    ]
    assert staff.get("/review/dashboard/merchants/?order=hidden").context["rows"][0]["name"] == "Smuggler"


def test_an_admin_sees_volume_pace_and_overturned_verdicts(client_as, alice, bob):
    given = [decide(make_pair(), alice) for _ in range(5)]
    start = timezone.now() - timedelta(hours=2)
    for verdict, seconds in zip(given, [0, 4, 10, 3600, 3605], strict=True):
        Step.objects.filter(pk=verdict.step_id).update(created_at=start + timedelta(seconds=seconds))
    undo.undo_step(step_id=decide(make_pair(), alice).step_id, user=alice)
    verdicts.change_verdict(verdict_id=given[0].pk, moderator=bob, decision="variant")
    verdicts.change_verdict(verdict_id=given[1].pk, moderator=alice, decision=None)

    admin = client_as("admin")
    assert rows_of(admin, "team", "name", "verdicts", "seconds_each", "overturned") == [
        ("alice", 5, 5, 1),
        ("bob", 1, None, 0),
    ]
    assert "5.0 s" in admin.get("/review/dashboard/team/").text


def test_a_second_look_is_blind_changes_nothing_and_shows_agreement(client_as, staff, alice):
    admin, second = client_as("admin"), client_as("moderator", "bob")
    admin.post("/review/dashboard/team/", {"share": 100})
    given = [decide(make_pair(), alice, decision) for decision in ("duplicate", "variant", "duplicate")]
    before = hidden()
    assert staff.get("/review/").context["cards"] == []
    assert (
        staff.post(f"/api/v1/second-looks/{given[0].second_look.pk}/decision/", {"decision": "duplicate"}).status_code
        == 409
    )

    for decision in "duplicate", "different", "different":
        page = second.get("/review/")
        assert not any(hint in page.text for hint in ("alice", "Hidden", "Group of"))
        url = f"/review/second-looks/{page.context['cards'][0].look.pk}/"
        second.post(url, form_of(page, "pair-card") | {"decision": decision})
    assert (rows_of(admin, "team", "name", "agreed", "second_looks"), hidden()) == ([("alice", 2, 3)], before)
    page = admin.get("/review/dashboard/team/")
    assert ([look.verdict for look in page.context["page"].rows], "<strong>67%" in page.text) == (given[2:], True)

    undo.undo_step(step_id=undo.latest_step(second.user).pk, user=second.user)
    assert [look["products"] for look in second.get("/api/v1/second-looks/").json()["results"]] == [given[2].products]


def test_a_small_share_is_drawn_and_a_new_policy_keeps_it(client_as, alice, monkeypatch):
    draws = iter([0.01, 0.03, 0.5])
    monkeypatch.setattr(second_looks, "draw", lambda: next(draws))
    given = [decide(make_pair(), alice) for _ in range(3)]
    assert SecondLook.objects.get().verdict == given[0]

    admin = client_as("admin")
    admin.put("/api/v1/dashboard/team/", {"second_look_share": 0.1}, format="json")
    admin.put("/api/v1/policy/", {"same_merchant": "group", "cross_merchant": "group"}, format="json")
    assert Policy.current().second_look_share == 0.1
