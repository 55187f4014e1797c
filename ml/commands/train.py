"""`dedup train`."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

from ml.commands.progress import progress_bars
from ml.evaluation.labelled import LabelledFile, UnusableLabels, read_labelled
from ml.model.folder import UnusableModel
from ml.photos.decoding import UnreadablePhoto, decode, is_blank
from ml.scan.files import files_under
from ml.training.data.dataset import LabelledPhoto, UnusableData
from ml.training.settings import BadSettings, Diverged, Progress, Settings


def main(argv: list[str]) -> int:
    options = vars(_parser().parse_args(argv))
    folder, out, left_out = options.pop("folder"), options.pop("out"), options.pop("without")
    pool_folder = options.pop("pool")
    try:
        settings = Settings(**options)
        settings.check()
        with progress_bars() as show:

            def report(progress: Progress) -> None:
                note = "" if progress.loss is None else f"loss {progress.loss:.3f}"
                show(progress.stage, progress.done, progress.total, note)

            photos = read_photos(folder, left_out, show)
            pool = read_pool(pool_folder, show) if pool_folder else []
            from ml.training.run import train  # TensorFlow takes seconds to load, so bad input is refused first.

            model = train(photos, settings, out, report, pool)
    except (BadSettings, Diverged, UnusableData, UnusableLabels, UnusableModel, OSError) as error:
        print(f"dedup train: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. The same command resumes this run.", file=sys.stderr)
        return 130
    print(f"Saved {out}, with the thresholds {model.thresholds.same_photo} for same-photo", end=" ")
    print(f"and {model.thresholds.same_product} for same-product. On left-out sources:")
    for kind, figures in model.manifest.training["held_out"].items():
        print(f"  {kind:12}F1 {figures['f1']:.3f}  AP {figures['ap']:.3f}")
    return 0


def read_photos(folder: Path, left_out: list[str], show: Callable[..., None]) -> list[LabelledPhoto]:
    rows = read_labelled(folder)
    if unknown := set(left_out) - {row.source for row in rows}:
        raise UnusableData(f"No photo has the source {min(unknown)}.")
    return _decoded([row for row in rows if row.source not in left_out], show)


def read_pool(folder: Path, show: Callable[..., None]) -> list[LabelledPhoto]:
    if not folder.is_dir():
        raise UnusableData(f"The pool {folder} is not a folder.")
    return _decoded([LabelledFile(path, "", "", "", "") for path in files_under(folder)], show)


def _decoded(rows: list[LabelledFile], show: Callable[..., None]) -> list[LabelledPhoto]:
    photos = []
    for done, row in enumerate(rows, 1):
        try:
            pixels = decode(row.path)
            if is_blank(pixels):
                raise UnreadablePhoto("the photo is blank")
            photos.append(LabelledPhoto.of(pixels, row.product, row.style, row.source))
        except UnreadablePhoto as error:
            print(f"Skipped {row.path}: {error}.", file=sys.stderr)
        show("photos", done, len(rows))
    return photos


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dedup train", description="Trains a model. Run it again to resume.")
    parser.add_argument(
        "folder", type=Path, help="photos with a labels.csv: file, product, and optionally style, source"
    )
    parser.add_argument("--out", type=Path, default=Path("model"), help="the new model folder (default: %(default)s)")
    parser.add_argument("--without", action="append", default=[], metavar="SOURCE", help="leave out a source's photos")
    parser.add_argument(
        "--pool", type=Path, metavar="FOLDER", help="unedited photos with no labels, which add real look-alikes"
    )
    for setting in fields(Settings):
        parser.add_argument(
            "--" + setting.name.replace("_", "-"),
            type=Path if setting.default is None else type(setting.default),
            default=setting.default,
            choices=setting.metadata["choices"],
            help=setting.metadata["help"] + (" (default: %(default)s)" if setting.default not in (None, "") else ""),
        )
    return parser
