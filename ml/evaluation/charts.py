"""Line charts as SVG, for reports and for the site. They carry classes and no styles, so a strict CSP allows them."""

from collections.abc import Mapping
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from ml.evaluation.metrics import Curve

_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 400, 12, 240
_TICKS = 5
_MOST_POINTS = 300
_LEGEND_COLUMNS = 3

Line = tuple[ArrayLike, ArrayLike]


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
    parts = []
    for share in np.linspace(0, 1, _TICKS + 1):
        x, y = _LEFT + share * (_RIGHT - _LEFT), _BOTTOM - share * (_BOTTOM - _TOP)
        parts += [
            f'<path class="grid" d="M{_LEFT} {y:.0f}H{_RIGHT}M{x:.0f} {_TOP}V{_BOTTOM}"/>',
            _text(x, _BOTTOM + 16, f"{share * x_end:.4g}", "middle"),
            _text(_LEFT - 6, y + 4, f"{share * y_end:.2g}", "end"),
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
    label = escape(label or f"{y_name} against {x_name.lower()} for {', '.join(lines)}")
    size = f"0 0 {_RIGHT + 18} {legend_y + 8}"
    return f'<svg class="chart" viewBox="{size}" role="img" aria-label="{label}">{"".join(parts)}</svg>'


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'
