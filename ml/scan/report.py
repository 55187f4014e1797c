"""The HTML report of a scan."""

from pathlib import Path

from ml.pages import ShownPair, write_page
from ml.scan.scanning import ScanResult

MOST_PAIRS = 1000  # About 15 MB of pictures.


def write_report(path: Path, folder: Path, result: ScanResult) -> None:
    """The flagged pairs, strongest first. The paths in `result` lie under `folder`."""
    flagged = [match for match in result.matches if match.flagged]
    write_page(
        path,
        "scan.html",
        folder,
        pairs=[ShownPair((result.paths[match.a], result.paths[match.b]), match) for match in flagged[:MOST_PAIRS]],
        flagged=len(flagged),
        photos=len(result.paths),
        unreadable=dict(result.unreadable),
    )
