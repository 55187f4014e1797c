"""Each process's own index: the latest snapshot, with the rest of the vector log on top. There is no index server."""

import threading
import time
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from uuid import UUID

import numpy as np
from django.utils.translation import gettext as _

from ml.index import Neighbours, Vectors
from ml.index.store import Changes, DamagedSnapshot, StoreUnavailable
from ml.index.tiers import TieredIndex
from review.index import snapshots, vector_log
from review.index.models import IndexSnapshot
from review.registry.models import ModelVersion

SWEEP_SECONDS = 10


class IndexNotReady(StoreUnavailable):
    def __init__(self) -> None:
        super().__init__(_("The search index is being rebuilt. Try again in a minute."))


class _Follower:
    def __init__(self, version: ModelVersion, lens: str, snapshot: IndexSnapshot | None) -> None:
        self.version, self.lens = version, lens
        self.snapshot = snapshot
        self.position = snapshot.position if snapshot else 0
        if vector_log.length_after(version, self.position, snapshots.HOT_CAP + 1, lens) > snapshots.HOT_CAP:
            raise IndexNotReady
        self._store = snapshots.vector_store()
        cold = self._store.open(snapshot.manifest) if snapshot else None
        self.index = TieredIndex(version.dimensions_of(lens), cold)

    def stands_on(self, snapshot: IndexSnapshot | None) -> bool:
        return self.snapshot == snapshot and not (snapshot and self._store.was_touched(snapshot.manifest))

    def catch_up(self) -> None:
        for position, changes in vector_log.read(self.version, self.position, lens=self.lens):
            self.index.apply(changes)
            self.position = position


_followers: dict[tuple[UUID, str], _Follower] = {}
_lock = threading.Lock()  # FAISS may not be searched while it is changed.


def search(version: ModelVersion, vectors: Vectors, k: int, *, lens: str = "", catch_up: bool = True) -> Neighbours:
    """Sees every vector that was committed before the call. So of two simultaneous uploads, one finds the other.

    Without `catch_up` it sees at least what this process's last search saw, and spares the database two queries.
    """
    with _lock:
        if not catch_up and (follower := _followers.get((version.key, lens))) and follower.stands_on(follower.snapshot):
            with suppress(DamagedSnapshot):
                return follower.index.search(vectors, k)
        while True:
            snapshot = snapshots.latest(version, lens)
            try:
                return _caught_up(version, lens, snapshot).index.search(vectors, k)
            except DamagedSnapshot as error:
                if snapshot is None:
                    raise
                snapshots.report_damage(snapshot, error)


def hide(version: ModelVersion, photo_ids: Collection[int]) -> None:
    """For ids that the index holds and the log does not know, as a remote store may after a restore."""
    nothing = np.empty(0, np.int64)
    with _lock:
        for lens in version.logs:
            if follower := _followers.get((version.key, lens)):
                no_vectors = np.empty((0, version.dimensions_of(lens)))
                follower.index.apply(Changes(nothing, no_vectors, vector_log.with_panels(list(photo_ids))))


def forget() -> None:
    with _lock:
        _followers.clear()


def _caught_up(version: ModelVersion, lens: str, snapshot: IndexSnapshot | None) -> _Follower:
    follower = _followers.get((version.key, lens))
    if follower is None or not follower.stands_on(snapshot):
        del follower  # Its memory goes before the next one's is taken.
        for key, other in list(_followers):
            if key != version.key or other == lens:
                del _followers[key, other]
        follower = _Follower(version, lens, snapshot)
        _start_sweeping()
    follower.catch_up()
    _followers[version.key, lens] = follower
    return follower


def drop_deleted() -> None:
    """An idle process would otherwise keep a superseded snapshot in memory, and its files on the disk."""
    with _lock:
        if not all(follower.stands_on(follower.snapshot) for follower in _followers.values()):
            _followers.clear()


@cache
def _start_sweeping() -> None:
    def loop() -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            drop_deleted()

    threading.Thread(target=loop, name="index-sweep", daemon=True).start()
