"""Classical duplicate finders: perceptual hashes from ImageHash, and keypoints from OpenCV."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import cv2
import faiss
import imagehash
import numpy as np
from PIL import Image

from ml.evaluation.ranking import Pair, Scores, ordered
from ml.photos.decoding import Pixels

NEIGHBOURS = 20
KEYPOINTS = 300
_KEYPOINT_NEIGHBOURS = 8
_VERIFIED_NEIGHBOURS = 10
_MIN_MATCHES = 4
_EXACT_KEYPOINTS = 20_000


def hash_scores(hasher: Callable[[Image.Image], imagehash.ImageHash], photos: Sequence[Pixels]) -> Scores:
    """The share of equal bits, for each photo's nearest hashes."""
    codes = np.array([np.packbits(hasher(Image.fromarray(photo)).hash) for photo in photos])
    bits = codes.shape[1] * 8
    index = faiss.IndexBinaryFlat(bits)
    index.add(codes)
    distances, neighbours = index.search(codes, min(NEIGHBOURS + 1, len(photos)))
    return {
        ordered(a, b): 1 - distance / bits
        for a, row in enumerate(neighbours.tolist())
        for b, distance in zip(row, distances[a].tolist(), strict=True)
        if a != b
    }


def keypoint_scores(create_detector: Callable[[int], cv2.Feature2D], photos: Sequence[Pixels]) -> Scores:
    """How many keypoint matches pass Lowe's ratio test and agree on one rotation, scale and shift."""
    detector = create_detector(KEYPOINTS)
    points, descriptors = {}, {}
    for place, photo in enumerate(photos):
        found, described = detector.detectAndCompute(cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY), None)
        if len(found) >= _MIN_MATCHES:
            points[place], descriptors[place] = np.array([point.pt for point in found]), np.asarray(described)
    matcher = cv2.BFMatcher(detector.defaultNorm())
    scores = {}
    for a, b in _candidates(descriptors) if descriptors else ():
        nearest = matcher.knnMatch(descriptors[a], descriptors[b], k=2)
        good = np.array(
            [(best.queryIdx, best.trainIdx) for best, next_ in nearest if best.distance < 0.8 * next_.distance]
        )
        if len(good) >= _MIN_MATCHES:
            transform, inliers = cv2.estimateAffinePartial2D(points[a][good[:, 0]], points[b][good[:, 1]], maxIters=300)
            # Many points matched to one spot also "agree", on a scale of zero.
            if transform is not None and math.hypot(*transform[0, :2]) > 0.2:
                scores[a, b] = float(inliers.sum())
    return scores


def _candidates(descriptors: dict[int, np.ndarray]) -> set[Pair]:
    """Each keypoint votes for the photos that hold its nearest keypoints, as matching every pair would take hours."""
    owners = np.repeat(list(descriptors), [len(rows) for rows in descriptors.values()])
    stacked = np.concatenate(list(descriptors.values()))
    if stacked.dtype == np.uint8:  # ORB packs its bits.
        stacked = np.unpackbits(stacked.astype(np.uint8), axis=1)
    vectors = stacked.astype(np.float32)
    layout = "Flat" if len(vectors) < _EXACT_KEYPOINTS else f"IVF{math.isqrt(len(vectors))},PQ64x4fs"
    index = faiss.index_factory(vectors.shape[1], layout)
    index.train(vectors[:: max(len(vectors) // 50_000, 1)])
    index.add(vectors)
    probing = faiss.SearchParametersIVF()
    probing.nprobe = 4
    _, nearest = index.search(vectors, _KEYPOINT_NEIGHBOURS, params=probing)
    pairs = set()
    starts = np.flatnonzero(np.diff(owners)) + 1
    for a, rows in zip(descriptors, np.split(nearest, starts), strict=True):
        voted = owners[rows[rows >= 0]]
        others, votes = np.unique(voted[voted != a], return_counts=True)
        pairs |= {ordered(a, b) for b in others[np.argsort(-votes)[:_VERIFIED_NEIGHBOURS]].tolist()}
    return pairs


BASELINES: dict[str, Callable[[Sequence[Pixels]], Scores]] = {
    "aHash": partial(hash_scores, imagehash.average_hash),
    "dHash": partial(hash_scores, imagehash.dhash),
    "pHash": partial(hash_scores, imagehash.phash),
    "ORB": partial(keypoint_scores, cv2.ORB.create),
    "SIFT": partial(keypoint_scores, cv2.SIFT.create),
}
