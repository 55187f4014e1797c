"""Imports a Shopify export and one ten times as long, and compares their time and peak memory.

Each product has four variant rows and one photo of its own on a loopback server. The import runs in a fresh process on
a fresh Postgres, from reading the file to saved products. No worker checks them: import_rate measures that.
"""

import argparse
import csv
import os
import resource
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing import get_context
from pathlib import Path

from benchmarks import harness
from ml.photos.decoding import encode_jpeg, shrink
from ml.samples import draw

SIZES = ("S", "M", "L", "XL")
PHOTO = encode_jpeg(shrink(draw("mug", "red", 0), 96))


class Photos(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        body = PHOTO + self.path.encode()  # Other bytes for each URL, so that each is decoded and stored.
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))


class PhotoServer(ThreadingHTTPServer):
    request_queue_size = 256


def write_feed(path: Path, rows: int, host: str) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Handle", "Title", "Body (HTML)", "Type", "Option1 Value", "Variant Price", "Image Src"])
        for row in range(rows):
            number, size = divmod(row, len(SIZES))
            about = [f"Mug number {number}", "<p>Stoneware.</p>\n" * 30, "Mugs"] if size == 0 else ["", "", ""]
            writer.writerow([f"mug-{number}", *about, SIZES[size], "12.50", f"http://{host}/{number}.jpg"])


def import_feed(feed: Path, host: str) -> tuple[int, harness.Run]:
    os.environ.pop("DATABASE_URL", None)
    os.environ.update(
        DEDUP_HOME=str(feed.with_suffix("")),
        DEDUP_FETCH_PRIVATE_HOSTS=host,
        DJANGO_SETTINGS_MODULE="dedup_site.settings",
    )
    import django

    django.setup()
    from django.conf import settings

    from catalog.imports.running import run_turn
    from catalog.imports.services import start_import
    from catalog.services import merchant_named
    from dedup_site.launcher import database, servers
    from dedup_site.launcher.supervisor import Supervisor

    with Supervisor(settings.HOME) as supervisor, feed.open("rb") as file:
        servers.start_postgres(supervisor)
        servers.start_valkey(supervisor)
        database.migrate()
        started = time.perf_counter()
        job = start_import(file, name=feed.name, merchant=merchant_named("shop"))
        while run_turn(job.pk, job.turn):
            job.refresh_from_db()
        seconds = time.perf_counter() - started
        job.refresh_from_db()
    return job.created - job.failed, harness.Run.of(seconds, resource.getrusage(resource.RUSAGE_SELF))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000, help="of the longer feed")
    rows = parser.parse_args().rows
    runs = []
    with tempfile.TemporaryDirectory() as scratch, PhotoServer(("127.0.0.1", 0), Photos) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        for count in rows // 10, rows:
            write_feed(feed := Path(scratch, f"{count}.csv"), count, host)
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                saved, run = process.submit(import_feed, feed, host).result()
            if saved != -(-count // len(SIZES)):
                raise RuntimeError(f"only {saved} products of {count} rows were saved with their photo")
            harness.report(f"{count:,} rows", f"{run.seconds:.1f} s, {run.peak_mb:.0f} MB, {saved:,} products")
            runs.append(run)
        server.shutdown()
    time_ratio, memory_ratio = runs[1].seconds / runs[0].seconds, runs[1].peak_mb / runs[0].peak_mb
    harness.report("Time for ten times the rows", f"{time_ratio:.1f}×", time_ratio <= 11)
    harness.report("Memory for ten times the rows", f"{memory_ratio:.2f}×", memory_ratio <= 1.5)


if __name__ == "__main__":
    main()
