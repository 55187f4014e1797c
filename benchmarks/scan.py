"""Times `dedup scan`, whole process, against imagededup and against the bare model on ready pixels."""

import multiprocessing
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks import harness, photos
from benchmarks.photos import FEW
from ml.model.folder import Model
from ml.parallel import CORES, use_threads
from ml.photos.decoding import Pixels, decode
from ml.photos.framing import frame

BARE_PHOTOS = 512
BARE_BATCH = 64


def bare_rates(folder: Path) -> tuple[float, float]:
    """Of the tower alone on ready frames, in a process for each core, and of `Model.embed` on decoded photos."""
    pixels = [decode(path) for path in sorted(folder.iterdir())[:BARE_PHOTOS]]
    with multiprocessing.get_context("spawn").Pool(CORES) as pool:
        tower = sum(pool.map(_tower_rate, [[frame(photo).pixels for photo in pixels]] * CORES))
    batches = [pixels[start : start + BARE_BATCH] for start in range(0, len(pixels), BARE_BATCH)]
    return tower, len(pixels) / _warm_seconds(Model().embed, batches)


def _tower_rate(frames: list[Pixels]) -> float:
    use_threads(1)
    return len(frames) / _warm_seconds(Model().tower, frames)


def _warm_seconds(work: Callable[..., object], inputs: Sequence[object]) -> float:
    for each in inputs:
        work(each)
    return sum(harness.seconds_of(work, each) for each in inputs)


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--peers-python", type=Path, help="a Python with imagededup and timm, as peers.py describes")
    parser.add_argument("--counts", type=int, nargs="+", default=[2000, 20_000])
    parser.add_argument("--large", type=int, default=2000, help="how many photos of 1,600 px")
    arguments = harness.parse(parser)
    shared, data = arguments.shared, arguments.data
    inputs = [(f"{count:,} photos", count, photos.ordinary(shared, data, count)) for count in (FEW, *arguments.counts)]
    if count := arguments.large:
        inputs.append((f"{count:,} photos of 1,600 px", count, photos.large(shared, data, count)))
    for name in ("bench/catalogue", "shops/wardrobe"):
        folder = shared / "photos" / name / "photos"
        inputs.append((name, len(list(folder.iterdir())), folder))

    peaks = {}
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "pairs.csv")
        for name, count, folder in inputs:
            ours = harness.run(*harness.DEDUP, "scan", folder, "--out", out)
            peaks.setdefault(count, ours.peak_mb)
            rate = count / ours.seconds
            harness.report(f"Scan of {name}", f"{ours.seconds:.1f} s, {rate:.0f} photos/s, {ours.peak_mb:.0f} MB")
            if count > FEW:
                for what, bare in zip(("the tower alone", "Model.embed"), bare_rates(folder), strict=True):
                    figures = f"{rate / bare:.0%} of its {bare:.0f} photos/s"
                    harness.report(f"Scan of {name} against {what}", figures, rate / bare >= 0.5)
            if arguments.peers_python:
                peer = harness.run(arguments.peers_python, shared / "peers.py", "imagededup", folder, "--out", out)
                ratio = peer.seconds / ours.seconds
                figures = f"{ratio:.1f}× its {count / peer.seconds:.0f} photos/s; it took {peer.peak_mb:.0f} MB"
                harness.report(f"Scan of {name} against imagededup", figures, ratio >= 5)
    fewest, most = min(arguments.counts), max(arguments.counts)
    if most > fewest:
        growth = peaks[most] / peaks[fewest]
        extra = (peaks[most] - peaks[fewest]) * 1024 / (most - fewest)
        figures = f"{growth:.1f}× for {most / fewest:.0f}× the photos, or {extra:.0f} KB for each extra one"
        harness.report("Scan memory", figures, growth <= most / fewest)
    if not arguments.peers_python:
        harness.report("Scan against imagededup", "not measured: give --peers-python")


if __name__ == "__main__":
    main()
