"""A model that cannot run, and models that are no longer wanted."""

import shutil

import pytest
from django.core.exceptions import ValidationError

from dedup_site.backup.create import stored_files
from dedup_site.operations import self_check, workers
from ml.model.folder import DEFAULT_MODEL, Model, UnusableModel
from review import tasks as sweeps
from review.index.models import Embedding, IndexSnapshot
from review.matching.gallery import set_aside
from review.matching.models import CheckJob
from review.moderation.intake import checks
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import activation, switching, tasks, transfer
from review.retraining.models import TrainingRun
from tests.catalog.factories import make_product, photo_of
from tests.review.matching.helpers import check_all, goods, statuses
from tests.review.retraining.helpers import MODELS


def damaged(tmp_path, file="tower.bin", change=lambda data: data[: len(data) // 2]):
    folder = shutil.copytree(DEFAULT_MODEL, tmp_path / "model")
    (folder / file).write_bytes(change((folder / file).read_bytes()))
    return folder


def make_live(version):
    """As an earlier release allowed."""
    ModelVersion.objects.update(is_active=False)
    ModelVersion.objects.filter(pk=version.pk).update(is_active=True)


@pytest.mark.parametrize("damage", [{}, {"file": "verifier.bin"}, {"change": lambda data: bytes(len(data))}])
def test_a_model_that_cannot_run_is_not_imported(live, tmp_path, damage):
    with pytest.raises(ValidationError, match=r"^\['Gift"):
        transfer.import_folder(damaged(tmp_path, **damage), "Gift")
    assert ModelVersion.objects.get() == live


def test_no_override_puts_it_live(live, tmp_path):
    switch = activation.request_activation(versions.register(damaged(tmp_path), "Cut short"), None, force=True)
    tasks.activate()
    switch.refresh_from_db()
    assert (switch.status, versions.active()) == ("failed", live)
    assert "damaged" in switch.error


def test_under_a_broken_model_uploads_wait_and_the_site_says_so(live, admin, tmp_path):
    def said():
        workers.beat(workers.JOBS)
        self_check.run()
        return admin.get("/healthz").status_code, "Photos cannot be checked" in admin.get("/admin/status/").text

    assert said() == (200, False)
    make_live(versions.register(damaged(tmp_path), "Cut short"))
    product = make_product(photos=[goods(0)])
    for crashes in 0, checks.CRASH_LIMIT:
        CheckJob.objects.update(not_before=None, crashes=crashes)
        with pytest.raises(UnusableModel):
            check_all()
    assert (statuses(product), said()) == (["pending"], (503, True))

    CheckJob.objects.update(not_before=None, crashes=0)
    switching.activate(live)
    check_all()
    assert (statuses(product), said()) == (["clear"], (200, False))


@pytest.mark.parametrize("occasion", ["a switch", "six hours"])
def test_what_was_set_aside_is_checked_again_by_itself(live, occasion):
    product = make_product(photos=[goods(0)])
    set_aside([photo_of(product).pk])
    check_all()
    assert statuses(product) == ["failed"]
    if occasion == "a switch":
        switching.activate(versions.register(DEFAULT_MODEL, "Another"))
    else:
        sweeps.retry_set_aside()
    check_all()
    assert statuses(product) == ["clear"]


def test_an_unused_model_is_deleted_with_all_that_is_only_its_own(live, admin, tmp_path):
    make_product(photos=[goods(0)])
    check_all()
    files = set(stored_files())
    Model().changed(training={"note": "another"}).save(tmp_path)
    other, twin = transfer.import_folder(tmp_path, "Other"), versions.register(DEFAULT_MODEL, "Twin")
    switching.build(other)
    for model in live, other:  # The second is being compared.
        assert admin.delete(f"{MODELS}{model.pk}/").json()["error"]["code"] == "model_in_use"
    TrainingRun.objects.update(status="done")
    trained = TrainingRun.objects.create(model=other, base=twin, options={"depth": "head"}, status="done")

    assert "Delete" in admin.get(f"/training/models/{other.pk}/").text
    assert admin.post(f"/training/models/{other.pk}/delete/").status_code == 302
    assert admin.delete(f"{MODELS}{twin.pk}/").status_code == 204
    assert (ModelVersion.objects.get(), Embedding.objects.get().version, set(stored_files())) == (live, live, files)
    assert (TrainingRun.objects.get(), IndexSnapshot.objects.count()) == (trained, 0)
    assert admin.get(trained.get_absolute_url()).status_code == 200
