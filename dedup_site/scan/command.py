"""`dedup scan`."""

import argparse
import csv
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, nullcontext
from pathlib import Path

from dedup_site.scan.running import Options, Outcome, scanned
from dedup_site.scan.sources import Answers, ScanError
from ml.commands.progress import progress_bars
from ml.model.folder import DEFAULT_MODEL

_FORMULA_STARTS = (*"=+-@＝＋－＠", "\t", "\r")


def main(argv: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(argv)
    sources = [path for path in (given.source, given.against) if path]
    for path in sources:
        if not path.exists():
            parser.error(f"{path} is not a folder or a file")
    if not 0 <= given.min_score <= 1:
        parser.error("--min-score must be between 0 and 1")
    outputs = [path.resolve() for path in (given.out, given.html, given.groups, given.cache) if path]
    for path in outputs:
        if path.is_dir() or not path.parent.is_dir():
            parser.error(f"cannot write {path}: {'it is a folder' if path.is_dir() else 'its folder does not exist'}")
        if path in map(Path.resolve, sources) or (outputs.count(path) > 1 and not path.is_char_device()):
            parser.error(f"cannot write {path}: it is named twice")
    columns = {name: role for name, _, role in (text.rpartition("=") for text in given.column)}
    answers = Answers(given.encoding, columns, given.folders, given.yes)
    options = Options(
        given.source, given.against, given.min_score, given.thorough, given.model, given.cache, answers, outputs
    )
    try:
        with ExitStack() as stack:
            with progress_bars() as show:
                outcome = stack.enter_context(scanned(options, show))
            _write(outcome, given)
    except ScanError as error:
        print(f"dedup scan: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _write(outcome: Outcome, given: argparse.Namespace) -> None:
    found = outcome.found
    for each in outcome.skipped:
        print(f"Skipped {each.name}: {each.cause.removesuffix('.')}.", file=sys.stderr)
    names = [_inert(entry.name, outcome.read_of(at).is_folder) for at, entry in enumerate(outcome.entries)]
    pairs = ((names[pair.a], names[pair.b], f"{pair.score:.6f}", int(pair.flagged), pair.kind) for pair in found.pairs)
    _write_csv(given.out, ["a", "b", "score", "flagged", "match_kind"], pairs)
    if given.groups:
        header = ["group", "item", "source"] if given.against else ["group", "item"]
        members = (
            (number, names[member], _inert(str(outcome.read_of(member).path), is_path=True))[: len(header)]
            for number, group in enumerate(found.groups, 1)
            for member in group
        )
        _write_csv(given.groups, header, members)
    if given.html:
        from ml.scan.report import write_report

        sources = [(read.path, len(read.entries)) for read in outcome.reads]
        write_report(given.html, sources, outcome.entries, found, [(one.name, one.cause) for one in outcome.skipped])
    counts = {
        "Listings": sum(len(read.entries) for read in outcome.reads if not read.is_folder) or None,
        "Photos": len(found.photos.paths),
        "From the cache": found.photos.from_cache if given.cache else None,
        "Flagged pairs": sum(pair.flagged for pair in found.pairs),
        "Skipped": len(outcome.skipped),
    }
    print(*(f"{name}: {count:,}." for name, count in counts.items() if count is not None), file=sys.stderr)


def _inert(name: str, is_path: bool) -> str:
    """Stops a spreadsheet from running the name. A path stays the same path."""
    return ("./" if is_path else "'") + name if name.startswith(_FORMULA_STARTS) else name


def _write_csv(path: Path | None, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    destination = path and path.open("w", newline="", encoding="utf-8", errors="surrogateescape")
    with destination or nullcontext(sys.stdout) as handle:
        writer = csv.writer(handle, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "dedup scan", description="Finds the duplicates in a folder of photos, or in a table or feed of listings."
    )
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE", help="a folder, or any table or feed that `dedup import` takes")
    add("--against", type=Path, metavar="SOURCE", help="list only the pairs between the two sources")
    add("--out", type=Path, metavar="CSV", help="write the pairs here instead of to standard output")
    add("--groups", type=Path, metavar="CSV", help="also write the groups that the flagged pairs connect")
    add("--html", type=Path, metavar="FILE", help="also write a page that shows those groups")
    add("--min-score", type=float, default=1.0, metavar="S", help="also list each one's best neighbours from here")
    add("--thorough", action="store_true", help="also run the slow second tower, if the model has one")
    add("--cache", type=Path, metavar="FILE", help="keep what the model made of each photo, for the next scan")
    add("--model", type=Path, default=DEFAULT_MODEL, metavar="DIR", help="instead of the shipped model")
    add = parser.add_argument_group("answers, for a feed that leaves a doubt").add_argument
    add("--encoding", default="", help="of text and ZIP names that are not UTF-8, such as gb18030")
    add("--column", action="append", default=[], metavar="NAME=ROLE", help="may be repeated, as for `dedup import`")
    add("--folders", default="", metavar="LAYOUT", help="what one listing is, in a ZIP")
    add("--yes", action="store_true", help="accept the guess for the rest")
    return parser
