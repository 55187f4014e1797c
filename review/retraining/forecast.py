"""Estimates, from samples, what each pair of thresholds would do to the queue."""

from collections.abc import Sequence

import numpy as np

from catalog.models import Product
from ml.model.questions import MatchKind, Thresholds
from review.matching import listings
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.matching.neighbourhood import Neighbourhood
from review.matching.weighing import Scales
from review.moderation.models import CandidatePair
from review.registry.models import ModelVersion

LISTINGS_SAMPLED, PENDING_SAMPLED = 400, 300
THRESHOLDS = [step / 100 for step in range(5, 100)]

Forecast = Sequence[
    Sequence[float]
]  # By rising threshold: it, then for each kind the new pairs and the share that stays.


def make(model: ModelVersion) -> Forecast:
    """The model needs a build."""
    thresholds = sorted({*THRESHOLDS, *model.thresholds})
    pending = CandidatePair.objects.pending().filter(flagged=True, low_photo__sha256__gt="", high_photo__sha256__gt="")
    waiting = SiteGallery(model).score(
        list(pending.order_by("?").values_list("low_photo", "high_photo")[:PENDING_SAMPLED])
    )
    new, columns = new_pairs(model, thresholds), [thresholds]
    for kind in MatchKind:
        scores = np.array([match.score for match in waiting if match.kind == kind])
        columns += [new[kind], [float(np.sum(scores >= each)) / max(len(waiting), 1) for each in thresholds]]
    return list(zip(*columns, strict=True))


def read(forecast: Forecast, thresholds: Thresholds) -> dict[MatchKind, tuple[int, float]]:
    """For each kind, how many pairs are new, and the share of the pending ones that are of this kind and stay."""
    found = {}
    for place, kind in enumerate(MatchKind):
        row = min(forecast, key=lambda row: abs(row[0] - thresholds.of(kind)))
        new, staying = row[1 + 2 * place : 3 + 2 * place] or (0, 0)  # One in format 1 has a single kind.
        found[kind] = round(new), staying
    return found


def new_pairs(model: ModelVersion, thresholds: Sequence[float]) -> dict[MatchKind, list[float]]:
    """How many new questions each threshold would bring.

    A listing counts once if it matches older ones, and is paired with none of them: joining a group takes one verdict.
    """
    live = np.fromiter(Product.objects.live().order_by("pk").values_list("pk", flat=True).iterator(10_000), np.int64)
    ids = np.random.default_rng(0).permutation(live)[:LISTINGS_SAMPLED].tolist()
    floor = ModelVersion.objects.get(pk=model.pk)
    floor.threshold = floor.product_threshold = min(thresholds, default=1)
    near = despite_lost_photos(lambda: Neighbourhood(SiteGallery(floor), listings.load(ids)))
    scales = Scales(near.gallery)
    despite_lost_photos(lambda: scales.load(photo for listing in near.listings.values() for photo in listing.photos))
    asked = set(CandidatePair.objects.filter(high__in=ids).values_list("low", "high"))
    # A listing brings a question at thresholds above its best asked link, up to its best link.
    ranges: dict[MatchKind, list[tuple[float, float]]] = {kind: [] for kind in MatchKind}
    for listing in near.checked.values():
        older = (link for link in near.links(listing) if link.b.id < listing.id)
        if links := [link for link in older if not scales.is_void(link) and not scales.objection(link)]:
            best = max(links, key=lambda link: link.score)
            best_asked = max((link.score for link in links if (link.b.id, listing.id) in asked), default=0)
            ranges[best.match.kind if best.match else MatchKind.SAME_PHOTO].append((best_asked, best.score))
    scale = len(live) / max(len(ids), 1)
    return {
        kind: [round(scale * sum(low < threshold <= high for low, high in own)) for threshold in thresholds]
        for kind, own in ranges.items()
    }
