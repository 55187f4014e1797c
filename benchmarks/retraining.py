"""Shows the retraining loop on real photos, through a real site.

The fashion photos of train/ are listed with edited copies, and the queue is answered from their labels. After one
default run, the model is measured on bench/, which has other styles. There are three cases:

unseen   the start is a model trained without those photos (trained once, in about six minutes, and kept)
noisy    the same, with 5% wrong verdicts
shipped  the start is the shipped model, which was trained on those photos
"""

import tempfile
import time
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks import harness
from ml.edits.canvas import Canvas
from ml.edits.editor import Editor
from ml.evaluation.labelled import LabelledPhoto, find_scenarios, read_labelled
from ml.evaluation.scenario import Scenario
from ml.model.folder import DEFAULT_MODEL, Model
from ml.photos.decoding import decode, encode_jpeg
from tests.support.site import Api, Site

SOURCES = ("magento", "venia")
CASES = {"unseen": 0.0, "noisy": 0.05, "shipped": 0.0}  # With the share of wrong verdicts.
RECIPE = ("--depth=neck", "--epochs=3", "--verifier-pairs=15000", "--scenes=2", "--precision=bfloat16")
FEWER_FALSE_FLAGS, TOLERATED_LOSS = 0.4, 0.01


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--verdicts", type=int, default=1000, help="the most that are given")
    arguments = harness.parse(parser)
    photos, unseen = arguments.shared / "photos", arguments.data / "model-without-fashion"
    if set(arguments.cases) - {"shipped"} and not unseen.exists():
        left_out = (f"--without={source}" for source in SOURCES)
        harness.run(*harness.DEDUP, "train", photos / "train", f"--out={unseen}", *left_out, *RECIPE)
    for case in arguments.cases:
        start = DEFAULT_MODEL if case == "shipped" else unseen
        with tempfile.TemporaryDirectory() as scratch:
            listings, retrained = Path(scratch, "listings"), Path(scratch, "model")
            truth = write_catalogue(photos / "train", listings)
            with harness.new_site() as site:
                admin = open_shop(site, start, listings)
                verdicts = answer_queue(admin, truth, arguments.verdicts, CASES[case])
                harness.report(f"{case}: {len(truth)} listings, {verdicts} verdicts", retrain(site, admin, retrained))
            compare(case, start, retrained, photos / "bench")


def write_catalogue(train: Path, folder: Path) -> dict[str, LabelledPhoto]:
    """One listing per photo, and one per copy. Returns the original of each SKU."""
    originals = [photo for photo in read_labelled(train) if photo.source in SOURCES]
    canvases = [Canvas.of(decode(photo.path)) for photo in originals]
    editor, random = Editor(canvases), np.random.default_rng(0)
    listed = [
        (photo, each.pixels)
        for photo, canvas in zip(originals, canvases, strict=True)
        for each in [canvas, *(editor.copy(canvas, random) for _ in range(random.choice([0, 1, 1, 2])))]
    ]
    folder.mkdir()
    truth = {}
    for number, place in enumerate(random.permutation(len(listed))):
        truth[f"item{number}"], pixels = listed[place]
        (folder / f"item{number}.jpg").write_bytes(encode_jpeg(pixels))
    return truth


def open_shop(site: Site, start: Path, listings: Path) -> Api:
    admin = site.add_user("trainer", "admin")
    site.add_user("shop", "merchant")
    if start != DEFAULT_MODEL:
        harness.activate(admin, int(site.run("importmodel", start).stdout.split()[-1]))
    site.run("import", listings, "--merchant", "shop")
    return admin


def answer_queue(admin: Api, truth: dict[str, LabelledPhoto], most: int, wrong_share: float) -> int:
    shown = {product["id"]: truth[product["sku"]] for product in admin.all("/api/v1/products/")}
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


def retrain(site: Site, admin: Api, out: Path) -> str:
    started = time.perf_counter()
    run = harness.finished(admin, "training-runs", admin.post("/api/v1/training-runs/", json={}).json())
    seconds = time.perf_counter() - started
    site.run("exportmodel", out, "--model", run["model"])
    outcome = admin.get(f"/api/v1/models/{run['model']}/").json()["comparison"]["outcome"]
    return f"the run took {seconds:.0f} s, and the site calls its model {outcome}"


@cache
def measure(model: Path, bench: Path) -> dict[str, Scenario]:
    loaded = Model(model)
    return {name: Scenario(name, photos, loaded, []) for name, photos in find_scenarios(bench).items()}


def compare(case: str, start: Path, retrained: Path, bench: Path) -> None:
    before, after = measure(start, bench), measure(retrained, bench)
    recall = before["lookalike"].flags.curve.at(1).recall
    old, new = (each["lookalike"].ranking.curve.at_recall(recall) for each in (before, after))
    has_target = case == "unseen"
    harness.report(
        f"{case}: lookalike false flags at recall {recall:.3f}",
        f"{old.wrong} → {new.wrong if new else 'that recall is not reached'}",
        bool(new and new.wrong <= old.wrong * (1 - FEWER_FALSE_FLAGS)) if has_target else None,
    )
    for name in before:
        old_ap, new_ap = (each[name].ranking.curve.average_precision for each in (before, after))
        old_f1, new_f1 = (each[name].flags.curve.at(1).f1 for each in (before, after))
        harness.report(
            f"{case}: {name}",
            f"AP {old_ap:.3f} → {new_ap:.3f}, F1 {old_f1:.3f} → {new_f1:.3f}",
            new_ap >= old_ap - TOLERATED_LOSS if has_target else None,
        )


if __name__ == "__main__":
    main()
