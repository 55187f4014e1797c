from pathlib import Path

import numpy as np
import pytest

from ml.evaluation.baselines import BASELINES
from ml.evaluation.labelled import LabelledFile
from ml.evaluation.ranking import Ranking
from ml.photos.decoding import decode, encode_jpeg
from ml.samples import KINDS, draw

PHOTOS = [
    LabelledFile(Path(), product, product, "", category)
    for product, category in [("mug", "home"), ("mug", "home"), ("mug", "home"), ("hat", "wear"), ("hat", "wear")]
]
RANKING = Ranking(PHOTOS, {(0, 1): 0.9, (0, 2): 0.3, (2, 3): 0.8, (3, 4): 0.7, (1, 4): 0.95, (0, 4): 0.1})


def test_a_false_flag_between_categories_counts_in_both():
    found = {name: curve.at(0.5) for name, curve in RANKING.by_category().items()}
    assert {name: (each.right, each.wrong, each.missed) for name, each in found.items()} == {
        "home": (1, 2, 2),
        "wear": (1, 2, 0),
    }


def test_the_worst_mistakes_come_first():
    flagged = {pair for pair, score in RANKING.scores.items() if score >= 0.5}
    assert RANKING.worst_false_flags(flagged, 9) == [(1, 4), (2, 3)]
    assert RANKING.worst_misses(flagged, 9) == [(1, 2), (0, 2)]


@pytest.mark.parametrize("name", BASELINES)
def test_each_baseline_ranks_a_recompressed_copy_first(name):
    photos = [draw(kind, "blue", seed) for seed, kind in enumerate(KINDS[:5])]
    featureless = np.full((40, 40, 3), 90, np.uint8)
    scores = BASELINES[name]([*photos, decode(encode_jpeg(photos[1], 60), 480), featureless])
    assert max(scores, key=scores.get) == (1, 5)
