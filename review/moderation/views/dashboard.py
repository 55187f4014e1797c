from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.timesince import timesince
from django.views.decorators.http import require_GET

from review.moderation.reading import dashboard
from review.moderation.reading.charts import dashboard_charts
from review.moderation.views.common import staff_only

SAVINGS = {
    "saved_by_grouping": "Followed from other verdicts",
    "saved_by_placeholders": "Rested on a placeholder",
    "saved_by_rules": "Confirmed by a rule",
    "saved_by_bulk": "Confirmed in bulk",
}


@require_GET
@staff_only
def dashboard_page(request: HttpRequest) -> HttpResponse:
    report = dashboard.current_report()
    figures = report.figures
    oldest = figures["oldest_pending_at"]
    context = {
        **figures,
        "made_at": report.made_at,
        "oldest": oldest and timesince(datetime.fromisoformat(oldest), depth=1),
        "savings": [(label, figures[name]) for name, label in SAVINGS.items()],
        "saved": sum(figures[name] for name in SAVINGS),
        "charts": dashboard_charts(figures),
    }
    return render(request, "review/dashboard.html", context)
