"""The site's condition, in plain words."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.template.defaultfilters import filesizeformat, pluralize
from django.utils import timezone
from django.utils.timesince import timesince
from redis import RedisError

from dedup_site.operations import self_check, workers
from dedup_site.operations.backlog import backlogs
from dedup_site.storage import probe
from review.matching import second_tower
from review.matching.models import IgnoredPhoto
from review.registry.models import ModelVersion
from review.templatetags.scores import percent

LOW_DISK_BYTES = 2 * 2**30
SLOW_UPLOAD_SECONDS = 300
JOBS = {
    "uploads": ("Upload worker", "New uploads are saved, but not checked until it is back."),
    "imports": ("Import worker", "Imports wait until it is back."),
    "bulk": ("Bulk worker", "Imported listings are not checked, and large jobs wait, until it is back."),
    "training": ("Training worker", "Training runs wait until it is back."),
    workers.SCHEDULER: ("Scheduler", "Interrupted work is not picked up again until it is back."),
}


@dataclass(frozen=True)
class Finding:
    part: str
    state: Literal["ok", "warning", "down"]
    text: str


def findings() -> list[Finding]:
    return [*_workers(), _matcher(), _backlog(), *_set_aside(), _model(), *_second_tower(), _storage(), _disk()]


def _workers() -> Iterator[Finding]:
    try:
        known = workers.known_workers()
    except RedisError:
        yield Finding("Broker", "down", "The broker is down. Uploads and verdicts are saved, but no worker gets work.")
        return
    for job, (part, consequence) in JOBS.items():
        up = [worker.machine for worker in known if worker.job == job and worker.is_up]
        silent = " ".join(
            f"The one on {worker.machine} was last heard from {_duration(worker.silent_for)} ago."
            for worker in known
            if worker.job == job and not worker.is_up
        )
        if up:
            yield Finding(part, "warning" if silent else "ok", f"Running on {', '.join(up)}. {silent}".strip())
        else:
            yield Finding(part, "down", f"The {part.lower()} is down. {consequence} {silent}".strip())


def _matcher() -> Finding:
    fault = self_check.last_fault()
    if fault is None:
        return Finding("Matcher", "warning", "No worker has checked a sample photo in the last five minutes.")
    if fault:
        return Finding("Matcher", "down", f"Photos cannot be checked, so new listings wait until they can: {fault}")
    return Finding("Matcher", "ok", "A sample photo has just been checked with the live model and the index.")


def _backlog() -> Finding:
    lanes = backlogs()
    if not (waiting := sum(backlog.listings for backlog in lanes)):
        return Finding("Checks", "ok", "Every listing is checked.")
    oldest = _duration(max(backlog.oldest_seconds for backlog in lanes))
    slow = any(backlog.lane == "upload" and backlog.oldest_seconds > SLOW_UPLOAD_SECONDS for backlog in lanes)
    text = f"{waiting:,} listing{pluralize(waiting, ' waits,s wait')} to be checked, the oldest for {oldest}."
    return Finding("Checks", "warning" if slow else "ok", text)


def _set_aside() -> Iterator[Finding]:
    if count := IgnoredPhoto.objects.filter(reason=IgnoredPhoto.Reason.UNREADABLE).count():
        text = f"{count:,} photo{pluralize(count)} could not be processed and {pluralize(count, 'was,were')} set aside."
        yield Finding("Photos", "ok", f"{text} Each is tried again every six hours.")


def _model() -> Finding:
    if version := ModelVersion.objects.filter(is_active=True).first():
        return Finding(
            "Model",
            "ok",
            f"“{version.name}” is live. It flags same-photo pairs from {percent(version.threshold)}, "
            f"and same-product pairs from {percent(version.product_threshold)}.",
        )
    return Finding("Model", "warning", "No model is live yet. The first worker to start installs one.")


def _second_tower() -> Iterator[Finding]:
    if not (version := ModelVersion.objects.filter(is_active=True).first()):
        return
    try:
        state = second_tower.state(version)
    except RedisError:
        return
    if not state.is_on or not state.has_lens:
        text = "It is turned off." if state.has_lens else "The live model does not use it."
    elif state.failure:
        text = f"{state.failure} Listings are checked without it, and it is tried again every hour."
    elif state.waiting:
        text = f"It works while the site is idle, and has {state.waiting:,} photo{pluralize(state.waiting)} to go."
    else:
        text = "It has seen every photo."
    yield Finding("Second tower", "warning" if state.is_on and state.has_lens and state.failure else "ok", text)


def _storage() -> Finding:
    try:
        probe()
    except Exception as error:  # Each kind of storage has errors of its own.
        return Finding("Photo storage", "down", f"Files cannot be saved, so uploads are refused: {error}")
    return Finding("Photo storage", "ok", "Files can be saved.")


def _disk() -> Finding:
    free = shutil.disk_usage(settings.DEDUP_HOME).free
    text = f"{filesizeformat(free)} free for this machine's data folder."
    return Finding("Disk", "warning", f"Only {text}") if free < LOW_DISK_BYTES else Finding("Disk", "ok", text)


def _duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.0f} second{pluralize(round(seconds))}"
    return timesince(timezone.now() - timedelta(seconds=seconds), depth=1)
