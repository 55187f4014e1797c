"""A file that lists the running processes, so that they are stopped however their launcher ends.

Run as a program, this is the guard: it waits for the launcher to close its input, which the kernel does even after a
SIGKILL, and then stops what is listed. If the guard is killed too, the next launcher does the same.
"""

import json
import os
import signal
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil

# Always written at one size and in place, so that it can be updated on a full disk.
LEDGER_BYTES = 4096


@dataclass(frozen=True)
class Entry:
    name: str
    pid: int
    started: float  # Tells the process from a later one with the same pid.
    stage: int  # Higher stages depend on lower ones, and stop first.
    stop_signal: int
    grace: float

    def is_running(self) -> bool:
        try:
            process = psutil.Process(self.pid)
            return bool(abs(start_time(process) - self.started) < 0.5 and process.status() != psutil.STATUS_ZOMBIE)
        except psutil.Error:
            return False


def start_time(process: psutil.Process) -> float:
    """Seconds after boot, which a change of the clock does not move."""
    return float(process.create_time() - psutil.boot_time())


def write(ledger: Path, entries: Iterable[Entry]) -> None:
    ledger.touch()
    with ledger.open("r+") as file:
        file.write(json.dumps([asdict(entry) for entry in entries]).ljust(LEDGER_BYTES))


def read(ledger: Path) -> list[Entry]:
    try:
        return [Entry(**fields) for fields in json.loads(ledger.read_text())]
    except FileNotFoundError, ValueError:
        return []


def stop_all(ledger: Path, from_stage: int = 0) -> None:
    entries = read(ledger)
    running = [entry for entry in entries if entry.stage >= from_stage and entry.is_running()]
    for stage in sorted({entry.stage for entry in running}, reverse=True):
        _stop([entry for entry in running if entry.stage == stage])
    if entries:
        write(ledger, [entry for entry in entries if entry.stage < from_stage])


def kill_group(pid: int) -> None:
    """Each service leads a process group, which holds the children that it may leave behind."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def _stop(entries: list[Entry]) -> None:
    asked = time.monotonic()
    for entry in entries:
        with suppress(ProcessLookupError):
            os.kill(entry.pid, entry.stop_signal)
    for entry in entries:
        _wait(entry, asked + entry.grace)
        kill_group(entry.pid)
        _wait(entry, time.monotonic() + 5)


def _wait(entry: Entry, deadline: float) -> None:
    while entry.is_running() and time.monotonic() < deadline:
        time.sleep(0.02)


if __name__ == "__main__":
    sys.stdin.read()
    stop_all(Path(sys.argv[1]))
