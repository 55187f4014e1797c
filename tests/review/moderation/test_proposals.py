import numpy as np
import pytest

from catalog import services
from review.matching.models import CheckJob
from review.moderation.intake.pairs import record_check, withdraw_pairs
from review.moderation.models import CandidatePair, Verdict
from tests.catalog.factories import make_product, photo_bytes
from tests.review.moderation.factories import (
    decide,
    finish_work,
    hidden,
    make_listings,
    make_pair,
    pair_of,
    pending,
    proposal,
    record,
    statuses,
)

pytestmark = pytest.mark.django_db


def test_a_check_puts_paired_listings_in_review_and_clears_the_rest():
    a, b, c = listings = make_listings(3)
    record_check({listing.pk: 1 for listing in listings}, [proposal(a, b)])
    assert statuses([a, b, c]) == ["in_review", "in_review", "clear"]


def test_an_audit_sample_is_asked_without_troubling_the_merchant():
    a, b = make_listings(2)
    make_pair(a, b, score=0.4, flagged=False)
    assert (pending(), statuses([a, b])) == (1, ["clear", "clear"])


def test_a_listing_that_awaits_its_own_check_stays_pending():
    a, b = make_listings(2)
    record_check({a.pk: 1}, [proposal(a, b)])
    assert statuses([a, b]) == ["in_review", "pending"]


def test_a_pair_is_stored_once_with_its_best_evidence():
    a, b = make_listings(2)
    record([proposal(a, b, 0.8), proposal(b, a, 0.9), proposal(a, a, 1)])
    record([proposal(a, b, 0.7)])
    assert [(pair.products, pair.score) for pair in CandidatePair.objects.all()] == [([a.pk, b.pk], 0.9)]


def test_another_model_rescores_a_pair():
    a, b = make_listings(2)
    first = make_pair(a, b, score=0.9, model=1)
    again = make_pair(a, b, score=0.6, model=2)
    assert (again.pk, again.score, again.model_version_id) == (first.pk, 0.6, 2)


def test_the_alignment_is_turned_round_with_the_pair():
    a, b = make_listings(2)
    pair = make_pair(b, a, transform=[[0.5, 0, 0.25], [0, 0.5, 0]], differences=[[0.25, 0.1, 0.5, 0.9]])
    assert np.allclose(pair.evidence["differences"], [[0, 0.2, 0.5, 1]])
    assert np.allclose(pair.evidence["transform"], [[2, 0, -0.5], [0, 2, 0]])


@pytest.mark.parametrize("checked", ["the changed one", "its partner"])
def test_findings_about_replaced_photos_are_dropped(checked):
    a, b = make_listings(2)
    stale = proposal(a, b)
    make_product(a.merchant, sku=a.sku)
    record_check({a.pk if checked == "the changed one" else b.pk: 1}, [stale])
    assert (pending(), statuses([a])) == (0, ["pending"])


@pytest.mark.parametrize("remove", [services.delete_products, services.retire_products])
def test_findings_about_a_removed_listing_are_dropped(remove):
    a, b = make_listings(2)
    stale = proposal(a, b)
    remove([a.pk])
    record_check({a.pk: 1, b.pk: 1}, [stale])
    assert (pending(), statuses([b])) == (0, ["clear"])


@pytest.mark.parametrize("decision", ["duplicate", "variant", "different"])
def test_a_decided_pair_never_comes_back(alice, decision):
    a, b = make_listings(2)
    decide(make_pair(a, b), alice, decision)
    make_pair(a, b, score=0.99, model=7)
    assert pending() == 0

    services.save_product(merchant=b.merchant, sku=b.sku, gtin="4006381333931")
    make_pair(a, b)
    assert pending() == 0
    assert statuses([b]) == ["duplicate" if decision == "duplicate" else "clear"]


def test_new_photos_inherit_no_verdict_and_the_old_ones_keep_theirs(alice):
    (a,) = make_listings(1)
    b = make_product(a.merchant, photos=[photo_bytes(1)])
    decide(make_pair(a, b), alice)

    make_product(a.merchant, sku=b.sku)
    assert (make_pair(a, b).status, hidden()) == ("pending", {})

    make_product(a.merchant, sku=b.sku, photos=[photo_bytes(1)])
    assert (make_pair(a, b).status, hidden()) == ("decided", {b.pk: a.pk})


def test_a_change_is_followed_as_soon_as_it_commits(django_capture_on_commit_callbacks):
    a, b = make_listings(2)
    make_pair(a, b)
    with django_capture_on_commit_callbacks(execute=True):
        services.delete_products([a.pk])
    assert (pair_of(a, b), statuses([b])) == (None, ["clear"])


def test_copies_that_hung_on_a_deleted_listing_are_checked_again():
    hub, b, c = make_listings(3)
    record([proposal(hub, b), proposal(hub, c)])
    CheckJob.objects.all().delete()
    services.delete_products([hub.pk])
    finish_work()
    assert sorted(CheckJob.objects.values_list("product", flat=True)) == [b.pk, c.pk]


def test_withdrawing_a_models_pairs_leaves_its_verdicts(alice):
    a, b, c = make_listings(3)
    decide(make_pair(a, b, model=2), alice)
    make_pair(a, c, model=2)
    assert withdraw_pairs(CandidatePair.objects.filter(model_version_id=2)) == 1
    assert (Verdict.objects.standing().count(), statuses([a, b, c])) == (1, ["clear", "duplicate", "clear"])
