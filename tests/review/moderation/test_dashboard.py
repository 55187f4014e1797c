from datetime import timedelta

import pytest
from django.utils import timezone

from review.moderation import tasks
from review.moderation.models import CandidatePair
from review.moderation.reading import dashboard
from tests.catalog.factories import make_product
from tests.review.moderation.factories import connect, decide, make_listings, make_pair, pair_of

pytestmark = pytest.mark.django_db


def test_the_figures_follow_the_work(staff, alice):
    a, b, c = listings = make_listings(3)
    connect(listings, score=1)
    decide(pair_of(a, b), alice), decide(pair_of(a, c), alice)
    decide(make_pair(make_product(), make_product(), score=0.85), alice)
    decide(make_pair(score=0.8), alice, "different")
    old, _ = make_pair(), make_pair()
    CandidatePair.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(days=2))

    figures = staff.get("/api/v1/dashboard/").json()
    assert (figures["pending"], figures["days_to_clear"], figures["saved_by_grouping"]) == (2, 0.5, 1)
    assert (figures["groups"], figures["duplicate_listings"], figures["hidden_listings"]) == (2, 3, 2)
    assert [point["value"] for point in figures["queue_by_age"]] == [1, 0, 0, 1, 0, 0]
    assert sum(point["value"] for point in figures["decisions_by_hour"]) == 4
    rates = {
        band["min_score"]: (band["confirmed"], band["judged"])
        for band in figures["confirm_rate_by_score"]
        if band["judged"]
    }
    assert rates == {0.8: (1, 2), 0.99: (2, 2)}
    assert "<strong>67%</strong>" in staff.get("/review/dashboard/").text


def test_a_large_site_reads_the_periodic_report(staff, monkeypatch):
    monkeypatch.setattr(dashboard, "SMALL", 0)
    make_pair()
    tasks.refresh_dashboard()
    make_pair()
    assert staff.get("/api/v1/dashboard/").json()["pending"] == 1
    tasks.refresh_dashboard()
    assert staff.get("/api/v1/dashboard/").json()["pending"] == 2
