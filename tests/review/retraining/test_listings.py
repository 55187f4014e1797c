import cv2
import numpy as np
import pytest

from catalog.models import FeedImport, ProductImage
from ml.matching.lenses import UNKNOWN_ODDS
from ml.model.lens import TOWER
from ml.samples import KINDS, draw
from review.registry import versions
from review.retraining import albums, runs, tasks
from review.retraining.models import TrainingRun
from tests.catalog.factories import make_merchant, make_product
from tests.review.matching.helpers import check_all, flagged, goods, pair_of
from tests.review.retraining.helpers import MODELS, RUNS


def two_sides(seed):
    """Each of this shop's goods has two colours, and quite another shape from behind."""
    colour, badge = map(tuple, np.random.default_rng(seed).integers(15, 241, (2, 3)).tolist())
    sides = (draw(kind, colour, seed)[::3, ::3].copy() for kind in (KINDS[seed % 4], KINDS[4 + seed % 4]))
    return [cv2.circle(side, (80, 85), 20, badge, -1) for side in sides]


def test_a_run_with_no_verdict_learns_the_shops_goods_from_its_listings(live, admin, monkeypatch):
    monkeypatch.setattr("review.retraining.assessing.COPIED_PHOTOS", 40)
    monkeypatch.setattr("ml.training.fit.scorers._STEPS", 600)
    monkeypatch.setattr("review.retraining.forecast.LOWEST_THRESHOLD", 0.6)
    monkeypatch.setattr(albums, "FEWEST", 140)
    merchant = make_merchant()
    for seed in range(140):
        make_product(merchant, two_sides(seed))
    again = [[make_product(merchant, [side]) for side in two_sides(seed)] for seed in range(1000, 1100)]
    check_all()
    true_pairs = {pair_of(*products) for products in again}
    before = flagged()

    run = admin.post(RUNS, {}, format="json").json()
    tasks.train()

    run = admin.get(f"{RUNS}{run['id']}/").json()
    assert (run["status"], run["failure"]) == ("done", "")
    model = admin.get(f"{MODELS}{run['model']}/").json()
    assert model["comparison"]["outcome"] == "better", str(model["comparison"])
    assert "is better than the live model" in admin.get("/training/").text
    assert "Held-out listings" in admin.get(f"/training/models/{run['model']}/").text
    assert admin.post(f"{MODELS}{run['model']}/activate/").status_code == 202
    tasks.activate()
    check_all()
    assert len(flagged() & true_pairs) >= len(before & true_pairs) + 5
    assert len(flagged() - before - true_pairs) <= len(flagged() & true_pairs)
    assert len(flagged()) == pytest.approx(model["preview"]["queue"], rel=0.2)
    assert versions.active().lens_odds[TOWER] != UNKNOWN_ODDS


def test_a_photo_that_other_listings_show_too_teaches_nothing(live):
    first, _ = (make_product(photos=[goods(own), goods(own + 10), goods(99)]) for own in (1, 2))
    check_all()
    own = list(ProductImage.objects.filter(product=first).values_list("photo", flat=True))
    assert albums.photos_of([first.pk])[0] == own[:2]


def test_one_run_starts_by_itself_once_a_large_import_is_checked(live, monkeypatch):
    monkeypatch.setattr(runs, "LARGE_IMPORT", 2)
    monkeypatch.setattr(albums, "FEWEST", 2)
    counts = []
    for seed in range(3):
        make_product(photos=two_sides(seed))
        FeedImport.objects.create(name="feed.csv", status="done", finished_at=f"2027-01-0{seed + 1}T00:00Z")
        for step in (lambda: None, check_all):
            step()
            runs.start_after_first_import()
            counts.append(TrainingRun.objects.filter(is_automatic=True).count())
        TrainingRun.objects.update(status="done")
    assert counts == [0, 0, 0, 1, 1, 1]
