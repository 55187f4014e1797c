"""Times `dedup import` until every pair is stored: from files against `dedup scan`, and from URLs against files."""

import tempfile
from pathlib import Path

from benchmarks import harness, photos
from benchmarks.import_again import serve, write_feed
from benchmarks.photos import FEW
from ml.samples import sample_catalogue

LATENCY = 0.1
WARM_UP = 600  # More than two batches, so that each worker gets one.


def time_import(source: Path, warm_up: Path, count: int) -> tuple[float, float]:
    """Seconds, and CPU seconds. On a new site whose workers have loaded the model, as a running site's have."""
    with harness.new_site(DEDUP_FETCH_PRIVATE_HOSTS="127.0.0.1") as site:
        site.add_user("first", "merchant")
        merchant = site.add_user("shop", "merchant")
        site.run("import", warm_up, "--merchant", "first")
        before = harness.cpu_seconds(site)
        seconds = harness.seconds_of(site.run, "import", source, "--merchant", "shop")
        cpu_seconds = harness.cpu_seconds(site) - before
        checked = sum(product["status"] in ("clear", "in_review") for product in merchant.all("/api/v1/products/"))
        if checked != count:
            raise RuntimeError(f"only {checked} of {count} listings were checked")
        return seconds, cpu_seconds


def against_scan(name: str, folder: Path, warm_up: Path, count: int) -> tuple[harness.Run, float, float]:
    """The scan, then the import's seconds and CPU seconds."""
    scan = harness.run(*harness.DEDUP, "scan", folder, "--out", warm_up.with_name("pairs.csv"))
    seconds, cpu_seconds = time_import(folder, warm_up, count)
    share = scan.seconds / seconds
    figures = f"{seconds:.1f} s, {count / seconds:.0f} photos/s, {share:.0%} of scan's {count / scan.seconds:.0f}"
    harness.report(f"Import of {count:,} {name}, to stored pairs", figures, share >= 0.6 if count > FEW else None)
    return scan, seconds, cpu_seconds


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--large", type=int, default=2000, help="how many photos of 1,600 px")
    arguments = harness.parse(parser)
    shared, data, count = arguments.shared, arguments.data, arguments.count
    folder = photos.ordinary(shared, data, count)

    server = serve(folder, LATENCY)
    with tempfile.TemporaryDirectory() as scratch:
        warm_up, feed = Path(scratch, "warm-up"), Path(scratch, "feed.csv")
        warm_up.mkdir()
        for listing in sample_catalogue(products=WARM_UP, copies=0, colourways=0):
            (warm_up / f"{listing.sku}.jpg").write_bytes(listing.photos[0])
        write_feed(feed, folder, server)

        against_scan("files", photos.ordinary(shared, data, FEW), warm_up, FEW)
        against_scan("files of 1,600 px", photos.large(shared, data, arguments.large), warm_up, arguments.large)
        scan, files, files_cpu = against_scan("files", folder, warm_up, count)
        urls, urls_cpu = time_import(feed, warm_up, count)
        figures = f"{count / urls:.0f} photos/s, {files / urls:.0%} of the rate from files"
        harness.report(
            f"Import of {count:,} URLs with {LATENCY * 1000:.0f} ms of latency", figures, files / urls >= 0.7
        )
        used = {"scan": scan.cpu_seconds, "files": files_cpu, "URLs": urls_cpu}
        figures = ", ".join(f"{name} {seconds / count * 1000:.2f} ms" for name, seconds in used.items())
        harness.report("CPU time for each photo, in all processes", figures)


if __name__ == "__main__":
    main()
