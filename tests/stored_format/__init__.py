import hashlib
from pathlib import Path

import cv2
import numpy as np

from ml.photos.decoding import encode_jpeg

BACKUP = Path(__file__).with_name("format-1.tar.xz")
PASSWORD = "only for this test"


def photo(sku):
    """SKUs that start with the same word get one picture, each in a file of its own."""
    kind = sku.partition("-")[0]
    blotches = np.frombuffer(hashlib.shake_128(kind.encode()).digest(75), np.uint8).reshape(5, 5, 3)
    return encode_jpeg(cv2.resize(blotches, (200, 200), interpolation=cv2.INTER_CUBIC), 95 - len(sku))
