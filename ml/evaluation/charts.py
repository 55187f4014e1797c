"""Charts as SVG, for reports and for the site. They carry classes and no styles, so a strict CSP allows them."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ml.evaluation.metrics import Curve

_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 400, 12, 240
_TICKS = 5
_MOST_POINTS = 300
_LEGEND_COLUMNS = 3
_MOST_LABELS, _WIDEST_BAR = 8, 40

Line = tuple[ArrayLike, ArrayLike]


class Bar(NamedTuple):
    label: str
    value: float | None
    text: str


def precision_recall_chart(
    curves: Mapping[str, Curve], x_name: str = "Recall", y_name: str = "Precision", label: str = ""
) -> str:
    lines = {
        name: (np.r_[0, curve.recall], np.r_[curve.precision[0], curve.precision])
        for name, curve in curves.items()
        if len(curve.thresholds)
    }
    return line_chart(lines, x_name, y_name, x_end=1, y_end=1, label=label)


def line_chart(
    lines: Mapping[str, Line], x_name: str, y_name: str, *, x_end: float, y_end: float, label: str = ""
) -> str:
    """Both axes start at zero."""
    shares = np.linspace(0, 1, _TICKS + 1)
    parts = _grid([f"{share * y_end:.2g}" for share in shares])
    for share in shares:
        x = _LEFT + share * (_RIGHT - _LEFT)
        parts += [
            f'<path class="grid" d="M{x:.0f} {_TOP}V{_BOTTOM}"/>',
            _text(x, _BOTTOM + 16, f"{share * x_end:.4g}", "middle"),
        ]
    parts += [
        _text((_LEFT + _RIGHT) / 2, _BOTTOM + 34, x_name, "middle"),
        f'<g transform="rotate(-90)">{_text(-(_TOP + _BOTTOM) / 2, 12, y_name, "middle")}</g>',
    ]
    legend_y = _BOTTOM + 34
    for number, (name, line) in enumerate(lines.items()):
        xs, ys = (np.asarray(values, float) for values in line)
        kept = np.unique(np.linspace(0, len(xs) - 1, _MOST_POINTS).round().astype(int))
        across = _LEFT + xs[kept] / x_end * (_RIGHT - _LEFT)
        down = _BOTTOM - (ys[kept] / y_end).clip(0, 1) * (_BOTTOM - _TOP)
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(across, down, strict=True))
        row, column = divmod(number, _LEGEND_COLUMNS)
        legend_x, legend_y = _LEFT + column * 120, _BOTTOM + 56 + row * 18
        parts += [
            f'<path class="line line-{number}" d="M{points}M{legend_x} {legend_y - 4}h18"/>',
            _text(legend_x + 24, legend_y, name, "start"),
        ]
    return _svg(parts, legend_y + 8, label or f"{y_name} against {x_name.lower()} for {', '.join(lines)}")


def bar_chart(bars: Sequence[Bar], label: str, *, of_shares: bool = False) -> str:
    ceiling = 1 if of_shares else _round_above(max(bar.value or 0 for bar in bars))
    parts = _grid([format(share * ceiling, ".0%" if of_shares else ",.0f") for share in np.linspace(0, 1, 5)])
    slot = (_RIGHT - _LEFT) / len(bars)
    width = min(slot * 0.72, _WIDEST_BAR)
    every = math.ceil(len(bars) / (_MOST_LABELS if len(bars) <= _MOST_LABELS else _MOST_LABELS - 3))
    for number, bar in enumerate(bars):
        middle, height = _LEFT + slot * (number + 0.5), (bar.value or 0) / ceiling * (_BOTTOM - _TOP)
        box = f'x="{middle - width / 2:.1f}" y="{_BOTTOM - height:.1f}" width="{width:.1f}" height="{height:.1f}"'
        parts.append(f'<rect {box} rx="2"><title>{escape(bar.label)}: {escape(bar.text)}</title></rect>')
        if of_shares and not bar.value:
            parts.append(_text(middle, _BOTTOM - 6, "–" if bar.value is None else "0%", "middle"))
        if number % every == 0:
            parts.append(_text(middle, _BOTTOM + 16, bar.label, "middle"))
    return _svg(parts, _BOTTOM + 24, label)


def _round_above(highest: float) -> float:
    """A round number that four grid lines divide."""
    quarter = max(4, highest) / 4
    unit = 10 ** math.floor(math.log10(quarter))
    return 4 * unit * next(factor for factor in (1, 2, 3, 5, 10) if factor * unit >= quarter)


def _grid(labels: Sequence[str]) -> list[str]:
    """A level line for each label, from the bottom up."""
    return [
        f'<path class="grid" d="M{_LEFT} {y:.0f}H{_RIGHT}"/>{_text(_LEFT - 6, y + 4, label, "end")}'
        for label, y in zip(labels, np.linspace(_BOTTOM, _TOP, len(labels)), strict=True)
    ]


def _svg(parts: Sequence[str], height: float, label: str) -> str:
    size = f"0 0 {_RIGHT + 18} {height}"
    return f'<svg class="chart" viewBox="{size}" role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'
