import pytest

from ml.model.questions import Thresholds
from review.moderation.models import CandidatePair, Verdict
from review.retraining import switching
from tests.review.moderation.factories import make_pair
from tests.review.retraining.helpers import MODELS, judge


@pytest.fixture
def judged(live, moderator):
    """Eight duplicates were flagged. One of two audit samples, each standing for four pairs, was a duplicate too."""
    switching.move_threshold(live, Thresholds(0.5, 0.5))
    judge(moderator, *["duplicate"] * 8, model=live.pk, score=0.9)
    judge(moderator, "different", "variant", model=live.pk, score=0.6)
    judge(moderator, "duplicate", "different", model=live.pk, score=0.4, flagged=False, audit_share=0.25)
    return live


def test_audit_samples_imply_recall(judged, admin):
    recall = admin.get(f"{MODELS}{judged.pk}/").json()["recall"]
    assert recall["estimate"] == pytest.approx(8 / 12)
    assert 0.5 < recall["low"] < recall["estimate"] < recall["high"] < 1
    assert "67% recall" in admin.get("/training/").text


def test_audit_samples_that_still_wait_count_at_the_rate_of_those_judged(judged, admin):
    for _ in range(2):
        make_pair(model=judged.pk, score=0.4, flagged=False, audit_share=0.25)
    assert admin.get(f"{MODELS}{judged.pk}/").json()["recall"]["estimate"] == pytest.approx(8 / 16)


def test_pairs_confirmed_without_a_look_count_as_found(judged, admin, moderator):
    judge(moderator, *["duplicate"] * 5, model=judged.pk, score=0.99)
    Verdict.objects.filter(score=0.99).update(source=Verdict.Source.BULK)
    assert admin.get(f"{MODELS}{judged.pk}/").json()["recall"]["estimate"] == pytest.approx(12 / 16)


@pytest.mark.parametrize(("threshold", "precision", "queue"), [(0.8, 1, 1), (0.5, 0.8, 2), (0.3, 12 / 18, None)])
def test_a_threshold_implies_a_precision_and_a_queue(judged, admin, threshold, precision, queue):
    for score in (0.55, 0.85):
        make_pair(model=judged.pk, score=score)
    preview = admin.get(f"{MODELS}{judged.pk}/preview/", {"threshold": threshold}).json()
    assert (preview["precision"], preview["queue"]) == (pytest.approx(precision), queue)


def test_no_precision_is_claimed_for_scores_that_nobody_has_judged(live, moderator, admin):
    judge(moderator, "duplicate", model=live.pk, score=0.99)
    assert admin.get(f"{MODELS}{live.pk}/preview/", {"threshold": 0.05}).json()["precision"] is None


def test_the_admin_moves_the_thresholds_and_the_audit_share(live, admin):
    url = f"/training/models/{live.pk}/threshold/"
    assert admin.patch(f"{MODELS}{live.pk}/", {"threshold": 1.5}, format="json").status_code == 400
    assert "Same photo threshold:" in admin.post(url, {"same_photo_threshold": "nan"}, follow=True).text
    admin.post(url, {"same_photo_threshold": 0.7, "same_product_threshold": 0.6})
    admin.patch(f"{MODELS}{live.pk}/", {"audit_share": 0.2}, format="json")
    live.refresh_from_db()
    assert (live.thresholds, live.audit_share) == ((0.7, 0.6), 0.2)


def test_the_api_moves_both_thresholds_or_one(live, admin):
    def patched(**body):
        model = admin.patch(f"{MODELS}{live.pk}/", body, format="json").json()
        return [model[name] for name in ("threshold", "same_photo_threshold", "same_product_threshold")]

    assert patched(threshold=0.8) == [0.8, 0.8, 0.8]
    assert patched(same_product_threshold=0.3) == [0.3, 0.8, 0.3]


def test_a_preview_counts_each_kind_against_its_own_threshold(live, admin):
    for kind in ("same-photo", "same-product", "same-product"):
        CandidatePair.objects.filter(pk=make_pair(model=live.pk, score=0.85).pk).update(match_kind=kind)
    for name, queue in (("same_photo_threshold", 2), ("same_product_threshold", 1)):
        assert admin.get(f"{MODELS}{live.pk}/preview/", {name: 0.9}).json()["queue"] == queue
