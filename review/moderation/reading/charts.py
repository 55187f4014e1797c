"""Lays out the dashboard's bar charts. `review/_chart.html` draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from catalog.retelling import retold

LEFT, RIGHT, TOP, BOTTOM = 52, 474, 14, 184
MOST_LABELS = 8
WIDEST_BAR = 44


@dataclass(frozen=True)
class Bar:
    label: str
    value: float | None
    text: str


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    bars: Sequence[Bar]
    is_share: bool = False

    @property
    def is_empty(self) -> bool:
        return not any(bar.value is not None if self.is_share else bar.value for bar in self.bars)

    @property
    def ceiling(self) -> float:
        """A round number that four grid lines divide."""
        if self.is_share:
            return 1
        quarter = max(4, *(bar.value or 0 for bar in self.bars)) / 4
        unit = 10 ** math.floor(math.log10(quarter))
        return 4 * unit * next(factor for factor in (1, 2, 3, 5, 10) if factor * unit >= quarter)

    @property
    def grid(self) -> list[dict[str, Any]]:
        return [
            {
                "y": BOTTOM - share * (BOTTOM - TOP),
                "label": f"{share:.0%}" if self.is_share else f"{share * self.ceiling:,.0f}",
            }
            for share in (0, 0.25, 0.5, 0.75, 1)
        ]

    @property
    def shapes(self) -> list[dict[str, Any]]:
        slot, ceiling = (RIGHT - LEFT) / len(self.bars), self.ceiling
        width = min(slot * 0.72, WIDEST_BAR)
        every = math.ceil(len(self.bars) / (MOST_LABELS if len(self.bars) <= MOST_LABELS else MOST_LABELS - 2))
        shapes = []
        for number, bar in enumerate(self.bars):
            middle, height = LEFT + slot * (number + 0.5), (bar.value or 0) / ceiling * (BOTTOM - TOP)
            box = {"x": middle - width / 2, "y": BOTTOM - height, "width": width, "height": height}
            shapes.append({"bar": bar, "middle": middle, "labelled": number % every == 0, **box})
        return shapes


def dashboard_charts(figures: dict[str, Any]) -> list[Chart]:
    def by_hour(name: str, style: str) -> list[Bar]:
        return [
            Bar(
                date_format(timezone.localtime(datetime.fromisoformat(point["name"])), style),
                point["value"],
                f"{point['value']:,}",
            )
            for point in figures[name]
        ]

    ages = [Bar(retold(point["name"]), point["value"], f"{point['value']:,}") for point in figures["queue_by_age"]]
    rates = [
        Bar(
            f"{band['min_score'] * 100:.0f}–{band['max_score'] * 100:.0f}",
            band["confirmed"] / band["judged"] if band["judged"] else None,
            _("%(confirmed)s of %(judged)s confirmed")
            % {"confirmed": f"{band['confirmed']:,}", "judged": f"{band['judged']:,}"},
        )
        for band in figures["confirm_rate_by_score"]
    ]
    return [
        Chart(_("Queue size"), _("Pairs waiting, each hour of the last week"), by_hour("queue_by_hour", "D H:00")),
        Chart(_("Queue age"), _("Pairs waiting, by when they were found"), ages),
        Chart(_("Decisions per hour"), _("Made by people in the last 24 hours"), by_hour("decisions_by_hour", "H:00")),
        Chart(_("Confirm rate by score"), _("Share that people confirmed, by score in percent"), rates, is_share=True),
    ]
