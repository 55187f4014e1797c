"""The HTML report of a scan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ml.pages import write_page
from ml.scan.entries import Entry, EntryPair, Found

MOST_PICTURES = 2000  # About 15 MB.
MOST_MEMBERS = 24


@dataclass(frozen=True)
class Member:
    entry: Entry
    photo: Path | None
    source: str
    why: EntryPair | None  # Its best pair with a member before it, or failing that with any.
    partner: str


def write_report(
    path: Path,
    sources: Sequence[tuple[Path, int]],
    entries: Sequence[Entry],
    found: Found,
    skipped: Sequence[tuple[str, str]],
) -> None:
    """The groups, strongest first. Each source comes with the number of its entries."""
    pairs_of = defaultdict(list)
    for pair in filter(lambda pair: pair.flagged, found.pairs):
        pairs_of[pair.a].append(pair)
        pairs_of[pair.b].append(pair)
    usable = set(found.photos.paths)

    def members(group: list[int]) -> Iterator[Member]:
        for at in group[:MOST_MEMBERS]:
            pair = next((pair for pair in pairs_of[at] if pair.b == at), pairs_of[at][0])
            cover = next((photo for photo in entries[at].photos if photo in usable), None)
            photo = pair.photos[pair.b == at] if pair.photos else cover
            source = sources[at >= sources[0][1]][0].name if len(sources) > 1 else ""
            partner = entries[pair.a + pair.b - at].name if len(group) > 2 else ""
            yield Member(entries[at], photo, source, pair if at != group[0] else None, partner)

    shown, room = [], MOST_PICTURES
    numbered = enumerate(found.groups, 1)
    for number, group in sorted(numbered, key=lambda each: -max(pairs_of[at][0].score for at in each[1])):
        if (room := room - len(group[:MOST_MEMBERS])) < 0:
            break
        shown.append((number, len(group), list(members(group))))
    write_page(
        path,
        "scan.html",
        sources[0][0],
        sources=[source.name for source, _ in sources],
        groups=shown,
        group_count=len(found.groups),
        flagged=sum(pair.flagged for pair in found.pairs),
        photos=len(found.photos.paths),
        skipped=skipped,
    )
