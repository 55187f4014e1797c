"""Carries what is known of one photo of a pair over to the other."""

from typing import Any

import numpy as np


def turned_round(evidence: dict[str, Any]) -> dict[str, Any]:
    """The same evidence with photos a and b swapped."""
    if evidence.get("transform") is None:
        return {key: value for key, value in evidence.items() if key != "differences"}
    a_to_b = np.linalg.pinv(np.vstack([evidence["transform"], [0, 0, 1]]))[:2]
    boxes = []
    for left, top, right, bottom in evidence.get("differences", ()):
        corners = a_to_b @ np.array([[left, left, right, right], [top, bottom, top, bottom], [1, 1, 1, 1]])
        boxes.append(np.clip([*corners.min(axis=1), *corners.max(axis=1)], 0, 1).tolist())
    return evidence | {"transform": a_to_b.tolist(), "differences": boxes}
