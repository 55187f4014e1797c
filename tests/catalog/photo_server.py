import threading
import time
import zlib
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.catalog.factories import photo_bytes


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.requests[self.path].append(time.monotonic())
        answer = self.server.answers.get(self.path) or photo_bytes(zlib.crc32(self.path.encode()))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        with suppress(ConnectionError):
            if callable(answer):
                answer(self)
            elif isinstance(answer, bytes):
                self.reply(200, answer)
            else:
                self.reply(answer[0], headers=answer[1]) if isinstance(answer, tuple) else self.reply(answer)

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class PhotoServer(ThreadingHTTPServer):
    """Serves another photo for each path, unless `answers` has one for it.

    An answer is bytes, a status, (status, headers), a function of the handler, or a list of these to give in turn.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.answers = {}
        self.requests = defaultdict(list)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # Clients hang up on purpose.
