"""gunicorn runs the web processes, and in each one waitress speaks HTTP.

gunicorn's own workers give each connection a thread while it sends, so a few slow clients hold them all. waitress gives
a request a thread only once it has arrived whole, and takes it back before the answer is read.
"""

import os
import resource
import time
from typing import Any

from django.conf import settings
from gunicorn.workers.base import Worker
from waitress import create_server, wasyncore

from catalog.limits import MAX_UNPACKED_BYTES

THREADS = 6
MOST_BYTES = MAX_UNPACKED_BYTES + 2**28  # The largest import, with its envelope.


class WebWorker(Worker):
    def run(self) -> None:
        _, open_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (open_files, open_files))
        channels: dict[int, Any] = {}
        server = create_server(
            self.wsgi,
            map=channels,
            sockets=[listener.sock for listener in self.sockets],
            backlog=self.cfg.backlog,
            threads=THREADS,
            connection_limit=1000,
            channel_timeout=settings.WEB_SILENCE_SECONDS,
            cleanup_interval=1,
            max_request_body_size=MOST_BYTES,
            outbuf_high_watermark=MOST_BYTES,  # A download waits in a temporary file, not in a thread.
            recv_bytes=2**18,
            clear_untrusted_proxy_headers=False,  # Django's settings say when to believe them.
            ident=None,
        )
        while self.alive and self.ppid == os.getppid():
            self.notify()
            wasyncore.poll2(1, channels)
        server.accepting = False
        deadline = time.monotonic() + self.cfg.graceful_timeout
        while time.monotonic() < deadline and any(map(_is_answering, server.active_channels.values())):
            wasyncore.poll2(0.1, channels)


def _is_answering(channel: Any) -> bool:
    return bool(channel.requests or channel.total_outbufs_len)
