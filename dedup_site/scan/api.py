"""What `import dedup` offers."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from dedup_site.scan.running import Options, scanned
from dedup_site.scan.sources import Answers, ScanError, Skipped
from ml.model.folder import DEFAULT_MODEL
from ml.model.questions import MatchKind

__all__ = ["Item", "Pair", "Scan", "ScanError", "Skipped", "scan"]


@dataclass(frozen=True, slots=True)
class Pair:
    """Two photos, by their paths in the folder, or two listings, by their SKUs. With `against`, `b` is from there."""

    a: str
    b: str
    score: float
    """The probability, from 0 to 1, that both show one product."""
    flagged: bool
    """Whether the score reaches the model's threshold, or the two share a barcode."""
    match_kind: MatchKind
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Item:
    """A member of a group: a photo's path in its folder, or a listing's SKU."""

    name: str
    source: Path


@dataclass(frozen=True)
class Scan:
    """Iterating over it gives its pairs."""

    pairs: list[Pair]
    """Best first."""
    groups: list[list[Item]]
    """The items that flagged pairs connect."""
    skipped: list[Skipped]

    def __iter__(self) -> Iterator[Pair]:
        return iter(self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)


def scan(
    source: str | PathLike[str],
    against: str | PathLike[str] | None = None,
    thorough: bool = False,
    *,
    min_score: float = 1.0,
    cache: str | PathLike[str] | None = None,
    model: str | PathLike[str] = DEFAULT_MODEL,
    encoding: str = "",
    columns: Mapping[str, str] | None = None,
    folders: str = "",
    accept_guess: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
) -> Scan:
    """Finds the duplicates in a folder of photos, or in any table or feed that `dedup import` takes.

    Args:
        source: The folder or file.
        against: Another one. Only pairs between the two are then given.
        thorough: Also run the slower model that the site runs.
        min_score: Also give pairs that are not flagged, from this score.
        cache: A file that keeps what the model made of each photo, so that a later scan embeds only new ones.
        model: A model's folder, instead of the shipped one.
        encoding: Of a feed that is not in UTF-8, such as "gb18030".
        columns: Roles by column name, such as {"Art.-Nr.": "sku"}, for a table that leaves a doubt.
        folders: What one listing is, in a ZIP that leaves a doubt.
        accept_guess: Take the reader's guess for any other doubt.
        progress: Called with the stage, how much of it is done, and of how much.

    Raises:
        ScanError: A source, the model or the cache cannot be used. A single bad photo or row is only `skipped`.
    """
    options = Options(
        Path(source),
        None if against is None else Path(against),
        min_score,
        thorough,
        Path(model),
        None if cache is None else Path(cache),
        Answers(encoding, dict(columns or {}), folders, accept_guess),
    )
    with scanned(options, progress or (lambda *_: None)) as outcome:
        names, found = [entry.name for entry in outcome.entries], outcome.found
        return Scan(
            [Pair(names[p.a], names[p.b], p.score, p.flagged, p.kind, tuple(p.reasons)) for p in found.pairs],
            [[Item(names[member], outcome.read_of(member).path) for member in group] for group in found.groups],
            outcome.skipped,
        )
