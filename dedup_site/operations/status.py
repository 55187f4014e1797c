"""The site's condition, in plain words."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from redis import RedisError

from catalog.retelling import retold
from dedup_site.operations import self_check, workers
from dedup_site.operations.backlog import backlogs
from dedup_site.storage import probe
from ml.wording import stored
from review.matching import second_tower
from review.matching.models import IgnoredPhoto
from review.registry.models import ModelVersion
from review.templatetags.scores import percent

LOW_DISK_BYTES = 2 * 2**30
SLOW_UPLOAD_SECONDS = 300
JOBS = {
    "uploads": (stored("Upload worker"), gettext_lazy("New uploads are saved, but not checked until it is back.")),
    "imports": (stored("Import worker"), gettext_lazy("Imports wait until it is back.")),
    "bulk": (
        stored("Bulk worker"),
        gettext_lazy("Imported listings are not checked, and large jobs wait, until it is back."),
    ),
    "training": (stored("Training worker"), gettext_lazy("Training runs wait until it is back.")),
    workers.SCHEDULER: (stored("Scheduler"), gettext_lazy("Interrupted work is not picked up again until it is back.")),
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
        yield Finding(
            stored("Broker"), "down", _("The broker is down. Uploads and verdicts are saved, but no worker gets work.")
        )
        return
    for job, (part, consequence) in JOBS.items():
        up = [worker.machine for worker in known if worker.job == job and worker.is_up]
        silent = " ".join(
            _("The one on %(machine)s was last heard from %(silent_for)s ago.")
            % {"machine": worker.machine, "silent_for": _duration(worker.silent_for)}
            for worker in known
            if worker.job == job and not worker.is_up
        )
        if up:
            running = _("Running on %(machines)s.") % {"machines": ", ".join(up)}
            yield Finding(part, "warning" if silent else "ok", " ".join([running, silent]).strip())
        else:
            down = _("The %(part)s is down.") % {"part": retold(part).lower()}
            yield Finding(part, "down", f"{down} {consequence} {silent}".strip())


def _matcher() -> Finding:
    fault = self_check.last_fault()
    if fault is None:
        return Finding(
            stored("Matcher"), "warning", _("No worker has checked a sample photo in the last five minutes.")
        )
    if fault:
        return Finding(
            stored("Matcher"),
            "down",
            _("Photos cannot be checked, so new listings wait until they can: %(fault)s") % {"fault": retold(fault)},
        )
    return Finding(
        stored("Matcher"), "ok", _("A sample photo has just been checked with the live model and the index.")
    )


def _backlog() -> Finding:
    lanes = backlogs()
    if not (waiting := sum(backlog.listings for backlog in lanes)):
        return Finding(stored("Checks"), "ok", _("Every listing is checked."))
    oldest = _duration(max(backlog.oldest_seconds for backlog in lanes))
    slow = any(backlog.lane == "upload" and backlog.oldest_seconds > SLOW_UPLOAD_SECONDS for backlog in lanes)
    text = ngettext(
        "%(count)s listing waits to be checked, the oldest for %(time)s.",
        "%(count)s listings wait to be checked, the oldest for %(time)s.",
        waiting,
    ) % {"count": f"{waiting:,}", "time": oldest}
    return Finding(stored("Checks"), "warning" if slow else "ok", text)


def _set_aside() -> Iterator[Finding]:
    if count := IgnoredPhoto.objects.filter(reason=IgnoredPhoto.Reason.UNREADABLE).count():
        text = ngettext(
            "%(count)s photo could not be processed and was set aside.",
            "%(count)s photos could not be processed and were set aside.",
            count,
        ) % {"count": f"{count:,}"}
        yield Finding(stored("Photos"), "ok", " ".join([text, _("Each is tried again every six hours.")]))


def _model() -> Finding:
    if version := ModelVersion.objects.filter(is_active=True).first():
        return Finding(
            stored("Model"),
            "ok",
            _(
                "“%(name)s” is live. It flags same-photo pairs from %(threshold)s, and same-product pairs "
                "from %(product_threshold)s."
            )
            % {
                "name": retold(version.name),
                "threshold": percent(version.threshold),
                "product_threshold": percent(version.product_threshold),
            },
        )
    return Finding(stored("Model"), "warning", _("No model is live yet. The first worker to start installs one."))


def _second_tower() -> Iterator[Finding]:
    if not (version := ModelVersion.objects.filter(is_active=True).first()):
        return
    try:
        state = second_tower.state(version)
    except RedisError:
        return
    if not state.is_on or not state.has_lens:
        text = _("It is turned off.") if state.has_lens else _("The live model does not use it.")
    elif state.failure:
        text = _("%(failure)s Listings are checked without it, and it is tried again every hour.") % {
            "failure": retold(state.failure)
        }
    elif state.waiting:
        text = ngettext(
            "It works while the site is idle, and has %(count)s photo to go.",
            "It works while the site is idle, and has %(count)s photos to go.",
            state.waiting,
        ) % {"count": f"{state.waiting:,}"}
    else:
        text = _("It has seen every photo.")
    yield Finding(stored("Second tower"), "warning" if state.is_on and state.has_lens and state.failure else "ok", text)


def _storage() -> Finding:
    try:
        probe()
    except Exception as error:  # Each kind of storage has errors of its own.
        return Finding(
            stored("Photo storage"),
            "down",
            _("Files cannot be saved, so uploads are refused: %(error)s") % {"error": error},
        )
    return Finding(stored("Photo storage"), "ok", _("Files can be saved."))


def _disk() -> Finding:
    free = shutil.disk_usage(settings.DEDUP_HOME).free
    size = filesizeformat(free)
    if free < LOW_DISK_BYTES:
        return Finding(
            stored("Disk"), "warning", _("Only %(size)s free for this machine's data folder.") % {"size": size}
        )
    return Finding(stored("Disk"), "ok", _("%(size)s free for this machine's data folder.") % {"size": size})


def _duration(seconds: float) -> str:
    if seconds < 60:
        return ngettext("%(count)s second", "%(count)s seconds", round(seconds)) % {"count": round(seconds)}
    return timesince(timezone.now() - timedelta(seconds=seconds), depth=1)
