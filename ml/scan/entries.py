"""Finds the duplicates among a scan's entries: lone photos, or listings with photos, a title and barcodes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ml.matching.inspection import Pair
from ml.matching.matcher import Match
from ml.model.folder import Model
from ml.model.questions import MatchKind
from ml.scan.albums import Albums
from ml.scan.equal_files import pairs_among
from ml.scan.groups import connected
from ml.scan.pixel_work import Progress
from ml.scan.scanning import ScanResult, scan_photos
from ml.titles import text


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    photos: Sequence[Path]
    title: str = ""
    merchant: str = ""  # Empty where it is not known.
    barcodes: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class EntryPair:
    a: int  # The lower of two places among the entries.
    b: int
    score: float
    kind: MatchKind
    flagged: bool
    reasons: list[str]
    photos: tuple[Path, ...]  # The two that match best, if any do.


@dataclass(frozen=True)
class Found:
    pairs: list[EntryPair]  # Best first.
    groups: list[list[int]]  # What the flagged pairs connect.
    photos: ScanResult


def scan_entries(
    entries: Sequence[Entry],
    model: Model,
    *,
    against_from: int | None = None,
    min_score: float = 1.0,
    thorough: bool = False,
    cache: Path | None = None,
    progress: Progress = lambda *_: None,
) -> Found:
    """Gives the flagged pairs, and others from `min_score`. With `against_from`, only those that cross that place."""
    sides = range(len(entries)) if against_from is None else [int(at >= against_from) for at in range(len(entries))]
    owners = [at for at, entry in enumerate(entries) for _ in entry.photos]
    photos = scan_photos(
        [path for entry in entries for path in entry.photos],
        model,
        sides=[sides[owner] for owner in owners],
        min_score=min(min_score, *model.thresholds),
        thorough=thorough,
        cache=cache,
        progress=progress,
    )
    owners = [owners[place] for place in photos.places]
    albums = Albums(owners, [entry.title for entry in entries], photos.matches)
    links: dict[Pair, list[Match]] = defaultdict(list)
    for match in filter(albums.counts, photos.matches):
        links[min(owners[match.a], owners[match.b]), max(owners[match.a], owners[match.b])].append(match)
    for pair in _with_one_barcode(entries, sides):
        links.setdefault(pair, [])
    pairs = []
    for (a, b), matches in links.items():
        words = text.compare(entries[a].title, entries[a].barcodes, entries[b].title, entries[b].barcodes)
        if best := max(matches, key=lambda match: (match.flagged, match.score), default=None):
            reasons = (best.evidence.reasons() if best.evidence else []) + words.reasons
            shown = tuple(photos.paths[photo] for photo in sorted((best.a, best.b)))
            pairs.append(EntryPair(a, b, best.score, best.kind, best.flagged or words.same_gtin, reasons, shown))
        else:
            pairs.append(EntryPair(a, b, 0, MatchKind.SAME_PRODUCT, True, words.reasons, ()))
    pairs = sorted((pair for pair in pairs if pair.flagged or pair.score >= min_score), key=lambda pair: -pair.score)
    return Found(pairs, connected((pair.a, pair.b) for pair in pairs if pair.flagged), photos)


def _with_one_barcode(entries: Sequence[Entry], sides: Sequence[int]) -> Iterator[Pair]:
    holders = defaultdict(list)
    for at, entry in enumerate(entries):
        for code in entry.barcodes:
            holders[code].append(at)
    for equal in holders.values():
        yield from pairs_among(equal, sides)
