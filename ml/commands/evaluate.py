"""`dedup evaluate`: measures a model, and the classical baselines, on a labelled folder."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Column
from rich.table import Table as Grid

from ml.evaluation.baselines import BASELINES
from ml.evaluation.labelled import LabelledFile, UnusableLabels, find_scenarios
from ml.evaluation.robustness import edited_scenarios
from ml.evaluation.scenario import Scenario
from ml.evaluation.tables import Table, make_tables
from ml.model.folder import DEFAULT_MODEL, Model, UnusableModel
from ml.pages import write_page


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    try:
        _evaluate(options)
    except (UnusableLabels, UnusableModel, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dedup evaluate", description="Measures a model on labelled photos.")
    parser.add_argument(
        "folder",
        type=Path,
        help="photos with a truth.csv or labels.csv (columns: file, product), or a folder of such folders",
    )
    parser.add_argument("--model", type=Path, default=DEFAULT_MODEL, metavar="DIR", help="default: the shipped model")
    parser.add_argument(
        "--html",
        type=_output,
        default="evaluation.html",
        metavar="FILE",
        help="the report, with curves and the worst mistakes (default: %(default)s)",
    )
    parser.add_argument("--json", type=_output, metavar="FILE", help="also write the tables here")
    parser.add_argument(
        "--baselines",
        type=_baselines,
        default=list(BASELINES),
        metavar="NAMES",
        help=f"some of {','.join(BASELINES)}, or none (default: all)",
    )
    parser.add_argument("--no-robustness", action="store_true", help="skip the table of edited copies")
    return parser


def _output(text: str) -> Path:
    path = Path(text)
    if path.is_dir() or not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{path} must be a file in a folder that exists")
    return path


def _baselines(text: str) -> list[str]:
    wanted = {name.strip().lower() for name in text.split(",")} - {"none"}
    if unknown := wanted - {name.lower() for name in BASELINES}:
        raise argparse.ArgumentTypeError(f"there is no baseline {min(unknown)!r}: choose from {', '.join(BASELINES)}")
    return [name for name in BASELINES if name.lower() in wanted]


def _evaluate(options: argparse.Namespace) -> None:
    model, labelled = Model(options.model), find_scenarios(options.folder)
    scenarios = _measure("Scenarios", labelled, model, options.baselines)
    unreadable = {path: cause for scenario in scenarios for path, cause in scenario.unreadable.items()}
    for path, cause in unreadable.items():
        print(f"Skipped {path}: {cause}.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        photos = [] if options.no_robustness else [photo for scenario in scenarios for photo in scenario.photos]
        edited = _measure("Robustness", edited_scenarios(photos, Path(scratch)), model, options.baselines)
    tables = make_tables(scenarios, edited)
    for table in tables:
        _print(table)
    if options.json:
        options.json.write_text(json.dumps({table.title.lower(): table.records() for table in tables}, indent=1))
    write_page(
        options.html, "evaluation.html", options.folder, tables=tables, scenarios=scenarios, unreadable=unreadable
    )
    print(f"Curves and the worst mistakes: {options.html}")


def _measure(stage: str, labelled: dict[str, list[LabelledFile]], model: Model, baselines: list[str]) -> list[Scenario]:
    console = Console(stderr=True)
    steps = track(labelled.items(), stage, console=console, transient=True, disable=not console.is_terminal)
    return [Scenario(name, photos, model, baselines) for name, photos in steps]


def _print(table: Table) -> None:
    first, *others = table.columns
    grid = Grid(
        Column(first, overflow="fold"), *(Column(name, justify="right", overflow="fold") for name in others), box=None
    )
    for row in table.cells():
        grid.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 200)
    console.print(table.title, style="bold")
    console.print(grid, table.note, "", sep="\n")
