"""Folds the vector log into the configured vector store, and clears away what that supersedes."""

import logging
from datetime import timedelta
from functools import cache, partial

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Exists, Min, OuterRef, Q, QuerySet
from django.utils import timezone

from catalog.locks import Lock, holding
from ml.index.faiss_store import FaissStore
from ml.index.store import DamagedSnapshot, Manifest, VectorStore
from review.index import vector_log
from review.index.models import IndexSnapshot
from review.registry.models import ModelVersion
from review.stored_folders import StorageShelf
from review.timings import timed

# Lengths of the hot tier.
FOLD_AT = 10_000
IMPORTS_WAIT_AT = 30_000
HOT_CAP = 60_000  # Reached only without a snapshot, when a process would have to hold the whole catalogue.

FOLD_AT_LEAST_EVERY = timedelta(hours=1)  # So that a quiet site's snapshot drops deleted photos' vectors too.
KEEP_SUPERSEDED = timedelta(minutes=1)  # Another process may be opening it.
KEEP_FOR_INACTIVE = timedelta(days=1)

_shelf = StorageShelf("snapshots")
logger = logging.getLogger(__name__)


def vector_store() -> VectorStore:
    return _connect(settings.VECTOR_STORE, settings.PINECONE_HOST, settings.PINECONE_API_KEY)


@cache
def _connect(kind: str, host: str, api_key: str) -> VectorStore:
    if kind == "faiss":
        return FaissStore(_shelf)
    try:
        from ml.index.pinecone_store import PineconeStore
    except ModuleNotFoundError as error:
        raise ImproperlyConfigured("DEDUP_VECTOR_STORE=pinecone needs the extra: install dedup[pinecone]") from error
    return PineconeStore(host, api_key)


def _in_store() -> QuerySet[IndexSnapshot]:
    return IndexSnapshot.objects.filter(store=settings.VECTOR_STORE)


def latest(version: ModelVersion, lens: str = "") -> IndexSnapshot | None:
    return _in_store().filter(version=version, lens=lens, is_damaged=False).order_by("-pk").first()


def report_damage(snapshot: IndexSnapshot, error: DamagedSnapshot) -> None:
    logger.error("The index will be rebuilt from Postgres: %s", error)
    IndexSnapshot.objects.filter(pk=snapshot.pk).update(is_damaged=True)


def hot_length(version: ModelVersion, lens: str = "") -> int:
    snapshot = latest(version, lens)
    return vector_log.length_after(version, snapshot.position if snapshot else 0, HOT_CAP + 1, lens)


def is_fold_due(version: ModelVersion, lens: str = "") -> bool:
    snapshot = latest(version, lens)
    is_recent = snapshot is not None and snapshot.created_at > timezone.now() - FOLD_AT_LEAST_EVERY
    return hot_length(version, lens) >= (FOLD_AT if is_recent else 1)


def fold(version: ModelVersion, lens: str = "", *, at_length: int = 1, wait: bool = True) -> None:
    """Makes a new snapshot if the hot tier is that long, once any fold in progress has ended."""
    if hot_length(version, lens) < at_length:
        return
    with holding(Lock.COMPACTION, version.pk, wait=wait) as held:
        while held and hot_length(version, lens) >= at_length:
            base = latest(version, lens)
            # A photo that changes from here on moves past `until`, so the pages name each photo once.
            until = vector_log.end(version, lens)
            changes = (page for _, page in vector_log.read(version, base.position if base else 0, until, lens))
            try:
                with timed("fold"):
                    manifest = vector_store().fold(
                        base.manifest if base else None,
                        changes,
                        version.dimensions_of(lens),
                        partial(_note_begun, version, lens),
                    )
            except DamagedSnapshot as error:
                if base is None:
                    raise
                report_damage(base, error)
            else:
                version.snapshots.create(lens=lens, store=settings.VECTOR_STORE, position=until, manifest=manifest)
                return


def _note_begun(version: ModelVersion, lens: str, manifest: Manifest) -> None:
    """As a damaged snapshot, so that `tidy` discards it unless the fold ends with a snapshot that shares it."""
    version.snapshots.create(lens=lens, store=settings.VECTOR_STORE, position=0, manifest=manifest, is_damaged=True)


def tidy() -> None:
    now = timezone.now()
    successors = _in_store().filter(
        version=OuterRef("version"), lens=OuterRef("lens"), pk__gt=OuterRef("pk"), is_damaged=False
    )
    spent = _in_store().filter(
        Q(is_damaged=True)
        | Exists(successors.filter(created_at__lt=now - KEEP_SUPERSEDED))
        | Q(version__is_active=False, created_at__lt=now - KEEP_FOR_INACTIVE)
    )
    for snapshot in spent.select_related("version"):
        with holding(Lock.COMPACTION, snapshot.version_id, wait=False) as held:
            if held:
                _discard(snapshot)


def discard_all(version: ModelVersion) -> None:
    for snapshot in _in_store().filter(version=version):
        _discard(snapshot)


def delete_abandoned_files() -> None:
    _shelf.delete_abandoned({snapshot.manifest.get("name") for snapshot in IndexSnapshot.objects.all()})


def _discard(snapshot: IndexSnapshot) -> None:
    others = _in_store().filter(version=snapshot.version).exclude(pk=snapshot.pk)
    vector_store().discard(snapshot.manifest, [other.manifest for other in others])
    IndexSnapshot.objects.filter(pk=snapshot.pk).delete()
    # A removal is needed for as long as any snapshot, in any store, is older than it.
    oldest = snapshot.version.snapshots.filter(lens=snapshot.lens).aggregate(oldest=Min("position"))["oldest"] or 0
    vector_log.entries(snapshot.version, snapshot.lens).filter(vector__isnull=True, pk__lte=oldest).delete()
