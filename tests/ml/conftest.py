import pytest

from ml.model import Model


@pytest.fixture(scope="session")
def model():
    return Model()
