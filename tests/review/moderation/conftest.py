import pytest


@pytest.fixture(autouse=True)
def no_second_looks_by_chance(monkeypatch):
    monkeypatch.setattr("review.moderation.actions.second_looks.draw", lambda: 0.999)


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
    for module in ("background", "undo", "bulk", "policy", "placeholders", "takedowns", "discounts"):
        monkeypatch.setattr(f"review.moderation.actions.{module}.BATCH", 3)
    monkeypatch.setattr("review.moderation.actions.policy.PAIR_BATCH", 3)
