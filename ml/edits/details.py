"""Small changes to the goods themselves, which make another product of one design: a port, a button, a label."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, blend, filled, log_uniform
from ml.photos.decoding import Pixels


def with_detail(canvas: Canvas, site: int, donors: Sequence[Pixels], random: Random) -> Canvas | None:
    """Each call puts another detail at about the place that `site` fixes. None for a subject that has no room."""
    place, room = (
        np.random.default_rng(site),
        cv2.distanceTransform(np.pad(canvas.subject, 1), cv2.DIST_L2, 3)[1:-1, 1:-1],
    )
    extent = max(cv2.boundingRect(canvas.subject)[2:])
    reach = extent * log_uniform(place, 0.045, 0.11)
    if reach < 5 or not len(spots := np.argwhere(room > reach)):
        return None
    y, x = spots[place.integers(len(spots))] + random.normal(0, 0.5 * reach, 2)
    width, height = reach * np.exp(random.normal(0, 0.35, 2))
    shape = np.zeros_like(canvas.subject)
    if random.random() < 0.5:
        cv2.ellipse(shape, ((x, y), (2 * width, 2 * height), 0), (255,), cv2.FILLED)
    else:
        cv2.rectangle(shape, (round(x - width), round(y - height)), (round(x + width), round(y + height)), (255,), -1)
    shape = np.minimum(cv2.GaussianBlur(cv2.medianBlur(shape, 5), (3, 3), 0), canvas.subject)
    if random.random() < 0.5:  # A piece of other goods.
        donor = donors[int(random.integers(len(donors)))]
        offset = np.multiply(donor.shape[1::-1], random.uniform(0.3, 0.7, 2)) - (x, y)
        part = cv2.warpAffine(donor, np.column_stack([np.eye(2), -offset]), canvas.size, borderMode=cv2.BORDER_REFLECT)
    else:  # A plate with holes, lenses or studs.
        part = filled(canvas.size, (int(random.choice([20, 50, 128, 200, 255])),) * 3)
        for _ in range(random.integers(1, 4)):
            centre, radius = random.normal((x, y), (width / 2, height / 2)).round().astype(int).tolist(), reach / 2.5
            for share in (1, 0.6):
                cv2.circle(part, centre, round(radius * share), (int(random.integers(256)),) * 3, -1, cv2.LINE_AA)
    pixels = blend(canvas.pixels, np.asarray(part), shape)
    is_visible = cv2.mean(cv2.absdiff(pixels, canvas.pixels), shape)[1] > 25
    return replace(canvas, pixels=pixels) if is_visible else None
