"""Every request goes to the test's own loopback server."""

import socket
import threading
import time
from contextlib import closing
from dataclasses import replace
from email.utils import formatdate

import pytest
import urllib3

from catalog.imports import fetching, hosts
from catalog.imports.fetching import Fetcher
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto
from tests.catalog.photo_server import PhotoServer


@pytest.fixture
def fetcher(server):
    with closing(Fetcher(4, [server.host])) as fetcher:
        yield fetcher


def fetch(fetcher, url):
    return fetcher.start(url).result().read()


def test_a_host_gets_as_many_requests_at_once_as_its_limit_and_no_more(server, fetcher):
    together, busy, counts = threading.Barrier(4, timeout=60), set(), []

    def answer(handler):
        busy.add(handler.path)
        together.wait()
        time.sleep(0.02)
        counts.append(len(busy))
        busy.remove(handler.path)
        handler.reply(200, b"photo")

    server.answers = {f"/{number}": answer for number in range(16)}
    for download in [fetcher.start(server.url + path) for path in server.answers]:
        download.result().read()
    assert max(counts) == 4


def test_no_download_waits_until_all_later_ones_are_done(server, fetcher):
    served = []

    def answer(handler):
        served.append(int(handler.path[1:]))
        time.sleep(0.005)
        handler.reply(200, b"photo")

    server.answers = {f"/{number}": answer for number in range(500)}
    for download in [fetcher.start(server.url + path) for path in server.answers]:
        download.result().read()
    assert max(place - number for place, number in enumerate(served)) < 250


def test_a_passing_fault_is_retried_and_a_lasting_one_named(server, fetcher):
    def cut_short(handler):
        handler.reply(200, b"pho", {"Content-Length": 5})
        handler.close_connection = True

    server.answers = {"/flaky": [500, cut_short, b"photo"], "/down": 502, "/gone": 404}
    assert fetch(fetcher, f"{server.url}/flaky") == b"photo"
    for path, cause in ("/down", "502 Bad Gateway"), ("/gone", "404 Not Found"):
        with pytest.raises(UnreadablePhoto, match=cause):
            fetch(fetcher, server.url + path)
    assert {path: len(times) for path, times in server.requests.items()} == {"/flaky": 3, "/down": 3, "/gone": 1}


def test_retry_after_is_obeyed(server, fetcher):
    server.answers["/busy"] = [(429, {"Retry-After": "1"}), b"photo"]
    assert fetch(fetcher, f"{server.url}/busy") == b"photo"
    first, second = server.requests["/busy"]
    assert second - first >= 1


def test_a_server_that_takes_one_request_at_a_time_still_gives_every_photo(server):
    serving = threading.Lock()

    def answer(handler):
        if not serving.acquire(blocking=False):
            return handler.reply(429, headers={"Retry-After": "0"})
        time.sleep(0.01)
        serving.release()
        return handler.reply(200, b"photo")

    server.answers = {f"/{number}": answer for number in range(12)}
    with closing(Fetcher(3, [server.host])) as fetcher:
        for download in [fetcher.start(server.url + path) for path in server.answers]:
            download.result().read()
    assert sum(map(len, server.requests.values())) <= 12 + 2


def test_a_long_retry_after_keeps_all_requests_off_the_host(server, fetcher):
    server.answers["/busy"] = (503, {"Retry-After": formatdate(time.time() + 3600, usegmt=True)})
    for path in "/busy", "/other":
        with pytest.raises(UnreadablePhoto, match="asks for a pause"):
            fetch(fetcher, server.url + path)
    assert {path: len(times) for path, times in server.requests.items()} == {"/busy": 1}


def test_a_host_that_never_answers_is_given_up(server, fetcher, monkeypatch):
    monkeypatch.setattr(hosts, "SILENCES", 3)
    server.answers["/a"] = lambda handler: setattr(handler, "close_connection", True)
    for path, cause in ("/a", "could not be reached"), ("/b", "keeps failing"):
        with pytest.raises(UnreadablePhoto, match=cause):
            fetch(fetcher, server.url + path)


def endless(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while True:
        handler.wfile.write(bytes(2**20))


@pytest.mark.parametrize("answer", [endless, (200, {"Content-Length": MAX_BYTES + 1})], ids=["endless", "declared"])
def test_the_byte_cap(server, fetcher, answer):
    server.answers["/huge"] = answer
    with pytest.raises(UnreadablePhoto, match="limit of 30 MB"):
        fetch(fetcher, f"{server.url}/huge")


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\n\r\n", b"HTTP/1.0 200 OK\r\nServer: "], ids=["body", "header"])
def test_a_dripping_answer_meets_the_deadline(server, fetcher, start):
    def drip(handler):
        handler.wfile.write(start)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    server.answers["/slow"] = drip
    with pytest.raises(UnreadablePhoto, match="did not send it within"):
        fetcher.start(f"{server.url}/slow", wanted=replace(fetching.PHOTO, seconds=0.15)).result()


def test_redirects_are_followed_but_not_for_ever(server, fetcher):
    server.answers = {"/old": (301, {"Location": "new"}), "/new": b"photo", "/loop": (302, {"Location": "/loop"})}
    assert fetch(fetcher, f"{server.url}/old") == b"photo"
    with pytest.raises(UnreadablePhoto, match="redirects more than 5"):
        fetch(fetcher, f"{server.url}/loop")


def test_an_unlisted_loopback_server_is_never_asked_even_after_a_redirect(server, fetcher):
    with PhotoServer() as unlisted:
        server.answers["/moved"] = (302, {"Location": f"{unlisted.url}/a.jpg"})
        for url in f"{unlisted.url}/a.jpg", f"http://localhost:{unlisted.server_port}/a.jpg", f"{server.url}/moved":
            with pytest.raises(UnreadablePhoto, match="private network"):
                fetch(fetcher, url)
        assert not unlisted.requests


def test_a_redirect_to_a_file_is_refused(server, fetcher, tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"photo")
    server.answers["/moved"] = (302, {"Location": (tmp_path / "a.jpg").as_uri()})
    with pytest.raises(UnreadablePhoto, match="not a valid http"):
        fetch(fetcher, f"{server.url}/moved")


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize(
    "address", ["10.1.2.3", "192.168.7.7", "169.254.7.7", "100.64.7.7", "fe80::7", "::ffff:10.1.2.3"]
)
def test_a_name_that_resolves_to_a_private_address_is_refused(fetcher, monkeypatch, scheme, address):
    """The resolver and the connection are both stand-ins, so nothing is sent even if the check were broken."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(family, socket.SOCK_STREAM, 6, "", (address, 80))])
    monkeypatch.setattr(urllib3.util.connection, "create_connection", lambda *_, **__: pytest.fail("it connected"))
    with pytest.raises(UnreadablePhoto, match="private network"):
        fetch(fetcher, f"{scheme}://shop.example/a.jpg")


def test_a_rate_limit_that_names_no_pause_loses_no_photo(server):
    """It takes ten requests, and then none until it has been left alone for far longer than the first pause."""
    lock, state = threading.Lock(), {"left": 10, "since": 0}

    def answer(handler):
        with lock:
            if not state["left"] and time.monotonic() > state["since"] + 10 * hosts.FIRST_PAUSE:
                state["left"] = 10
            if is_welcome := state["left"]:
                state.update(left=state["left"] - 1, since=time.monotonic())
        handler.reply(200, b"photo") if is_welcome else handler.reply(429)

    server.answers = {f"/{number}": answer for number in range(100)}
    with closing(Fetcher(48, [server.host])) as fetcher:
        downloads = [fetcher.start(server.url + path) for path in server.answers]
        assert [download.result().read() for download in downloads] == [b"photo"] * 100


def test_a_host_that_only_ever_says_429_is_given_up(server, fetcher, monkeypatch):
    monkeypatch.setattr(hosts, "FIRST_PAUSE", 0.001)
    server.answers = dict.fromkeys(["/a", "/b", "/c"], 429)
    for path, cause in ("/a", "429 Too Many"), ("/b", "keeps refusing"), ("/c", "keeps refusing"):
        with pytest.raises(UnreadablePhoto, match=cause):
            fetch(fetcher, server.url + path)
    assert "/c" not in server.requests


@pytest.mark.parametrize(
    ("location", "path"),
    [
        ("/茶 é.jpg".encode(), "/%E8%8C%B6%20%C3%A9.jpg"),
        (b"/caf\xe9.jpg", "/caf%E9.jpg"),
        (b"/%C3%A9.jpg", "/%C3%A9.jpg"),
    ],
)
def test_a_redirect_to_a_raw_address_is_encoded_once(server, fetcher, location, path):
    server.answers = {"/old": (302, {"Location": location.decode("latin-1")}), path: b"photo"}
    assert fetch(fetcher, f"{server.url}/old") == b"photo"


def test_a_share_link_is_called_a_page_with_the_way_to_the_file(server, fetcher):
    server.answers["/s/abc/mug.jpg?dl=0"] = b"\n<!DOCTYPE html><html><title>mug.jpg</title>"
    with pytest.raises(UnreadablePhoto, match=r"is a web page.*share link.*Download button"):
        fetch(fetcher, f"{server.url}/s/abc/mug.jpg?dl=0")
