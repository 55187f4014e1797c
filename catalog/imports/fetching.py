"""Downloads photos: many at once, politely to each host, and never from a private address unless it is listed."""

import http.client
import io
import random
import socket
import threading
import time
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import urljoin, urlparse

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter

from ml.photos.decoding import MAX_BYTES, TOO_MANY_BYTES, UnreadablePhoto

ATTEMPTS = 3
FIRST_PAUSE = 0.5
MAX_REDIRECTS = 5
CONNECT_SECONDS = 10
DEADLINE_SECONDS = 30.0
LONGEST_WAIT = 60
# After this many attempts in a row get no answer, a host's photos fail at once for a while.
SILENCES = 50
IN_MEMORY_BYTES = 256 * 2**10
HEADERS = {"User-Agent": "dedup (product photo import)", "Accept": "image/jpeg,image/png,image/*;q=0.8,*/*;q=0.1"}
PRIVATE = "the address is on a private network, and an admin has not listed its host"


class Postponed(Exception):
    """The fetcher was stopped before this download could start, or try again."""


class _TryAgain(Exception):
    pass


class _SlowDown(_TryAgain):
    def __init__(self, cause: str, pause: float) -> None:
        super().__init__(cause)
        self.pause = pause


class _Host:
    def __init__(self, limit: int) -> None:
        self._slots = threading.Semaphore(limit)
        self._turnstile = threading.Lock()
        self._spare_slots = threading.Semaphore(limit - 1)
        self.quiet_until = 0.0
        self.silences = 0
        self.given_up_until = 0.0

    @contextmanager
    def slot(self) -> Iterator[None]:
        """A request that the server turns away as too many takes its slot with it, down to the last one."""
        with self._turnstile:  # Or else a thread takes back the slot that it has just freed, and others starve.
            self._slots.acquire()
        lost = False
        try:
            self._wait_until_welcome()
            yield
        except _SlowDown as answer:
            self.quiet_until = max(self.quiet_until, time.monotonic() + answer.pause)
            lost = self._spare_slots.acquire(blocking=False)
            raise
        finally:
            if not lost:
                self._slots.release()

    def _wait_until_welcome(self) -> None:
        if time.monotonic() < self.given_up_until:
            raise UnreadablePhoto("the server keeps failing to answer")
        while (wait := self.quiet_until - time.monotonic()) > 0:
            if wait > LONGEST_WAIT:
                raise UnreadablePhoto(f"the server asks for a pause of more than {LONGEST_WAIT} seconds")
            time.sleep(wait)

    def note_silence(self) -> None:
        self.silences += 1
        if self.silences >= SILENCES:
            self.given_up_until = time.monotonic() + LONGEST_WAIT


class Fetcher:
    def __init__(self, per_host: int, private_hosts: Collection[str]) -> None:
        self._per_host = per_host
        self._private_hosts = {host.strip().lower() for host in private_hosts}
        self._hosts: dict[str, _Host] = {}
        self._is_stopped = False
        self._pool = ThreadPoolExecutor(max(64, per_host))
        # Adapters, not a session: no cookies, proxies or .netrc, and every redirect comes back to us.
        self._adapters: dict[str, HTTPAdapter] = {
            "http": IPFilterAdapter(is_https_proto=False),
            "https": IPFilterAdapter(is_https_proto=True),
            "listed": HTTPAdapter(),
        }
        for adapter in self._adapters.values():
            adapter.init_poolmanager(16, per_host)
            adapter.poolmanager.pool_classes_by_scheme = {"http": _Pool, "https": _SecurePool}

    def start(self, url: str) -> Future[IO[bytes]]:
        """The future gives an open file, or raises UnreadablePhoto or Postponed."""
        return self._pool.submit(self._fetch, url)

    def stop(self) -> None:
        """Lets the requests that are under way finish, and sends no more."""
        self._is_stopped = True

    def close(self) -> None:
        self.stop()
        self._pool.shutdown(cancel_futures=True)
        for adapter in self._adapters.values():
            adapter.close()

    def _fetch(self, url: str) -> IO[bytes]:
        failures = redirects = 0
        while True:
            try:
                result = self._request(url)
            except _TryAgain as error:
                failures += 1
                if failures == ATTEMPTS:
                    raise UnreadablePhoto(str(error)) from None
                time.sleep(FIRST_PAUSE * 2 ** (failures - 1) * random.uniform(0.75, 1.25))
                continue
            except InvalidIPAddress:
                raise UnreadablePhoto(PRIVATE) from None
            except UnreadablePhoto:
                raise
            except ValueError:
                raise UnreadablePhoto("the address is not a valid http or https URL") from None
            if not isinstance(result, str):
                return result
            url, redirects = result, redirects + 1
            if redirects > MAX_REDIRECTS:
                raise UnreadablePhoto(f"the server redirects more than {MAX_REDIRECTS} times")

    def _request(self, url: str) -> IO[bytes] | str:
        """The body, or the URL that the server redirects to."""
        request = requests.Request("GET", url, HEADERS).prepare()
        parts = urlparse(request.url or "")
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(url)
        server = f"{parts.hostname}:{parts.port or (443 if parts.scheme == 'https' else 80)}"
        listed = not self._private_hosts.isdisjoint((parts.hostname, server))
        adapter = self._adapters["listed" if listed else parts.scheme]
        host = self._hosts.get(server) or self._hosts.setdefault(server, _Host(self._per_host))
        with host.slot():
            if self._is_stopped:
                raise Postponed
            try:
                with adapter.send(request, stream=True, timeout=(CONNECT_SECONDS, DEADLINE_SECONDS)) as response:
                    host.silences = 0
                    return urljoin(url, response.headers["Location"]) if response.is_redirect else _body(response)
            except (InvalidIPAddress, ValueError):
                raise
            except requests.exceptions.SSLError:
                raise UnreadablePhoto("the server's HTTPS certificate or connection is not valid") from None
            except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
                host.note_silence()
                late = isinstance(error, requests.Timeout) or "timed out" in str(error)
                cause = f"did not send it within {DEADLINE_SECONDS:g} seconds" if late else "could not be reached"
                raise _TryAgain(f"the server {cause}") from None


def _body(response: requests.Response) -> IO[bytes]:
    status = response.status_code
    if status != 200:
        cause = f"the server answered {status} {http.client.responses.get(status, '')}".strip()
        if status in (429, 503):
            raise _SlowDown(cause, _retry_after(response.headers.get("Retry-After", "")))
        raise _TryAgain(cause) if status == 408 or status >= 500 else UnreadablePhoto(cause)
    if (response.raw.length_remaining or 0) > MAX_BYTES:
        raise UnreadablePhoto(TOO_MANY_BYTES)
    file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115  The caller closes it.
    try:
        for chunk in response.iter_content(2**16):
            file.write(chunk)
            if file.tell() > MAX_BYTES:
                raise UnreadablePhoto(TOO_MANY_BYTES)
    except BaseException:
        file.close()
        raise
    return file


def _retry_after(header: str) -> float:
    with suppress(ValueError, OverflowError):
        return float(header) if header.isdigit() else parsedate_to_datetime(header).timestamp() - time.time()
    return FIRST_PAUSE


class _UntilDeadline(io.RawIOBase):
    """A socket's own timeout restarts with each byte, so a server that drips could hold a thread for ever."""

    def __init__(self, stream: Any, connection: socket.socket) -> None:
        self._stream, self._connection = stream, connection
        self._deadline = time.monotonic() + DEADLINE_SECONDS

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("timed out")
        self._connection.settimeout(left)
        return int(self._stream.readinto(buffer))

    def close(self) -> None:
        self._stream.close()
        super().close()


class _Response(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *args: Any, **kwargs: Any) -> None:
        super().__init__(sock, *args, **kwargs)
        self.fp = io.BufferedReader(_UntilDeadline(self.fp.detach(), sock))


class _Pool(urllib3.HTTPConnectionPool):
    class ConnectionCls(urllib3.connection.HTTPConnection):
        response_class = _Response


class _SecurePool(urllib3.HTTPSConnectionPool):
    class ConnectionCls(urllib3.connection.HTTPSConnection):
        response_class = _Response
