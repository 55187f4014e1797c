import pytest

from ml.evaluation.comparison import Contest, Outcome, overall
from ml.evaluation.judged import JudgedPair, families_of, products_of

TRUTHS = [True, False] * 20
SHARP = [0.9, 0.1] * 20
FOOLED = [0.8, 0.85] * 10 + [0.8, 0.1] * 10


def contest(before, after, families=range(40), threshold_after=0.5):
    return Contest(TRUTHS, list(families), before, after, 0.5, threshold_after)


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [(FOOLED, SHARP, Outcome.BETTER), (SHARP, FOOLED, Outcome.WORSE), (FOOLED, FOOLED, Outcome.SIMILAR)],
)
def test_the_outcome_follows_the_change(before, after, outcome):
    assert overall(contest(before, after).changes()) == outcome


def test_a_gain_within_one_family_is_not_sure():
    changes = contest(FOOLED, SHARP, families=[0] * 20 + list(range(1, 21))).changes()
    assert all(change.difference > 0.1 for change in changes)
    assert overall(changes) == Outcome.SIMILAR


def test_the_same_ranking_at_a_bad_threshold_is_worse():
    assert overall(contest(SHARP, SHARP, threshold_after=0.95).changes()) == Outcome.WORSE


def test_a_loss_anywhere_outweighs_a_gain():
    assert overall(contest(FOOLED, SHARP).changes() + contest(SHARP, FOOLED).changes()) == Outcome.WORSE


def test_fixed_and_broken_pairs():
    assert contest(FOOLED, [0.2, *SHARP[1:]]).fixed_and_broken() == (list(range(1, 20, 2)), [0])


def test_duplicates_chain_into_products_and_rejections_into_families():
    pairs = [JudgedPair(10, 20, True), JudgedPair(20, 30, True), JudgedPair(30, 40, False), JudgedPair(50, 60, False)]
    products, families = products_of(pairs), families_of(pairs)
    assert products[10] == products[30] != products[40]
    assert families[10] == families[40] != families[50]
