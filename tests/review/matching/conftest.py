import pytest

from ml.model.folder import Model
from review.registry import versions


@pytest.fixture
def version(db):
    version = versions.active()
    version.audit_share = 0
    version.save()
    return version


@pytest.fixture
def embedded(monkeypatch):
    """The size of each batch that the model has been given."""
    sizes = []
    embed = Model.embed
    monkeypatch.setattr(Model, "embed", lambda self, photos: (sizes.append(len(photos)), embed(self, photos))[1])
    return sizes
