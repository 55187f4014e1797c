"""The tables of an evaluation, which the terminal, the HTML report and the JSON file all show."""

from collections.abc import Sequence
from dataclasses import dataclass

from ml.evaluation.metrics import Curve
from ml.evaluation.scenario import MODEL, Scenario

Cell = str | int | float | None
_FIGURES = ["True pairs", "False flags", "Precision", "Recall", "F1", "Best F1", "AP"]


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    columns: list[str]
    rows: list[list[Cell]]

    def cells(self) -> list[list[str]]:
        return [[_as_text(cell) for cell in row] for row in self.rows]

    def records(self) -> list[dict[str, Cell]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def make_tables(scenarios: Sequence[Scenario], edited: Sequence[Scenario]) -> list[Table]:
    (photo, product), methods = scenarios[0].thresholds, list(scenarios[0].curves)
    tables = [
        Table(
            "Scenarios",
            f"Precision, recall and F1 are at the model's thresholds: {photo:.2f} for same-photo pairs, "
            f"and {product:.2f} for same-product pairs.",
            ["Scenario", "Photos", *_FIGURES],
            [[each.name, len(each.photos), *_figures(each.ranking.curve, each.flags.curve)] for each in scenarios],
        ),
        Table(
            "Categories",
            "A false flag between two categories counts in both.",
            ["Scenario", "Category", *_FIGURES],
            [
                [each.name, category, *_figures(curve, flags)]
                for each in scenarios
                if any(photo.category for photo in each.photos)
                for (category, curve), flags in zip(
                    each.ranking.by_category().items(), each.flags.by_category().values(), strict=True
                )
            ],
        ),
        Table(
            "Baselines",
            "The baselines have no threshold of their own, so each gets the one that suits the row best.",
            ["Scenario", "Figure", *methods],
            [
                row
                for each in scenarios
                if len(methods) > 1 and each.ranking.curve.true_pairs
                for row in _baseline_rows(each)
            ],
        ),
        Table(
            "Robustness",
            "F1 on photos from this folder, each with one edited copy. The angle is a change of perspective, "
            "not a second photo.",
            ["Edit", "Copies", *methods],
            [[each.name, each.ranking.curve.true_pairs, *_f1_by_method(each)] for each in edited],
        ),
    ]
    return [table for table in tables if table.rows]


def _figures(curve: Curve, flags: Curve) -> list[Cell]:
    found = flags.at(1)
    precision = found.precision if found.right + found.wrong else None
    others = [found.recall, found.f1, curve.best().f1, curve.average_precision]
    return [curve.true_pairs, found.wrong, precision, *(figure if curve.true_pairs else None for figure in others)]


def _baseline_rows(scenario: Scenario) -> list[list[Cell]]:
    return [
        [scenario.name, "F1", *_f1_by_method(scenario)],
        [scenario.name, "AP", *(curve.average_precision for curve in scenario.curves.values())],
    ]


def _f1_by_method(scenario: Scenario) -> list[Cell]:
    return [
        (scenario.flags.curve.at(1) if name == MODEL else curve.best()).f1 for name, curve in scenario.curves.items()
    ]


def _as_text(cell: Cell) -> str:
    return "–" if cell is None else f"{cell:.3f}" if isinstance(cell, float) else str(cell)
