"""What the benchmarks share: their options, timed processes, and one way to print a result."""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from tests.support.site import REPOSITORY, Api, Site, wait_until

DEDUP = (sys.executable, "-m", "dedup_site")
SWEEP_SECONDS = 12  # One sweep, which scores again what was found while the catalogue was smaller.


def options(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--shared", type=Path, default=REPOSITORY.parent / "shared", help="the folder with photos/ and peers.py"
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=Path(tempfile.gettempdir(), "dedup-benchmarks"),
        help="where generated photos and catalogues are kept between runs",
    )
    return parser


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    arguments = parser.parse_args()
    if not (arguments.shared / "photos").is_dir():
        parser.error(f"there are no photos in {arguments.shared}: name the folder with --shared")
    arguments.shared, arguments.data = arguments.shared.resolve(), arguments.data.resolve()
    arguments.data.mkdir(parents=True, exist_ok=True)
    return arguments


def report(measure: str, figures: str, met: bool | None = None) -> None:
    print(f"{'' if met is None else 'met' if met else 'MISSED':7}{measure}: {figures}", flush=True)


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    peak_mb: float

    @classmethod
    def of(cls, seconds: float, usage: resource.struct_rusage) -> Run:
        return cls(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def run(*command: object) -> Run:
    """Times a whole process. Its memory includes its children's, with pages that they share counted in each."""
    with tempfile.TemporaryFile("w+") as output, ThreadPoolExecutor(1) as beside:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, cwd=REPOSITORY)
        peak_mb = beside.submit(_peak_mb, psutil.Process(process.pid))
        _, status, usage = os.wait4(process.pid, 0)
        timed = Run.of(time.perf_counter() - started, usage)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            raise RuntimeError(f"{command} failed:\n{output.read()[-2000:]}")
    return replace(timed, peak_mb=max(timed.peak_mb, peak_mb.result()))


def _peak_mb(process: psutil.Process) -> float:
    peak = 0
    while process.is_running():
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(0.2)
    return peak / 2**20


def seconds_of(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def cpu_seconds(site: Site) -> float:
    """So far, of the site and of the commands that were run from here and have ended."""
    total = sum(os.times()[2:4])
    for process in [psutil.Process(site.process.pid), *site.processes()]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def p50(seconds: Sequence[float]) -> float:
    return statistics.median(seconds)


def p99(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[-1]


@contextmanager
def new_site(**environment: str) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder, "home"), environment=environment) as site:
        yield site


def upload(merchant: Api, sku: str, photo: bytes) -> int:
    response = merchant.post("/api/v1/products/", data={"sku": sku, "title": sku}, files={"images": (sku, photo)})
    response.raise_for_status()
    return int(response.json()["id"])


def finished(admin: Api, kind: str, job: dict) -> dict:
    if "id" not in job:
        raise RuntimeError(job["error"]["message"])
    url = f"/api/v1/{kind}/{job['id']}/"
    wait_until(lambda: admin.get(url).json()["status"] in ("done", "failed"), url, timeout=3600)
    if (job := admin.get(url).json())["status"] == "failed":
        raise RuntimeError(job)
    return job


def activate(admin: Api, model: int) -> None:
    finished(admin, "activations", admin.post(f"/api/v1/models/{model}/activate/", json={"force": True}).json())


def wait_for_checks(staff: Api) -> None:
    wait_until(lambda: not staff.get("/api/v1/products/?status=pending").json()["results"], "the checks", timeout=3600)
