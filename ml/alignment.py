"""Finds how one photo lies on another."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from ml.features import LOCAL_ARROWS, LOCAL_DIMENSIONS, LOCAL_SCALE
from ml.framing import FRAME_SIDE, GRID, Frame, Transform, cell_centres, frame
from ml.head import Floats
from ml.photos import Pixels

FRAME_SIZE = (FRAME_SIDE, FRAME_SIDE)
DETAIL_UNIT = 40  # Grey levels of a detail image per standard deviation of local contrast.

_CENTRES = cell_centres()
_ADJACENT = (np.abs(_CENTRES[:, None] - _CENTRES).max(axis=-1) < 1.5 * FRAME_SIDE / GRID).astype(np.float32)
_QUARTER = np.array([[0, -1], [1, 0]])
_POSES = [np.linalg.matrix_power(_QUARTER, turns) * (side, 1) for turns in range(4) for side in (1, -1)]
_POSE_MAPS = np.tile(np.eye(LOCAL_DIMENSIONS, dtype=np.float32), (len(_POSES), 1, 1))
_POSE_MAPS[:, -2 * LOCAL_ARROWS :, -2 * LOCAL_ARROWS :] = [np.kron(np.eye(LOCAL_ARROWS), pose.T) for pose in _POSES]

_CELLS = 48  # The most that are matched.
_CLOSE_POSE = 0.035  # A symmetrical product matches its mirror image almost as well as itself.
_TEMPERATURE = 0.08
_SETTLED = 0.8  # The share of tracked points at which no other pose is worth trying.
_TRACKING_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 0.05)


@dataclass(frozen=True, eq=False)
class View:
    """A photo with its features, and what comparisons derive from them."""

    photo: Pixels
    record: np.void

    @cached_property
    def frame(self) -> Frame:
        return frame(self.photo)

    @cached_property
    def local(self) -> Floats:
        return self.record["local"].astype(np.float32) / LOCAL_SCALE

    @cached_property
    def subject(self) -> np.ndarray:
        return np.ascontiguousarray(self.record["subject"])

    @cached_property
    def cells(self) -> np.ndarray:
        """The cells that show the subject."""
        cover = cv2.resize(self.subject, (GRID, GRID), interpolation=cv2.INTER_AREA).ravel()
        cells = np.flatnonzero(cover >= min(np.sort(cover)[-12], 80))
        return cells[np.linspace(0, len(cells) - 1, min(len(cells), _CELLS)).astype(int)]

    @cached_property
    def detail(self) -> np.ndarray:
        """Fine structure with light and colour taken out, so that the folds of a black shirt count."""
        grey = cv2.GaussianBlur(cv2.cvtColor(self.frame.pixels, cv2.COLOR_RGB2GRAY).astype(np.float32), (3, 3), 0)
        fine = grey - cv2.blur(grey, (7, 7))
        return cv2.addWeighted(
            fine / (cv2.blur(np.abs(fine), (7, 7)) + 1.5), DETAIL_UNIT, fine, 0, 128, dtype=cv2.CV_8U
        )


class Alignment(NamedTuple):
    onto_second: Transform  # From the first frame's coordinates to the second's.
    likeness: float  # The mean similarity of the cells' best matches.
    cells_agreeing: float  # The share of cells that one affine map explains.
    points_agreeing: float  # The share that then track to within a pixel or so: high only for the same shot.


def align(first: View, second: View) -> Alignment:
    similarity = first.local[first.cells] @ _POSE_MAPS @ second.local.T
    likeness = similarity.max(axis=2).mean(axis=1)
    best, runner_up = np.argsort(-likeness)[:2]
    found = _fit(first, second, similarity[best], float(likeness[best]))
    if found.points_agreeing < _SETTLED and likeness[best] - likeness[runner_up] < _CLOSE_POSE:
        other = _fit(first, second, similarity[runner_up], found.likeness)
        return other if other.points_agreeing > found.points_agreeing else found
    return found


def laid_over(picture: np.ndarray, onto_second: Transform, size: tuple[int, int] = FRAME_SIZE) -> np.ndarray:
    """A picture in the second frame, redrawn in the first."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, onto_second, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _fit(first: View, second: View, similarity: Floats, likeness: float) -> Alignment:
    """Cells give a rough map; tracking the fine structure then makes it exact."""
    shares = np.exp((similarity - 1) / _TEMPERATURE) * _ADJACENT[similarity.argmax(axis=1)]
    points, landing = _CENTRES[first.cells], shares @ _CENTRES / shares.sum(axis=1, keepdims=True)
    affine, agreeing = cv2.estimateAffine2D(points, landing, ransacReprojThreshold=7, maxIters=60, refineIters=2)
    if affine is None or not 0.03 < abs(np.linalg.det(affine[:, :2])) < 30:
        return Alignment(np.eye(3), likeness, 0, 0)
    rough = np.vstack([affine, [0, 0, 1]])
    tracked, is_found, _ = cv2.calcOpticalFlowPyrLK(
        first.detail, laid_over(second.detail, rough), points, points.copy(), winSize=(16, 16), maxLevel=1,
        criteria=_TRACKING_STOP,
    )  # fmt: skip
    kept = is_found.ravel() > 0
    if kept.sum() >= 8:
        exact, close = cv2.findHomography(points[kept], tracked[kept], cv2.RHO, 1.5, maxIters=100)
        # A homography through few points can fold the frame over.
        if exact is not None and np.abs(exact[2, :2]).sum() < 0.5 / FRAME_SIDE and np.linalg.det(exact) > 0.3:
            return Alignment(rough @ exact, likeness, float(agreeing.mean()), float(close.sum() / max(kept.sum(), 12)))
    return Alignment(rough, likeness, float(agreeing.mean()), 0)
