"""Runs the model and the baselines on one set of labelled photos."""

from collections.abc import Sequence
from pathlib import Path

from ml.evaluation.baselines import BASELINES
from ml.evaluation.charts import precision_recall_chart
from ml.evaluation.labelled import LabelledFile
from ml.evaluation.ranking import Pair, Ranking, ordered
from ml.model.folder import Model
from ml.pages import ShownPair
from ml.photos.decoding import decode
from ml.scan.scanning import scan_photos

MODEL = "dedup"
_MISTAKES_SHOWN = 9


class Scenario:
    """A photo that cannot be read is left out, and listed in `unreadable`."""

    def __init__(self, name: str, photos: Sequence[LabelledFile], model: Model, baselines: Sequence[str]) -> None:
        self.name = name
        self.thresholds = model.thresholds
        result = scan_photos([photo.path for photo in photos], model)
        self.unreadable: dict[Path, str] = dict(result.unreadable)
        self.photos = [photo for photo in photos if photo.path not in self.unreadable]  # As in `result.paths`.
        self._matches = {ordered(match.a, match.b): match for match in result.matches}
        self.ranking = Ranking(self.photos, {pair: match.score for pair, match in self._matches.items()})
        self.flags = Ranking(self.photos, {pair: 1 for pair, match in self._matches.items() if match.flagged})
        self.curves = {MODEL: self.ranking.curve}
        pixels = [decode(photo.path) for photo in self.photos] if baselines else []
        for baseline in baselines:
            self.curves[baseline] = Ranking(self.photos, BASELINES[baseline](pixels) if pixels else {}).curve

    def chart(self) -> str:
        return precision_recall_chart(self.curves)

    def mistakes(self) -> dict[str, list[ShownPair]]:
        return {
            "False flags": self._shown(self.ranking.worst_false_flags(self.flags.scores, _MISTAKES_SHOWN)),
            "Missed duplicates": self._shown(self.ranking.worst_misses(self.flags.scores, _MISTAKES_SHOWN)),
        }

    def _shown(self, pairs: list[Pair]) -> list[ShownPair]:
        return [ShownPair((self.photos[a].path, self.photos[b].path), self._matches.get((a, b))) for a, b in pairs]
