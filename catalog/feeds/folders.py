"""Which listing each photo of a folder or ZIP belongs to, where no table says.

A folder is judged by its own name, by the names in it and by the listings that it has made before, so it keeps its SKUs
whatever comes with it. Where that leaves two readings, or would take other photos' place, a person is asked.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from catalog.feeds.archives import Archive
from catalog.feeds.questions import FOLDER_LAYOUTS, FOLDERS, Ask, Question, Unanswered, answer_to, key_of
from catalog.feeds.rows import BadRow, Place, Row
from catalog.feeds.vocabulary import CONTAINERS, VIEWS
from catalog.limits import MAX_LENGTHS, MAX_PHOTOS
from ml.photos.decoding import UnreadablePhoto
from ml.wording import stored

USUAL_PHOTOS = 8  # Of one product. More may as well be that many products.
SHOWN = 6
OLD_ROOT = "folder"  # What `dedup import` of version 0.1 called every folder.

_VIEW = re.compile(rf"(\d\d?[ ._-]*)?({VIEWS})([ _-]*view)?[ _-]*\d?\d?|\d\d?")
_CAMERA = re.compile(r"(img|dsc[nf]?|pxl)[_-]?e?\d{4}[\d_]*|(screenshot|whatsapp image|微信图片).*")
_COUNTED = re.compile(r"(image|img|photo|pic|picture|foto|bild|图片?)[ _-]*\(?\d{0,3}\)?|[a-z]")
_WORDS = re.compile(r".*[^\W\d_]{2}.*")


class Shown(NamedTuple):
    """A photo of a listing that exists."""

    name: str
    sha256: str


Listed = Callable[[Collection[str]], dict[str, list[Shown]]]  # The photos of those SKUs that the merchant has.
Skus = dict[str, str]  # By the photo's path.


@dataclass
class _Folder:
    path: str
    names: list[str]  # Its path, from the thing that was dropped.
    photos: list[str]
    has_folders: bool = False

    @property
    def name(self) -> str:
        """Empty for `export/photos`, and `teapot` for `teapot/photos`."""
        return next((name for name in reversed(self.names) if not re.fullmatch(CONTAINERS, name.casefold())), "")

    @property
    def tails(self) -> list[str]:
        """The SKUs that it may have had, longest first."""
        parts = self.path.split("/")
        return ["/".join(parts[start:]) for start in range(len(parts)) if self.path]

    def count(self, *patterns: re.Pattern[str]) -> int:
        """How many photos have such a name, with or without the folder's before it."""
        stems = (_stem(photo).casefold().removeprefix(self.name.casefold()).strip(" _-()") for photo in self.photos)
        return sum(not stem or any(pattern.fullmatch(stem) for pattern in patterns) for stem in stems)

    def as_one(self, sku: str) -> Skus:
        return dict.fromkeys(self.photos, sku) if sku else self.as_many()

    def as_many(self) -> Skus:
        return {photo: _stem(photo) for photo in self.photos}


def photo_rows(archive: Archive, photos: Sequence[str], title: str, ask: Ask, listed: Listed) -> Iterator[Row | BadRow]:
    for path, sku in _Drop(archive, photos, title, listed).skus(ask).items():
        if len(sku) > MAX_LENGTHS["sku"]:
            yield BadRow(
                Place(path), stored("The name is over the limit of {limit} characters.", limit=MAX_LENGTHS["sku"])
            )
        else:
            yield Row(Place(path), sku, photos=[path])


class _Drop:
    def __init__(self, archive: Archive, photos: Sequence[str], title: str, listed: Listed) -> None:
        self._archive, self._listed, self._title = archive, listed, title
        self._digest = cache(self._hash)
        self._doubts: list[str] = []
        by_folder = defaultdict(list)
        for photo in photos:
            by_folder[_folder_of(photo)].append(photo)
        parents = {str(parent) for path in by_folder for parent in PurePosixPath(path).parents}
        # The tops of each ZIP. It is a zipped folder if it has only one, and otherwise stands for that folder itself.
        self._tops = defaultdict(set)
        self._folders = []
        for path, inside in by_folder.items():
            root = self._root(path)
            names = [name for name in f"{path}/".removeprefix(root).split("/") if name]
            self._tops[root].add(names[0] if names else "")
            self._folders.append(_Folder(path, names, inside, path in parents))
        self._named_folders = sum(bool(folder.names) for folder in self._folders)
        self._shown = listed({sku for one in self._folders for sku in (*one.tails, *one.as_many().values())})

    def skus(self, ask: Ask) -> Skus:
        mixed = {path: sku for folder in self._folders for path, sku in self._read(folder).items()}
        if clash := _clash(mixed):
            self._doubts.append(
                stored("Several folders have something called “{clash}”, which would become one listing.", clash=clash)
            )
        elif self._replaces_strangers(mixed):
            self._doubts.append(stored("Listings of these names have other photos, which would be replaced."))
        key = key_of(FOLDERS, "\n".join(folder.path for folder in self._folders).encode())
        question = Question(FOLDERS, key, doubts=self._doubts[:3], guess="mixed", is_general=False)
        try:
            answer = answer_to(question, ask)
        except Unanswered:
            self._offer(question, mixed)
            raise
        return self._layout(answer) if answer not in (None, "mixed") else mixed

    def _root(self, path: str) -> str:
        return max((root for root in self._archive.inner_zips if f"{path}/".startswith(root)), key=len, default="")

    def _read(self, folder: _Folder) -> Skus:
        sku, doubt = self._by_names(folder)
        if earlier := self._as_before(folder, sku):
            return earlier
        if sku and any(_folder_of(one.name) == OLD_ROOT for one in self._shown_by_stems(folder)):
            doubt = True
        if doubt:
            name = folder.path or self._title
            self._doubts.append(
                stored(
                    "The {count:,} photos in “{name}” may show one product, or one each.",
                    count=len(folder.photos),
                    name=name,
                )
            )
        return folder.as_one(sku)

    def _by_names(self, folder: _Folder) -> tuple[str, bool]:
        """Its SKU, or none if each photo has its own, and whether that is in doubt."""
        total, views = len(folder.photos), folder.count(_VIEW)
        nameless = folder.count(_VIEW, _CAMERA, _COUNTED)
        if not folder.name:
            return "", views == total > 1 and not any(_stem(photo).isdigit() for photo in folder.photos)
        root = self._root(folder.path)
        is_bundled = self._archive.is_bundle and not root
        is_alone = len(self._tops[root]) == 1
        is_holder = folder.name != folder.names[-1]  # As `photos` is, in `spring/photos` and in `teapot/photos`.
        is_dropped = len(folder.names) == 1 and (is_alone or is_bundled or folder.has_folders)
        if not is_holder and not is_dropped:
            if nameless > total / 2:
                return folder.name, total > MAX_PHOTOS
            # With no other product's folder beside it, it may be one that merely holds the products' photos.
            is_lone = len(self._folders) == 1 or (self._named_folders == 1 and folder.count(_WORDS) == total)
            return folder.name, folder.has_folders or total > (1 if is_lone else USUAL_PHOTOS)
        if views == total:
            return ("", total > 1) if folder.has_folders else (folder.name, total > USUAL_PHOTOS)
        if total > MAX_PHOTOS or folder.has_folders:
            return "", False
        if views > total / 2 or folder.count(_VIEW, _CAMERA) == total or (is_holder and nameless == total):
            return folder.name, True
        return "", not is_alone or (is_holder and len(self._folders) > 1)

    def _as_before(self, folder: _Folder, sku: str) -> Skus | None:
        """The reading under which it has been imported before, by any version."""
        tails = [tail for tail in folder.tails if tail in self._shown]
        for tail in sorted(tails, key=lambda tail: tail != sku):
            if self._is_from(folder, folder.photos, self._shown[tail]):
                return folder.as_one(tail)
        if any(self._is_from(folder, [path], self._shown.get(stem, ())) for path, stem in folder.as_many().items()):
            return folder.as_many()
        return folder.as_one(sku) if sku in tails else None

    def _shown_by_stems(self, folder: _Folder) -> Iterator[Shown]:
        return (one for stem in folder.as_many().values() for one in self._shown.get(stem, ()))

    def _is_from(self, folder: _Folder, photos: Sequence[str], shown: Sequence[Shown]) -> bool:
        return any(_is_same_folder(_folder_of(one.name), folder.path) for one in shown) or self._shares(photos, shown)

    def _shares(self, photos: Sequence[str], shown: Sequence[Shown]) -> bool:
        stored = {one.sha256 for one in shown}
        return bool(stored) and any(self._digest(photo) in stored for photo in photos)

    def _hash(self, photo: str) -> str:
        with suppress(UnreadablePhoto):
            return hashlib.sha256(self._archive.read_photo(photo)).hexdigest()
        return ""

    def _replaces_strangers(self, skus: Skus) -> bool:
        """Whether its names meet listings by chance: none of those came from here, or keeps a photo."""
        met = {sku: photos for sku, photos in _by_sku(skus).items() if self._shown.get(sku)}
        for sku, photos in met.items():
            shown, here = self._shown[sku], _folder_of(photos[0])
            is_telling = not any(pattern.fullmatch(sku.casefold()) for pattern in (_VIEW, _CAMERA, _COUNTED))
            for there in {_folder_of(one.name) for one in shown}:
                # An upload or a feed gave that listing its SKU on purpose, and left no folder to compare.
                is_unplaced = there in ("", OLD_ROOT) or "://" in there
                if _is_same_folder(there, here) or (is_unplaced and is_telling):
                    return False
                if there == here and not _VIEW.fullmatch(sku.casefold()):
                    return False
            if self._shares(photos, shown):
                return False
        return bool(met)

    def _layout(self, layout: str) -> Skus:
        skus: Skus = {}
        for folder in self._folders:
            root = self._root(folder.path)
            names = folder.names
            if (len(self._tops[root]) > 1 and not (self._archive.is_bundle and not root)) or not names:
                names = [_stem(root.removesuffix("/") or self._title), *names]
            sku = {
                "folders": folder.name or "".join(folder.names[-1:]),
                "photos": "",
                "contents": "".join(names[1:2]),
                "whole": names[0],
                "paths": folder.path,
            }[layout]
            skus |= folder.as_one(
                "" if layout in ("folders", "paths") and folder.has_folders and not names[1:] else sku
            )
        return skus

    def _offer(self, question: Question, mixed: Skus) -> None:
        """Each reading that differs from the others, with its first listings and those that it would change."""
        readings: dict[str, Skus] = {}
        for layout in FOLDER_LAYOUTS:
            skus = mixed if layout == "mixed" else self._layout(layout)
            if skus not in readings.values():
                readings[layout] = skus
        question.choices = [self._choice(layout, skus) for layout, skus in readings.items()]
        harmless = [one["value"] for one in question.choices if not one["replaced"] and one["value"] != "photos"]
        question.guess = next(layout for layout, skus in readings.items() if skus == mixed)
        if _clash(mixed) or self._replaces_strangers(mixed):
            safe = [layout for layout in ("paths", *harmless) if layout in harmless and readings[layout] != mixed]
            question.guess = next(iter(safe), question.guess)

    def _choice(self, layout: str, skus: Skus) -> dict[str, Any]:
        listings = _by_sku(skus)
        replaced = [
            {"sku": sku, "photos": lost[:SHOWN]}
            for sku, shown in self._listed(listings).items()
            if (lost := [one.sha256 for one in shown if one.sha256 not in map(self._digest, listings[sku])])
        ]
        return {
            "value": layout,
            "label": FOLDER_LAYOUTS[layout],
            "count": len(listings),
            "listings": [{"sku": sku, "photos": photos[:MAX_PHOTOS]} for sku, photos in list(listings.items())[:SHOWN]],
            "replaced_count": len(replaced),
            "replaced": replaced[:SHOWN],
        }


def _stem(path: str) -> str:
    name = PurePosixPath(path)
    return name.stem.strip() or name.name


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def _is_same_folder(earlier: str, now: str) -> bool:
    """Also if it now comes with or without the folders around it."""
    short, long = sorted((earlier.removeprefix(f"{OLD_ROOT}/"), now), key=len)
    is_own_name = short == long or not all(re.fullmatch(CONTAINERS, name) for name in short.casefold().split("/"))
    return bool(short) and is_own_name and f"/{long}".endswith(f"/{short}")


def _by_sku(skus: Skus) -> dict[str, list[str]]:
    listings = defaultdict(list)
    for path, sku in skus.items():
        listings[sku].append(path)
    return listings


def _clash(skus: Skus) -> str:
    """A SKU that photos of unrelated folders would share."""
    for sku, photos in _by_sku(skus).items():
        homes = {re.sub(f"(?i)(/{CONTAINERS})+$", "", _folder_of(photo)) for photo in photos}
        if len(homes) > 1:
            return sku
    return ""
