"""Snapshots in a Pinecone document index, one namespace for each chain of folds.

Pinecone shows a write only after a delay. A fold waits for that, and until it returns the hot tier has the vectors.
"""

import random
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import pinecone

from ml.index.base import NO_ID, NO_SIMILARITY, Ids, Index, Neighbours, Vectors, keep_best
from ml.index.store import Changes, DamagedSnapshot, Manifest, OnBegin, StoreUnavailable

FIELD = "embedding"

# Pinecone's operation limits.
MAX_DOCUMENTS = 1000
MAX_REQUEST_BYTES = 2_000_000
MAX_TOP_K = 10_000

BYTES_PER_VALUE = 25  # The longest that a float gets in JSON, with its comma.
BYTES_PER_DOCUMENT = 64
PARALLEL_QUERIES = 4  # A request takes one query, and a namespace 100 requests a second.
SECONDS_THROTTLED = 120


def _unhurried[Answer](request: Callable[..., Answer], **arguments: Any) -> Answer:
    """Waits out the rate limit. All of the site's processes share it, so the client's few retries do not suffice."""
    deadline = time.monotonic() + SECONDS_THROTTLED
    while True:
        try:
            return request(**arguments)
        except pinecone.RateLimitError as error:
            if error.reason == "MONTHLY_LIMIT_EXCEEDED" or time.monotonic() > deadline:
                raise
            time.sleep(random.uniform(0.5, 1.5))


@contextmanager
def _reported() -> Iterator[None]:
    """Rate limits and server errors have been retried when one gets here."""
    try:
        yield
    except pinecone.PineconeError as error:
        raise StoreUnavailable(f"Pinecone: {error}") from error


class PineconeStore:
    def __init__(self, host: str, api_key: str, patience: float = 300) -> None:
        """`patience` is how many seconds a fold waits for its writes to show."""
        with _reported():
            self._client = pinecone.Index(host=host, api_key=api_key)
        self._patience = patience

    @_reported()
    def fold(
        self, base: Manifest | None, changes: Iterable[Changes], dimensions: int, on_begin: OnBegin = None
    ) -> Manifest:
        if base:
            self.open(base)
        namespace = base["namespace"] if base else f"dedup-{uuid.uuid4().hex}"
        if on_begin and not base:
            on_begin({"namespace": namespace})
        last_write = 0
        for change in changes:
            if base:
                last_write = max(last_write, *self._delete(namespace, change.removed), 0)
            last_write = max(last_write, *self._upsert(namespace, change.added, change.vectors), 0)

        deadline = time.monotonic() + self._patience
        while True:
            answer = _query(self._client, namespace, _any_vector(dimensions), 1)
            if not last_write or (answer and answer.response_info and answer.response_info.is_reconciled(last_write)):
                has_vectors = bool(answer and answer.matches)
                return {"namespace": namespace, "dimensions": dimensions, "has_vectors": has_vectors}
            if time.monotonic() > deadline:
                raise StoreUnavailable(f"Pinecone did not show the new vectors within {self._patience:g} seconds")
            time.sleep(0.2)

    @_reported()
    def open(self, manifest: Manifest) -> Index:
        index = PineconeIndex(self._client, manifest["namespace"], manifest["has_vectors"])
        index.search(_any_vector(manifest["dimensions"])[None], 1)
        return index

    def was_touched(self, manifest: Manifest) -> bool:
        return False

    @_reported()
    def discard(self, manifest: Manifest, kept: Sequence[Manifest]) -> None:
        if all(other["namespace"] != manifest["namespace"] for other in kept):
            with suppress(pinecone.NotFoundError):
                self._client.namespaces.delete(name=manifest["namespace"])

    def _upsert(self, namespace: str, ids: Ids, vectors: Vectors) -> Iterator[int]:
        """Yields the log sequence number of each request."""
        size = min(MAX_DOCUMENTS, MAX_REQUEST_BYTES // (vectors.shape[1] * BYTES_PER_VALUE + BYTES_PER_DOCUMENT))
        for start in range(0, len(ids), size):
            rows = zip(ids[start : start + size].tolist(), vectors[start : start + size].tolist(), strict=True)
            documents = [{"_id": str(key), FIELD: vector} for key, vector in rows]
            info = _unhurried(self._client.documents.upsert, namespace=namespace, documents=documents).response_info
            if info is None or info.lsn_committed is None:
                raise StoreUnavailable("Pinecone gave no log sequence number: the index must be a serverless one")
            yield info.lsn_committed

    def _delete(self, namespace: str, ids: Ids) -> Iterator[int]:
        for start in range(0, len(ids), MAX_DOCUMENTS):
            keys = [str(key) for key in ids[start : start + MAX_DOCUMENTS]]
            with suppress(pinecone.NotFoundError):  # A namespace exists only from its first upsert.
                info = _unhurried(self._client.documents.delete, namespace=namespace, ids=keys).response_info
                yield (info.lsn_committed if info else None) or 0


class PineconeIndex:
    def __init__(self, client: pinecone.Index, namespace: str, has_vectors: bool) -> None:
        self._client = client
        self._has_vectors = has_vectors
        self._namespace = namespace
        self._removed: set[int] = set()

    def remove(self, ids: Ids) -> None:
        self._removed.update(ids.tolist())

    @_reported()
    def search(self, vectors: Vectors, k: int) -> Neighbours:
        similarities = np.full((len(vectors), k), NO_SIMILARITY, np.float32)
        ids = np.full((len(vectors), k), NO_ID, np.int64)
        with ThreadPoolExecutor(PARALLEL_QUERIES) as pool:
            for row, found in enumerate(pool.map(lambda vector: self._nearest(vector, k), vectors)):
                similarities[row, : len(found)] = [match.score for match in found]
                ids[row, : len(found)] = [int(match.id) for match in found]
        return keep_best([(similarities, ids)], k)

    def _nearest(self, vector: Vectors, k: int) -> list[pinecone.Document]:
        top_k = 2 * k
        while True:  # A search has no next page, so when removed ids fill the answer it is asked for a longer one.
            answer = _query(self._client, self._namespace, vector, min(top_k, MAX_TOP_K))
            matches = answer.matches if answer else []
            if self._has_vectors and not matches:  # Silence must not pass for "no duplicates".
                raise DamagedSnapshot(f"Pinecone's namespace {self._namespace} is missing or empty")
            live = [match for match in matches if int(match.id) not in self._removed]
            if len(live) >= k or len(matches) < top_k:
                return live[:k]
            top_k *= 4


def _any_vector(dimensions: int) -> Vectors:
    return np.full(dimensions, dimensions**-0.5)


def _query(
    client: pinecone.Index, namespace: str, vector: Vectors, top_k: int
) -> pinecone.SearchDocumentsResponse | None:
    query = pinecone.DenseVectorQuery(field=FIELD, values=vector.tolist())
    try:
        return _unhurried(client.documents.search, namespace=namespace, score_by=[query], top_k=top_k)
    except pinecone.NotFoundError:
        return None
