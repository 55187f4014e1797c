"""The truth behind every index: each version's additions and removals, in order.

Serial ids are drawn before the commit, so two writers could make them visible out of order, and a reader who had
passed the later one would never see the earlier. Each write therefore holds one lock until it commits.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np
from django.db import connection
from django.db.models import Exists, Max, Min, OuterRef, QuerySet

from catalog.locks import Lock, locked_transaction
from catalog.models import ProductImage
from ml.index import Ids, Vectors
from ml.index.base import panel_ids
from ml.index.store import Changes
from ml.photos.panels import MOST_PANELS
from review.index.models import Embedding
from review.registry.models import ModelVersion

STORED_AS = "<f2"
PAGE = 10_000


def is_shown(photo_field: str) -> Exists:
    return Exists(ProductImage.objects.filter(photo=OuterRef(photo_field), product__retired_at=None))


def entries(version: ModelVersion, lens: str = "") -> QuerySet[Embedding]:
    return Embedding.objects.filter(version=version, lens=lens)


def present(version: ModelVersion, lens: str = "") -> QuerySet[Embedding]:
    return entries(version, lens).filter(vector__isnull=False)


def absent(version: ModelVersion, photo_ids: Collection[int], lens: str = "") -> list[int]:
    # In all versions: asked for a new one, which it takes to be empty, the planner would read its whole log.
    stored = Embedding.objects.filter(photo__in=photo_ids, vector__isnull=False).values_list("photo", "version", "lens")
    # Locked, so as to wait for a removal that was decided before these photos' new listings were saved.
    with locked_transaction(Lock.VECTOR_LOG):
        known = {photo for photo, *log in stored if log == [version.pk, lens]}
    return sorted(set(photo_ids) - known)


def append(version: ModelVersion, photo_ids: Sequence[int], vectors: Iterable[Vectors], lens: str = "") -> None:
    """Adds those of the photos that a live listing shows, unless they are there already.

    Each photo has its own vector, and then those of its panels.
    """
    with locked_transaction(Lock.VECTOR_LOG), connection.cursor() as cursor:
        # A removal is replaced at a new position, and only by a vector that does go in.
        cursor.execute(
            """INSERT INTO review_embedding AS old (version_id, lens, photo_id, vector)
               SELECT %s, %s, new.photo_id, new.vector
               FROM unnest(%s::bigint[], %s::bytea[]) AS new (photo_id, vector),
               LATERAL (SELECT FROM catalog_productimage image JOIN catalog_product product ON product.id = product_id
                        WHERE image.photo_id = new.photo_id AND retired_at IS NULL LIMIT 1) AS shown
               ON CONFLICT (photo_id, version_id, lens) DO UPDATE SET id = excluded.id, vector = excluded.vector
               WHERE old.vector IS NULL""",
            [version.pk, lens, list(photo_ids), [own.astype(STORED_AS).tobytes() for own in vectors]],
        )


def remove(photo_ids: Collection[int], *, unless_shown: bool = False) -> None:
    """Takes photos out of every version's index."""
    with locked_transaction(Lock.VECTOR_LOG):
        rows = Embedding.objects.filter(photo__in=photo_ids, vector__isnull=False)
        found = list((rows.filter(~is_shown("photo")) if unless_shown else rows).defer("vector"))
        Embedding.objects.filter(pk__in=[row.pk for row in found]).delete()
        Embedding.objects.bulk_create(
            Embedding(version_id=row.version_id, lens=row.lens, photo_id=row.photo_id) for row in found
        )


def end(version: ModelVersion, lens: str = "") -> int:
    return entries(version, lens).aggregate(end=Max("pk"))["end"] or 0


def span(version: ModelVersion) -> int:
    """At least as large as its logs, and far quicker than a count."""
    first = entries(version).aggregate(first=Min("pk", default=0))["first"]
    return max(end(version, lens) for lens in version.logs) - first


def length_after(version: ModelVersion, position: int, at_most: int, lens: str = "") -> int:
    return entries(version, lens).filter(pk__gt=position).order_by("pk")[:at_most].count()


def read(version: ModelVersion, after: int, until: int | None = None, lens: str = "") -> Iterator[tuple[int, Changes]]:
    """Yields the log in pages, each with the position that it reaches."""
    rows = entries(version, lens) if until is None else entries(version, lens).filter(pk__lte=until)
    while page := list(rows.filter(pk__gt=after).order_by("pk").values_list("pk", "photo", "vector")[:PAGE]):
        after = page[-1][0]
        stored = {photo: vectors for _, photo, vectors in page if vectors is not None}
        added = with_panels(list(stored), [len(vectors) // _size(version, lens) for vectors in stored.values()])
        gone = [photo for _, photo, vectors in page if vectors is None]
        yield after, Changes(added, decode(version, list(stored.values()), lens), with_panels(gone))
        if len(page) < PAGE:
            return


def decode(version: ModelVersion, stored: Sequence[bytes | memoryview], lens: str = "") -> Vectors:
    return np.frombuffer(b"".join(stored), STORED_AS).reshape(-1, version.dimensions_of(lens))


def own_vectors(version: ModelVersion, stored: Sequence[bytes | memoryview]) -> Vectors:
    """One for each entry, without its panels'."""
    return decode(version, [each[: _size(version)] for each in stored])


def _size(version: ModelVersion, lens: str = "") -> int:
    return np.dtype(STORED_AS).itemsize * version.dimensions_of(lens)


def with_panels(photos: Sequence[int], counts: Sequence[int] | int = 1 + MOST_PANELS) -> Ids:
    """Each photo's id, then its panels': so many in all, or all that it could have."""
    is_used = np.arange(1 + MOST_PANELS) < np.broadcast_to(counts, len(photos))[:, None]
    return (np.array(photos, np.int64)[:, None] + np.append(0, panel_ids(0, MOST_PANELS)))[is_used]
