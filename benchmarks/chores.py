"""Times what is done to a catalogue once it is imported, and the ways to import it, against `dedup import`."""

import csv
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import harness, photos
from benchmarks.photos import FEW
from ml.model.folder import Model
from ml.model.head import Head
from tests.support.site import Api, Site, wait_until

MERCHANT = "shop"

Chore = tuple[str, Callable[[], object]]


def chores(site: Site, admin: Api, folder: Path, scratch: Path) -> Iterator[Chore]:
    """In an order in which each leaves the site ready for the next."""
    yield "`dedup import` again, with nothing changed", lambda: site.run("import", folder, "--merchant", MERCHANT)
    yield "Every listing through the API, 1,000 at a time", lambda: admin.all("/api/v1/products/?page_size=1000")
    yield "`dedup recheck --all`", lambda: site.run("recheck", "--all")

    yield "`dedup exportmodel`", lambda: site.run("exportmodel", scratch / "live")
    live = Model(scratch / "live")
    # Other vectors with the same neighbours, so that a switch does all its work and the queue stays as long.
    live.changed(head=Head(live.head.mean, live.head.spread, -live.head.matrix)).save(scratch / "other")
    yield "`dedup importmodel`, until it is compared", lambda: import_model(site, admin, scratch / "other")
    first, other = sorted(model["id"] for model in admin.all("/api/v1/models/"))[-2:]
    yield "A switch to that model", lambda: harness.activate(admin, other)
    yield "A rollback", lambda: harness.activate(admin, first)

    yield "Deleting the merchant", lambda: delete_merchant(admin)
    archive = shutil.make_archive(str(scratch / "photos"), "zip", folder.parent, folder.name)
    yield "The same photos as a ZIP, through the API", lambda: import_zip(admin, Path(archive))


def import_model(site: Site, admin: Api, folder: Path) -> None:
    site.run("importmodel", folder)
    harness.finished(admin, "training-runs", max(admin.all("/api/v1/training-runs/"), key=lambda run: run["id"]))


def delete_merchant(admin: Api) -> None:
    (merchant,) = (each["id"] for each in admin.all("/api/v1/merchants/") if each["name"] == MERCHANT)
    url = f"/api/v1/merchants/{merchant}/"
    admin.delete(url).raise_for_status()
    wait_until(lambda: admin.get(url).status_code == 404, "the deletion", timeout=3600)


def import_zip(admin: Api, archive: Path) -> None:
    with archive.open("rb") as file:
        job = admin.post("/api/v1/imports/", data={"merchant": MERCHANT}, files={"file": file})
    harness.finished(admin, "imports", job.json())


def seconds_until_checked(admin: Api, chore: Callable[[], object]) -> float:
    def is_idle() -> bool:
        waiting = (line for line in admin.get("/metrics").text.splitlines() if line.startswith("dedup_unchecked_"))
        return max(float(line.split()[-1]) for line in waiting) == 0

    return harness.seconds_of(chore) + harness.seconds_of(wait_until, is_idle, "the checks", 3600)


def on_a_site(folder: Path, count: int) -> None:
    with harness.new_site() as site, tempfile.TemporaryDirectory() as scratch:
        admin = site.add_user("operator", "admin")
        first = harness.seconds_of(site.run, "import", folder, "--merchant", MERCHANT)
        harness.report(f"With {count:,} listings, `dedup import`", f"{first:.1f} s")
        for name, chore in chores(site, admin, folder, Path(scratch)):
            seconds = seconds_until_checked(admin, chore)
            harness.report(f"  {name}", f"{seconds:.1f} s, {seconds / first:.2f}× that")


def evaluation(shared: Path, count: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        labelled, out = Path(scratch, "labelled"), Path(scratch, "out")
        (labelled / "photos").mkdir(parents=True)
        products = list(photos.scenario(shared, "train").items())[:count]
        for path, _ in products:
            shutil.copy(path, labelled / "photos")
        with (labelled / "labels.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("file", "product"), *((path.name, product) for path, product in products)])
        scan = harness.run(*harness.DEDUP, "scan", labelled / "photos", "--out", out).seconds
        for options in (["--baselines=none", "--no-robustness"], []):
            seconds = harness.run(*harness.DEDUP, "evaluate", labelled, "--html", out, *options).seconds
            name = f"`{' '.join(['dedup evaluate', *options])}` on {len(products):,} photos"
            harness.report(name, f"{seconds:.1f} s, {seconds / scan:.1f}× `dedup scan`")


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--count", type=int, default=5000)
    arguments = harness.parse(parser)
    for count in (FEW, arguments.count):
        on_a_site(photos.ordinary(arguments.shared, arguments.data, count), count)
        evaluation(arguments.shared, count)


if __name__ == "__main__":
    main()
