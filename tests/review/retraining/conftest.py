import pytest

from review.registry import versions


@pytest.fixture
def live(db):
    return versions.active()


@pytest.fixture
def admin(client_as):
    return client_as("admin")


@pytest.fixture
def moderator(user_as):
    return user_as("moderator")


@pytest.fixture
def few_are_enough(monkeypatch):
    monkeypatch.setattr("review.retraining.labels.FEWEST", 2)
    monkeypatch.setattr("review.retraining.labels.FEWEST_OF_EACH_KIND", 1)
