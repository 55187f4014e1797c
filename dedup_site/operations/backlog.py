from dataclasses import dataclass

from django.db.models import Count, Min
from django.utils import timezone

from review.matching.models import CheckJob


@dataclass(frozen=True)
class Backlog:
    lane: str
    listings: int
    oldest_seconds: float


def backlogs() -> list[Backlog]:
    """The listings whose photos wait for the matcher."""
    now = timezone.now()
    rows = CheckJob.objects.values("lane").annotate(listings=Count("pk"), oldest=Min("queued_at"))
    waiting = {row["lane"]: (row["listings"], max(0, (now - row["oldest"]).total_seconds())) for row in rows}
    return [Backlog(lane.name.lower(), *waiting.get(lane, (0, 0))) for lane in CheckJob.Lane]
