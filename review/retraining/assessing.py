"""Compares a model with the live one, and works out what it would do to the queue."""

from dataclasses import asdict

import numpy as np

from ml.evaluation.comparison import Contest, overall
from ml.evaluation.judged import products_of
from ml.evaluation.listings import Scores, contest_on_listings, scores_among
from ml.evaluation.made_copies import contest_on_copies
from ml.training.data.albums import telling_rows
from ml.training.settings import Progress, Report
from ml.wording import stored
from review.matching.gallery import SiteGallery
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import albums, catalogue, forecast, switching
from review.retraining.labels import Label
from review.retraining.models import Assessment

COPIED_PHOTOS = 300


def assess(model: ModelVersion, held_out: list[Label], report: Report) -> Assessment:
    live = versions.active()
    # Scores depend on how crowded a photo's neighbourhood is, so each model is judged on its index of the whole site.
    report(Progress(stored("building the index"), 0, 1))
    switching.build(model, lambda done, total: report(Progress(stored("building the index"), done, total)))

    report(Progress(stored("comparing with the live model"), 0, 3))
    held_out = [label for label in held_out if label.pair.a != label.pair.b]
    pairs = [label.pair for label in held_out]
    products = products_of(pairs)
    verdicts = Contest(
        [pair.is_duplicate for pair in pairs],
        [products[pair.a] for pair in pairs],
        _scores(live, [pair[:2] for pair in pairs]),
        _scores(model, [pair[:2] for pair in pairs]),
        live.threshold,
        model.threshold,
    )
    report(Progress(stored("comparing with the live model"), 1, 3))
    photos = SiteGallery(live).pixels(catalogue.for_testing(COPIED_PHOTOS))
    copies = contest_on_copies(photos, live.load(), model.load(), live.thresholds, model.thresholds)
    report(Progress(stored("comparing with the live model"), 2, 3))
    listings = _on_listings(live, model)
    changes = {"verdicts": verdicts.changes(), "listings": listings.changes(), "copies": copies.changes()}
    if model != live and not any(changes.values()):
        raise ValueError(stored("There is nothing to compare the models on: the catalogue has too few photos."))
    return Assessment.objects.create(
        model=model,
        against=live,
        outcome=overall([change for own in changes.values() for change in own]),
        changes=changes,
        verdict_ids=[label.verdict_id for label in held_out],
        verdicts=asdict(verdicts),
        copies=asdict(copies),
        listings=asdict(listings),
        forecast=asdict(forecast.make(model)),
    )


def _on_listings(live: ModelVersion, model: ModelVersion) -> Contest:
    photos, products = albums.photos_of(albums.listings(testing=True, at_most=albums.MOST_FOR_TESTING))
    rows = telling_rows(live.load(), products, SiteGallery(live).features(photos))
    photos = [photos[row] for row in rows]

    def scores(version: ModelVersion) -> Scores:
        gallery = SiteGallery(version)
        known = gallery.meanings(photos)
        meanings = np.array([known[photo] for photo in photos]) if photos and len(known) == len(photos) else None
        pixels = gallery.pixels(photos)
        return scores_among(gallery.model, version.thresholds, gallery.features(photos), pixels.__getitem__, meanings)

    before = scores(live)
    after = before if model == live else scores(model)
    return contest_on_listings(products[rows], before, after, live.threshold, model.threshold)


def _scores(model: ModelVersion, pairs: list[tuple[int, int]]) -> list[float]:
    return [model.thresholds.on_one_scale(match.score, match.kind) for match in SiteGallery(model).score(pairs)]
