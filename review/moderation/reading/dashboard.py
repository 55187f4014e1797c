"""The figures on the dashboard."""

import itertools
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Min, Q, Sum
from django.db.models.functions import TruncHour
from django.utils import timezone

from ml.wording import stored
from review.moderation.models import Appeal, CandidatePair, Decision, Dossier, HiddenAs, QueueSample, Report, Verdict
from review.moderation.reading import people

SMALL = 2000
HOURS_SHOWN = 24
WEEK = timedelta(days=7)
SCORE_EDGES = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1)
# From, in hours.
AGES = {
    stored("Under 1 h"): 0,
    stored("1–6 h"): 1,
    stored("6–24 h"): 6,
    stored("1–3 d"): 24,
    stored("3–7 d"): 72,
    stored("Over 7 d"): 168,
}


def current_report() -> Report:
    """Counted now on a small site. A large one gets the report that the periodic task last made."""
    is_large = any(model.objects.order_by()[SMALL:].exists() for model in (CandidatePair, Verdict))
    return (is_large and Report.objects.first()) or make_report()


def make_report() -> Report:
    now = timezone.now()
    hour = timezone.localtime(now).replace(minute=0, second=0, microsecond=0)
    figures = _queue(now)
    QueueSample.objects.update_or_create(hour=hour, defaults={"pending": figures["pending"]})
    QueueSample.objects.filter(hour__lt=now - WEEK).delete()
    figures |= {
        "queue_by_hour": [_point(s.hour.isoformat(), s.pending) for s in QueueSample.objects.order_by("hour")],
        "decisions_by_hour": _decisions_by_hour(hour),
        "confirm_rate_by_score": _confirm_rates(),
        "days_to_clear": _days_to_clear(figures["pending"], now),
        "open_appeals": Appeal.objects.filter(status=Appeal.Status.OPEN).count(),
        **_taken_off_display(),
        **_saved(),
        "merchants": people.merchant_figures(),
        "team": people.team_figures(now),
    }
    return Report.objects.update_or_create(pk=1, defaults={"figures": figures})[0]


def _point(name: str, value: int) -> dict[str, Any]:
    return {"name": name, "value": value}


def _queue(now: datetime) -> dict[str, Any]:
    older = CandidatePair.objects.pending().aggregate(
        oldest=Min("created_at"),
        all=Count("pk"),
        **{f"over_{h}": Count("pk", filter=Q(created_at__lte=now - timedelta(hours=h))) for h in AGES.values() if h},
    )
    counts = [older.get(f"over_{hours}", older["all"]) for hours in AGES.values()]
    return {
        "pending": older["all"],
        "oldest_pending_at": older["oldest"] and older["oldest"].isoformat(),
        "queue_by_age": [
            _point(age, a - b) for age, (a, b) in zip(AGES, itertools.pairwise([*counts, 0]), strict=True)
        ],
    }


def _by_people() -> Any:
    return Verdict.objects.filter(stands=True).exclude(source__in=Verdict.UNSEEN_SOURCES)


def _decisions_by_hour(this_hour: datetime) -> list[dict[str, Any]]:
    hours = [this_hour - timedelta(hours=back) for back in reversed(range(HOURS_SHOWN))]
    counts = dict(
        _by_people().filter(created_at__gte=hours[0]).values_list(TruncHour("created_at")).annotate(Count("pk"))
    )
    return [_point(hour.isoformat(), counts.get(hour, 0)) for hour in hours]


def _confirm_rates() -> list[dict[str, Any]]:
    bands = list(itertools.pairwise(SCORE_EDGES))
    counters = {}
    for number, (low, high) in enumerate(bands):
        within = Q(score__gte=low) & (Q(score__lt=high) if high < 1 else Q())
        counters[f"judged_{number}"] = Count("pk", filter=within)
        counters[f"confirmed_{number}"] = Count("pk", filter=within & Q(decision=Decision.DUPLICATE))
    counts = Verdict.objects.seen().aggregate(**counters)
    return [
        {"min_score": low, "max_score": high, "judged": counts[f"judged_{n}"], "confirmed": counts[f"confirmed_{n}"]}
        for n, (low, high) in enumerate(bands)
    ]


def _days_to_clear(pending: int, now: datetime) -> float | None:
    """At the pace of the last week, if nothing new arrived. A first day's work counts as a whole day."""
    week = (
        _by_people().standing().filter(created_at__gte=now - WEEK).aggregate(made=Count("pk"), first=Min("created_at"))
    )
    if not week["made"]:
        return None if pending else 0
    return pending / week["made"] * max((now - week["first"]) / timedelta(days=1), 1)


def _taken_off_display() -> dict[str, int]:
    groups = Dossier.objects.filter(group_size__gt=1).aggregate(
        groups=Count("pk"), members=Sum("group_size", default=0)
    )
    hidden = Dossier.objects.exclude(hidden_as="")
    return {
        "groups": groups["groups"],
        "duplicate_listings": groups["members"] - groups["groups"],
        "hidden_listings": hidden.filter(hidden_as=HiddenAs.DUPLICATE).count(),
        "taken_down": hidden.exclude(hidden_as=HiddenAs.DUPLICATE).count(),
    }


def _saved() -> dict[str, int]:
    pairs, verdicts = CandidatePair.objects, Verdict.objects.standing()
    return {
        "saved_by_grouping": pairs.filter(status=CandidatePair.Status.IMPLIED).count(),
        "saved_by_placeholders": pairs.filter(status=CandidatePair.Status.PLACEHOLDER).count(),
        "saved_by_rules": verdicts.filter(source=Verdict.Source.RULE).count(),
        "saved_by_relistings": verdicts.filter(source=Verdict.Source.RELISTED).count(),
        "saved_by_bulk": verdicts.filter(source=Verdict.Source.BULK).count(),
    }
