from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET, require_http_methods

from catalog.paging import page_of
from review.moderation.actions import second_looks
from review.moderation.forms import SecondLookShareForm
from review.moderation.models import Policy
from review.moderation.reading import dashboard, people
from review.moderation.reading.charts import dashboard_charts
from review.moderation.views.common import admin_only, staff_only

SAVINGS = {
    "saved_by_grouping": gettext_lazy("Followed from other verdicts"),
    "saved_by_placeholders": gettext_lazy("Rested on a placeholder"),
    "saved_by_rules": gettext_lazy("Confirmed by a rule"),
    "saved_by_relistings": gettext_lazy("Listed again, and hidden on arrival"),
    "saved_by_bulk": gettext_lazy("Confirmed in bulk"),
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


@require_GET
@staff_only
def merchants_page(request: HttpRequest) -> HttpResponse:
    report = dashboard.current_report()
    order = request.GET["order"] if request.GET.get("order") in people.MERCHANT_COLUMNS else "duplicates"
    rows = people.merchant_table(report.figures, order)
    context = {"made_at": report.made_at, "rows": rows, "columns": people.MERCHANT_COLUMNS, "order": order}
    return render(request, "review/merchants.html", context)


@require_http_methods(["GET", "POST"])
@admin_only
def team_page(request: HttpRequest) -> HttpResponse:
    initial = {"share": round(Policy.current().second_look_share * 100, 6)}
    form = SecondLookShareForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        second_looks.set_share(form.cleaned_data["share"])
        messages.success(request, _("Saved. It holds for verdicts from now on."))
        return redirect("review:team")
    report = dashboard.current_report()
    rows = people.team_table(report.figures)
    context = {
        "made_at": report.made_at,
        "rows": rows,
        "second_looks": sum(row["second_looks"] for row in rows),
        "agreed": sum(row["agreed"] for row in rows),
        "page": page_of(request, people.open_disagreements(timezone.now())),
        "form": form,
    }
    return render(request, "review/team.html", context)
