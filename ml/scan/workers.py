"""Processes that each hold a model. Threads would queue for the interpreter.

Each has a pipe of its own, which closes when either side dies. The standard pools share one, and can hang instead.
Nor is the standard way to spawn used: it would run the script that called `dedup.scan` again in each worker.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any, Self

from ml.model.folder import Model
from ml.model.runtime import openvino
from ml.parallel import use_threads

_TASKS_IN_HAND = 2


class _Line:
    """A worker's pipe. Its next task is sent while it works on the last, so it does not wait for this process."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._sending, self._receiving = Lock(), Lock()

    def ask(self, task: object) -> Any:
        with ExitStack() as turn:
            with self._sending:
                self._pipe.send(task)
                turn.enter_context(self._receiving)  # In the order of sending, which is that of the answers.
            return self._pipe.recv()


class Workers:
    """With a `count` of 0, the work is done in this process."""

    def __init__(self, model: Model, count: int) -> None:
        self._model = model
        self._callers = ThreadPoolExecutor(max(count * _TASKS_IN_HAND, 1))
        self._processes: list[tuple[Callable[[], None], Callable[[], object]]] = []  # How to kill and await each.
        self._pipes: list[Connection] = []
        self._idle = SimpleQueue[_Line]()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # Until a new worker can ignore it.
        try:
            for _ in range(count):
                self._add_process()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        for line in [_Line(pipe) for pipe in self._pipes] * _TASKS_IN_HAND:
            self._idle.put(line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for kill, _wait in self._processes:
            kill()
        self._callers.shutdown(cancel_futures=True)
        for (_kill, wait), pipe in zip(self._processes, self._pipes, strict=True):
            wait()
            pipe.close()

    def submit[Result](self, work: Callable[..., Result], arguments: Callable[[], Sequence[object]]) -> Future[Result]:
        """Runs `work(model, *arguments())`. They are made only when a worker is free, so a long queue stays small."""
        return self._callers.submit(lambda: self._call(work, arguments()))

    def _add_process(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        self._pipes.append(ours)
        with theirs:
            # A fork spares each worker the imports, but is safe only while this process has one thread.
            if len(list(Path("/proc/self/task").glob("*"))) == 1:
                openvino()
                arguments = self._model.folder, theirs, self._pipes
                forked = multiprocessing.get_context("fork").Process(target=_serve, args=arguments, daemon=True)
                forked.start()
                self._processes.append((forked.kill, forked.join))
            else:
                spawned = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, self._model.folder, str(theirs.fileno())],
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
                    pass_fds=[theirs.fileno()],
                )
                self._processes.append((spawned.kill, spawned.wait))

    def _call[Result](self, work: Callable[..., Result], arguments: Sequence[object]) -> Result:
        if not self._processes:
            return work(self._model, *arguments)
        line = self._idle.get()
        try:
            result, error = line.ask((work, arguments))
        except EOFError, OSError:
            raise ChildProcessError("a worker process was killed, perhaps for lack of memory") from None
        finally:
            self._idle.put(line)
        if error:
            raise error
        return result


def _serve(folder: Path, pipe: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    for parents_end in inherited:
        parents_end.close()
    use_threads(1)
    model = Model(folder)
    with suppress(EOFError, OSError):  # The parent is gone.
        while True:
            work, arguments = pipe.recv()
            try:
                answer: tuple[object, Exception | None] = work(model, *arguments), None
            except Exception as error:
                answer = None, error
            pipe.send(answer)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), Connection(int(sys.argv[2])), [])
