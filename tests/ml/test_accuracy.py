"""Floors on photos drawn by code. They lie well under today's figures, and above those of a broken stage."""

from dataclasses import replace

import pytest

from ml.scan.scanning import scan_photos
from tests.ml.generated_shop import generated_shop, is_true, write

PRODUCTS, COPIED, FLOOR = 160, 30, 0.82


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    return write(tmp_path_factory.mktemp("shop"), generated_shop(PRODUCTS, COPIED))


def f1(paths, model):
    result = scan_photos(paths, model, min_score=0.1)
    truths = [
        is_true({result.paths[match.a].name, result.paths[match.b].name}) for match in result.matches if match.flagged
    ]
    return 2 * sum(truths) / (len(truths) + COPIED)


def test_copies_are_found_among_plain_garments_of_one_cut_and_colour(paths, model):
    assert f1(paths, model) > FLOOR


def test_the_floor_is_not_reached_by_scorers_that_go_by_likeness(paths, model):
    stages = model.stages
    likeness = replace(stages.screen, bias=stages.screen.bias + 1)
    assert f1(paths, model.changed(stages=replace(stages, same_photo=likeness, same_product=likeness))) < FLOOR
