from dataclasses import replace

import cv2
import numpy as np
import pytest

from ml.edits.canvas import Canvas
from ml.edits.editor import Editor
from ml.edits.light import compress
from ml.matching.gallery import MemoryGallery
from ml.matching.matcher import Matcher
from ml.photos.decoding import shrink
from ml.samples import COLOURS, EDITS, KINDS, draw


def photo(kind, colour="red", seed=1, edit=None):
    return shrink(draw(kind, colour, seed, edit), 320)


@pytest.fixture(scope="module")
def unrelated():
    return [
        photo(kind, colour, seed)
        for seed, (kind, colour) in enumerate(zip(KINDS, list(COLOURS)[1:], strict=False), 100)
    ]


def gallery_of(model, photos):
    features = model.embed(photos)
    return MemoryGallery(features, photos.__getitem__), features


def match_of(model, a, b, others=()):
    return Matcher(model, gallery_of(model, [a, b, *others])[0]).score([(0, 1)])[0]


def flagged(model, photos):
    gallery, features = gallery_of(model, photos)
    matches = Matcher(model, gallery).find(range(len(photos)), features, min_score=min(model.thresholds))
    return sorted((min(match.a, match.b), max(match.a, match.b)) for match in matches if match.flagged)


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("kind", ["mug", "shirt", "tea"])
def test_an_edited_copy_is_flagged_and_nothing_else(model, unrelated, kind, edit):
    assert flagged(model, [photo(kind), photo(kind, edit=edit), *unrelated]) == [(0, 1)]


@pytest.mark.parametrize("kind", ["mug", "shirt", "bottle", "cushion"])
def test_the_same_photo_in_another_colour_is_not_a_duplicate(model, unrelated, kind):
    match = match_of(model, photo(kind, "red"), photo(kind, "teal"), unrelated)
    assert not match.flagged
    assert match.evidence.reasons() == ["same photo", "colour differs"]


@pytest.mark.parametrize(
    ("change", "reason", "corner"),
    [
        (np.fliplr, "same photo, mirrored", (1, 0)),
        (np.rot90, "same photo, turned", (1, 0)),
        (lambda pixels: np.rot90(pixels, -1), "same photo, turned", (0, 1)),
    ],
)
def test_a_mirrored_or_turned_photo_is_flagged_with_its_pose(model, unrelated, change, reason, corner):
    match = match_of(model, photo("mug"), np.ascontiguousarray(change(photo("mug"))), unrelated)
    assert (match.flagged, match.kind) == (True, "same-photo")
    assert match.evidence.reasons() == [reason]
    assert np.array(match.evidence.transform) @ (0, 0, 1) == pytest.approx(corner, abs=0.04)


@pytest.mark.parametrize("shading", [0, 90])
def test_different_small_objects_on_one_large_backdrop_are_not_flagged(model, shading):
    def far_away(seed, kind):
        small = shrink(photo(kind, list(COLOURS)[seed], seed), 70)
        plain = cv2.copyMakeBorder(small, 125, 125, 125, 125, cv2.BORDER_CONSTANT, value=small[0, 0].tolist())
        return (plain * np.linspace(1, 1 - shading / 255, 320)[:, None, None]).astype(np.uint8)

    assert flagged(model, [far_away(seed, kind) for seed, kind in enumerate(KINDS)]) == []


def test_a_pair_scores_the_same_in_either_order(model, unrelated):
    a, b = photo("tote"), photo("tote", edit="backdrop")
    assert match_of(model, a, b, unrelated).score == pytest.approx(match_of(model, b, a, unrelated).score, abs=1e-4)


@pytest.mark.parametrize("others", ["none", "edited", "saved again"])
def test_a_score_does_not_collapse_with_fifty_other_copies_or_none(model, others):
    original, random = photo("shirt"), np.random.default_rng(0)
    crowd = {
        "none": lambda: [],
        "edited": lambda: [Editor([]).fair_copy(Canvas.of(original), random).pixels for _ in range(50)],
        "saved again": lambda: [compress(original, random, lowest_quality=70) for _ in range(50)],
    }[others]()
    assert match_of(model, original, photo("shirt", edit="watermark"), crowd).score > 0.8


def test_a_photo_from_outside_the_gallery_finds_its_copy(model, unrelated):
    query = [photo("lamp", edit="crop")]
    gallery, _ = gallery_of(model, [*unrelated, photo("lamp")])
    matches = Matcher(model, gallery).find([-2], model.embed(query), pixels=query)
    assert [match.b for match in matches if match.flagged] == [len(unrelated)]
    assert len(matches) == len(unrelated) + 1


def test_every_pair_of_a_large_group_is_inspected(model):
    random = np.random.default_rng(0)
    assert len(flagged(model, [compress(photo("bottle"), random, lowest_quality=70) for _ in range(14)])) == 14 * 13 / 2


def test_among_unfamiliar_pictures_only_the_identical_ones_are_flagged(model):
    grids = np.random.default_rng(0).integers(0, 256, (40, 5, 5, 3), np.uint8)
    mosaics = [cv2.resize(grid, (200, 200), interpolation=cv2.INTER_NEAREST) for grid in grids]
    assert flagged(model, [*mosaics, mosaics[0], mosaics[1]]) == [(0, 40), (1, 41)]


def test_skipped_pairs_are_not_returned(model):
    gallery, features = gallery_of(model, [photo("tin"), photo("tin", edit="light"), photo("tin", edit="crop")])
    matches = Matcher(model, gallery).find([0, 1, 2], features, skip=lambda a, b: 0 in (a, b))
    assert [{match.a, match.b} for match in matches] == [{1, 2}]


def test_a_long_shot_is_given_up_unless_it_aligns_or_second_photos_are_common(model):
    photos = [photo("mug"), photo("mug", edit="crop"), photo("shirt")]
    gallery, features = gallery_of(model, photos)
    cutoffs = replace(model.manifest.cutoffs, screen_from=0, inspect_from=0, second_photo_from=1)
    looking_at_all = model.changed(cutoffs=cutoffs)

    def measured(odds):
        matches = Matcher(looking_at_all, gallery, odds=odds).find(range(3), features)
        return {frozenset((match.a, match.b)) for match in matches if match.evidence}

    assert measured(1) == {frozenset((0, 1))}
    assert len(measured(1e30)) == 3
