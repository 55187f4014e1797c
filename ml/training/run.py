"""A whole training run: labelled photos in, a model folder out."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import keras
import numpy as np

from ml.model import folder as files
from ml.model.folder import Model
from ml.model.lens import SIGLIP
from ml.photos.framing import frame
from ml.training.data.dataset import LabelledPhoto, UnusableData, merge_identical, split
from ml.training.data.dense_scenes import dense_scenes
from ml.training.data.mixed_scenes import mixed_scenes
from ml.training.data.overlays import make_overlays
from ml.training.data.pool import label_pool, split_pool
from ml.training.data.ranges import Ranges
from ml.training.data.sampler import Sampler
from ml.training.data.scenes import Scene, Stock
from ml.training.data.teachers import load_teacher
from ml.training.fit.calibration import calibrate
from ml.training.fit.heads import fill_bank, fit_head
from ml.training.fit.second_tower import fit_siglip_lens
from ml.training.fit.siamese import fit_tower
from ml.training.networks.export import export_tower, load_tower, save_trainable
from ml.training.networks.layers import convs_of
from ml.training.networks.towers import Projection, Tower
from ml.training.networks.trunks import MobileNet
from ml.training.networks.verifier import Verifier, export_verifier, fit_verifier, load_verifier
from ml.training.settings import Report, Settings, silent
from ml.wording import stored

FEWEST_PRODUCTS = 20
_BANK_PAIRS_PER_PHOTO = 3
_INVENTED_SHARE = 0.8
_INT8_FRAMES = 200
_INT8_EPOCHS, _INT8_RATE = 1.0, 0.02


def train(
    photos: Sequence[LabelledPhoto],
    settings: Settings,
    out: Path,
    report: Report = silent,
    pool: Sequence[LabelledPhoto] = (),
) -> Model:
    """Works in a folder beside `out`, from which the same call resumes, and renames the result into place.

    The labels of `pool` are not read. It serves the verifier and the later stages.
    """
    settings.check()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UnusableData(
            stored("{out} already exists, and a model is never overwritten. Choose another folder.", out=out)
        )
    start = Model(settings.start) if settings.start else None
    teaching, judging = teaching_and_judging(photos, settings)
    work = _work_folder(out, [*photos, *pool], settings)
    staged = work / "model"
    sampler = teaching_sampler(teaching, settings)
    model = train_first_stage(sampler, settings, start, work, report)

    teaching_pool, judging_pool = split_pool(label_pool(teaching + judging, pool), teaching, judging)
    if settings.verifier_pairs:
        wider = Sampler([*sampler.photos, *teaching_pool])
        overlays = make_overlays(model, wider, settings.verifier_pairs, settings.seed, work, report)
        keras.utils.set_random_seed(settings.seed)
        verifier = load_verifier(start) if start else Verifier()
        fit_verifier(verifier, overlays, settings, report, work / "verifier.npz")
        export_verifier(verifier, staged)
    else:
        _copy(start or Model(), staged, files.VERIFIER, "verifier.bin", files.VERIFIER_WEIGHTS)

    scenes = held_out_scenes(judging, judging_pool, settings)
    model = calibrate(model, scenes, settings.seed, report)
    elder = start or Model()
    if settings.lens == "fit":
        model = model.changed(lenses={SIGLIP: fit_siglip_lens(model, teaching + judging, settings.seed, report)})
    elif SIGLIP in elder.lenses and model.manifest.blocks == elder.manifest.blocks:  # Its scorer reads them by place.
        model = model.changed(lenses={SIGLIP: elder.lenses[SIGLIP]})
    counts = {"teaching": len(teaching), "judging": len(judging), "pool": len(teaching_pool + judging_pool)}
    model.changed(training={"settings": _portable(settings), "photos": counts, **model.manifest.training}).save(staged)
    staged.replace(out)
    shutil.rmtree(work)
    return Model(out)


def held_out_scenes(judging: Sequence[LabelledPhoto], pool: Sequence[LabelledPhoto], settings: Settings) -> list[Scene]:
    stock = Stock(judging, np.random.default_rng(settings.seed))
    return [scene for _ in range(settings.scenes) for scene in (*mixed_scenes(stock), *dense_scenes(stock, pool))]


def teaching_and_judging(
    photos: Sequence[LabelledPhoto], settings: Settings
) -> tuple[list[LabelledPhoto], list[LabelledPhoto]]:
    teaching, judging = split(merge_identical(list(photos)), settings.held_out) if photos else ([], [])
    products = len({photo.product for photo in teaching + judging})
    if products < FEWEST_PRODUCTS:
        raise UnusableData(
            stored(
                "Training needs photos of at least {fewest_products} products; these show {products}.",
                fewest_products=FEWEST_PRODUCTS,
                products=products,
            )
        )
    if min(len({photo.product for photo in part}) for part in (teaching, judging)) < 3:
        raise UnusableData(
            stored("The photos have too few styles to hold some out. Add products, or change --held-out.")
        )
    return teaching, judging


def teaching_sampler(teaching: list[LabelledPhoto], settings: Settings) -> Sampler:
    if settings.negatives != "lookalike":
        return Sampler(teaching, lookalikes=False)
    invented = Ranges(teaching).families(round(len(teaching) * _INVENTED_SHARE), np.random.default_rng(settings.seed))
    return Sampler(teaching + invented)


def train_first_stage(sampler: Sampler, settings: Settings, start: Model | None, work: Path, report: Report) -> Model:
    """The tower and its head, exported to `work/model`."""
    staged = work / "model"
    staged.mkdir(parents=True, exist_ok=True)
    keras.utils.set_random_seed(settings.seed)
    tower, projection = load_tower(start) if start else _new_tower(settings)
    if start and settings.depth == "head" and settings.epochs:
        bank = fill_bank(start, sampler, _BANK_PAIRS_PER_PHOTO * len(sampler.photos), settings.seed, report)
        fit_head(projection, bank, settings, report, work / "head.npz")
    elif settings.epochs:
        teacher = load_teacher(settings, sampler.photos, work, report)
        fit_tower(tower, projection, sampler, settings, report, teacher=teacher, checkpoint=work / "tower.npz")

    if start and settings.int8 == "none" and (settings.depth == "head" or not settings.epochs):
        # The very same export, so that the features stored for the starting model stay valid.
        _copy(start, staged, files.MANIFEST, files.TOWER, "tower.bin")
        save_trainable(tower, projection, staged)
        return Model(staged, complete=False)
    if settings.int8 == "aware":
        _train_for_int8(tower, projection, sampler, settings, work, report)
    random = np.random.default_rng(settings.seed)
    pairs = [] if settings.int8 == "none" else sampler.pairs(_INT8_FRAMES // 2, random)
    frames = [frame(canvas.pixels).pixels for pair in pairs for canvas in sampler.render(pair, random)]
    return export_tower(tower, projection, staged, frames)


def _train_for_int8(
    tower: Tower, projection: Projection, sampler: Sampler, settings: Settings, work: Path, report: Report
) -> None:
    """A little more training with simulated rounding, taught by the tower's own exact self."""
    exact = export_tower(tower, projection, work / "exact")
    rate = settings.learning_rate * _INT8_RATE
    gentle = replace(settings, depth="tower", epochs=_INT8_EPOCHS, learning_rate=rate, teacher=str(exact.folder))
    rounded = convs_of(tower.trunk)[1:]  # The export leaves the first one exact too.
    for conv in rounded:
        conv.simulates_int8 = True
    teacher = load_teacher(gentle, sampler.photos, work, report)
    fit_tower(tower, projection, sampler, gentle, report, teacher=teacher, checkpoint=work / "int8.npz", stage="int8")
    for conv in rounded:
        conv.simulates_int8 = False


def work_folder_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.partial")


def _new_tower(settings: Settings) -> tuple[Tower, Projection]:
    tower = Tower(settings.tower)
    if isinstance(tower.trunk, MobileNet):
        tower.trunk.load_pretrained()
        if settings.teacher_folder:
            tower.inherit(load_tower(Model(settings.teacher_folder, complete=False))[0])
    return tower, tower.new_projection()


def _work_folder(out: Path, photos: Sequence[LabelledPhoto], settings: Settings) -> Path:
    work = work_folder_of(out)
    work.mkdir(parents=True, exist_ok=True)
    labels = hashlib.sha256(repr([(p.product, p.style, p.canvas.size) for p in photos]).encode()).hexdigest()
    identity, stamp = json.dumps([labels, asdict(settings)], default=str), work / "run.json"
    if stamp.exists() and stamp.read_text() != identity:
        raise UnusableData(
            stored(
                "{work} holds an unfinished run with other photos or settings. Delete it, or repeat that run.",
                work=work,
            )
        )
    stamp.write_text(identity)
    return work


def _portable(settings: Settings) -> dict[str, object]:
    """A model gets shared, so it keeps only the last part of each path."""
    return asdict(settings) | {"start": settings.start and settings.start.name, "teacher": Path(settings.teacher).name}


def _copy(model: Model, folder: Path, *names: str) -> None:
    for name in names:
        shutil.copyfile(model.folder / name, folder / name)
