"""The site's own processes: the web server, a worker for each queue, and the scheduler."""

import os
import socket
import sys
from pathlib import Path
from typing import Any

from django.conf import settings

from dedup_site.launcher.supervisor import APPLICATION, Service

PYTHON = (sys.executable, "-P", "-m")


def web(listener: socket.socket) -> Service:
    command = [*PYTHON, "gunicorn", "dedup_site.wsgi", "--config=python:dedup_site.gunicorn"]
    command.append(f"--bind=fd://{listener.fileno()}")
    return Service("web", command, stage=APPLICATION, options=_options() | {"pass_fds": [listener.fileno()]})


def workers() -> list[Service]:
    return [
        _worker("uploads", processes=1, niceness=0),
        # Apart from the checks and sweeps, since an import may spend its turn waiting for a slow host.
        _worker("imports", processes=settings.IMPORT_WORKERS, niceness=5),
        _worker("bulk", processes=settings.BULK_WORKERS, niceness=5),
        # A process that has trained holds on to TensorFlow's memory, so each run gets a new one.
        _worker("training", "--max-tasks-per-child=1", processes=1, niceness=10),
        Service("scheduler", _celery("beat"), stage=APPLICATION, options=_options()),
    ]


def _worker(queue: str, *arguments: str, processes: int, niceness: int) -> Service:
    command = _celery("worker", f"--queues={queue}", f"--concurrency={processes}", f"--hostname={queue}@%h", *arguments)
    command += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    options = _options(one_thread=queue != "training")
    return Service(f"worker-{queue}", ["nice", "-n", str(niceness), *command], stage=APPLICATION, options=options)


def _celery(*arguments: str) -> list[str]:
    return [*PYTHON, "celery", "--quiet", "--app=dedup_site.celery", *arguments]


def _options(*, one_thread: bool = True) -> dict[str, Any]:
    # With an arena for each thread, glibc keeps hundreds of megabytes that were freed.
    defaults = {"DEDUP_LOG_LEVEL": "INFO", "MALLOC_ARENA_MAX": "2"}
    if one_thread:  # After each small matrix product, the threads of BLAS and FAISS spin on cores that others need.
        defaults["OMP_NUM_THREADS"] = "1"
    environment = {**defaults, **os.environ, "DEDUP_HOME": str(settings.DEDUP_HOME)}
    # The launcher has run Django's checks.
    environment |= {"CELERY_SKIP_CHECKS": "1", "PYTHONUNBUFFERED": "1"}
    if (Path(settings.ASSETS) / "manage.py").exists():  # A checkout, which need not be installed.
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(settings.ASSETS), os.environ.get("PYTHONPATH")]))
    # Celery and gunicorn import from the current folder, so it must be one with no code in it.
    return {"env": environment, "cwd": settings.HOME.run}
