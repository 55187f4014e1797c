"""Times a one-row import behind imports that hang or take long, of which there are twice as many as workers."""

import argparse
import io
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
from openpyxl.styles import Font

from benchmarks import harness
from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from tests.support.site import Api

AHEAD = 4
GOAL_SECONDS = 10
PHOTO = encode_jpeg(draw("mug", "red", 0))


class Photos(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path.startswith("/hangs"):
            self.rfile.read(1)  # Until the site hangs up.
        else:
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + PHOTO)


class Server(ThreadingHTTPServer):
    request_queue_size = 256


def obstacles(host: str) -> Iterator[tuple[str, bytes]]:
    rows = "".join(f"{number},Mug,{host}/hangs/{number}.jpg\n" for number in range(100))
    yield "a host that never answers", f"sku,title,images\n{rows}".encode()
    sheet = openpyxl.Workbook().worksheets[0]
    sheet.append(["sku", "title"])
    sheet.append(["1", "Mug"])
    for row in range(1, 6001):
        sheet[f"XFD{row}"].font = Font(bold=True)
    sheet.parent.save(workbook := io.BytesIO())
    yield "6,000 empty formatted cells in column XFD", workbook.getvalue()
    yield "200,000 rows with unclosed quotes", b"sku,title,price\n1,Mug,5\n" + b'2",Mug,"5\n' * 200_000
    yield "900,000 rows", b"sku,title\n" + b"".join(b"%d,Mug\n" % number for number in range(900_000))


def start(merchant: Api, feed: bytes) -> dict:
    return merchant.post("/api/v1/imports/", files={"file": ("feed", feed)}).json()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    server = Server(("127.0.0.1", 0), Photos)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    host = f"http://127.0.0.1:{server.server_port}"
    small = f"sku,title,images\n1,Mug,{host}/mug.jpg\n".encode()
    with harness.new_site(DEDUP_FETCH_PRIVATE_HOSTS="127.0.0.1") as site:
        others = [site.add_user(f"other-{number}", "merchant") for number in range(AHEAD)]
        shop = site.add_user("shop", "merchant")

        def import_small() -> None:
            harness.finished(shop, "imports", start(shop, small))

        harness.report("A one-row import, alone", f"{harness.seconds_of(import_small):.1f} s")
        for name, feed in obstacles(host):
            jobs = [start(other, feed) for other in others]
            seconds = harness.seconds_of(import_small)
            harness.report(f"Behind {AHEAD} imports of {name}", f"{seconds:.1f} s", seconds < GOAL_SECONDS)
            for other, job in zip(others, jobs, strict=True):
                other.post(f"/api/v1/imports/{job['id']}/stop/")
    server.shutdown()


if __name__ == "__main__":
    main()
