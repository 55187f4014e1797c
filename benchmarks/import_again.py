"""Times `dedup import` of a feed whose photos have not changed against its first import, and counts the bytes."""

import csv
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import IO, Any

from benchmarks import harness, photos


class Server(ThreadingHTTPServer):
    request_queue_size = 256
    latency = 0.0
    sent: list[int]


class Handler(SimpleHTTPRequestHandler):
    """Answers 304 to If-Modified-Since."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        time.sleep(self.server.latency)
        super().do_GET()

    def copyfile(self, source: IO[bytes], outputfile: Any) -> None:
        self.server.sent.append(outputfile.write(source.read()))

    def log_message(self, *_: object) -> None:
        pass


def serve(folder: Path, latency: float) -> Server:
    server = Server(("127.0.0.1", 0), partial(Handler, directory=folder))
    server.latency, server.sent = latency, []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def write_feed(feed: Path, folder: Path, server: Server) -> None:
    rows = [
        (path.stem, path.stem, f"http://127.0.0.1:{server.server_port}/{path.name}")
        for path in sorted(folder.iterdir())
    ]
    with feed.open("w", newline="") as file:
        csv.writer(file).writerows([("sku", "title", "images"), *rows])


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--latency", type=int, nargs="+", default=[0, 100], help="of the photo server, in ms")
    arguments = harness.parse(parser)
    folder = photos.ordinary(arguments.shared, arguments.data, arguments.count)
    for latency in arguments.latency:
        server = serve(folder, latency / 1000)
        with tempfile.TemporaryDirectory() as scratch, harness.new_site(DEDUP_FETCH_PRIVATE_HOSTS="127.0.0.1") as site:
            write_feed(feed := Path(scratch, "feed.csv"), folder, server)
            site.run("import", photos.ordinary(arguments.shared, arguments.data, photos.FEW), "--merchant", "first")
            first = harness.seconds_of(site.run, "import", feed, "--merchant", "shop")
            first_bytes, server.sent = sum(server.sent), []
            again = harness.seconds_of(site.run, "import", feed, "--merchant", "shop")
        server.shutdown()
        name = f"{arguments.count:,} unchanged URLs with {latency} ms of latency"
        harness.report(f"{name}, bytes", f"{sum(server.sent):,}, after {first_bytes:,}", not server.sent)
        harness.report(f"{name}, time", f"{again:.1f} s, {again / first:.0%} of {first:.1f} s", again <= first / 3)


if __name__ == "__main__":
    main()
