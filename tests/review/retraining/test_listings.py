import cv2
import numpy as np

from catalog.models import FeedImport, ProductImage
from ml.evaluation.comparison import overall
from ml.evaluation.listings import contest_on_listings, scores_among
from ml.model.folder import Model
from ml.model.lens import TOWER
from ml.training.data.albums import Albums
from ml.training.refit.listings import learn_lens
from ml.training.settings import silent
from review.retraining import albums, runs
from review.retraining.models import TrainingRun
from tests.catalog.factories import make_product
from tests.review.matching.helpers import check_all, goods


def two_sides(seed):
    """A shop's goods have three colours: in rings from the front, and their opposites in stripes on the back."""
    random = np.random.default_rng(seed)
    colours = random.integers(20, 236, (3, 3)).tolist()
    front = np.full((160, 160, 3), 255, np.uint8)
    back = cv2.resize(random.integers(90, 170, (6, 6, 1), np.uint8).repeat(3, axis=2), (160, 160))
    for place, colour in enumerate(colours):
        cv2.circle(front, (80, 80), 72 - 17 * place, colour, -1, cv2.LINE_AA)
        cv2.rectangle(back, (25 + 37 * place, 15), (61 + 37 * place, 145), [255 - value for value in colour], -1)
    return front, back


def test_a_lens_that_is_learned_from_listings_wins_the_comparison_on_other_listings(monkeypatch):
    monkeypatch.setattr("ml.training.fit.scorers._STEPS", 400)
    model = Model()
    taught, held_out = ([side for seed in seeds for side in two_sides(seed)] for seeds in (range(175), range(300, 329)))
    features, unseen = model.embed(taught, with_panels=False), model.embed(held_out)

    lens = learn_lens(model, TOWER, [Albums(np.arange(len(taught)) // 2, features, features.pooled)], 1, silent)

    before, after = (
        scores_among(each, model.thresholds, unseen, held_out.__getitem__)
        for each in (model, model.changed(lenses={TOWER: lens}))
    )
    threshold = model.thresholds.same_photo
    changes = contest_on_listings(np.arange(len(held_out)) // 2, before, after, threshold, threshold).changes()
    assert overall(changes) == "better"
    assert changes[1].difference > 0.3


def test_a_photo_that_other_listings_show_too_teaches_nothing(live):
    first, _ = (make_product(photos=[goods(own), goods(own + 10), goods(99)]) for own in (1, 2))
    check_all()
    own = list(ProductImage.objects.filter(product=first).values_list("photo", flat=True))
    assert albums.photos_of([first.pk])[0] == own[:2]


def test_one_run_starts_by_itself_once_a_large_import_is_checked(live, monkeypatch):
    monkeypatch.setattr(runs, "LARGE_IMPORT", 2)
    monkeypatch.setattr(albums, "FEWEST", 2)
    counts = []
    for seed in range(3):
        make_product(photos=two_sides(seed))
        FeedImport.objects.create(name="feed.csv", status="done", finished_at=f"2027-01-0{seed + 1}T00:00Z")
        for step in (lambda: None, check_all):
            step()
            runs.start_after_first_import()
            counts.append(TrainingRun.objects.filter(is_automatic=True).count())
        TrainingRun.objects.update(status="done")
    assert counts == [0, 0, 0, 1, 1, 1]
