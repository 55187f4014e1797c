import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def english_afterwards():
    """A request leaves its language on in the test's thread."""
    yield
    translation.deactivate()
