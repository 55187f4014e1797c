"""Connections on which the read timeout bounds the whole answer."""

import http.client
import io
import socket
import time
from typing import Any

import urllib3

LONGEST_SILENCE = 120


class _UntilDeadline(io.RawIOBase):
    """A socket's own timeout restarts with each byte, so a server that drips could hold a thread for ever."""

    def __init__(self, stream: Any, connection: socket.socket) -> None:
        self._stream, self._connection = stream, connection
        self._deadline = time.monotonic() + (connection.gettimeout() or LONGEST_SILENCE)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("timed out")
        self._connection.settimeout(min(left, LONGEST_SILENCE))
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


POOLS = {"http": _Pool, "https": _SecurePool}
