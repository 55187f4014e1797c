"""Finds duplicate listings by their photos and titles, with no site.

>>> import dedup
>>> for pair in dedup.scan("supplier/", against="catalogue.csv").pairs:
...     print(pair.a, pair.b, pair.score)
"""

from dedup_site import __version__
from dedup_site.scan.api import Item, Pair, Scan, ScanError, Skipped, scan
from ml.model.questions import MatchKind

__all__ = ["Item", "MatchKind", "Pair", "Scan", "ScanError", "Skipped", "__version__", "scan"]
