import pytest

from ml.compare.evidence import Evidence
from ml.matching.bridges import bridged
from ml.matching.matcher import Match

SEEN = Evidence(False, False, 0, 0, False, 0, None)


def third_score(first, second, third, evidence=SEEN):
    return bridged([Match(0, 1, 0.9, first, SEEN), Match(2, 1, 0.9, second, SEEN), Match(0, 2, 0.8, third, evidence)])[
        2
    ].score


def test_two_sure_pairs_lift_a_doubtful_third():
    assert third_score(0.99, 0.99, 0.25) > 0.6


def test_they_do_not_overrule_a_clear_no():
    assert third_score(0.99, 0.99, 0.02) < 0.2


def test_one_sure_pair_says_nothing_of_the_others():
    assert third_score(0.99, 0.3, 0.25) == pytest.approx(0.25)


def test_a_pair_that_was_never_inspected_stays_as_it_is():
    assert third_score(0.99, 0.99, 0.09, evidence=None) == 0.09
