from dataclasses import replace

import numpy as np
import pytest

from ml.index import build_index
from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector
from ml.matching.lenses import LensLook, LensView
from ml.matching.matcher import Matcher
from ml.matching.neighbours import circle_overlap, neighbours_of
from ml.model.head import Head, unit_rows
from ml.model.lens import DIMENSIONS, TOWER
from ml.model.questions import MatchKind
from ml.samples import COLOURS, KINDS, draw
from ml.training.data.albums import telling_rows
from ml.training.fit.lenses import LensScene, fit_lens

PHOTOS = 160


@pytest.fixture(scope="module")
def photos():
    drawn = [draw(KINDS[n % len(KINDS)], list(COLOURS)[n * 5 % len(COLOURS)], n) for n in range(PHOTOS)]
    return [photo[::2, ::2].copy() for photo in drawn]


@pytest.fixture(scope="module")
def features(model, photos):
    return model.embed(photos, with_panels=False)


def seen_in_pairs(pairs, seed):
    """The lens finds the first photos alike two by two, though only just."""
    random, products = np.random.default_rng(seed), np.arange(PHOTOS)
    products[: 2 * pairs] //= 2
    own = random.normal(size=(PHOTOS, 24))[products] + random.normal(0, 0.75, (PHOTOS, 24))
    return unit_rows(np.pad(own, [(0, 0), (0, DIMENSIONS - 24)]).astype(np.float32)), products


@pytest.fixture(scope="module")
def lens(model, features):
    head = Head(model.head.mean, model.head.spread, model.head.matrix)
    scenes = [LensScene(features, *seen_in_pairs(50, seed)) for seed in range(8)]
    lens = fit_lens(model, head, scenes, ["lens_similarity", "lens_over_crowd_0", "lens_over_crowd_3"])
    return replace(lens, trusted_up_to=1, strangest=np.inf)


def test_a_gallery_tells_how_common_its_second_photos_are(model, features, lens):
    def odds(pairs):
        view = LensView.in_memory(lens, seen_in_pairs(pairs, 99)[0])
        look = LensLook(model, view, Inspector(model, MemoryGallery(features, None)))
        return look.estimate_odds(range(PHOTOS), features)

    assert odds(0) < 0.2 < 0.5 < odds(70)


def test_a_lens_flags_two_shots_but_never_a_colourway_of_one_shot(model, photos, lens):
    shown = [draw("mug", "teal", 1), draw("mug", "red", 1), *photos[2:]]
    features, (vectors, _) = model.embed(shown), seen_in_pairs(0, 99)
    vectors[1], vectors[3], vectors[4] = vectors[0], vectors[2], 0
    matcher = Matcher(model, MemoryGallery(features, shown.__getitem__), lenses=[LensView.in_memory(lens, vectors)])

    found = {frozenset((match.a, match.b)): match for match in matcher.find(range(PHOTOS), features)}
    colourway, shots, unseen = matcher.score([(0, 1), (2, 3), (4, 5)])

    assert (colourway.flagged, unseen.flagged, found[frozenset((0, 1))].flagged) == (False, False, False)
    assert (shots.flagged, shots.kind, shots.is_sure) == (True, MatchKind.SAME_PRODUCT, False)
    assert found[frozenset((2, 3))].score == pytest.approx(shots.score)


def test_a_lens_is_saved_with_its_model(model, lens, tmp_path):
    saved = model.changed(lenses={TOWER: lens}).save(tmp_path)
    assert "lens.tower.npz" in saved.files
    assert (saved.lenses[TOWER].usual_share, saved.lenses[TOWER].scorer.names) == (lens.usual_share, lens.scorer.names)


def test_a_listings_repeats_and_other_colours_teach_nothing(model):
    teal, red = ([draw(kind, colour, 3) for kind in ("mug", "shirt")] for colour in ("teal", "red"))
    photos = [teal[0], red[0], teal[1], red[1], draw("mug", "teal", 3, "watermark"), teal[0], teal[0]]
    assert telling_rows(model, np.array([0, 0, 0, 0, 0, 1, 1]), model.embed(photos)).tolist() == [0, 2]


def test_shots_of_one_product_share_their_circle():
    vectors = unit_rows(np.random.default_rng(0).normal(0, 0.2, (40, 32)) + np.eye(10, 32).repeat(4, axis=0) * 3)
    ids, vectors = np.arange(40), vectors.astype(np.float32)
    near = neighbours_of(build_index(ids, vectors).search, ids, vectors)
    own, other = circle_overlap(ids, near, np.array([(0, 1), (0, 4)]))
    assert (own > 0.9, other < 0.1) == (True, True)


def test_a_lens_says_nothing_of_photos_that_are_unlike_its_goods(model, features, lens):
    vectors = seen_in_pairs(0, 99)[0]
    vectors[3] = vectors[2]

    def score(strangest):
        view = LensView.in_memory(replace(lens, strangest=strangest), vectors)
        look = LensLook(model, view, Inspector(model, MemoryGallery(features, None)))
        return look.scores(look.inputs([(2, 3)]))[0]

    limit = lens.strangeness(features.pooled[2:4]).max()
    assert (score(limit * 0.99), score(limit * 1.01) > model.thresholds.same_product) == (0, True)
