"""What workers tell the rest of the site through Valkey: that they are alive, and how long their tasks take."""

import hashlib
import logging
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from celery import Task, signals
from django.conf import settings
from redis import RedisError

from dedup_site.valkey import valkey

logger = logging.getLogger("dedup_site.tasks")

QUEUES = ("uploads", "imports", "bulk", "training")
SCHEDULER = "scheduler"
JOBS = (*QUEUES, SCHEDULER)
HEARTBEATS = "dedup:heartbeats"
TASK_TOTALS = "dedup:task-totals"
BEAT_EVERY = 2
DOWN_AFTER = 20
FORGOTTEN_AFTER = 3600


@dataclass(frozen=True)
class Worker:
    job: str  # A queue, or SCHEDULER.
    machine: str
    silent_for: float

    @property
    def is_up(self) -> bool:
        return self.silent_for < DOWN_AFTER


def known_workers() -> list[Worker]:
    now = _now()
    workers = []
    for name, seen in sorted(valkey().hgetall(HEARTBEATS).items()):
        job, machine, _ = str(name).split("@")
        if now - float(seen) > FORGOTTEN_AFTER:
            valkey().hdel(HEARTBEATS, name)
        else:
            workers.append(Worker(job, machine, now - float(seen)))
    return workers


def queue_depths() -> dict[str, int]:
    return {queue: valkey().llen(queue) for queue in QUEUES}


def task_totals() -> dict[tuple[str, ...], float]:
    """By (task, state, "runs" or "seconds")."""
    return {tuple(str(key).split()): float(total) for key, total in valkey().hgetall(TASK_TOTALS).items()}


def heartbeat_name(job: str) -> str:
    """The same after a restart, and distinct for two data folders on one machine."""
    return f"{job}@{socket.gethostname()}@{hashlib.sha256(bytes(settings.DEDUP_HOME)).hexdigest()[:8]}"


def beat(jobs: list[str]) -> None:
    with suppress(RedisError):
        valkey().hset(HEARTBEATS, mapping=dict.fromkeys(map(heartbeat_name, jobs), _now()))


def all_here_are_up() -> bool:
    with suppress(RedisError):
        return all(valkey().hmget(HEARTBEATS, [heartbeat_name(job) for job in JOBS]))
    return False


def forget_those_here() -> None:
    """Workers that were stopped on purpose are not down."""
    with suppress(RedisError):
        valkey().hdel(HEARTBEATS, *map(heartbeat_name, JOBS))


def _now() -> int:
    """The broker's clock, since machines' own may differ."""
    return int(valkey().time()[0])


def _keep_beating(jobs: list[str]) -> None:
    def loop() -> None:
        while True:
            beat(jobs)
            time.sleep(BEAT_EVERY)

    threading.Thread(target=loop, name="heartbeat", daemon=True).start()


@signals.worker_ready.connect
def on_worker_ready(sender: Any, **_: Any) -> None:
    _keep_beating(list(sender.app.amqp.queues.consume_from))


@signals.beat_init.connect
def on_scheduler_ready(**_: Any) -> None:
    _keep_beating([SCHEDULER])


@signals.task_prerun.connect
def on_task_start(task: Task, **_: Any) -> None:
    task.request.started = time.perf_counter()


@signals.task_postrun.connect
def on_task_end(task: Task, state: str | None = None, **_: Any) -> None:
    seconds = time.perf_counter() - task.request.started
    outcome = (state or "unknown").lower()
    logger.info("task", extra={"task": task.name, "state": outcome, "seconds": round(seconds, 4)})
    with suppress(RedisError), valkey().pipeline(transaction=False) as pipeline:
        pipeline.hincrby(TASK_TOTALS, f"{task.name} {outcome} runs")
        pipeline.hincrbyfloat(TASK_TOTALS, f"{task.name} {outcome} seconds", seconds)
        pipeline.execute()
