import io
from dataclasses import replace

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from ml.model.folder import DEFAULT_MODEL, Model
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import tasks, transfer
from review.retraining.models import Assessment
from tests.catalog.helpers import zipped
from tests.review.retraining.helpers import MODELS, judged_catalogue


def upload(admin, content):
    return admin.post(MODELS, {"file": SimpleUploadedFile("shared.zip", content)})


def activate(admin, model, **body):
    response = admin.post(f"{MODELS}{model.pk}/activate/", body, format="json")
    tasks.activate()
    return response.status_code, response.json().get("error", {}).get("code")


def test_a_worse_model_needs_an_override_and_can_be_rolled_back(live, admin, moderator, tmp_path):
    judged_catalogue(moderator, 8)
    good = Model()
    never = replace(good.stages.same_photo, bias=np.float32(-100))
    good.changed(stages=replace(good.stages, same_photo=never, same_product=never)).save(tmp_path)
    blind = transfer.import_folder(tmp_path, "Blind")
    assert activate(admin, blind) == (409, "not_compared")

    tasks.train()

    assert activate(admin, blind) == (409, "worse_model")
    page = admin.get(f"/training/models/{blind.pk}/").text
    assert "Activate it all the same" in page
    assert "<h2>Broken</h2>" in page
    assert "did worse" in admin.post(f"/training/models/{blind.pk}/activate/", follow=True).text
    assert versions.active() == live
    assert (activate(admin, blind, force=True), versions.active()) == ((202, None), blind)
    assert (activate(admin, live), versions.active()) == ((202, None), live)
    assert "Roll back" not in admin.get("/training/").text


def test_a_waiting_switch_is_refused_if_another_model_has_gone_live(live, admin):
    first, second = (versions.register(DEFAULT_MODEL, name) for name in ("First", "Second"))
    for model in (first, second):
        unused = {name: [] for name in ("changes", "verdict_ids", "verdicts", "copies", "forecast")}
        Assessment.objects.create(model=model, against=live, outcome="better", **unused)
    assert [admin.post(f"{MODELS}{model.pk}/activate/").status_code for model in (first, second)] == [202, 202]

    tasks.activate()

    assert versions.active() == first
    assert "has not been compared" in admin.get("/api/v1/activations/").json()["results"][1]["failure"]


def test_an_exported_model_imports_as_the_same_files(live, admin, tmp_path):
    response = upload(admin, admin.get(f"{MODELS}{live.pk}/export/").getvalue())
    assert (response.status_code, response.json()["active"]) == (201, False)
    call_command("exportmodel", tmp_path / "copy", stdout=io.StringIO())
    call_command("importmodel", tmp_path / "copy", stdout=io.StringIO())
    assert list(ModelVersion.objects.order_by("pk").values_list("name", "fingerprint")) == [
        (name, live.fingerprint) for name in (live.name, "shared", "copy")
    ]
    with pytest.raises(CommandError, match="File exists"):
        call_command("exportmodel", tmp_path / "copy")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a letter", "cannot be read as a ZIP"),
        (zipped({"photos/a.jpg": b""}), "is not a model folder"),
        (zipped({f"{number}": b"" for number in range(101)}), "over the limit"),
    ],
    ids=["not a zip", "not a model", "too many files"],
)
def test_a_bad_import_is_refused_with_its_cause(live, admin, content, cause):
    response = upload(admin, content)
    assert (response.status_code, ModelVersion.objects.count()) == (400, 1)
    assert cause in response.json()["error"]["message"]
