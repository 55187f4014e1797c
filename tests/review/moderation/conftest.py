import pytest


@pytest.fixture
def alice(user_as):
    return user_as("moderator", "alice")


@pytest.fixture
def bob(user_as):
    return user_as("moderator", "bob")


@pytest.fixture
def admin(user_as):
    return user_as("admin")


@pytest.fixture
def staff(client_as):
    """Alice's client."""
    return client_as("moderator", "alice")


@pytest.fixture
def small_batches(monkeypatch):
    """Makes a dozen pairs a long job."""
    for module in ("background", "undo", "auto_confirm", "policy", "placeholders"):
        monkeypatch.setattr(f"review.moderation.actions.{module}.BATCH", 3)
    monkeypatch.setattr("review.moderation.actions.policy.PAIR_BATCH", 3)
