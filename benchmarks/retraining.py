"""Shows what one default run gains on shops that the shipped model has never seen, through a real site.

listings  shops/worn/listings is imported, and no verdict is given. The model is measured on shops/worn and bench/.
verdicts  half of wardrobe's styles are listed, and 300 pairs answered from their labels. The other half measures.
noisy     the same, with 5% wrong verdicts
"""

import shutil
import tempfile
import time
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks import harness
from ml.evaluation.labelled import LabelledFile, find_scenarios, read_labelled
from ml.evaluation.metrics import count_true_pairs
from ml.model.folder import DEFAULT_MODEL, Model
from ml.scan.scanning import scan_photos
from tests.support.site import Api, Site, wait_until

CASES = ("listings", "verdicts", "noisy")
WRONG_SHARE = 0.05
MOST_SECONDS, WORN_F1, TOLERATED_LOSS = 600, 0.45, 0.01
ERRORS_LEFT, GOOD_ENOUGH = 2 / 3, 0.93


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--verdicts", type=int, default=300, help="the most that are given")
    arguments = harness.parse(parser)
    for case in arguments.cases:
        with tempfile.TemporaryDirectory() as scratch:
            if case == "listings":
                from_listings(arguments.shared / "photos", Path(scratch))
            else:
                from_verdicts(case, arguments.shared / "photos", Path(scratch), arguments.verdicts)


def from_listings(photos: Path, scratch: Path) -> None:
    with harness.new_site() as site:
        admin = site.add_user("trainer", "admin")
        site.run("import", photos / "shops/worn/listings", "--merchant", "Shop")
        model = retrain("listings", site, admin, scratch / "model", must_be="better")
        preview = admin.get(f"/api/v1/models/{model}/").json()["preview"]
        harness.activate(admin, model)
        forecast_against_queue("listings: activation", admin, preview)
    sets = {"worn": read_labelled(photos / "shops/worn"), **find_scenarios(photos / "bench")}
    for name, files in sets.items():
        (before, _), (after, _) = (measure(each, tuple(files)) for each in (DEFAULT_MODEL, scratch / "model"))
        floor = WORN_F1 if name == "worn" else 0 if name == "angle" else before - TOLERATED_LOSS
        harness.report(f"listings: {name}", f"F1 {before:.3f} → {after:.3f}", after >= floor)


def from_verdicts(case: str, photos: Path, scratch: Path, most: int) -> None:
    shop = read_labelled(photos / "shops/wardrobe")
    listed, other = ([file for file in shop if zlib.crc32(file.style.encode()) % 2 == half] for half in (0, 1))
    (scratch / "listings").mkdir()
    for file in listed:
        shutil.copyfile(file.path, scratch / "listings" / file.path.name)
    with harness.new_site() as site:
        admin = site.add_user("trainer", "admin")
        site.run("import", scratch / "listings", "--merchant", "Shop", "--folders", "photos")
        ask_for_more(case, admin)
        given = answer_queue(admin, {file.path.stem: file for file in listed}, most, WRONG_SHARE * (case == "noisy"))
        retrain(f"{case}, {given} given", site, admin, scratch / "model")
    (before, old), (after, new) = (measure(each, tuple(other)) for each in (DEFAULT_MODEL, scratch / "model"))
    is_met = new <= old if case == "noisy" else new <= old * ERRORS_LEFT or after > GOOD_ENOUGH
    harness.report(f"{case}: the other half", f"F1 {before:.3f} → {after:.3f}, errors {old} → {new}", is_met)


def ask_for_more(case: str, admin: Api) -> None:
    """The shipped model flags too few pairs for so many verdicts, so its thresholds are lowered."""
    url = f"/api/v1/models/{admin.get('/api/v1/models/').json()['results'][0]['id']}/"
    settled(admin)
    harness.finished(admin, "training-runs", admin.post(f"{url}compare/").json())
    preview = admin.get(f"{url}preview/?threshold=0.05").json()
    admin.patch(url, json={"threshold": 0.05}).raise_for_status()
    forecast_against_queue(f"{case}: lowest thresholds", admin, preview)


def forecast_against_queue(label: str, admin: Api, preview: dict) -> None:
    settled(admin)
    queue = sum(pair["flagged"] for pair in admin.all("/api/v1/pairs/?status=pending&page_size=1000"))
    spare = preview["queue"] - preview["new_pairs"]
    low, high = (spare + preview[f"new_pairs_{end}"] for end in ("low", "high"))
    is_met = low <= queue <= high or abs(queue - preview["queue"]) <= 0.2 * queue
    harness.report(f"{label}: pairs in the queue", f"{queue}, forecast {preview['queue']} ({low} to {high})", is_met)


def settled(admin: Api) -> None:
    def is_idle() -> bool:
        findings = admin.get("/api/v1/status/").json()["findings"]
        return any(finding["text"] == "Every listing is checked." for finding in findings)

    for _ in range(2):
        time.sleep(harness.SWEEP_SECONDS)
        wait_until(is_idle, "the checks", timeout=3600, pause=2)


def answer_queue(admin: Api, truth: dict[str, LabelledFile], most: int, wrong_share: float) -> int:
    shown = {product["id"]: truth[product["sku"]] for product in admin.all("/api/v1/products/?page_size=1000")}
    random, given = np.random.default_rng(0), 0
    while given < most and (pairs := admin.get("/api/v1/pairs/?status=pending&page_size=25").json()["results"]):
        for pair in pairs[: most - given]:
            a, b = (shown[product] for product in pair["products"])
            is_duplicate = (a.product == b.product) != (random.random() < wrong_share)
            decision = "duplicate" if is_duplicate else "variant" if a.style == b.style else "different"
            response = admin.post(f"/api/v1/pairs/{pair['id']}/verdict/", json={"decision": decision})
            if response.status_code != 409:  # An earlier verdict has settled this pair.
                response.raise_for_status()
                given += 1
    return given


def retrain(label: str, site: Site, admin: Api, out: Path, must_be: str = "") -> int:
    started = time.perf_counter()
    run = harness.finished(admin, "training-runs", admin.post("/api/v1/training-runs/", json={}).json())
    seconds = time.perf_counter() - started
    site.run("exportmodel", out, "--model", run["model"])
    outcome = admin.get(f"/api/v1/models/{run['model']}/").json()["comparison"]["outcome"]
    is_met = seconds < MOST_SECONDS and outcome == (must_be or outcome)
    harness.report(label, f"the run took {seconds:.0f} s, and the site calls its model {outcome}", is_met)
    return run["model"]


@cache
def measure(folder: Path, files: tuple[LabelledFile, ...]) -> tuple[float, int]:
    """F1 at the model's own thresholds, and the false and missed pairs together."""
    model = Model(folder)
    found = scan_photos([file.path for file in files], model, min_score=min(model.thresholds))
    products = [files[place].product for place in found.places]
    truths = [products[match.a] == products[match.b] for match in found.matches if match.flagged]
    both = len(truths) + count_true_pairs([file.product for file in files])
    return 2 * sum(truths) / both, both - 2 * sum(truths)


if __name__ == "__main__":
    main()
