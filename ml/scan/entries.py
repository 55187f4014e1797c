"""Finds the duplicates among a scan's entries: lone photos, or listings with photos, a title and barcodes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

from ml.matching.inspection import Pair
from ml.matching.listings import HALF_MATCH, Circumstances, ListingScorer
from ml.matching.matcher import Match
from ml.model.folder import Model
from ml.model.questions import MatchKind
from ml.scan.albums import Albums
from ml.scan.equal_files import pairs_among
from ml.scan.groups import connected
from ml.scan.pixel_work import Progress
from ml.scan.scanning import ScanResult, scan_photos
from ml.scan.titles import Titles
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
    scorer, titles = ListingScorer(model), Titles([entry.title for entry in entries], against_from, progress)
    proposed = {pair for pair in titles.neighbours if scorer.are_titles_enough(_around(entries, titles, *pair))}
    owners = [at for at, entry in enumerate(entries) for _ in entry.photos]
    covers = [0, *accumulate(len(entry.photos) for entry in entries)]
    are_listings = any(entry.title or len(entry.photos) > 1 for entry in entries)
    photos = scan_photos(
        [path for entry in entries for path in entry.photos],
        model,
        sides=[sides[owner] for owner in owners],
        asked=[(covers[a], covers[b]) for a, b in proposed if entries[a].photos and entries[b].photos],
        min_score=min(min_score, min(model.thresholds) * (HALF_MATCH if are_listings else 1)),
        thorough=thorough,
        cache=cache,
        progress=progress,
    )
    owners = [owners[place] for place in photos.places]
    albums = Albums(owners, [entry.title for entry in entries], photos.matches)
    links: dict[Pair, list[Match]] = {pair: [] for pair in chain(titles.neighbours, _with_one_barcode(entries, sides))}
    for match in photos.matches:
        a, b = sorted((owners[match.a], owners[match.b]))
        links.setdefault((a, b), []).append(match)

    def judged(a: int, b: int, matches: list[Match]) -> EntryPair | None:
        best = max(filter(albums.counts, matches), key=lambda match: (match.flagged, match.score), default=None)
        around = _around(entries, titles, a, b)
        # Whether a faint match is known at all depends on `min_score`, which must not change what is flagged.
        is_faint = best and not scorer.is_evidence(best) and (a, b) not in proposed
        others = [
            each for each in matches if albums.is_telling(each) and (scorer.is_evidence(each) or (a, b) in proposed)
        ]
        whole = scorer.score(None if is_faint else best, others, around)
        if best and is_faint and best.score > whole.score:
            whole = scorer.rescore(best, None)
        one, other = entries[a], entries[b]
        flagged = whole.flagged or not set(one.barcodes).isdisjoint(other.barcodes)
        if not flagged and (whole.score < min_score or not (best or around.titles.information)):
            return None
        words = text.compare(one.title, one.barcodes, other.title, other.barcodes)
        reasons = whole.photo_reasons(best.evidence.reasons() if best.evidence else []) if best else []
        reasons += whole.title_reasons(beside_conflicts=bool(words.conflicts)) + words.reasons
        shown = tuple(photos.paths[photo] for photo in sorted((best.a, best.b))) if best and flagged else ()
        return EntryPair(a, b, whole.score, whole.kind, flagged, reasons, shown)

    found = filter(None, (judged(a, b, matches) for (a, b), matches in links.items()))
    pairs = sorted(found, key=lambda pair: -pair.score)
    return Found(pairs, connected((pair.a, pair.b) for pair in pairs if pair.flagged), photos)


def _around(entries: Sequence[Entry], titles: Titles, a: int, b: int) -> Circumstances:
    one, other, match = entries[a], entries[b], titles.match(a, b)
    # Where no merchant is named, a title that comes word for word again and again is one shop's name for a range.
    one_merchant = one.merchant == other.merchant and bool(one.merchant or match.is_stock)
    return Circumstances.of(match, bool(one.photos and other.photos), one_merchant, one.barcodes, other.barcodes)


def _with_one_barcode(entries: Sequence[Entry], sides: Sequence[int]) -> Iterator[Pair]:
    holders = defaultdict(list)
    for at, entry in enumerate(entries):
        for code in entry.barcodes:
            holders[code].append(at)
    for equal in holders.values():
        yield from pairs_among(equal, sides)
