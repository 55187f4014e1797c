import numpy as np
import pytest

from ml.compare.evidence import Evidence
from ml.matching.listings import Circumstances, ListingScorer
from ml.matching.matcher import Match
from ml.model.folder import Model
from ml.model.listing_weights import LISTING_WEIGHTS, ListingWeights
from ml.model.questions import MatchKind, Thresholds
from ml.titles.likeness import TitleMatch
from ml.titles.variants import Swap
from ml.training.refit.listing_weights import refit_listing_weights

NO_TITLES = Circumstances(TitleMatch())
LIKE = Circumstances(TitleMatch(0.6, 30))
CONTRARY = Circumstances(TitleMatch(0.9, 30, Swap("red", "blue")))


@pytest.fixture
def model():
    return Model().changed(thresholds=Thresholds(0.5, 0.5))


def shot(number, score, kind=MatchKind.SAME_PRODUCT, **evidence):
    return Match(number, number + 100, 0.8, score, kind, score >= 0.5, evidence=Evidence(False, **evidence))


def scored(model, matches, around):
    return ListingScorer(model).score(matches[0], matches, around)


def test_with_nothing_else_the_best_photos_decide(model):
    assert scored(model, [shot(1, 0.4)], NO_TITLES).score == 0.4


def test_more_photos_and_like_titles_each_add_to_a_half_match(model):
    three = [shot(number, 0.4) for number in range(3)]
    by_photos, by_title, by_both = (
        scored(model, *each) for each in [(three, NO_TITLES), (three[:1], LIKE), (three, LIKE)]
    )
    assert 0.5 < min(by_photos.score, by_title.score) <= max(by_photos.score, by_title.score) < by_both.score
    assert by_both.photo_reasons(["a similar photo"]) == ["a similar photo", "more photos are alike"]


def test_one_photo_that_is_like_several_counts_once(model):
    assert scored(model, [Match(1, other, 0.8, 0.4) for other in (2, 3, 4)], NO_TITLES).score == 0.4


def test_titles_lower_other_shots_but_never_one_picture(model):
    assert not scored(model, [shot(1, 0.7)], CONTRARY).flagged
    for score in 0.4, 0.7:
        assert scored(model, [shot(1, score, MatchKind.SAME_PHOTO)], CONTRARY).score == score


def test_nothing_raises_one_shot_in_two_colours(model):
    colourways = shot(2, 0.01, MatchKind.SAME_PHOTO, colour_differs=True)
    assert scored(model, [shot(1, 0.4), colourways, shot(3, 0.4)], LIKE).score == 0.4


@pytest.mark.parametrize("threshold", [0.25, 0.8])
def test_which_titles_are_enough_does_not_hang_on_the_models_threshold(model, threshold):
    scorer = ListingScorer(model.changed(thresholds=Thresholds(0.5, threshold)))
    enough = [scorer.are_titles_enough(Circumstances(TitleMatch(likeness, 30))) for likeness in (0.65, 0.8)]
    assert enough == [False, True]


def test_weights_are_saved_with_a_model_which_also_opens_without_them(model, tmp_path):
    assert LISTING_WEIGHTS not in model.files
    saved = model.changed(listing_weights=ListingWeights(title=4)).save(tmp_path)
    assert (saved.listing_weights.title, LISTING_WEIGHTS in saved.files) == (4, True)
    (tmp_path / LISTING_WEIGHTS).unlink()
    assert Model(tmp_path).listing_weights == ListingWeights()


@pytest.mark.parametrize(("count", "low", "high"), [(0, 6.5, 6.5), (5, 6.1, 6.5), (2000, 3.7, 4.7)])
def test_verdicts_move_a_weight_as_far_as_their_number_warrants(model, count, low, high):
    dice, truth = np.random.default_rng(0), ListingWeights(title=4)
    inputs = [{"photo": 0.0, "likeness": 0.9, "title": strength} for strength in dice.uniform(0.6, 1, count)]
    verdicts = [dice.random() < truth.score(each, 0.5) for each in inputs]
    refitted = refit_listing_weights(model, inputs, verdicts)
    assert low <= refitted.title <= high
    assert refitted.variant == model.listing_weights.variant
