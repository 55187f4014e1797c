"""One scan, from its sources to its pairs."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from dedup_site.scan.sources import Answers, Read, ScanError, Skipped, read_folder
from ml.model.folder import DEFAULT_MODEL, Model, UnusableModel
from ml.scan.entries import Entry, Found, scan_entries
from ml.scan.pixel_work import Progress


@dataclass(frozen=True)
class Options:
    source: Path
    against: Path | None = None
    min_score: float = 1.0
    thorough: bool = False
    model: Path = DEFAULT_MODEL
    cache: Path | None = None
    answers: Answers = field(default_factory=Answers)
    outputs: Collection[Path] = ()  # They may lie in a scanned folder.


@dataclass(frozen=True)
class Outcome:
    reads: list[Read]
    entries: list[Entry]
    found: Found
    skipped: list[Skipped]

    def read_of(self, entry: int) -> Read:
        return self.reads[entry >= len(self.reads[0].entries)]


@contextmanager
def scanned(options: Options, progress: Progress) -> Iterator[Outcome]:
    """A feed's photos are there only until it ends."""
    paths = [path.resolve() for path in (options.source, options.against) if path]
    if not 0 <= options.min_score <= 1:
        raise ScanError("the lowest score must be between 0 and 1")
    if len(set(paths)) < len(paths):
        raise ScanError(f"{options.source} cannot be scanned against itself: scan it alone")
    try:
        with TemporaryDirectory() as one, TemporaryDirectory() as other:
            model = Model(options.model)
            reads = [_read(*each, options, progress) for each in zip(paths, (Path(one), Path(other)), strict=False)]
            _leave_to_the_inner(*sorted(reads, key=lambda read: len(read.path.parts)))
            entries = [entry for read in reads for entry in read.entries]
            found = scan_entries(
                entries,
                model,
                against_from=len(reads[0].entries) if options.against else None,
                min_score=options.min_score,
                thorough=options.thorough,
                cache=options.cache,
                progress=progress,
            )
            names = {path: name for read in reads for path, name in read.photo_names.items()}
            unreadable = [Skipped(names[path], cause) for path, cause in dict(found.photos.unreadable).items()]
            yield Outcome(reads, entries, found, [each for read in reads for each in read.skipped] + unreadable)
    except (UnusableModel, OSError) as error:
        raise ScanError(str(error)) from error


def _read(path: Path, scratch: Path, options: Options, progress: Progress) -> Read:
    if path.is_dir():
        own = [*options.outputs, *filter(None, [options.cache, options.against, options.source])]
        return read_folder(path, {each.resolve() for each in own})
    if not path.is_file():
        raise ScanError(f"{path} is not a folder or a file")
    from dedup_site.scan.feeds import read_feed  # Late, so that a folder's scan starts without the readers.

    return read_feed(path, options.answers, scratch, progress)


def _leave_to_the_inner(outer: Read, inner: Read | None = None) -> None:
    """A folder that lies in the other is not a part of that one too."""
    if inner and inner.is_folder and outer.is_folder:
        outer.entries = [entry for entry in outer.entries if entry.photos[0] not in inner.photo_names]
