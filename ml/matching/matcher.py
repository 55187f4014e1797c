"""The one way from photos to scored pairs: neighbours, then ever closer looks at those that might be duplicates."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ml.compare.evidence import IDENTICAL, Evidence
from ml.compare.measures import NO_FLOOR, Comparison, measures_of
from ml.index.base import panel_ids, panel_of, photo_of
from ml.matching.gallery import Gallery, WithQueries
from ml.matching.inspection import Comparer, Inspector, Pair, Skip, by_cluster
from ml.matching.lenses import LensLook, LensView
from ml.matching.neighbours import Neighbours, gate_inputs
from ml.matching.odds import estimate_odds, odds_sample, with_odds
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats
from ml.model.questions import MatchKind, Thresholds
from ml.model.scorer import Table, rows_of
from ml.photos.decoding import Pixels

# In a big catalogue most neighbours pass the gate, so later ones are looked at only while earlier ones pay.
_ROUNDS = (slice(0, 3), slice(3, 8), slice(8, None))
_ODDS_RANGE = (0.3, 8.0)  # Narrow, since a copy that fails to align is scored as a second photo too.


@dataclass(frozen=True, slots=True)
class Match:
    a: int
    b: int
    similarity: float
    score: float  # The probability that both show one product.
    kind: MatchKind = MatchKind.SAME_PRODUCT
    flagged: bool = False  # Whether the score reaches its kind's threshold.
    is_sure: bool = False  # One photo, differing at most by overlays. Only such a pair may be confirmed unseen.
    evidence: Evidence | None = None  # None where the pair was ruled out before it was measured.

    @classmethod
    def of_one_file(cls, a: int, b: int) -> Match:
        return cls(a, b, 1, 1, MatchKind.SAME_PHOTO, flagged=True, is_sure=True, evidence=IDENTICAL)


class Matcher:
    def __init__(
        self,
        model: Model,
        gallery: Gallery,
        thresholds: Thresholds | None = None,
        comparer: Comparer | None = None,
        lenses: Sequence[LensView] = (),
        odds: float | None = 1,
    ) -> None:
        """`odds`: how much more common second photos are here than usual. With None, the first `find` tells it."""
        self.model, self.thresholds = model, thresholds or model.thresholds
        self._lenses, self.odds = lenses, odds
        self._gallery, self._comparer, self._cutoffs = gallery, comparer, model.manifest.cutoffs

    def find(
        self,
        ids: Sequence[int],
        features: Features,
        *,
        skip: Skip | None = None,
        pixels: Sequence[Pixels] | None = None,
        min_score: float = 0.0,
    ) -> list[Match]:
        """Scores each photo's best neighbours, each pair once.

        A photo outside the gallery has an id below -1, and comes with its `pixels`.
        """
        if not len(ids):
            return []
        inspector = Inspector(self.model, WithQueries(self._gallery, ids, features, pixels), self._comparer)
        matches: dict[Pair, Match] = {}
        waiting = defaultdict(list)
        for a, b, similarity, chance in self._gated(inspector, ids, features, min_score):
            if not (skip and skip(photo_of(a), photo_of(b))):
                pair = (b, a) if (b, a) in matches else (a, b)
                if pair not in matches:
                    matches[pair] = Match(a, b, similarity, min(chance, self._cutoffs.screen_from))
                if chance >= self._cutoffs.screen_from:
                    waiting[a].append(pair)

        seen: set[Pair] = set()

        def look_closer(queues: list[list[Pair]]) -> None:
            for ranks in _ROUNDS:
                pairs = [pair for queue in queues for pair in queue[ranks] if pair not in seen]
                seen.update(pairs)
                matches.update(self._scored(inspector, pairs, screened=True))
                queues = [each for each in queues if any(self._pays(matches[pair]) for pair in each[ranks])]

        if self.odds is None:
            sample = odds_sample(ids)
            look_closer([waiting.pop(photo) for photo in sample if photo in waiting])
            self.odds = self._odds_among(sample, matches.values())
            matches.update({pair: self._at_odds(matches[pair]) for pair in seen})
        look_closer(list(waiting.values()))
        for look in self._looks(inspector):
            proposed = [(b, a) if (b, a) in matches else (a, b) for a, b in look.proposed(ids, features, skip)]
            matches |= self._raised(inspector, look, proposed, matches)
        return _best_of_each(match for match in matches.values() if match.score >= min_score)

    def score(self, pairs: Sequence[Pair]) -> list[Match]:
        """Inspects each pair, however unlikely: the two photos, and each against the other's likest panel."""
        if not pairs:
            return []
        asked, features = list(pairs), self._gallery.features([photo for pair in pairs for photo in pair])
        for at in {row // 2 for row in features.panels}:
            asked += _likest_panels(*pairs[at], features.between(2 * at, 2 * at + 2))
        inspector = Inspector(self.model, self._gallery, self._comparer)
        found = self._scored(inspector, asked, screened=False)
        for look in self._looks(inspector):
            found |= self._raised(inspector, look, pairs, found)
        best = {(match.a, match.b): match for match in _best_of_each(found.values(), key=tuple)}
        return [best[pair] for pair in pairs]

    def candidates(self, ids: Sequence[int], features: Features) -> list[Pair]:
        """The pairs of photos and panels that pass the gate, which are those that later stages must be fitted to."""
        floor = self._cutoffs.screen_from
        gated = self._gated(Inspector(self.model, self._gallery), ids, features, floor)
        return by_cluster(sorted({(min(a, b), max(a, b)) for a, b, *_ in gated}))

    def chances(self, context: Table) -> tuple[Floats, np.ndarray]:
        """By the screen, and whether each pair is worth its pixels."""
        chances = self.model.stages.screen.probabilities(context)
        is_close = context["similarity"] > self._cutoffs.inspect_similarity
        return chances, chances >= np.where(is_close, self._cutoffs.inspect_close_from, self._cutoffs.inspect_from)

    def _gated(
        self, inspector: Inspector, ids: Sequence[int], features: Features, min_score: float
    ) -> Iterator[tuple[int, int, float, float]]:
        own, vectors = features.indexed(ids)
        near = inspector.neighbours(own, vectors)
        chances = self.model.stages.gate.probabilities(gate_inputs(near))
        is_close = near.similarities > self._cutoffs.inspect_similarity
        chances = np.maximum(chances, is_close * self._cutoffs.screen_from)
        rows, ranks = np.nonzero(may_pair(own, near) & (chances >= min(min_score, self._cutoffs.screen_from)))
        columns = own[rows], near.ids[rows, ranks], near.similarities[rows, ranks], chances[rows, ranks]
        return zip(*(column.tolist() for column in columns), strict=True)

    def _scored(self, inspector: Inspector, pairs: Sequence[Pair], screened: bool) -> dict[Pair, Match]:
        started, matches = [], {}
        for batch in inspector.batches(by_cluster(pairs)):
            chances, are_worth_it = self.chances(batch.context)
            for pair, similarity, chance in zip(
                batch.pairs, batch.context["similarity"].tolist(), chances.tolist(), strict=True
            ):
                matches[pair] = Match(*pair, similarity, chance)
            floors = np.where(screened & self._are_long_shots(chances), self._cutoffs.least_correlation, NO_FLOOR)
            if len(chosen := np.flatnonzero(are_worth_it | (not screened))):
                inspected = [batch.pairs[at] for at in chosen.tolist()]
                started.append((inspected, rows_of(batch.context, chosen), batch.compare(chosen, floors)))
        for inspected, context, comparisons in started:
            done = {at: comparison for at, comparison in enumerate(comparisons) if comparison}
            for given_up in (pair for at, pair in enumerate(inspected) if at not in done):
                match = matches[given_up]
                matches[given_up] = replace(match, score=min(match.score, self._cutoffs.screen_from))
            if judged := [inspected[at] for at in done]:
                found = self._judged(judged, rows_of(context, list(done)), list(done.values()))
                matches.update(zip(judged, found, strict=True))
        return matches

    def _pays(self, match: Match) -> bool:
        return match.score >= self._cutoffs.go_on_from

    def _are_long_shots(self, chances: Floats) -> np.ndarray:
        """Such a pair would not be flagged as a second photo, so it is a copy or nothing."""
        return with_odds(chances, self.odds or _ODDS_RANGE[1]) < self._cutoffs.second_photo_from

    def _looks(self, inspector: Inspector) -> list[LensLook]:
        return [LensLook(self.model, view, inspector) for view in self._lenses]

    def _raised(
        self, inspector: Inspector, look: LensLook, pairs: Sequence[Pair], known: dict[Pair, Match]
    ) -> dict[Pair, Match]:
        """A lens answers only `same-product`. So before it may flag a pair, the pixels must show two shots."""
        pairs = by_cluster(pair for pair in pairs if pair not in known or known[pair].kind == MatchKind.SAME_PRODUCT)
        if not pairs:
            return {}
        inputs = look.inputs(pairs)
        scores = dict(zip(pairs, look.scores(inputs).tolist(), strict=True))
        worth_pixels = min(self._cutoffs.go_on_from, self.thresholds.same_product)
        unseen = [
            pair for pair in pairs if scores[pair] >= worth_pixels and not (pair in known and known[pair].evidence)
        ]
        found = self._scored(inspector, unseen, screened=False)
        for (pair, score), similarity in zip(scores.items(), inputs["similarity"].tolist(), strict=True):
            match = found.get(pair) or known.get(pair) or Match(*pair, similarity, 0)
            if match.kind == MatchKind.SAME_PRODUCT and score > match.score:
                found[pair] = replace(match, score=score, flagged=score >= self.thresholds.same_product)
        return found

    def _judged(self, pairs: list[Pair], context: Table, comparisons: list[Comparison]) -> Iterator[Match]:
        scores = self.model.stages.scores(context | measures_of(comparisons))
        columns = (
            each.tolist() for each in (scores, context["similarity"], context["is_panel"], context["is_of_several"])
        )
        for pair, (measures, evidence), score, similarity, is_panel, is_of_several in zip(
            pairs, comparisons, *columns, strict=True
        ):
            kind = MatchKind.SAME_PHOTO if evidence.same_photo else MatchKind.SAME_PRODUCT
            flagged = score >= self.thresholds.of(kind)
            # A picture of several things may be a bundle, or a shop's advertisement for its other goods.
            is_one_photo = evidence.same_photo and not is_panel and not is_of_several
            is_overlay = not evidence.differences or (measures["detail_logit"] < 0 and not evidence.detail_differs)
            is_sure = flagged and score >= self._cutoffs.sure_from and is_one_photo and is_overlay
            a, b = pair
            evidence = replace(evidence, is_panel=is_panel)
            yield self._at_odds(Match(a, b, similarity, score, kind, flagged, is_sure, evidence))

    def _odds_among(self, ids: Sequence[int], matches: Iterable[Match]) -> float:
        usual = self._cutoffs.usual_share
        return estimate_odds(second_photo_chances(ids, matches), usual, 1, _ODDS_RANGE) if usual else 1

    def _at_odds(self, match: Match) -> Match:
        if self.odds in (None, 1) or match.kind == MatchKind.SAME_PHOTO or not match.evidence:
            return match
        score = with_odds(match.score, self.odds or 1)
        return replace(match, score=score, flagged=score >= self.thresholds.same_product)


def second_photo_chances(ids: Sequence[int], matches: Iterable[Match]) -> np.ndarray:
    """Each photo's best score with another shot."""
    best = dict.fromkeys(ids, 0.0)
    for match in matches:
        if match.kind == MatchKind.SAME_PRODUCT and match.evidence:
            for photo in best.keys() & (match.a, match.b):
                best[photo] = max(best[photo], match.score)
    return np.array(list(best.values()))


def may_pair(ids: np.ndarray, near: Neighbours) -> np.ndarray:
    """Not two panels: what two collages share is more often a shop's logo or banner than a product."""
    own = ids[:, None]
    return (near.ids != -1) & (photo_of(near.ids) != photo_of(own)) & ((panel_of(own) == 0) | (panel_of(near.ids) == 0))


def _likest_panels(a: int, b: int, features: Features) -> list[Pair]:
    pairs = []
    for row, panels in features.panels.items():
        panel = int(panel_ids((a, b)[row], len(panels))[(panels.vectors @ features.vectors[1 - row]).argmax()])
        pairs.append((a, panel) if row else (panel, b))
    return pairs


def _best_of_each(matches: Iterable[Match], key: Callable[[Pair], object] = frozenset) -> list[Match]:
    """By pair of photos, whichever of their panels matched."""
    best: dict[object, Match] = {}
    for match in matches:
        photos = photo_of(match.a), photo_of(match.b)
        if photos != (match.a, match.b):
            if match.kind != MatchKind.SAME_PHOTO:  # Another shot of one thing in a picture does not make a duplicate.
                continue
            match = replace(match, a=photos[0], b=photos[1])
        held = best.setdefault(key(photos), match)
        if _strength(match) > _strength(held):
            best[key(photos)] = match
    return list(best.values())


def _strength(match: Match) -> tuple[float, ...]:
    """Where the whole photos are one shot, that says more than a piece of them."""
    is_whole_shot = match.evidence is not None and match.evidence.same_photo and not match.evidence.is_panel
    return match.flagged, match.is_sure, is_whole_shot, match.score
