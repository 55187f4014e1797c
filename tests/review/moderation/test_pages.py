"""The forms of the pages that the browser tests do not fill in."""

import pytest
from django.utils import timezone

from review.moderation.actions import auto_confirm, placeholders, takedowns
from review.moderation.models import PlaceholderPhoto, Policy, Verdict
from review.templatetags.scores import percent
from tests.catalog.factories import make_merchant, make_product
from tests.review.moderation.factories import decide, hidden, make_group, make_listings, make_pair, pending

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("share", "text"), [(0.57, "57%"), (0.99, "99%"), (0.99999, "99.9%"), (1, "100%"), (None, "–")]
)
def test_only_certainty_reads_as_a_hundred_percent(share, text):
    assert percent(share) == text


def test_an_empty_site_offers_an_admin_the_samples(client_as):
    assert "Load the sample catalogue" in client_as("admin").get("/review/").text


def test_a_card_marks_only_the_facts_that_bear_on_the_verdict(staff):
    make_pair(make_product(price=5, category="Mugs"), make_product(price=6))
    facts = {fact.name: fact.differs for fact in staff.get("/review/").context["cards"][0].facts}
    assert facts == {
        "Merchant": False,
        "Price": True,
        "SKU": False,
        "Category": False,
        "Listed": False,
        "Photo since": False,
    }


@pytest.mark.parametrize(("typed", "found"), [("corner", 2), ("CORNER SHOP", 1), ("r sh", 1), ("orner", 0)])
def test_a_filter_takes_any_part_of_a_merchants_name_that_is_unambiguous(staff, typed, found):
    make_listings(2, make_merchant("Corner")), make_listings(1, make_merchant("Corner Shop"))
    assert len(staff.get("/listings/", {"merchant": typed}).context["page"].products) == found
    assert staff.get("/review/", {"merchant": typed}).context["form"].is_valid() == bool(found)


def test_a_merchants_text_stays_text(staff, alice):
    a, b, c = make_listings(3, title="<script>alert(1)</script>")
    verdict = decide(make_pair(a, b), alice)
    pair = make_pair(a, c)
    takedowns.hide(product_id=c.pk, reason="other", note=c.title, block_photos=True, moderator=alice)
    for path in (
        *("", "grid/", f"cluster/{pair.pk}/", "groups/", "history/", f"history/{verdict.pk}/", "history/steps/"),
        *("history/hidden/", "blocklist/", f"hide/{a.pk}/", f"outcome/{c.pk}/"),
    ):
        page = staff.get(f"/review/{path}").text
        assert ("&lt;script&gt;" in page, "<script>alert" in page) == (True, False)


def test_a_verdict_is_changed_from_its_page(staff, bob):
    verdict = decide(make_pair(), bob)
    page = staff.post(f"/review/history/{verdict.pk}/", {"decision": "variant"}, follow=True)
    assert (page.context["verdict"].decision, len(page.context["same_pair"]), hidden()) == ("variant", 2, {})
    assert "By alice" in staff.get(f"/review/history/{verdict.pk}/").text


def test_lists_are_paged_without_gaps(staff, alice, monkeypatch):
    monkeypatch.setattr("catalog.paging.ROWS", 2)
    make_group(4, alice)
    first = staff.get("/review/history/").context["page"]
    second = staff.get(first.next).context["page"]
    assert (first.rows + second.rows, second.next) == (list(Verdict.objects.order_by("-pk")), None)


def test_a_damaged_cursor_is_no_page(staff):
    assert staff.get("/review/history/", {"cursor": "cD1tdWc="}).status_code == 404


def test_any_moderator_lets_a_placeholder_count_again(staff, bob):
    step = placeholders.mark_placeholder(pair_ids=[make_pair().pk], moderator=bob)
    response = staff.post(f"/review/history/steps/{step.pk}/", {"back": "//elsewhere.example/"})
    assert (response.url, PlaceholderPhoto.objects.count(), pending()) == ("/review/history/steps/", 0, 1)


def test_an_admin_sets_the_policy_and_the_rule(client_as):
    admin = client_as("admin")
    admin.post("/review/policy/", {"same_merchant": "group", "cross_merchant": "ignore"})
    admin.post("/review/policy/rule/", {"min_score": "99.5", "kind": ""})
    assert (Policy.current().cross_merchant, auto_confirm.current_rule().min_score) == ("ignore", 0.995)
    admin.post("/review/policy/rule/", {"off": ""})
    assert auto_confirm.current_rule() is None


def test_an_admin_counts_verdicts_before_reverting_them(client_as, alice):
    since = timezone.localtime()
    make_group(3, alice)
    admin = client_as("admin")
    period = {
        "author": f"user-{alice.pk}",
        "since": f"{since:%Y-%m-%dT%H:%M}",
        "until": f"{timezone.localtime():%Y-%m-%dT%H:%M}",
    }
    assert "Revert 2 verdicts" in admin.get("/review/policy/", period).text
    assert "ends before it begins" in admin.get("/review/policy/", period | {"until": "2020-01-01T00:00"}).text
    admin.post("/review/policy/revert/", period)
    assert (hidden(), pending()) == ({}, 2)
