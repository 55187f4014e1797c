import pytest

from ml.evaluation.metrics import count_true_pairs, curve

SCORES = [0.6, 0.9, 0.8, 0.7, 0.1]
TRUTHS = [False, True, False, True, False]


def test_a_true_pair_that_was_never_listed_is_a_miss():
    ranking = curve(SCORES, TRUTHS, true_pairs=4)
    figures = ranking.at(0.7)
    assert (figures.right, figures.wrong, figures.missed) == (2, 1, 2)
    assert (figures.precision, figures.recall, figures.f1) == pytest.approx((2 / 3, 1 / 2, 4 / 7))
    assert ranking.average_precision == pytest.approx((1 + 2 / 3) / 4)


@pytest.mark.parametrize("truths", [[True, False], [False, True]])
def test_the_order_of_tied_pairs_does_not_matter(truths):
    assert curve([0.5, 0.5], truths).average_precision == 0.5


def test_the_best_threshold_lies_between_two_scores():
    best = curve(SCORES, TRUTHS).best()
    assert (best.threshold, best.f1) == pytest.approx((0.65, 0.8))


def test_false_flags_at_a_given_recall():
    ranking = curve(SCORES, TRUTHS, true_pairs=4)
    assert (ranking.at_recall(0.25).wrong, ranking.at_recall(0.5).wrong, ranking.at_recall(0.6)) == (0, 1, None)


def test_no_pairs_give_zeros():
    ranking = curve([], [], true_pairs=3)
    assert (ranking.average_precision, ranking.best().f1, ranking.at(0.5).missed) == (0, 0, 3)


def test_true_pairs_are_counted_within_each_product():
    assert count_true_pairs(["a", "b", "a", "c", "a", "b"]) == 4
