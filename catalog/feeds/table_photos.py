"""The photos that come in a ZIP with tables: which row each belongs to, and what becomes of the others."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import PurePosixPath

from catalog.feeds import values
from catalog.feeds.archives import Archive
from catalog.feeds.rows import BadRow, Feed, Place, Row, first_photos
from catalog.feeds.tables import Resolve
from ml.wording import stored


class TablePhotos:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._named: set[str] = set()
        self._is_any_missing = False

    def resolver(self, table_path: str) -> Resolve:
        return partial(self.archive.resolve, table_path[: table_path.rfind("/") + 1])

    def attach(self, feed: Feed, roles: Sequence[str], table_path: str) -> Feed:
        """A table with no column of photos takes the folder or the file that is named for each SKU."""
        resolve = self.resolver(table_path)

        def rows() -> Iterator[Row | BadRow]:
            for row in feed.rows():
                if isinstance(row, Row):
                    found = [member for reference in row.photos for member in resolve(reference)]
                    if not found and "photos" not in roles:
                        found = self._by_name.get(row.sku.casefold(), [])
                    files = [name for name in found if not values.is_web_address(name)]
                    self._named.update(name for name in files if name in self.archive)
                    self._is_any_missing |= not all(name in self.archive for name in files)
                    row.photos = first_photos(found)
                yield row

        return replace(feed, rows=rows)

    def left_over(self, table_paths: Collection[str], has_feeds: bool) -> tuple[list[str], list[BadRow]]:
        """Once the tables are read: the photos that are listings of their own, and remarks on what is not imported."""
        photos = self.archive.photos
        if not has_feeds:
            others = sorted(set(self.archive.paths).difference(photos, table_paths))
            return photos, [
                BadRow(Place(path), stored("The file is neither a photo nor a list of products.")) for path in others
            ]
        # A folder or ZIP that merely came with a table's is an import of its own.
        spoken_for = {self._drop_of(path) for path in (*table_paths, *self._named)}
        own = [] if self._is_any_missing else [path for path in photos if self._drop_of(path) not in spoken_for]
        if not (unused := sorted(set(photos).difference(own, self._named))):
            return own, []
        cause = (
            stored("No row names this photo, or {count:,} more.", count=len(unused) - 1)
            if unused[1:]
            else stored("No row names this photo.")
        )
        return own, [BadRow(Place(unused[0]), cause, is_row=False)]

    def _drop_of(self, path: str) -> str:
        top = path[: path.find("/") + 1] if self.archive.is_bundle else ""
        return max((root for root in self.archive.inner_zips if path.startswith(root)), key=len, default=top)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        folders, stems = defaultdict(list), defaultdict(list)
        for photo in self.archive.photos:
            path = PurePosixPath(photo.casefold())
            folders[path.parent.name].append(photo)
            stems[path.stem].append(photo)
        # 1.jpg in each product's folder says nothing of the product whose SKU is 1.
        return {stem: found for stem, found in stems.items() if len(found) == 1} | folders
