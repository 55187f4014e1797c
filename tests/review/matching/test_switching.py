import shutil
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError

from ml.model.folder import DEFAULT_MODEL, HEAD, Model
from ml.model.questions import Thresholds
from review import tasks
from review.index import snapshots, vector_log
from review.index.models import Embedding
from review.moderation.actions.verdicts import record_verdict
from review.moderation.intake import checks
from review.moderation.models import CandidatePair
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import activation, forecast, switching
from review.retraining import tasks as retraining_tasks
from tests.catalog.factories import make_product
from tests.review.matching.helpers import check_all, flagged, goods, pair_of, statuses
from tests.review.moderation.factories import make_pair

pytestmark = pytest.mark.usefixtures("version")
STRICT = Thresholds(1, 1)  # Only identical files reach these.


@pytest.fixture
def new(tmp_path_factory):
    """It scores as the shipped model does, from vectors that point the other way. So a mix of the two finds nothing."""
    model = Model()
    turned = model.changed(head=replace(model.head, matrix=-model.head.matrix)).save(tmp_path_factory.mktemp("turned"))
    return versions.register(turned.folder, "Retrained")


def copies(number, edit="backdrop"):
    return make_product(photos=[goods(number)]), make_product(photos=[goods(number, edit)])


def test_a_model_is_copied_to_storage_and_checked_when_loaded(tmp_path):
    folder = Model().changed(thresholds=Thresholds(0.1, 0.2)).save(tmp_path / "model").folder
    version = versions.register(folder, "Imported")
    shutil.rmtree(folder)
    assert (version.is_active, version.thresholds, version.load().thresholds) == (False, (0.1, 0.2), (0.1, 0.2))
    (versions.local_folder(version) / HEAD).write_text("altered")
    with pytest.raises(OSError, match="Imported"):
        versions.local_folder(version)


def test_a_build_stands_beside_the_live_index_and_embeds_no_photo(version, new, embedded):
    copies(0)
    check_all()
    embedded.clear()
    progress = []
    switching.build(new, lambda *counts: progress.append(counts))
    assert (versions.active(), embedded, progress) == (version, [], [(2, 2)])
    assert (vector_log.present(version).count(), vector_log.present(new).count(), snapshots.hot_length(new)) == (
        2,
        2,
        0,
    )


def test_a_new_trunk_embeds_every_photo_again(new, embedded):
    copies(0)
    check_all()
    new.trunk_id = "fine-tuned"
    switching.build(new)
    assert embedded == [2, 2]


def test_a_switch_finds_new_pairs_and_a_rollback_withdraws_them(version, new, user_as):
    switching.move_threshold(version, STRICT)
    missed, identical, judged = copies(0), copies(1, None), copies(2, None)
    check_all()
    record_verdict(
        pair_id=CandidatePair.objects.get(low=judged[0]).pk, moderator=user_as("moderator"), decision="variant"
    )
    assert flagged() == {pair_of(*identical)}

    switching.build(new)
    expected = forecast.make(new)
    assert [expected.flagged(each)[0].likeliest for each in (new.thresholds, STRICT)] == [1, 0]
    switching.activate(new)
    assert CandidatePair.objects.pending().get().model_version_id == new.pk
    check_all()
    assert flagged() == {pair_of(*identical), pair_of(*missed)}

    switching.activate(version)
    assert (flagged(), statuses(*missed, *judged)) == ({pair_of(*identical)}, ["clear"] * 4)


def test_an_upload_checked_between_the_build_and_the_switch_is_in_the_new_index(new, monkeypatch):
    build = switching.build

    def build_then_upload(*args):
        build(*args)
        make_product(photos=[goods(0)])
        check_all()

    monkeypatch.setattr(switching, "build", build_then_upload)
    switching.activate(new)
    monkeypatch.undo()
    later = make_product(photos=[goods(0, "watermark")])
    check_all()
    assert statuses(later) == ["in_review"]


def test_a_check_that_a_switch_overtakes_is_done_again(new, monkeypatch):
    switching.move_threshold(new, STRICT)
    products = copies(0)
    record = checks.record_check

    def switch_then_record(*args, **options):
        monkeypatch.undo()
        switching.activate(new)
        record(*args, **options)

    monkeypatch.setattr(checks, "record_check", switch_then_record)
    check_all()
    assert (flagged(), statuses(*products)) == (set(), ["clear", "clear"])


def test_a_site_on_an_earlier_shipped_model_moves_to_this_one_once(version, new):
    pair = copies(0)
    switching.activate(new)
    check_all()
    ModelVersion.objects.filter(pk=version.pk).delete()
    ModelVersion.objects.update(is_shipped=True)
    flood = make_pair(make_product(photos=[goods(1)]), make_product(photos=[goods(2)]), model=new.pk, score=0.92)
    check_all()
    assert flagged() == {pair_of(*pair), (flood.low_id, flood.high_id)}

    def sweep():
        retraining_tasks.sweep()
        retraining_tasks.activate()

    sweep()
    assert (versions.active().fingerprint, flagged()) == (version.fingerprint, {pair_of(*pair)})
    switching.activate(new)
    sweep()
    assert versions.active() == new


def test_a_site_with_its_own_model_keeps_it_and_is_offered_the_shipped_one(version, new):
    switching.activate(new)
    ModelVersion.objects.filter(pk=version.pk).delete()
    activation.follow_upgrade()
    retraining_tasks.activate()
    assert (versions.active(), ModelVersion.objects.get(is_shipped=True).fingerprint) == (new, version.fingerprint)


def test_a_same_product_pair_is_judged_again_once_the_catalogue_has_grown(version):
    listed = [make_product(photos=[goods(number)]) for number in range(2)]
    check_all()
    switching.follow_growth()
    early = make_pair(*listed, model=version.pk, score=0.7)
    CandidatePair.objects.filter(pk=early.pk).update(match_kind="same-product")
    switching.follow_growth()
    assert flagged() == {pair_of(*listed)}
    make_product(photos=[goods(2)])
    check_all()
    switching.follow_growth()
    assert flagged() == set()


def test_the_queue_follows_a_moved_threshold(version):
    usual = version.thresholds
    edited = copies(0)
    same_barcode = [make_product(photos=[goods(number)], gtin="036000291452") for number in (1, 2)]
    check_all()
    for threshold, pairs in ((STRICT, [same_barcode]), (usual, [same_barcode, edited])):
        switching.move_threshold(version, threshold)
        tasks.sweep()
        check_all()
        assert (flagged(), versions.active().due) == ({pair_of(*pair) for pair in pairs}, "")


@pytest.mark.parametrize("threshold", [0, 1.1, float("nan")])
def test_an_impossible_threshold_is_refused(version, threshold):
    with pytest.raises(ValidationError):
        switching.move_threshold(version, Thresholds(0.5, threshold))


def test_vectors_are_kept_only_for_the_live_model_and_a_rollback(version, new, monkeypatch):
    copies(0)
    check_all()
    rejected = versions.register(DEFAULT_MODEL, "Rejected")
    switching.build(rejected)
    switching.activate(new)
    switching.free_unused_vectors()
    assert vector_log.present(rejected).exists()
    monkeypatch.setattr(snapshots, "KEEP_FOR_INACTIVE", timedelta(0))
    snapshots.tidy()
    switching.free_unused_vectors()
    assert set(Embedding.objects.values_list("version", flat=True)) == {version.pk, new.pk}
