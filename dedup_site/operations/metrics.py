"""Prometheus metrics. They are read from Postgres and Valkey, so any web server answers for the whole site."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress

from django.db import Error
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector
from redis import RedisError

from dedup_site.operations import workers
from dedup_site.operations.backlog import backlogs
from dedup_site.operations.health import readiness
from review.matching.models import IgnoredPhoto
from review.timings import StageTiming


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        yield _gauge("ready", "Whether a part of the site is ready.", "part", readiness())
        # When a server is down, dedup_ready says so and the other's metrics are still served.
        with suppress(RedisError):
            yield from _from_broker()
        with suppress(Error):
            yield from _from_database()


def _from_broker() -> Iterator[Metric]:
    yield _gauge("queue_depth", "Tasks that wait in the broker.", "queue", workers.queue_depths())
    up = Counter(worker.job for worker in workers.known_workers() if worker.is_up)
    yield _gauge("workers", "Workers that are alive.", "queue", {job: up[job] for job in workers.JOBS})
    tasks = SummaryMetricFamily("dedup_task_seconds", "Time spent in tasks.", labels=["task", "state"])
    totals = workers.task_totals()
    for task, state in sorted({key[:2] for key in totals}):
        tasks.add_metric(
            [task, state], int(totals.get((task, state, "runs"), 0)), totals.get((task, state, "seconds"), 0)
        )
    yield tasks


def _from_database() -> Iterator[Metric]:
    lanes = backlogs()
    yield _gauge(
        "unchecked_listings", "Listings that wait for the matcher.", "lane", {b.lane: b.listings for b in lanes}
    )
    ages = {backlog.lane: backlog.oldest_seconds for backlog in lanes}
    yield _gauge("oldest_unchecked_photo_seconds", "How long the oldest unchecked photo has waited.", "lane", ages)
    set_aside = IgnoredPhoto.objects.filter(reason=IgnoredPhoto.Reason.UNREADABLE).count()
    yield GaugeMetricFamily("dedup_photos_set_aside", "Photos that could not be processed.", set_aside)
    stages = SummaryMetricFamily("dedup_stage_seconds", "Time spent in the matcher's stages.", labels=["stage"])
    for timing in StageTiming.objects.order_by("stage"):
        stages.add_metric([timing.stage], timing.runs, timing.seconds)
    yield stages


def _gauge(name: str, description: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"dedup_{name}", description, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], float(value))
    return gauge
