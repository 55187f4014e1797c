"""Downloads from the test's own HTTPS server on loopback."""

import socket
import ssl
from contextlib import closing
from functools import partial

import pytest
import requests.adapters
import trustme

from catalog.imports import fetching
from catalog.imports.fetching import Fetcher
from ml.photos.decoding import UnreadablePhoto
from tests.catalog.photo_server import PhotoServer
from tests.catalog.test_fetching import fetch


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setattr(requests.adapters, "DEFAULT_CA_BUNDLE_PATH", str(tmp_path / "authority.pem"))
    return authority


@pytest.fixture(params=["listed", "filtered"])
def fetcher(request, monkeypatch):
    """A public host goes through the filter, which connects to the address that it checked. Loopback stands in."""
    if request.param == "filtered":
        monkeypatch.setattr(fetching, "IPFilterAdapter", partial(fetching.IPFilterAdapter, allow_loopback=True))
    monkeypatch.setattr("requests_hardened.ip_filter.allowed_gai_family", lambda: socket.AF_INET)
    with closing(Fetcher(2, ["localhost"] if request.param == "listed" else [])) as fetcher:
        yield fetcher


def secure_server(certificate):
    server, context = PhotoServer(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(context)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.url = f"https://localhost:{server.server_port}"
    return server


def test_photos_arrive_whole(trusted, fetcher):
    large = bytes(range(256)) * 4000
    with secure_server(trusted.issue_cert("localhost")) as server:
        server.answers = {"/large": large, "/moved": (301, {"Location": "/small"}), "/small": b"photo"}
        assert [fetch(fetcher, server.url + path) for path in ("/large", "/moved")] == [large, b"photo"]


@pytest.mark.parametrize("fault", ["unknown authority", "another name"])
def test_a_bad_certificate_is_named(trusted, fetcher, fault):
    certificate = trusted.issue_cert("a.example") if fault == "another name" else trustme.CA().issue_cert("localhost")
    with secure_server(certificate) as server, pytest.raises(UnreadablePhoto, match="HTTPS certificate"):
        fetch(fetcher, f"{server.url}/a.jpg")
    assert not server.requests
