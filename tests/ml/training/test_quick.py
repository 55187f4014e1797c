import numpy as np
import pytest

from ml.evaluation.judged import JudgedPair
from ml.evaluation.metrics import curve
from ml.model.folder import Model
from ml.model.head import Head
from ml.model.scorer import Scorer
from ml.samples import KINDS, draw
from ml.training.refit.adjusting import adjust_head, adjust_scorer
from ml.training.refit.examples import gather
from ml.training.settings import silent


def test_the_head_learns_a_difference_that_it_ignored_and_keeps_the_rest():
    random = np.random.default_rng(0)
    matrix = random.normal(size=(64, 32)).astype(np.float32)
    matrix[:8] *= 0.05  # "Colour", which is all that tells the look-alikes apart.
    head = Head(np.zeros(64, np.float32), np.ones(64, np.float32), matrix)

    def lookalikes(random):
        products = np.repeat(random.normal(size=(16, 64)), 2, axis=0)
        products[:, :8] = random.normal(0, 2, (32, 8))
        photos = np.tile(products, (2, 1)) + random.normal(0, 0.2, (64, 64))
        return photos.astype(np.float32), np.arange(64)[:, None] % 32 != np.arange(64) % 32

    def average_precision(head):
        photos, are_rivals = lookalikes(np.random.default_rng(99))
        vectors = head.project(photos)
        return curve((vectors[:32] @ vectors[32:].T).ravel(), ~are_rivals[:32, 32:].ravel()).average_precision

    adjusted = adjust_head(head, lookalikes, "head", silent)

    assert average_precision(head) < 0.8 < 0.95 < average_precision(adjusted)
    assert np.corrcoef(adjusted.matrix[8:].ravel(), matrix[8:].ravel())[0, 1] > 0.99


def test_the_scorer_follows_verdicts_despite_slips_and_stays_put_without_them():
    random = np.random.default_rng(0)
    hidden = random.normal(size=(2, 8)), np.zeros(8), random.normal(0, 0.1, 8)
    scorer = Scorer(["x", "y"], *map(np.float32, (-9, 9, np.zeros(2), np.ones(2), *hidden, [1, 0], 0)))
    inputs = dict(zip("xy", random.normal(size=(2, 2000)), strict=True))
    truths = inputs["x"] + inputs["y"] > 0
    verdicts = np.float32(truths ^ (random.random(2000) < 0.05))

    taught, untaught = (adjust_scorer(scorer, inputs, told, "scorer", silent) for told in (verdicts, verdicts * np.nan))

    before, after = (curve(each.probabilities(inputs), truths).average_precision for each in (scorer, taught))
    assert after > before + 0.05
    assert untaught.probabilities(inputs) == pytest.approx(scorer.probabilities(inputs), abs=0.01)


@pytest.fixture(scope="module")
def examples():
    """0, 1 and 2 are one product by two verdicts, and 3 was rejected against 2. Nobody has judged the rest."""
    judged = [JudgedPair(0, 1, True), JudgedPair(1, 2, True), JudgedPair(2, 3, False)]
    photos = [draw(kind, "teal", seed)[::2, ::2].copy() for seed, kind in enumerate(KINDS)]
    return gather(Model(), lambda ids: [photos[photo] for photo in ids], None, judged, range(len(photos)), silent)


def test_verdicts_carry_over_to_groups_and_copies(examples):
    is_dyed = examples.products != examples.products[examples.sources]
    copy = np.flatnonzero((examples.sources == 0) & ~is_dyed)[1]
    dyed = np.flatnonzero(is_dyed)[0]
    pairs = np.array([(0, 2), (copy, 2), (copy, 3), (dyed, examples.sources[dyed]), (0, 4)])
    assert examples.truths(pairs) == pytest.approx([1, 1, 0, 0, np.nan], nan_ok=True)


def test_an_unjudged_pair_that_looks_alike_is_not_taught_as_rivals(examples):
    only_two = np.isin(examples.sources, [4, 5]) & (examples.products == examples.products[examples.sources])

    def rivals(doubtful):
        make_batch = examples.head_batches(only_two, np.array(doubtful, int).reshape(-1, 2))
        return sum(make_batch(np.random.default_rng(seed))[1].sum() for seed in range(10))

    assert rivals([]) > 0 == rivals([(4, 5)])
