"""What the dashboard's charts show."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from catalog.retelling import retold
from ml.evaluation.charts import Bar, bar_chart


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
    def svg(self) -> SafeString:
        return mark_safe(bar_chart(self.bars, self.title, of_shares=self.is_share))  # It escapes its texts.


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
