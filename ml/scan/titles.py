"""The pairs of a scan's entries that their titles propose."""

from collections.abc import Sequence

from ml.matching.inspection import Pair
from ml.scan.pixel_work import Progress
from ml.titles.census import SAMPLE, Census
from ml.titles.index import TitleIndex
from ml.titles.likeness import Title, TitleMatch, among_neighbours, between, probes


class Titles:
    """With `against_from`, only pairs that cross that place are kept."""

    def __init__(self, texts: Sequence[str], against_from: int | None, progress: Progress) -> None:
        self.neighbours: dict[Pair, TitleMatch] = {}
        titled = [at for at, text in enumerate(texts) if text]
        self._titles: dict[int, Title] = {}
        if not titled:
            return
        self._census = Census.of((texts[at] for at in titled[:: -(-len(titled) // SAMPLE)]), len(titled))
        self._titles = {at: Title.of(texts[at], self._census) for at in titled}
        border = against_from or 0
        # A source's own titles must not crowd the other's out.
        sides = [at for at in titled if at < border], [at for at in titled if at >= border]
        indexes = [TitleIndex(side, [self._titles[at].words for at in side]) for side in sides if side]
        for done, (at, title) in enumerate(self._titles.items()):
            if done % 1000 == 0:
                progress("Comparing titles", done, len(titled))
            keys = probes(title, self._census)
            near = [other for index in indexes for other in index.neighbours(keys, at)] if keys else []
            matches = among_neighbours(title, [self._titles[other] for other in near], self._census)
            for other, match in zip(near, matches, strict=True):
                if match.information and (against_from is None or (at < border) != (other < border)):
                    self._note((min(at, other), max(at, other)), match)
        progress("Comparing titles", len(titled), len(titled))

    def match(self, a: int, b: int) -> TitleMatch:
        if a not in self._titles or b not in self._titles:
            return TitleMatch()
        return self.neighbours.get((a, b)) or between(self._titles[a], self._titles[b], self._census)

    def _note(self, pair: Pair, match: TitleMatch) -> None:
        """Each of the two has its own view, from its own neighbours."""
        if earlier := self.neighbours.get(pair):
            match = earlier._replace(likeness=(earlier.likeness + match.likeness) / 2, swap=earlier.swap or match.swap)
        self.neighbours[pair] = match
