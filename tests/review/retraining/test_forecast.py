import pytest

from ml.model.questions import Thresholds
from ml.photos.decoding import decode
from review.retraining import forecast, switching, tasks
from tests.catalog.factories import make_merchant, make_product
from tests.ml.generated_shop import generated_shop
from tests.review.matching.helpers import check_all, flagged, goods
from tests.review.retraining.helpers import MODELS


def move(model, threshold):
    switching.move_threshold(model, Thresholds(threshold, threshold))
    switching.settle()
    check_all()


@pytest.fixture
def preview(live, admin):
    merchant = make_merchant()
    for file in generated_shop(40, 24).values():
        make_product(merchant, [decode(file)], title="Top")
    check_all()

    def preview(threshold, *, estimate=False):
        if estimate:
            admin.post(f"{MODELS}{live.pk}/compare/")
            tasks.train()
        return admin.get(f"{MODELS}{live.pk}/preview/", {"threshold": threshold}).json()

    return preview


def test_a_forecast_holds_as_thresholds_move_and_ends_with_the_catalogue_that_it_was_made_for(
    live, preview, monkeypatch
):
    preview(0.5, estimate=True)
    came = []
    for start, end in ((0.45, 0.44), (1, 0.45), (0.45, 0.1)):
        move(live, start)
        before, promised = flagged(), preview(end)
        move(live, end)
        came.append(len(flagged() - before))
        assert came[-1] == pytest.approx(promised["new_pairs"], rel=0.2, abs=1)
    assert came[1] > 15

    monkeypatch.setattr(forecast, "ALL_CHECKED_UP_TO", 10)
    monkeypatch.setattr(forecast, "LISTINGS_SAMPLED", 24)
    move(live, 1)
    sampled = preview(0.45, estimate=True)
    assert 0 < sampled["new_pairs_low"] <= came[1] <= sampled["new_pairs_high"]

    for number in range(5):
        make_product(photos=[goods(number)])
    check_all()
    assert preview(0.45)["new_pairs"] is None
