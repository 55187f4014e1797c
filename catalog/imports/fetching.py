"""Downloads photos and feeds: many at once, politely, and never from a private address unless it is listed."""

import http.client
import random
import re
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import asdict, dataclass
from email.utils import parsedate_to_datetime
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import urljoin, urlparse

import requests
import urllib3
from django.conf import settings
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter

from catalog.imports import hosts
from catalog.imports.deadlines import POOLS
from catalog.imports.hosts import Host, Pace, Postponed, SlowDown, TryAgain
from catalog.limits import MAX_UNPACKED_BYTES
from ml.photos.decoding import MAX_BYTES, TOO_MANY_BYTES, UnreadablePhoto
from ml.wording import stored

ATTEMPTS = 3
RATE_LIMITED_ATTEMPTS = 8  # A 429 is no fault of the photo's.
MAX_REDIRECTS = 5
CONNECT_SECONDS = 10
IN_MEMORY_BYTES = 256 * 2**10
PRIVATE = stored("the address is on a private network, and an admin has not listed its host")
WEB_PAGE = stored(
    "the address is a web page, not the file itself. If it is a share link, open it, and copy the"
    " address of the picture or of its Download button. In Dropbox, change dl=0 to raw=1; for "
    "Google Drive, use https://drive.google.com/uc?export=download&id=FILE_ID. The file must open"
    " without signing in"
)
_HTML = re.compile(rb"(\xef\xbb\xbf)?\s*(<(\?xml|!--)[^>]*>\s*)*<(!doctype html|html|head|body|meta|script)", re.I)

Validators = dict[str, str]  # The `etag` and `modified` time of an answer, and the `url` that gave it.


@dataclass(frozen=True)
class Wanted:
    accept: str
    seconds: float
    most_bytes: int
    too_large: str


PHOTO = Wanted("image/jpeg,image/png,image/*;q=0.8,*/*;q=0.1", 30, MAX_BYTES, TOO_MANY_BYTES)
FEED = Wanted(
    "*/*", 1800, MAX_UNPACKED_BYTES, stored("the file is over the limit of {limit} GB", limit=MAX_UNPACKED_BYTES >> 30)
)


@dataclass(frozen=True)
class Download:
    file: IO[bytes] | None  # None if it has not changed.
    validators: Validators

    def read(self) -> bytes:
        if self.file is None:
            raise UnreadablePhoto(stored("the server sent nothing"))
        with self.file as file:
            return file.read()


class Fetcher:
    def __init__(self, per_host: int, private_hosts: Collection[str], paces: Mapping[str, Any] | None = None) -> None:
        self._per_host = per_host
        self._private_hosts = {host.strip().lower() for host in private_hosts}
        self._is_stopped = self._is_closed = False
        self._hosts = {server: self._host(Pace(**pace)) for server, pace in (paces or {}).items()}
        self._pool = ThreadPoolExecutor(max(64, per_host))
        # Adapters, not a session: no cookies, proxies or .netrc, and every redirect comes back to us.
        self._adapters: dict[str, HTTPAdapter] = {
            "http": IPFilterAdapter(is_https_proto=False),
            "https": IPFilterAdapter(is_https_proto=True),
            "listed": HTTPAdapter(),
        }
        for adapter in self._adapters.values():
            adapter.init_poolmanager(16, per_host)
            adapter.poolmanager.pool_classes_by_scheme = POOLS

    @classmethod
    def of_site(cls, paces: Mapping[str, Any] | None = None) -> Fetcher:
        return cls(settings.FETCH_PER_HOST, settings.FETCH_PRIVATE_HOSTS, paces)

    def start(self, url: str, known: Validators | None = None, wanted: Wanted = PHOTO) -> Future[Download]:
        """The future may raise UnreadablePhoto, whose message gives the cause, or Postponed."""
        return self._pool.submit(self._fetch, url, known or {}, wanted)

    def adapter_for(self, request: requests.PreparedRequest) -> HTTPAdapter:
        """It raises InvalidIPAddress for a private address whose host is not listed."""
        parts = urlparse(request.url or "")
        listed = not self._private_hosts.isdisjoint((parts.hostname, _server(request)))
        return self._adapters["listed" if listed else parts.scheme]

    def paces(self) -> dict[str, Any]:
        """Of the hosts that have had trouble, for the next fetcher to go on from."""
        troubled = [(server, host.pace) for server, host in list(self._hosts.items()) if host.pace != Pace()]
        return {server: asdict(pace) for server, pace in troubled[-100:]}

    def stop(self) -> None:
        """Lets the requests that are under way finish, and sends no more."""
        self._is_stopped = True

    def close(self) -> None:
        """Waits for none: a request that hangs ends by its deadline."""
        self._is_stopped = self._is_closed = True
        self._pool.shutdown(wait=False, cancel_futures=True)
        for adapter in self._adapters.values():
            adapter.close()

    def _host(self, pace: Pace) -> Host:
        return Host(self._per_host, pace, lambda: self._is_stopped)

    def _fetch(self, url: str, known: Validators, wanted: Wanted) -> Download:
        failures = refusals = redirects = 0
        while True:
            try:
                result = self._request(url, known, wanted)
            except TryAgain as error:
                if isinstance(error, SlowDown) and error.is_rate_limit:
                    refusals += 1
                elif (failures := failures + 1) < ATTEMPTS:
                    time.sleep(hosts.FIRST_PAUSE * 2 ** (failures - 1) * random.uniform(0.75, 1.25))
                if failures == ATTEMPTS or refusals == RATE_LIMITED_ATTEMPTS:
                    raise UnreadablePhoto(str(error)) from None
                continue
            except InvalidIPAddress:
                raise UnreadablePhoto(PRIVATE) from None
            except UnreadablePhoto:
                raise
            except ValueError:
                raise UnreadablePhoto(stored("the address is not a valid http or https URL")) from None
            if not isinstance(result, str):
                return result
            url, redirects = result, redirects + 1
            if redirects > MAX_REDIRECTS:
                raise UnreadablePhoto(stored("the server redirects more than {limit} times", limit=MAX_REDIRECTS))

    def _request(self, url: str, known: Validators, wanted: Wanted) -> Download | str:
        """The answer, or the URL that the server redirects to."""
        conditions = _conditions(url, known)
        request = prepared(url, {"User-Agent": "dedup (product photo import)", "Accept": wanted.accept, **conditions})
        server, adapter = _server(request), self.adapter_for(request)
        host = self._hosts.get(server) or self._hosts.setdefault(server, self._host(Pace()))
        with host.slot():
            try:
                with adapter.send(request, stream=True, timeout=(CONNECT_SECONDS, wanted.seconds)) as response:
                    host.pace.silences = 0
                    if response.is_redirect:
                        return urljoin(url, _location(response))
                    if response.status_code == 304 and conditions:
                        response.raw.drain_conn()  # Or its connection would be closed, and not used again.
                        response.raw.release_conn()
                        return Download(None, known)
                    return Download(self._body(response, wanted), _validators(url, response))
            except InvalidIPAddress, ValueError:
                raise
            except requests.exceptions.SSLError:
                raise UnreadablePhoto(stored("the server's HTTPS certificate or connection is not valid")) from None
            except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
                host.note_silence()
                late = isinstance(error, requests.Timeout) or "timed out" in str(error)
                too_slow = stored("the server did not send it within {seconds:g} seconds", seconds=wanted.seconds)
                raise TryAgain(too_slow if late else stored("the server could not be reached")) from None

    def _body(self, response: requests.Response, wanted: Wanted) -> IO[bytes]:
        status = response.status_code
        if status != 200:
            cause = stored(
                "the server answered {status}", status=f"{status} {http.client.responses.get(status, '')}".strip()
            )
            if status in (429, 503):
                pause = retry_after(response.headers.get("Retry-After", ""))
                raise SlowDown(cause, pause, is_rate_limit=status == 429)
            raise TryAgain(cause) if status == 408 or status >= 500 else UnreadablePhoto(cause)
        if (response.raw.length_remaining or 0) > wanted.most_bytes:
            raise UnreadablePhoto(wanted.too_large)
        file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115  The caller closes it.
        try:
            for chunk in response.iter_content(2**16):
                file.write(chunk)
                if file.tell() > wanted.most_bytes:
                    raise UnreadablePhoto(wanted.too_large)
                if self._is_closed:
                    raise Postponed
            file.seek(0)
            if _HTML.match(file.read(1024)):
                raise UnreadablePhoto(WEB_PAGE)
            file.seek(0)
        except BaseException:
            file.close()
            raise
        return file


def prepared(url: str, headers: Mapping[str, str] | None = None) -> requests.PreparedRequest:
    """Raises ValueError for anything but a valid http or https URL."""
    request = requests.PreparedRequest()
    request.prepare_method("GET")
    request.prepare_url(url, None)
    request.prepare_headers(headers)
    request.prepare_auth(None)  # A password in the URL.
    parts = urlparse(request.url or "")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(url)
    return request


def wait_for(downloads: Iterable[Future[Download]], watch: Callable[[], None], until: float = float("inf")) -> bool:
    """Whether they all ended before the monotonic clock passed `until`."""
    waiting = set(downloads)
    while waiting := wait(waiting, min(0.5, until - time.monotonic())).not_done:
        watch()
        if time.monotonic() >= until:
            return False
    return True


def _server(request: requests.PreparedRequest) -> str:
    parts = urlparse(request.url or "")
    return f"{parts.hostname}:{parts.port or (443 if parts.scheme == 'https' else 80)}"


def _conditions(url: str, known: Validators) -> dict[str, str]:
    """Only where the last answer came from: a redirect may now lead to another file, and an older one."""
    if known.get("url") == url:
        names = {"If-None-Match": "etag", "If-Modified-Since": "modified"}
    else:  # A signed address has another query each time, but a tag stands for the bytes.
        names = {"If-None-Match": "etag"} if known.get("url", "").partition("?")[0] == url.partition("?")[0] else {}
    return {header: known[name] for header, name in names.items() if name in known}


def _validators(url: str, response: requests.Response) -> Validators:
    given = {"etag": response.headers.get("ETag", ""), "modified": response.headers.get("Last-Modified", "")}
    usable = {name: value for name, value in given.items() if re.fullmatch("[!-~][ -~]{0,255}", value)}
    return usable | {"url": url} if usable else {}


def _location(response: requests.Response) -> str:
    """A header is read as Latin-1, but servers write a raw address in UTF-8. Other bytes are sent back as they came."""
    address = response.headers["Location"].encode("latin-1").decode(errors="surrogateescape")
    return re.sub("[\udc80-\udcff]", lambda byte: f"%{ord(byte[0]) - 0xDC00:02X}", address)


def retry_after(header: str) -> float | None:
    with suppress(ValueError, OverflowError):
        return float(header) if header.isdigit() else parsedate_to_datetime(header).timestamp() - time.time()
    return None
