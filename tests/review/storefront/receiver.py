from tests.catalog.photo_server import Handler, PhotoServer


class Receiver(PhotoServer):
    """Keeps each POST as (body, headers). It gives the `replies` in turn, and then 204."""

    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.messages, self.replies = [], []


class _Handler(Handler):
    def do_POST(self):
        self.server.messages.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
        status, headers = self.server.replies.pop(0) if self.server.replies else (204, {})
        self.reply(status, headers=headers)
