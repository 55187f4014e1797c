import pytest

from tests.review.matching.conftest import version  # noqa: F401


@pytest.fixture
def admin(client_as):
    return client_as("admin")
