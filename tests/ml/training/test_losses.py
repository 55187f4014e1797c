import numpy as np
import pytest

from ml.model.features import LOCAL_DIMENSIONS
from ml.model.head import unit_rows
from ml.photos.framing import cell_centres
from ml.training.fit import losses
from ml.training.fit.miners import MINERS, find_mistakes


def at(*degrees):
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=1).astype(np.float32)


def test_contrastive_pulls_positives_and_pushes_negatives_to_a_margin_of_one():
    loss = losses.contrastive_loss(at(0, 0, 0), at(0, 0, 90), at(60, 0, 180))
    assert loss.numpy() == pytest.approx([0, 0.5, 1], abs=1e-3)


def test_triplet_wants_the_negative_farther_by_the_margin():
    loss = losses.triplet_loss(at(0, 0, 0), at(0, 60, 90), at(90, 60, 60))
    assert loss.numpy() == pytest.approx([0, 0.2, 1.2], abs=1e-5)


def test_bce_is_the_cross_entropy_of_both_pairs():
    loss = losses.bce_loss(np.float32([0, 20, -20]), np.float32([0, -20, 20]))
    assert loss.numpy() == pytest.approx([np.log(2), 0, 20], abs=1e-4)


def test_infonce_counts_every_other_product_as_a_rival_but_not_the_same_product():
    assert losses.infonce_loss(at(0, 0), at(0, 0), np.array([1, 2])).numpy() == pytest.approx(np.log(3), abs=1e-4)
    assert losses.infonce_loss(at(0, 0, 180), at(0, 0, 180), np.array([1, 1, 2])).numpy() == pytest.approx(0, abs=1e-4)


def test_distillation_ignores_rows_without_a_target():
    targets = at(0, 90, 0) * np.float32([[1], [1], [0]])
    assert losses.distillation_loss(at(0, 0, 45), targets).numpy() == pytest.approx([0, 1, 0], abs=1e-6)


def test_correspondence_is_low_only_where_the_cells_really_went():
    cells = unit_rows(np.random.default_rng(0).normal(size=(1, 100, LOCAL_DIMENSIONS)).astype(np.float32))

    def loss(landing):
        turns, weights = np.eye(2, dtype=np.float32)[None], np.ones((1, 100), np.float32)
        return float(losses.correspondence_loss(cells, cells, landing[None], turns, weights))

    assert loss(cell_centres()) < 0.1
    assert loss(cell_centres()[::-1].copy()) > 5


@pytest.mark.parametrize(("miner", "picked"), [("hardest", 2), ("semi-hard", 4), ("random", 3)])
def test_each_miner_picks_its_kind_of_negative(miner, picked):
    anchors, others = at(0, 0, 0, 0, 0, 0), at(30, 1, 10, 170, 40, 90)
    assert MINERS[miner](anchors, others, np.array([7, 7, 1, 2, 3, 4])).numpy()[0] == picked


def test_mistakes_are_the_nearest_rows_of_other_products():
    mistakes = find_mistakes(at(0, 1, 5, 100, 250), np.array([0, 0, 1, 2, 3])).tolist()
    assert [0, 2] in mistakes
    assert [0, 1] not in mistakes
    assert [3, 4] not in mistakes


def test_the_ranking_loss_minds_the_teachers_order_and_not_its_axes():
    teacher = at(0, 10, 50, 120)
    assert float(losses.ranking_loss(at(90, 100, 140, 210), teacher)) == pytest.approx(0, abs=1e-4)
    assert float(losses.ranking_loss(at(0, 50, 10, 120), teacher)) > 0.5
