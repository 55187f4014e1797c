"""Printed packaging keeps its corners from any angle, where cells and colours do not."""

from weakref import WeakKeyDictionary

import cv2
import numpy as np

from ml.compare.alignment import View

_CLEAR_MATCH = 0.8  # Lowe's ratio.
_FEWEST = 6
_PRINT_CONTRAST = 8.5  # Grey levels between a pixel and those around it.
_MOST_WHITE = 0.15

_found: WeakKeyDictionary[View, tuple[np.ndarray, np.ndarray]] = WeakKeyDictionary()


def matching_keypoints(first: View, second: View) -> int:
    """How many ORB keypoints of the two subjects agree on one affine map. They pay for their time only on print."""
    if not (_is_print_in_a_scene(first) and _is_print_in_a_scene(second)):
        return 0
    (points, codes), (other_points, other_codes) = _keypoints(first), _keypoints(second)
    if min(len(points), len(other_points)) < _FEWEST:
        return 0
    distances, nearest = cv2.batchDistance(codes, other_codes, cv2.CV_32S, normType=cv2.NORM_HAMMING, K=2)
    clear = np.flatnonzero(distances[:, 0] < _CLEAR_MATCH * distances[:, 1])
    targets, once = np.unique(nearest[clear, 0], return_index=True)
    if len(targets) < _FEWEST:
        return 0
    _, agreeing = cv2.estimateAffine2D(
        points[clear[once]], other_points[targets], ransacReprojThreshold=5, maxIters=200, refineIters=0
    )
    return int(agreeing.sum())


def _is_print_in_a_scene(view: View) -> bool:
    grey = view.half_grey
    if (grey[5:-5, 5:-5] > 240).mean() > _MOST_WHITE:
        return False
    return (
        cv2.mean(cv2.absdiff(grey, cv2.blur(grey, (3, 3))), (view.half_subject > 180).view(np.uint8))[0]
        > _PRINT_CONTRAST
    )


def _keypoints(view: View) -> tuple[np.ndarray, np.ndarray]:
    if view not in _found:
        grey = cv2.cvtColor(view.photo, cv2.COLOR_RGB2GRAY)
        detector = cv2.ORB.create(400, 1.3, 4, edgeThreshold=16, patchSize=25, fastThreshold=25)
        keypoints, codes = detector.detectAndCompute(grey, None) if min(grey.shape) > 32 else ((), None)
        _found[view] = np.array([keypoint.pt for keypoint in keypoints], np.float32), np.asarray(codes)
    return _found[view]
