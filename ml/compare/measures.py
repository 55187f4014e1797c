"""Measures two photos against each other, once they are aligned."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike

from ml.compare.alignment import DETAIL_UNIT, HALF_SIZE, Alignment, View, align, at_half_size, laid_over
from ml.compare.evidence import Evidence
from ml.compare.keypoints import matching_keypoints
from ml.model.head import Floats
from ml.model.runtime import Network
from ml.parallel import in_parallel
from ml.photos.decoding import Pixels
from ml.photos.framing import FRAME_SIDE, Transform

OVERLAY_SIDE = HALF_SIZE[0]
OVERLAY_CHANNELS = 10
MEASURES = (
    "copy_logit",
    "same_shot_logit",
    "cell_likeness",
    "cells_agreeing",
    "points_agreeing",
    "correlation",
    "log_mismatch",
    "detail_agreement",
    "colour_difference",
    "zoom",
    "less_plain",
    "more_plain",
    "palette_gap_by_area",
    "palette_gap_by_presence",
    "keypoints",
)

_ALIGNED = 0.4
_SQUARED_LAB_UNITS = np.square([100 / 255, 1, 1], dtype=np.float32)


class Comparison(NamedTuple):
    measures: Floats  # In the order of MEASURES.
    evidence: Evidence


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
    verifier: Network, photos: Sequence[Pixels], records: np.ndarray, rows: np.ndarray
) -> list[Comparison]:
    """rows: (N, 2), each a pair of places in `photos` and `records`."""
    views = in_parallel(lambda each: View(*each), list(zip(photos, records, strict=True)))
    pairs = [in_fixed_order(views[a], views[b]) for a, b in rows.tolist()]
    # Stage by stage, so that each one's code stays in the processor's cache.
    alignments = in_parallel(lambda pair: align(*pair), pairs)

    def measured(at: int) -> Comparison:
        return _measured(verifier, *pairs[at], alignments[at], a=views[rows[at, 0]])

    return in_parallel(measured, range(len(rows)))


def _measured(verifier: Network, first: View, second: View, alignment: Alignment, a: View) -> Comparison:
    """The evidence maps the other photo onto `a`, which is one of the two."""
    planes = overlay(first, second, alignment)
    copy_logit, same_shot_logit = verifier(planes)[0].tolist()
    detail_agreement, colour_difference = _differences(planes)
    same_shot = same_shot_logit > 0
    is_identical = bool(_agree(alignment.correlation, colour_difference))
    is_aligned = is_identical or (same_shot and alignment.correlation > _ALIGNED)
    keypoints = 0 if same_shot else matching_keypoints(first, second)
    measures = [
        copy_logit,
        same_shot_logit,
        alignment.likeness,
        alignment.cells_agreeing,
        alignment.points_agreeing,
        alignment.correlation,
        np.log(1.01 - alignment.correlation),
        detail_agreement,
        np.log1p(colour_difference),
        abs(np.log(abs(np.linalg.det(alignment.onto_second[:2, :2])) + 1e-3)),
        *sorted((first.plain_share, second.plain_share)),
        *np.log(1.01 - np.einsum("ij,ij->i", first.palette, second.palette)),
        np.log1p(keypoints),
    ]
    b_to_a = _between_photos(first, second, alignment.onto_second, inverse=first is a) if is_aligned else np.eye(2, 3)
    evidence = Evidence(
        same_photo=is_aligned,
        mirrored=bool(np.linalg.det(b_to_a[:, :2]) < 0),
        quarter_turns=round(np.arctan2(-b_to_a[0, 1], b_to_a[1, 1]) / (np.pi / 2)) % 4,
        colour_difference=round(colour_difference, 1),
        colour_differs=is_aligned and not is_identical and copy_logit < 0,
        keypoints=keypoints,
        transform=b_to_a.round(4).tolist() if is_aligned else None,
    )
    return Comparison(np.array(measures, np.float32), evidence)


def looks_identical(measures: Floats) -> np.ndarray:
    """For rows of MEASURES: whether structure and colour agree to within what compression changes."""
    correlation, colour = (measures[:, MEASURES.index(name)] for name in ("correlation", "colour_difference"))
    return _agree(correlation, np.expm1(colour))


def _agree(correlation: ArrayLike, colour_difference: ArrayLike) -> np.ndarray:
    return np.greater(correlation, 0.97) & np.less(colour_difference, 2.2)


def _halved(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, HALF_SIZE, interpolation=cv2.INTER_AREA)


def _differences(planes: np.ndarray) -> tuple[float, float]:
    sparse = np.ascontiguousarray(planes[::2, ::2])
    weights = (sparse[..., 6].astype(np.float32) * sparse[..., 7]).ravel() + 1
    weights /= weights.sum()
    shared, differing = weights @ sparse.reshape(-1, OVERLAY_CHANNELS)[:, 8:]
    first, second = (cv2.cvtColor(sparse[..., start : start + 3], cv2.COLOR_RGB2LAB) for start in (0, 3))
    gap = np.sqrt(np.square(cv2.absdiff(first, second).reshape(-1, 3), dtype=np.float32) @ _SQUARED_LAB_UNITS)
    return float(shared / (shared + differing + DETAIL_UNIT / 20)), float(weights @ gap)


def _between_photos(first: View, second: View, onto_second: Transform, inverse: bool) -> np.ndarray:
    """The nearest affine map between the whole photos, in coordinates from 0 to 1."""
    corners = FRAME_SIDE * np.array([[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]])
    ends = []
    for view, points in ((first, corners), (second, cv2.perspectiveTransform(corners[None], onto_second)[0])):
        scale, offset = view.frame.from_photo.diagonal()[:2], view.frame.from_photo[:2, 2]
        ends.append(((points - offset) / scale + 0.5) / view.photo.shape[1::-1])
    source, target = ends[::-1] if inverse else ends
    return np.linalg.lstsq(np.column_stack([source, np.ones(4)]), target)[0].T
