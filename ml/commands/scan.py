"""`dedup scan`."""

import argparse
import csv
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TextIO

from ml.commands.progress import progress_bars
from ml.model.folder import DEFAULT_MODEL, Model, UnusableModel
from ml.scan.files import files_under
from ml.scan.scanning import ScanResult, scan_photos

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def main(argv: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if not options.folder.is_dir():
        parser.error(f"{options.folder} is not a folder")
    if not 0 <= options.min_score <= 1:
        parser.error("--min-score must be between 0 and 1")
    outputs = [path.resolve() for path in (options.out, options.html) if path]
    for path in outputs:
        if path.is_dir() or not path.parent.is_dir():
            parser.error(f"cannot write {path}: {'it is a folder' if path.is_dir() else 'its folder does not exist'}")
    try:
        _scan(options, outputs)
    except (UnusableModel, OSError) as error:
        print(f"dedup scan: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _scan(options: argparse.Namespace, outputs: list[Path]) -> None:
    model, folder = Model(options.model), options.folder.resolve()
    paths = [path for path in files_under(folder) if path not in outputs]
    with progress_bars() as show:
        result = scan_photos(paths, model, min_score=min(options.min_score, *model.thresholds), progress=show)
    for path, cause in result.unreadable:
        print(f"Skipped {path.relative_to(folder)}: {cause}.", file=sys.stderr)
    destination = options.out and options.out.open("w", newline="", encoding="utf-8", errors="surrogateescape")
    with destination or nullcontext(sys.stdout) as handle:
        _write_pairs(handle, folder, result, options.min_score)
    if options.html:
        from ml.scan.report import write_report

        write_report(options.html, folder, result)
    flagged = sum(match.flagged for match in result.matches)
    print(
        f"Photos: {len(result.paths):,}. Flagged pairs: {flagged:,}. Skipped: {len(result.unreadable):,}.",
        file=sys.stderr,
    )


def _write_pairs(handle: TextIO, folder: Path, result: ScanResult, min_score: float) -> None:
    relative = (path.relative_to(folder).as_posix() for path in result.paths)
    # "./" keeps it the same path, and stops a spreadsheet from running the name.
    names = [f"./{name}" if name.startswith(_FORMULA_STARTS) else name for name in relative]
    writer = csv.writer(handle, lineterminator="\n")
    writer.writerow(["a", "b", "score", "flagged", "match_kind"])
    writer.writerows(
        (
            names[min(match.a, match.b)],
            names[max(match.a, match.b)],
            f"{match.score:.6f}",
            int(match.flagged),
            match.kind,
        )
        for match in result.matches
        if match.flagged or match.score >= min_score
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dedup scan", description="Finds the duplicates in a folder and its sub-folders.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, metavar="CSV", help="write the pairs here instead of to standard output")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a page that shows the flagged pairs")
    parser.add_argument(
        "--min-score",
        type=float,
        default=1.0,
        metavar="S",
        help="also list each photo's 20 best neighbours from this score",
    )
    parser.add_argument("--model", type=Path, default=DEFAULT_MODEL, metavar="DIR", help="instead of the shipped model")
    return parser
