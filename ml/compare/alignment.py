"""Finds how one photo lies on another."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from ml.compare.cells import CENTRES, POSE_MAPS, POSES, landings
from ml.compare.palette import palette
from ml.model.features import LOCAL_SCALE
from ml.model.head import Floats
from ml.photos.decoding import Pixels
from ml.photos.framing import FRAME_SIDE, GRID, Transform, frame, plain_share, resizing

HALF_SIZE = (FRAME_SIDE // 2, FRAME_SIDE // 2)
DETAIL_UNIT = 40  # Grey levels of a detail image per standard deviation of local contrast.

_HALVING, _DOUBLING = resizing(0.5, 0.5), resizing(2, 2)

_CELLS = 48  # The most that are matched.
_CLOSE_POSE, _EXACT = 0.06, 0.997
_MIRROR_OF = [next(at for at, other in enumerate(POSES) if (other == pose * (-1, 1)).all()) for pose in POSES]
_HOPELESS, _SETTLED = 0.25, 0.9  # Outside this range of agreement, more work changes nothing.
_CLOSE_FIT, _MUCH_NEARER, _MOST_STRETCH = 2.5, 0.8, 2
_TRACKING_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 0.05)


class View:
    """A photo with its features, and what comparisons derive from them."""

    def __init__(self, photo: Pixels, record: np.void) -> None:
        self.photo, self.record = photo, record
        self.local = record["local"].astype(np.float32) / LOCAL_SCALE
        self.subject = np.ascontiguousarray(record["subject"])
        self.cells = _subject_cells(self.subject)
        self.frame = frame(photo, tuple(record["window"].tolist()))
        self.half = cv2.resize(self.frame.pixels, HALF_SIZE, interpolation=cv2.INTER_AREA)
        self.half_grey = cv2.cvtColor(self.half, cv2.COLOR_RGB2GRAY)
        self.half_subject = cv2.resize(self.subject, HALF_SIZE)
        self.outline = _structure(self.half_grey, self.subject, 11, 2)  # Coarser, so it is tracked from farther off.
        self.size = int(self.subject.sum())

    @cached_property
    def detail(self) -> np.ndarray:
        return _structure(cv2.cvtColor(self.frame.pixels, cv2.COLOR_RGB2GRAY), self.subject, 7, 1.5)

    @cached_property
    def palette(self) -> Floats:
        return palette(self.half, self.half_subject)

    @cached_property
    def plain_share(self) -> float:
        return plain_share(self.photo)


class Alignment(NamedTuple):
    onto_second: Transform  # From the first frame's coordinates to the second's.
    likeness: float  # The mean similarity of the cells' best matches.
    cells_agreeing: float = 0  # The share of cells that one turn, zoom and shift explains.
    points_agreeing: float = 0  # The share that then track to within a pixel or so: high only for the same shot.
    correlation: float = 0  # Of the two subjects' structure.


def align(first: View, second: View) -> Alignment:
    return refined(first, second, roughly_aligned(first, second))


def roughly_aligned(first: View, second: View) -> Alignment:
    similarity = first.local[first.cells] @ POSE_MAPS @ second.local.T
    likeness = similarity.max(axis=2).mean(axis=1)
    best, runner_up = np.argsort(-likeness)[:2]
    found = _rough(first, second, similarity[best], POSES[best], float(likeness[best]))
    if found.correlation >= _SETTLED:  # A symmetrical product matches its mirror image almost as well as itself.
        runner_up = _MIRROR_OF[best]
    if found.correlation < _EXACT and likeness[best] - likeness[runner_up] < _CLOSE_POSE:
        other = _rough(first, second, similarity[runner_up], POSES[runner_up], found.likeness)
        found = max(found, other, key=lambda each: each.correlation)
    return found


def refined(first: View, second: View, found: Alignment) -> Alignment:
    if found.correlation < _HOPELESS:
        return found
    points = CENTRES[first.cells]
    moved, agreeing = _tracked(first.detail, second.detail, points, found.onto_second)
    if _HOPELESS < agreeing < _SETTLED:  # Part of it fits, as when the photo was skewed.
        moved, agreeing = _tracked(first.detail, second.detail, points, moved, with_perspective=True)
    return found._replace(onto_second=moved, points_agreeing=agreeing, correlation=_correlation(first, second, moved))


def laid_over(picture: np.ndarray, onto_second: Transform, border: int = cv2.BORDER_REPLICATE) -> np.ndarray:
    """A picture of the second frame, redrawn on the first."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    if onto_second[2, 0] == onto_second[2, 1] == 0:
        return cv2.warpAffine(picture, onto_second[:2], picture.shape[:2], flags=flags, borderMode=border)
    return cv2.warpPerspective(picture, onto_second, picture.shape[:2], flags=flags, borderMode=border)


def at_half_size(onto_second: Transform) -> Transform:
    return _HALVING @ onto_second @ _DOUBLING


def _rough(first: View, second: View, similarity: Floats, pose: np.ndarray, likeness: float) -> Alignment:
    """Matched cells give a map to within a few pixels, and the outlines then close most of the gap."""
    points, landing = CENTRES[first.cells], landings(similarity)
    mirroring = np.array([_determinant(pose), 1, 1], np.float32)
    found, agreeing = cv2.estimateAffinePartial2D(
        points * mirroring[:2], landing, ransacReprojThreshold=8, maxIters=60, refineIters=2
    )
    if found is None or not 0.03 < _determinant(found) < 30:
        return Alignment(np.eye(3), likeness)
    start = np.vstack([found * mirroring, [0, 0, 1]])
    if (misfit := _misfit(start, points, landing)) > _CLOSE_FIT:
        skewed, _ = cv2.estimateAffine2D(points, landing, ransacReprojThreshold=6, maxIters=60, refineIters=2)
        if skewed is not None and _is_stretch(skewed, misfit, points, landing):
            start = np.vstack([skewed, [0, 0, 1]])
    start = at_half_size(start)
    moved = _DOUBLING @ _tracked(first.outline, second.outline, (points - 0.5) / 2, start, levels=1)[0] @ _HALVING
    return Alignment(moved, likeness, float(agreeing.mean()), correlation=_correlation(first, second, moved))


def _misfit(moved: np.ndarray, points: Floats, landing: Floats) -> float:
    errors = points @ moved[:2, :2].T + moved[:2, 2] - landing
    return float(np.minimum(np.hypot(*errors.T), 10).mean())


def _determinant(moved: np.ndarray) -> float:
    """Of its linear part. NumPy's takes many times as long on so little."""
    return moved.item(0, 0) * moved.item(1, 1) - moved.item(0, 1) * moved.item(1, 0)


def _is_stretch(skewed: np.ndarray, even_misfit: float, points: Floats, landing: Floats) -> bool:
    """A fit that is free to stretch always comes nearer, so it must come much nearer."""
    if _misfit(skewed, points, landing) >= _MUCH_NEARER * even_misfit:
        return False
    longer, shorter = np.linalg.svd(skewed[:, :2], compute_uv=False)
    return 0.15 < shorter < longer < _MOST_STRETCH * shorter


def _tracked(
    first: np.ndarray,
    second: np.ndarray,
    points: Floats,
    start: Transform,
    levels: int = 0,
    with_perspective: bool = False,
) -> tuple[Transform, float]:
    """A better map, and the share of points that agree with it."""
    tracked, is_found, _ = cv2.calcOpticalFlowPyrLK(
        first,
        laid_over(second, start),
        points,
        points.copy(),
        winSize=(16, 16),
        maxLevel=levels,
        criteria=_TRACKING_STOP,
    )
    points, tracked = points[is_found.ravel() > 0], tracked[is_found.ravel() > 0]
    if len(points) < 6:
        return start, 0
    if with_perspective:
        step, agreeing = cv2.findHomography(points, tracked, cv2.RHO, 1.5, maxIters=100)
    else:
        estimate = cv2.estimateAffine2D if _is_skewed(start) else cv2.estimateAffinePartial2D
        step, agreeing = estimate(points, tracked, ransacReprojThreshold=1.5, maxIters=50, refineIters=2)
        step = None if step is None else np.vstack([step, [0, 0, 1]])
    # A fit through few points can fold the frame over.
    if step is None or np.abs(step[2, :2]).sum() > 0.5 / FRAME_SIDE or not 0.4 < _determinant(step) < 2.5:
        return start, 0
    return start @ step, float(agreeing.sum() / max(len(points), 12))


def _is_skewed(moved: Transform) -> bool:
    return abs(abs(moved[0, 0]) - abs(moved[1, 1])) + abs(abs(moved[0, 1]) - abs(moved[1, 0])) > 1e-4


def _correlation(first: View, second: View, onto_second: Transform) -> float:
    moved = at_half_size(onto_second)
    weights = first.half_subject.ravel() * np.float32(255**-2)
    weights *= laid_over(second.half_subject, moved, cv2.BORDER_CONSTANT).ravel()
    one, other = (plane.ravel() - np.float32(128) for plane in (first.outline, laid_over(second.outline, moved)))
    weighted = weights * one
    return float(weighted @ other / np.sqrt((weighted @ one) * ((weights * other) @ other) + 1e8))


def _subject_cells(subject: np.ndarray) -> np.ndarray:
    cover = cv2.resize(subject, (GRID, GRID), interpolation=cv2.INTER_AREA).ravel()
    cells = np.flatnonzero(cover >= min(np.sort(cover)[-12], 80))
    return cells if len(cells) <= _CELLS else cells[np.arange(_CELLS) * (len(cells) - 1) // (_CELLS - 1)]


def _structure(grey: np.ndarray, subject: np.ndarray, reach: int, noise: float) -> np.ndarray:
    """The subject's edges with light and colour taken out, so that the folds of a black shirt count. Flat is 128."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (3, 3), 0)
    fine = smooth - cv2.blur(smooth, (reach, reach))
    fade = cv2.resize(subject * np.float32(DETAIL_UNIT / 255), grey.shape)  # A backdrop's edges would mislead.
    contrast = cv2.divide(fine, cv2.blur(np.abs(fine), (reach, reach)) + noise)
    return cv2.addWeighted(cv2.multiply(contrast, fade), 1, fine, 0, 128, dtype=cv2.CV_8U)
