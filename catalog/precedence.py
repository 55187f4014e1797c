"""The newer word wins, in whatever order the work is done: an import speaks as of the moment it was started.

While an import is open, every later change leaves a `LastWord` with its time, field by field. The import then gives way
wherever it finds one. With no import open, nothing is noted.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet, TextField, UUIDField, Value
from django.db.models.functions import MD5, Cast, Concat
from django.utils import timezone

from catalog.drafts import Draft, photo_ids
from catalog.models import FeedImport, LastWord
from catalog.photo_store import Accepted, Refused
from ml.wording import stored

OVERTAKEN = stored("the listing was given other photos after this import began")
_DELETED, _PHOTOS, _ON_SALE = "deleted", "photos", "on_sale"

Listing = tuple[int, str]  # The merchant's id, and the SKU.


def key_of(*parts: object) -> UUID:
    return UUID(bytes=hashlib.md5("\n".join(map(str, parts)).encode(), usedforsecurity=False).digest())


def key_in_sql(*parts: Any) -> Cast:
    """The same as `key_of`."""
    joined = [piece for part in parts for piece in (Value("\n"), part)][1:]
    return Cast(MD5(Concat(*joined, output_field=TextField())), UUIDField())


def named_since(moment: datetime) -> Exists:
    """For a query of products."""
    return Exists(LastWord.objects.filter(key=key_in_sql(OuterRef("merchant"), OuterRef("sku")), said_at__gt=moment))


class Precedence:
    """Made once the listings are locked, so that it sees every change before this one."""

    def __init__(self, listings: Collection[Listing]) -> None:
        self._now = timezone.now()
        self._merchants = {merchant for merchant, _ in listings}
        self._open_since = self._by_merchant(FeedImport.objects.open(), Min)
        keys = [key_of(*listing) for listing in listings] if self._open_since else []
        self._words = LastWord.objects.in_bulk(keys)
        self._changed: dict[UUID, LastWord] = {}
        self._syncs: dict[int | None, datetime] | None = None

    def _by_merchant(self, imports: QuerySet[FeedImport], extreme: type[Min | Max]) -> dict[int | None, datetime]:
        covering = imports.filter(Q(merchant__in=self._merchants) | Q(merchant=None))
        return dict(covering.values_list("merchant").annotate(extreme("started_at")))

    def current(self, draft: Draft, old_photos: Sequence[Accepted]) -> Draft | None:
        """What is left of the draft. None if the listing has since been deleted, or left out of a full sync."""
        if draft.as_of is None or draft.is_retry:
            return draft
        word = self._words.get(key_of(draft.merchant_id, draft.sku))
        newer = {name for name, at in word.fields.items() if at > draft.as_of.timestamp()} if word else set()
        synced = self._last_sync(draft.merchant_id, draft.as_of)
        if _DELETED in newer or (synced and not (word and word.said_at >= synced)):
            return None
        if _PHOTOS in newer:
            late = [Refused(new.name, OVERTAKEN) for new in draft.accepted if new.photo.pk not in photo_ids(old_photos)]
            draft = replace(draft, photos=(), overtaken=late)
        return replace(
            draft,
            details={name: value for name, value in draft.details.items() if name not in newer},
            barcodes=None if "gtin" in newer else draft.barcodes,
            on_sale=None if _ON_SALE in newer else draft.on_sale,
        )

    def note(self, draft: Draft) -> None:
        if not draft.is_retry:
            said = [name for name, value in draft.details.items() if value or name not in ("title", "listed_at")]
            said += [_PHOTOS] * bool(draft.accepted or draft.drop or draft.order)
            said += [_ON_SALE] * (draft.on_sale is not None)
            self._note((draft.merchant_id, draft.sku), said, draft.as_of or self._now)

    def note_deletion(self, listing: Listing) -> None:
        self._note(listing, [_DELETED], self._now)

    def save(self) -> None:
        _store(self._changed.values())

    def _note(self, listing: Listing, names: Iterable[str], at: datetime) -> None:
        if any(self._open_since.get(scope, at) < at for scope in (listing[0], None)):
            word = self._words.get(key := key_of(*listing)) or LastWord(key, at, {})
            word.said_at = max(word.said_at, at)
            word.fields |= dict.fromkeys(names, at.timestamp())
            self._changed[key] = word

    def _last_sync(self, merchant_id: int, after: datetime) -> datetime | None:
        if self._syncs is None:  # The drafts of one call are of one import.
            later = FeedImport.objects.filter(may_retire=True, started_at__gt=after)
            self._syncs = self._by_merchant(later, Max)
        return max((self._syncs[scope] for scope in (merchant_id, None) if scope in self._syncs), default=None)


def note_merchant_deletion(name: str) -> None:
    _store([LastWord(key_of(_DELETED, name), timezone.now(), {})])


def merchants_deleted_since(moment: datetime, names: Collection[str]) -> set[str]:
    keys = {key_of(_DELETED, name): name for name in names}
    return {keys[word.key] for word in LastWord.objects.filter(key__in=keys, said_at__gt=moment)}


def spent_words() -> QuerySet[LastWord]:
    """Those that no open import began before. The hour spares those of an import that is just being started."""
    oldest = FeedImport.objects.open().aggregate(at=Min("started_at", default=timezone.now()))["at"]
    return LastWord.objects.filter(said_at__lt=oldest - timedelta(hours=1))


def _store(words: Iterable[LastWord]) -> None:
    LastWord.objects.bulk_create(
        words, update_conflicts=True, unique_fields=["key"], update_fields=["said_at", "fields"]
    )
