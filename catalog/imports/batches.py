"""Gets the photos of some staged products. One that its server calls unchanged is not downloaded again."""

import hashlib
from collections.abc import Callable
from concurrent.futures import Future
from datetime import timedelta
from functools import partial
from itertools import takewhile
from uuid import UUID

from django.utils import timezone

from catalog.feeds.archives import Archive
from catalog.feeds.values import is_web_address
from catalog.imports.fetching import Download, Fetcher, wait_for
from catalog.imports.hosts import Postponed
from catalog.imports.staging import Item
from catalog.models import Photo, PhotoSource
from catalog.photo_store import Accepted, Refused, Upload, store_photos
from ml.photos.decoding import UnreadablePhoto
from ml.wording import stored

NOT_A_URL = stored("it is not a URL. To name files, import a ZIP or folder that holds table and photos")
FORMER_SOURCES_KEPT = timedelta(days=7)


class Batch:
    """Its downloads start at once."""

    def __init__(self, items: list[Item], fetcher: Fetcher) -> None:
        self.items, self._fetcher = items, fetcher
        urls = {_key(url): url for url in self._references() if is_web_address(url)}
        known = PhotoSource.objects.filter(key__in=urls).select_related("photo")
        self._sources = {urls[source.key]: source for source in known}
        self._downloads: dict[str, Future[Download]] = {
            url: fetcher.start(url, self._sources[url].validators if url in self._sources else None)
            for url in urls.values()
        }

    def finish_downloads(self, until: float, watch: Callable[[], None]) -> bool:
        """False if time ran out. The batch then keeps only the items that are ready, which include the first."""
        wait_for(self._downloads_of(self.items[0]), watch)
        if wait_for(self._downloads.values(), watch, until):
            return True
        self._fetcher.stop()
        wait_for(self._downloads.values(), watch)
        self.items = list(takewhile(self._is_ready, self.items))
        return False

    def store_photos(self, archive: Archive | None) -> list[list[Accepted | Refused]]:
        """For each item, one result for each photo that it wants."""
        references = self._references()
        results: dict[str, Accepted | Refused] = {
            url: Accepted(url, self._sources[url].photo) for url in references if self._is_unchanged(url)
        }
        new = [reference for reference in references if reference not in results]
        uploads = (Upload(reference, partial(self._read, reference, archive)) for reference in new)
        results |= zip(new, store_photos(uploads), strict=True)
        self._note_sources([result for name in new if isinstance(result := results[name], Accepted)])
        known = Photo.objects.in_bulk([pk for item in self.items for pk in item.stored.values() if pk])

        def result_of(item: Item, name: str) -> Accepted | Refused:
            if name not in item.stored:
                return results[name]
            photo = known.get(item.stored[name])
            return (
                Accepted(name, photo) if photo else Refused(name, stored("it could not be read when it was imported"))
            )

        return [[result_of(item, name) for name in item.wanted] for item in self.items]

    def _references(self) -> list[str]:
        return list(dict.fromkeys(name for item in self.items for name in item.wanted if name not in item.stored))

    def _downloads_of(self, item: Item) -> list[Future[Download]]:
        return [self._downloads[url] for url in item.wanted if url in self._downloads]

    def _is_ready(self, item: Item) -> bool:
        return not any(isinstance(download.exception(), Postponed) for download in self._downloads_of(item))

    def _is_unchanged(self, url: str) -> bool:
        return url in self._sources and not self._downloads[url].exception() and not self._downloads[url].result().file

    def _read(self, reference: str, archive: Archive | None) -> bytes:
        return read_photo(reference, self._downloads, archive)

    def _note_sources(self, photos: list[Accepted]) -> None:
        sources = [
            PhotoSource(key=_key(one.name), photo=one.photo, validators=validators)
            for one in photos
            if one.name in self._downloads
            and ((validators := self._downloads[one.name].result().validators) or one.name in self._sources)
        ]
        if sources:
            # Signed URLs are new in every export, and would pile up.
            former = timezone.now() - FORMER_SOURCES_KEPT
            PhotoSource.objects.filter(photo__in=[one.photo_id for one in sources], fetched_at__lt=former).delete()
            PhotoSource.objects.bulk_create(
                sorted(sources, key=lambda source: source.key),  # So that two imports cannot deadlock.
                update_conflicts=True,
                unique_fields=["key"],
                update_fields=["photo", "validators", "fetched_at"],
            )


def read_photo(reference: str, downloads: dict[str, Future[Download]], archive: Archive | None) -> bytes:
    if reference in downloads:
        return downloads[reference].result().read()
    if archive is None:
        raise UnreadablePhoto(NOT_A_URL)
    return archive.read_photo(reference)


def _key(url: str) -> UUID:
    return UUID(bytes=hashlib.sha256(url.encode()).digest()[:16])
