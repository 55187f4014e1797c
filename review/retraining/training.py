"""Carries out a run: trains, registers the model, and compares it with the live one."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from django.conf import settings

from ml.model.features import Features
from ml.model.folder import Model
from ml.model.lens import SIGLIP, TOWER
from ml.training.settings import Progress, Settings
from ml.wording import stored
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import albums, catalogue, jobs, labels
from review.retraining.assessing import assess
from review.retraining.journal import Journal
from review.retraining.models import TrainingRun

CATALOGUE_PHOTOS = {"quick": 1000, "deep": 4000}
DEEP_SCENES = 2
LISTINGS = {"quick": albums.MOST, "deep": 20_000}  # A deep run must read their photos.


def carry_out(run: TrainingRun) -> None:
    journal = Journal(run)
    journal.note(stored("Started.") if run.attempts == 1 else stored("Resumed, as its worker had stopped."))
    if run.model is None:
        despite_lost_photos(lambda: _train(run, journal))
    despite_lost_photos(lambda: _compare(run, journal))


def _train(run: TrainingRun, journal: Journal) -> None:
    journal.report(Progress(stored("loading"), 0, 1))
    # TensorFlow takes seconds to load, and a comparison does not need it.
    from ml.training.refit import deep, listing_weights, quick

    split, supply = labels.load_split(run.last_verdict_id), labels.supply()
    judged = [] if supply.verdicts_short else [label.pair for label in split.training]
    others = catalogue.for_training(CATALOGUE_PHOTOS[run.kind])
    listings = albums.listings(testing=False, at_most=LISTINGS[run.kind]) if supply.listings >= albums.FEWEST else []
    journal.note(
        stored(
            "{count:,} verdicts, {listings:,} listings and {others:,} catalogue photos teach; "
            "{held_out:,} verdicts test.",
            count=len(judged),
            listings=len(listings),
            others=len(others),
            held_out=len(split.held_out),
        )
    )
    folder, base = _work_folder(run), _base()
    gallery = SiteGallery(base)
    model = gallery.model
    if run.kind == "deep":
        model = deep.fine_tune(gallery, judged, others, _settings(run, base), folder / "tower", journal.report)
    if judged:
        features = gallery.features if run.kind == "quick" else None
        model = quick.refit(model, gallery.pixels, judged, others, journal.report, features)
        weighed = [(label.inputs, label.pair.is_duplicate) for label in split.training if label.inputs]
        inputs, truths = [each for each, _ in weighed], [truth for _, truth in weighed]
        model = model.changed(listing_weights=listing_weights.refit_listing_weights(model, inputs, truths))
    if listings:
        model = _with_lenses(model, base, listings, journal)
    photo, product = model.thresholds
    journal.note(
        stored(
            "The new thresholds are {photo:.0%} for same-photo and {product:.0%} for same-product.",
            photo=photo,
            product=product,
        )
    )
    version = versions.register(
        model.save(folder / "model").folder, stored("{kind!s} run {id:d}", kind=run.kind.capitalize(), id=run.pk)
    )
    jobs.save(run, model=version, base=base if run.kind == "quick" else None)
    shutil.rmtree(folder)


def _with_lenses(model: Model, base: ModelVersion, listings: list[int], journal: Journal) -> Model:
    from ml.training.refit.listings import learn_lens

    def read(photos: Sequence[int]) -> Features:
        gallery = SiteGallery(base)  # A new one each time, since it keeps what it reads.
        if model.trunk_id != base.trunk_id:
            return model.embed(gallery.pixels(photos), with_panels=False)
        records = gallery.features(photos).records
        return Features(model.head.project(records["pooled"]), records)

    total = -(-len(listings) // albums.LISTINGS_AT_ONCE)
    for name, read_meanings in ((TOWER, None), (SIGLIP, SiteGallery(base).meanings)):
        if lens := learn_lens(model, name, albums.batches(listings, read, read_meanings), total, journal.report):
            model = model.changed(lenses={name: lens})
            journal.note(stored("The listings taught the {name!s} lens.", name=name))
        else:
            journal.note(stored("The listings had nothing to teach the {name!s} lens.", name=name))
    return model


def _compare(run: TrainingRun, journal: Journal) -> None:
    assert run.model
    assessment = assess(run.model, labels.load_split(run.last_verdict_id).held_out, journal.report)
    if assessment.against != run.model:
        journal.note(stored("Against “{model!s}”: {outcome!s}.", model=assessment.against, outcome=assessment.outcome))


def _base() -> ModelVersion:
    """The live model as it was before any quick run, so that no verdict is learned twice and errors cannot pile up."""
    live = versions.active()
    maker = live.runs.exclude(base=None).first()
    return maker.base if maker and maker.base else live


def _settings(run: TrainingRun, base: ModelVersion) -> Settings:
    options = dict(run.options or {})
    distil, folder = options.pop("distil"), versions.local_folder(base)
    common = Settings(**options, verifier_pairs=0, scenes=DEEP_SCENES)
    if distil:
        return replace(common, tower="compact", teacher=str(folder))
    return replace(common, start=folder, learning_rate=common.learning_rate / 5)  # Gently: it already knows much.


def _work_folder(run: TrainingRun) -> Path:
    """Holds the checkpoints that a resumed run starts from. Those of failed and cancelled runs go now."""
    folder = Path(settings.DEDUP_HOME) / "training" / str(run.pk)
    folder.mkdir(parents=True, exist_ok=True)
    for other in set(folder.parent.iterdir()) - {folder}:
        shutil.rmtree(other)
    return folder
