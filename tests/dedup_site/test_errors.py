import errno

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import OperationalError

from dedup_site.backup.create import stored_files
from dedup_site.operations import views


def test_api_errors_have_one_shape(client_as):
    admin = client_as("admin")
    answers = {
        "not_authenticated": client_as("anonymous").get("/api/v1/users/"),
        "permission_denied": client_as("merchant").get("/api/v1/users/"),
        "not_found": admin.get("/api/v1/nothing/"),
        "method_not_allowed": admin.delete("/api/v1/users/"),
        "parse_error": admin.post("/api/v1/users/", "{", content_type="application/json"),
        "invalid": admin.post("/api/v1/users/", {"role": "admin"}),
    }
    for code, answer in answers.items():
        error = answer.json()["error"]
        assert (error["code"], set(error)) == (code, {"code", "message", "fields"})
    assert answers["invalid"].json()["error"]["fields"] == {"username": ["This field is required."]}


@pytest.mark.parametrize("address", ["/admin/status/", "/api/v1/status/"])
@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        (OSError(errno.ENOSPC, "secret detail"), 507, "disk is full"),
        (OperationalError("secret detail"), 503, "not answering"),
        (KeyError("secret detail"), 500, "log"),
    ],
)
def test_a_fault_is_named_without_its_details(client_as, monkeypatch, address, fault, status, words):
    def fail():
        raise fault

    monkeypatch.setattr(views, "findings", fail)
    admin = client_as("admin")
    admin.raise_request_exception = False
    response = admin.get(address)
    assert response.status_code == status
    assert words in response.text
    assert "secret detail" not in response.text


def test_a_file_that_cannot_be_finished_does_not_appear(db):
    class CutShort(ContentFile):
        def chunks(self, chunk_size=None):
            yield b"the first half"
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        default_storage.save("photo", CutShort(b""))
    assert default_storage.listdir("") == ([], [])


def test_saving_never_replaces_a_file(db):
    names = [default_storage.save("a/photo", ContentFile(content)) for content in (b"first", b"second")]
    assert sorted(stored_files()) == sorted(names)
    with default_storage.open("a/photo") as file:
        assert file.read() == b"first"
