"""Measures two photos against each other, once they are aligned."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ml.compare.alignment import (
    DETAIL_UNIT,
    HALF_SIZE,
    Alignment,
    View,
    at_half_size,
    laid_over,
    refined,
    roughly_aligned,
)
from ml.compare.differences import Differences, find_differences
from ml.compare.evidence import Evidence
from ml.compare.keypoints import matching_keypoints
from ml.model.folder import Model
from ml.model.scorer import Table
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels
from ml.photos.framing import FRAME_SIDE, Transform

OVERLAY_SIDE = HALF_SIZE[0]
OVERLAY_CHANNELS = 10
NO_FLOOR = -np.inf

_ALIGNED, _PLAINLY_ALIGNED = 0.3, 0.97  # Correlations: with the verifier's word, and without it.
_UNNOTICED_COLOUR = 2.2  # Lab units: what saving a photo again may change.
_SAME_BACKDROP = 12  # Lab units.
_SQUARED_LAB_UNITS = np.square([100 / 255, 1, 1], dtype=np.float32)


class Comparison(NamedTuple):
    measures: dict[str, float]
    evidence: Evidence


def measures_of(comparisons: Sequence[Comparison]) -> Table:
    values = np.array([list(each.measures.values()) for each in comparisons], np.float32)
    return dict(zip(comparisons[0].measures, values.T, strict=True))


def in_fixed_order(a: View, b: View) -> tuple[View, View]:
    """The larger subject first, so that a pair's score does not depend on which photo came last."""
    first, second = sorted((a, b), key=lambda view: (-view.size, view.record.tobytes()))
    return first, second


def overlay(first: View, second: View, alignment: Alignment) -> np.ndarray:
    """What the verifier reads: both photos, both subject masks, and where their fine detail agrees and differs."""
    moved = alignment.onto_second
    detail = laid_over(second.detail, moved)
    shared = cv2.absdiff(cv2.addWeighted(first.detail, 0.5, detail, 0.5, 0), np.full_like(detail, 128))
    planes = [
        first.half,
        _halved(laid_over(second.frame.pixels, moved)),
        first.half_subject,
        laid_over(second.half_subject, at_half_size(moved), cv2.BORDER_CONSTANT),
        _halved(shared),
        _halved(cv2.absdiff(first.detail, detail)),
    ]
    return cv2.merge(planes)


def compare_rows(
    model: Model, photos: Sequence[Pixels], records: np.ndarray, rows: np.ndarray, floors: np.ndarray
) -> list[Comparison | None]:
    """rows: (N, 2), each a pair of places in `photos` and `records`.

    A pair whose outlines correlate less than its floor is given up, as None.
    """
    views = in_parallel(lambda each: View(*each), list(zip(photos, records, strict=True)))
    pairs = [in_fixed_order(views[a], views[b]) for a, b in rows.tolist()]
    are_charts = (model.stages.charts.logits(records["pooled"]) > 0)[rows].all(axis=1).tolist()
    # Stage by stage, so that each one's code stays in the processor's cache.
    rough = in_parallel(lambda pair: roughly_aligned(*pair), pairs)
    kept = [at for at, alignment in enumerate(rough) if alignment.correlation >= floors[at]]
    alignments = in_parallel(lambda at: refined(*pairs[at], rough[at]), kept)
    overlays = in_parallel(lambda each: overlay(*pairs[each[0]], each[1]), list(zip(kept, alignments, strict=True)))

    def measured(each: tuple[int, Alignment, np.ndarray, list[np.ndarray]]) -> tuple[int, Comparison]:
        at, alignment, planes, [logits] = each
        return at, _measured(*pairs[at], alignment, planes, logits, are_charts[at], a=views[rows[at, 0]])

    answers = model.verifier.for_job_of(len(rows)).many(overlays)
    found = in_parallel(measured, list(zip(kept, alignments, overlays, answers, strict=True)))
    return list(map(dict(found).get, range(len(rows))))


def _measured(
    first: View, second: View, alignment: Alignment, planes: np.ndarray, logits: np.ndarray, are_charts: bool, a: View
) -> Comparison:
    """The evidence maps the other photo onto `a`, which is one of the two."""
    moved = alignment.onto_second
    # A verifier of format 1 has no third answer, and so vouches for no overlay.
    copy_logit, same_shot_logit, detail_logit = [*logits.tolist(), 0][:3]
    agreement = _agreement(planes)
    same_shot = same_shot_logit > 0
    is_aligned = alignment.correlation > (_ALIGNED if same_shot else _PLAINLY_ALIGNED)
    keypoints = 0 if same_shot else matching_keypoints(first, second)
    differences = Differences()
    if is_aligned:
        region = _compared_region(planes, agreement, are_charts)
        differences = find_differences(first, second, moved, region, zoom=2 if are_charts else 1)
    stretches = np.log(np.linalg.svd(moved[:2, :2], compute_uv=False) + 1e-2)
    by_area, by_presence = np.log(1.01 - np.einsum("ij,ij->i", first.palette, second.palette))
    measures = {
        "aligned": is_aligned,
        "copy_logit": copy_logit,
        "same_shot_logit": same_shot_logit,
        "detail_logit": detail_logit,
        "cell_likeness": alignment.likeness,
        "cells_agreeing": alignment.cells_agreeing,
        "points_agreeing": alignment.points_agreeing,
        "correlation": alignment.correlation,
        "log_mismatch": np.log(1.01 - alignment.correlation),
        "detail_agreement": agreement.detail,
        "inner_agreement": agreement.inner_detail,
        "inner_contrast": np.log1p(agreement.inner_contrast),
        "colour_difference": np.log1p(agreement.colour_difference),
        "backdrop_difference": np.log1p(agreement.backdrop_difference),
        "aligned_overlap": agreement.overlap,
        "worst_difference": np.log1p(differences.worst),
        "differing_share": np.log(differences.share + 0.002),
        "zoom": abs(stretches.sum()),
        "stretch": stretches[0] - stretches[1],
        "coarseness": np.log(max(first.frame.from_photo[0, 0], second.frame.from_photo[0, 0], 1)),
        "less_plain": min(first.plain_share, second.plain_share),
        "more_plain": max(first.plain_share, second.plain_share),
        "palette_gap_by_area": by_area,
        "palette_gap_by_presence": by_presence,
        "keypoints": np.log1p(keypoints),
    }
    colour = round(agreement.colour_difference, 1)
    if not is_aligned:
        return Comparison(measures, Evidence(same_photo=False, colour_difference=colour, keypoints=keypoints))
    corners = FRAME_SIDE * np.array([[[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]]])
    ends = [_on_photo(first, corners, np.eye(3))[0], _on_photo(second, corners, moved)[0]]
    source, target = ends[::-1] if first is a else ends
    b_to_a = np.linalg.lstsq(np.column_stack([source, np.ones(4)]), target)[0].T
    boxes = _on_photo(a, differences.boxes, np.eye(3) if first is a else moved).clip(0, 1)
    detail_differs = len(boxes) > 0 and (are_charts or detail_logit > 0)
    evidence = Evidence(
        same_photo=True,
        mirrored=bool(np.linalg.det(b_to_a[:, :2]) < 0),
        quarter_turns=round(np.arctan2(-b_to_a[0, 1], b_to_a[1, 1]) / (np.pi / 2)) % 4,
        colour_difference=colour,
        colour_differs=copy_logit < 0 and colour > _UNNOTICED_COLOUR and not detail_differs,
        detail_differs=detail_differs,
        transform=b_to_a.round(4).tolist(),
        differences=np.hstack([boxes.min(axis=1), boxes.max(axis=1)]).round(3).tolist(),
    )
    return Comparison(measures, evidence)


class _Agreement(NamedTuple):
    detail: float
    inner_detail: float  # Away from the outline, which two plain garments of one cut share.
    inner_contrast: float  # How much detail there is to go by.
    colour_difference: float
    backdrop_difference: float
    overlap: float


def _agreement(planes: np.ndarray) -> _Agreement:
    sparse = np.ascontiguousarray(planes[::2, ::2])
    both, either = cv2.min(sparse[..., 6], sparse[..., 7]), cv2.max(sparse[..., 6], sparse[..., 7])
    subject = sparse[..., 6].astype(np.float32) * sparse[..., 7]
    inner = np.square(cv2.erode(both, np.ones((3, 3), np.uint8), iterations=2), dtype=np.float32)
    weights = np.stack([subject, inner, np.square(255 - either, dtype=np.float32)]).reshape(3, -1) + 1
    weights /= weights.sum(axis=1, keepdims=True)
    shared, differing = (weights[:2] @ sparse.reshape(-1, OVERLAY_CHANNELS)[:, 8:]).T
    first, second = (cv2.cvtColor(sparse[..., start : start + 3], cv2.COLOR_RGB2LAB) for start in (0, 3))
    gap = np.sqrt(np.square(cv2.absdiff(first, second).reshape(-1, 3), dtype=np.float32) @ _SQUARED_LAB_UNITS)
    detail, inner_detail = (shared / (shared + differing + DETAIL_UNIT / 20)).tolist()
    colour, _, backdrop = (weights @ gap).tolist()
    overlap = float(both.sum() / (either.sum() + 1))
    return _Agreement(detail, inner_detail, shared[1] + differing[1], colour, backdrop, overlap)


def _compared_region(planes: np.ndarray, agreement: _Agreement, are_charts: bool) -> np.ndarray:
    if are_charts:  # A page has no subject.
        return np.pad(np.full((OVERLAY_SIDE - 6,) * 2, 255, np.uint8), 3)
    region = cv2.threshold(cv2.min(planes[..., 6], planes[..., 7]), 128, 255, cv2.THRESH_BINARY)[1]
    # The masks are coarse, and would let a new backdrop in.
    margin = 3 * (agreement.backdrop_difference > _SAME_BACKDROP + agreement.colour_difference)
    return cv2.erode(region, np.ones((3, 3), np.uint8), iterations=margin)


def _halved(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, HALF_SIZE, interpolation=cv2.INTER_AREA)


def _on_photo(view: View, points: np.ndarray, onto_frame: Transform) -> np.ndarray:
    """Points of the first frame, (N, M, 2), on the view's whole photo in coordinates from 0 to 1."""
    if not len(points):
        return points
    moved = cv2.perspectiveTransform(points, np.linalg.inv(view.frame.from_photo) @ onto_frame)
    return (moved + 0.5) / view.photo.shape[1::-1]
