import pytest

from ml.model.folder import Model


@pytest.fixture(scope="session")
def model():
    return Model()
