"""Times `dedup scan`, whole process, against imagededup and against the bare model on ready pixels."""

import tempfile
from pathlib import Path

from benchmarks import harness, photos
from ml.model import Model
from ml.photos import decode

BARE_PHOTOS = 512
BARE_BATCH = 64


def bare_rate(folder: Path) -> float:
    model = Model()
    pixels = [decode(path) for path in sorted(folder.iterdir())[:BARE_PHOTOS]]
    model.embed(pixels[:BARE_BATCH])
    batches = [pixels[start : start + BARE_BATCH] for start in range(0, len(pixels), BARE_BATCH)]
    return len(pixels) / sum(harness.seconds_of(model.embed, batch) for batch in batches)


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--peers-python", type=Path, help="a Python with imagededup and timm, as peers.py describes")
    parser.add_argument("--counts", type=int, nargs="+", default=[2000, 20_000])
    parser.add_argument("--large", type=int, default=2000, help="how many photos of 1,600 px")
    arguments = harness.parse(parser)
    shared, data = arguments.shared, arguments.data
    inputs = [(f"{count:,} photos", count, photos.ordinary(shared, data, count)) for count in arguments.counts]
    if count := arguments.large:
        inputs.append((f"{count:,} photos of 1,600 px", count, photos.large(shared, data, count)))

    peaks = {}
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "pairs.csv")
        for name, count, folder in inputs:
            ours = harness.run(*harness.DEDUP, "scan", folder, "--out", out)
            peaks.setdefault(count, ours.peak_mb)
            rate, bare = count / ours.seconds, bare_rate(folder)
            figures = f"{rate:.0f} photos/s, {rate / bare:.0%} of the bare model's {bare:.0f}; {ours.peak_mb:.0f} MB"
            harness.report(f"Scan of {name}", figures, rate / bare >= 0.5)
            if arguments.peers_python:
                peer = harness.run(arguments.peers_python, shared / "peers.py", "imagededup", folder, "--out", out)
                ratio = peer.seconds / ours.seconds
                figures = f"{ratio:.1f}× its {count / peer.seconds:.0f} photos/s; it took {peer.peak_mb:.0f} MB"
                harness.report(f"Scan of {name} against imagededup", figures, ratio >= 5)
    fewest, most = min(arguments.counts), max(arguments.counts)
    if most > fewest:
        growth = peaks[most] / peaks[fewest]
        harness.report("Scan memory", f"{growth:.1f}× for {most / fewest:.0f}× the photos", growth <= most / fewest)
    if not arguments.peers_python:
        harness.report("Scan against imagededup", "not measured: give --peers-python")


if __name__ == "__main__":
    main()
