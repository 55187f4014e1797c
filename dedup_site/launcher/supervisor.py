"""Starts processes, restarts those that die, and leaves none behind."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import psutil
from filelock import FileLock, Timeout

from dedup_site.home import Home
from dedup_site.launcher import ledger
from dedup_site.launcher.errors import AlreadyRunning, LaunchError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
APPLICATION = 1  # The stage of the web server and the workers.
START_TIMEOUT = 600  # Postgres may be replaying its log after a crash.
RESTART_PAUSE = 2
LOG_BYTES = 20_000_000


@dataclass(frozen=True)
class Service:
    name: str
    command: Sequence[str | Path]
    stage: int = 0
    stop_signal: int = signal.SIGTERM
    grace: float = 4
    options: dict[str, Any] = field(default_factory=dict)  # For subprocess.Popen.


@dataclass
class Child:
    service: Service
    process: subprocess.Popen[bytes]
    entry: ledger.Entry
    started: float = field(default_factory=time.monotonic)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds stop signals back, so that no process is started without being listed."""
    received: list[int] = []
    handlers = {number: signal.signal(number, lambda number, _: received.append(number)) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def paused(home: Home) -> Iterator[None]:
    """Has the folder's launcher, if one runs, stop its web server and workers until the block ends."""
    with FileLock(home.pause_lock):
        while any(entry.stage >= APPLICATION and entry.is_running() for entry in ledger.read(home.ledger)):
            time.sleep(0.2)
        yield


class Supervisor:
    """A context manager that owns a data folder and the processes that serve it."""

    def __init__(self, home: Home, *, log_to_files: bool = True) -> None:
        self.home = home
        self.log_to_files = log_to_files
        self.ledger = home.ledger
        self.children: dict[str, Child] = {}

    def __enter__(self) -> Self:
        self.home.create()
        self._lock = (self.home.run / "launcher.lock").open("a")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lock.close()
            raise AlreadyRunning(f"A site is already running from {self.home.path}.") from None
        # The guard holds this one too, so we wait here while the guard of a killed launcher is still tidying up.
        self._tidy_lock = (self.home.run / "guard.lock").open("a")
        fcntl.flock(self._tidy_lock, fcntl.LOCK_EX)
        ledger.stop_all(self.ledger)
        self._guard = subprocess.Popen(
            [sys.executable, "-P", ledger.__file__, self.ledger],
            stdin=subprocess.PIPE,
            pass_fds=[self._tidy_lock.fileno()],
            start_new_session=True,
        )
        return self

    def __exit__(self, *exception: object) -> None:
        ledger.stop_all(self.ledger)
        for child in self.children.values():
            child.process.wait()
        self._guard.communicate()
        self._tidy_lock.close()
        self._lock.close()

    @_uninterrupted()
    def start(self, service: Service) -> None:
        with self.log_of(service.name).open("ab") as log:
            process = subprocess.Popen(
                service.command,
                stdin=subprocess.DEVNULL,
                stdout=log if self.log_to_files else None,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # Ctrl-C reaches the launcher alone, which stops the others in order.
                **service.options,
            )
        started = ledger.start_time(psutil.Process(process.pid))
        entry = ledger.Entry(service.name, process.pid, started, service.stage, service.stop_signal, service.grace)
        self.children[service.name] = Child(service, process, entry)
        ledger.write(self.ledger, [child.entry for child in self.children.values()])

    def wait_until(self, ready: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while not ready():
            for name, child in self.children.items():
                if child.process.poll() is not None:
                    last_lines = self.log_of(name).read_text(errors="replace").splitlines()[-15:]
                    raise LaunchError(
                        "\n".join([f"{name} stopped while starting. See {self.log_of(name)}:", *last_lines])
                    )
            if time.monotonic() > deadline:
                raise LaunchError(f"Gave up waiting for {what}. The logs are in {self.home.logs}.")
            time.sleep(0.1)

    def restart_dead(self) -> list[str]:
        """Returns the names of the services that it started again."""
        dead = [
            child
            for child in self.children.values()
            if time.monotonic() - child.started > RESTART_PAUSE and child.process.poll() is not None
        ]
        for child in dead:
            ledger.kill_group(child.process.pid)
            self.start(child.service)
        return [child.service.name for child in dead]

    def pause_if_asked(self) -> bool:
        """Stops all but the database and the broker while another process holds `paused`. Returns whether it did."""
        try:
            with FileLock(self.home.pause_lock, blocking=False):
                return False
        except Timeout:
            ledger.stop_all(self.ledger, from_stage=APPLICATION)
        with FileLock(self.home.pause_lock):
            for child in list(self.children.values()):
                if child.service.stage >= APPLICATION:
                    child.process.wait()
                    self.start(child.service)
        return True

    def trim_logs(self) -> None:
        for name in self.children:
            log = self.log_of(name)
            with suppress(OSError):
                if log.stat().st_size > LOG_BYTES:
                    shutil.copyfile(log, log.with_suffix(".old.log"))
                    os.truncate(log, 0)

    def log_of(self, name: str) -> Path:
        return self.home.logs / f"{name}.log"
