"""Estimates what other thresholds, or another model, would do to the queue, by checking listings as a worker would."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import batched
from typing import Any, NamedTuple

import numpy as np

from catalog.models import Product
from ml.model.questions import MatchKind, Thresholds
from review.index import vector_log
from review.matching import checking
from review.matching.findings import Finding
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.settling import statuses_of
from review.moderation.models import CandidatePair, Kind, Policy
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining.forms import LOWEST_THRESHOLD

ALL_CHECKED_UP_TO, LISTINGS_SAMPLED, LISTINGS_AT_ONCE = 3000, 500, 256
STALE_AFTER = 0.05  # The share of the photos that may change.
SLACK = 0.1  # Which few of a listing's many matches are queued also depends on the threshold.


class Expected(NamedTuple):
    low: int  # Two listings.
    high: int
    kind: str
    score: float
    weight: float  # How many pairs it stands for.


class Estimate(NamedTuple):
    likeliest: int
    low: int
    high: int


@dataclass(frozen=True)
class Forecast:
    """It holds pairs and not counts, so it stays true as thresholds move and moderators work."""

    pairs: list[Expected]
    scale: float  # How many listings each checked one stands for.
    live: int  # The model that was live, the end of its log, and the log's length.
    position: int
    photos: int

    @classmethod
    def current(cls, stored: Any) -> Forecast | None:
        """None once the catalogue has changed too much, and for the tables of the first stored format."""
        if not isinstance(stored, dict) or (live := versions.active()).pk != stored["live"]:
            return None
        allowed = int(STALE_AFTER * stored["photos"])
        if vector_log.length_after(live, stored["position"], allowed + 1) > allowed:
            return None
        pairs = [Expected(*pair) for pair in stored["pairs"]]
        return cls(pairs, stored["scale"], stored["live"], stored["position"], stored["photos"])

    def flagged(self, thresholds: Thresholds) -> tuple[Estimate, float]:
        """The pairs that would join the queue, and how many of those in it would be found again."""
        pairs = [pair for pair in self.pairs if pair.score >= thresholds.of(MatchKind(pair.kind))]
        ends = {end for pair in pairs for end in pair[:2]}
        merchants = dict(Product.objects.live().filter(pk__in=ends).values_list("pk", "merchant"))
        waiting = set(CandidatePair.objects.pending().filter(low__in=ends, flagged=True).values_list("low", "high"))
        fresh = [pair for pair in pairs if pair[:2] not in waiting and merchants.keys() >= set(pair[:2])]
        unsaved = [
            CandidatePair(low_id=a, high_id=b, kind=Kind.between(merchants[a], merchants[b])) for a, b, *_ in fresh
        ]
        statuses = statuses_of(unsaved, Knowledge.of(unsaved), Policy.current())
        new = np.array([pair.weight for pair in fresh]) * [
            status == CandidatePair.Status.PENDING for status in statuses
        ]
        # The last term allows for the few pairs that a sample can miss altogether.
        doubt = 1.96 * np.sqrt(np.sum(new**2) * (1 - 1 / self.scale)) + SLACK * new.sum()
        estimate = Estimate(
            round(new.sum()), int(max(new.sum() - doubt, 0)), round(new.sum() + doubt + 3 * (self.scale - 1))
        )
        return estimate, sum(pair.weight for pair in pairs if pair[:2] in waiting)


def make(model: ModelVersion) -> Forecast:
    """The model needs a build."""
    live = versions.active()
    position, photos = vector_log.end(live), vector_log.present(live).count()
    ids = np.fromiter(Product.objects.live().order_by("pk").values_list("pk", flat=True).iterator(10_000), np.int64)
    sample = ids if len(ids) <= ALL_CHECKED_UP_TO else np.random.default_rng(0).choice(ids, LISTINGS_SAMPLED, False)
    floor = ModelVersion.objects.get(pk=model.pk)
    floor.threshold = floor.product_threshold = LOWEST_THRESHOLD
    floor.audit_share = 0
    own = _found(floor, sample.tolist())
    # A pair that both of its listings find is twice as likely to turn up in the sample.
    by_partners = _found(floor, {end for pair, _ in own for end in pair} - set(sample.tolist()))
    times, scale = Counter(pair for pair, _ in own + by_partners), max(len(ids), 1) / max(len(sample), 1)
    in_sample, pairs = Counter(pair for pair, _ in own), []
    for pair, finding in dict(sorted(own, key=lambda found: found[1].score)).items():
        score = 1 if finding.evidence.get("same_gtin") else round(finding.score, 5)
        pairs.append(Expected(*pair, finding.match_kind, score, scale * in_sample[pair] / times[pair]))
    return Forecast(pairs, scale, live.pk, position, photos)


def _found(model: ModelVersion, listing_ids: Collection[int]) -> list[tuple[tuple[int, int], Finding]]:
    parts = batched(sorted(listing_ids), LISTINGS_AT_ONCE, strict=False)
    findings = (finding for part in parts for finding in checking.find(model, part).pairs if finding.flagged)
    return [((min(finding.products), max(finding.products)), finding) for finding in findings]
