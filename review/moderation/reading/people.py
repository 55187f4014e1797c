"""Figures about merchants and moderators. They hold ids, so that no stored report keeps a deleted name."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import BigIntegerField, Count, Exists, F, OuterRef, Q, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from catalog.models import Merchant
from review.moderation.models import Appeal, Decision, Dossier, SecondLook, Step, Verdict

MERCHANT_COLUMNS = {
    "duplicates": _("Duplicates"),
    "hidden": _("Hidden"),
    "relisted": _("Listed again"),
    "appeals_lost": _("Appeals lost"),
}
TOP_MERCHANTS = 100
TEAM_PERIOD = timedelta(days=30)
LONGEST_CARD = timedelta(minutes=5)  # A longer gap between two keys is a break.
OVERTURNING = (Step.Action.CHANGE, Step.Action.SPLIT, Step.Action.APPEAL, Step.Action.REVERT, Step.Action.DECIDE)

_BOTH = Q(decision=Decision.DUPLICATE), Q(verdict__decision=Decision.DUPLICATE)
AGREES = (_BOTH[0] & _BOTH[1]) | (~_BOTH[0] & ~_BOTH[1])  # "Variant" and "different" have the same effect.
_PACE = """
    SELECT user_id, count(*), percentile_cont(0.5) WITHIN GROUP (ORDER BY gap) FILTER (WHERE gap < %s)
    FROM (SELECT user_id, extract(epoch FROM created_at - lag(created_at) OVER (PARTITION BY user_id ORDER BY id)) gap
          FROM review_step WHERE action = 'decide' AND state = 'done' AND created_at >= %s) AS steps
    WHERE user_id IS NOT NULL GROUP BY user_id
"""


def merchant_figures() -> list[dict[str, int]]:
    """Of the merchants who lead any column."""
    has_a_first = Exists(Dossier.objects.filter(group=OuterRef("group"), group_size__gt=1))
    duplicates = Dossier.objects.filter(has_a_first, is_live=True, group_size=0)
    relisted = Verdict.objects.filter(source=Verdict.Source.RELISTED, stands=True)
    blocked = Dossier.objects.filter(takedowns__blocked__isnull=False, takedowns__lifted_in=None)
    counts = {
        "duplicates": _count(duplicates, "merchant_id"),
        "hidden": _count(Dossier.objects.exclude(hidden_as=""), "merchant_id"),
        "relisted": _count(blocked, "merchant_id"),
        "appeals_lost": _count(Appeal.objects.filter(status=Appeal.Status.REJECTED), "dossier__merchant_id"),
    }
    for side in "low", "high":
        own = relisted.alias(newcomer=Cast(KT("evidence__relisting"), BigIntegerField())).filter(newcomer=F(side))
        counts["relisted"] += _count(own, f"{side}__merchant_id")
    leading = {merchant for column in counts.values() for merchant, _ in column.most_common(TOP_MERCHANTS)}
    return [{"merchant": pk} | {name: column[pk] for name, column in counts.items()} for pk in sorted(leading)]


def merchant_table(figures: dict[str, Any], order: str) -> list[dict[str, Any]]:
    rows = figures["merchants"]
    names = dict(Merchant.objects.filter(pk__in=[row["merchant"] for row in rows]).values_list("pk", "name"))
    named = [row | {"name": names[row["merchant"]]} for row in rows if row["merchant"] in names]
    return sorted(named, key=lambda row: [-row[column] for column in (order, *MERCHANT_COLUMNS)])[:TOP_MERCHANTS]


def team_figures(now: datetime) -> list[dict[str, Any]]:
    since = now - TEAM_PERIOD
    given = Verdict.objects.filter(created_at__gte=since, moderator__isnull=False, step__undone_at=None)
    given = given.exclude(decision=Decision.UNSURE)
    by_another = Q(stands=False, withdrawn_in__action__in=OVERTURNING) & ~Q(withdrawn_in__user=F("moderator"))
    looks = answered_looks(since)
    counts = {
        "verdicts": _count(given.exclude(source__in=Verdict.UNSEEN_SOURCES), "moderator"),
        "in_bulk": _count(given.filter(source=Verdict.Source.BULK), "moderator"),
        "overturned": _count(given.filter(by_another), "moderator"),
        "second_looks": _count(looks, "verdict__moderator"),
        "agreed": _count(looks.filter(AGREES), "verdict__moderator"),
    }
    pace: dict[int, tuple[int, float | None]] = defaultdict(lambda: (0, None))
    with connection.cursor() as cursor:
        cursor.execute(_PACE, [LONGEST_CARD.total_seconds(), since])
        pace.update({pk: (steps, gap) for pk, steps, gap in cursor.fetchall()})
    return [
        {"moderator": pk, "decisions": pace[pk][0], "seconds_each": pace[pk][1]}
        | {name: column[pk] for name, column in counts.items()}
        for pk in sorted({pk for column in counts.values() for pk in column if pk} | pace.keys())
    ]


def team_table(figures: dict[str, Any]) -> list[dict[str, Any]]:
    rows = figures["team"]
    users = get_user_model()._default_manager.in_bulk([row["moderator"] for row in rows])
    named = [row | {"name": users[row["moderator"]].get_username()} for row in rows if row["moderator"] in users]
    return sorted(named, key=lambda row: -row["verdicts"])


def answered_looks(since: datetime) -> QuerySet[SecondLook]:
    answered = SecondLook.objects.filter(verdict__created_at__gte=since, answered_in__isnull=False)
    return answered.exclude(decision=Decision.UNSURE)


def open_disagreements(now: datetime) -> QuerySet[SecondLook]:
    disagreeing = answered_looks(now - TEAM_PERIOD).exclude(AGREES).filter(verdict__stands=True)
    return disagreeing.select_related("verdict__low", "verdict__high", "answered_in__user")


def _count(rows: QuerySet, by: str) -> Counter[int]:
    return Counter(dict(rows.order_by().values_list(by).annotate(Count("pk"))))
