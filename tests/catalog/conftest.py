import pytest

from catalog.imports import hosts
from tests.catalog.photo_server import PhotoServer


@pytest.fixture
def server(settings, monkeypatch):
    """A shop's photo server on loopback, which the admin has listed."""
    monkeypatch.setattr(hosts, "FIRST_PAUSE", 0.01)
    with PhotoServer() as photo_server:
        settings.FETCH_PRIVATE_HOSTS = [photo_server.host]
        yield photo_server
