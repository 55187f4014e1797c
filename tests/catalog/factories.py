"""Merchants and products for any test, made through the same services as a real upload."""

import itertools

import cv2
import numpy as np

from catalog import services
from catalog.photo_store import Upload
from ml.photos.decoding import encode_jpeg

_numbers = itertools.count(1)


def photo_bytes(seed=None, size=(96, 96)):
    """A JPEG of soft blotches that differs for each seed. Use ml.samples where the model's opinion matters."""
    rng = np.random.default_rng(10**6 + next(_numbers) if seed is None else seed)
    return encode_jpeg(cv2.resize(rng.integers(0, 256, (6, 6, 3), np.uint8), size, interpolation=cv2.INTER_CUBIC))


def make_merchant(name=None, user=None):
    return services.merchant_for(user) if user else services.merchant_named(name or f"Shop {next(_numbers)}")


def make_product(merchant=None, photos=None, sku=None, status=None, **details):
    """`photos` holds file contents or pixel arrays; by default one new photo. A known `sku` is updated in place."""
    sku = sku or f"sku-{next(_numbers)}"
    photos = [photo_bytes()] if photos is None else photos
    uploads = [
        Upload.of_bytes(f"{number}.jpg", photo if isinstance(photo, bytes) else encode_jpeg(photo))
        for number, photo in enumerate(photos, 1)
    ]
    details.setdefault("title", f"Product {sku}")
    product = services.save_product(merchant=merchant or make_merchant(), sku=sku, uploads=uploads, **details).product
    if status:
        product.status = status
        product.save(update_fields=["status"])
    return product


def photo_of(product, position=0):
    return product.images.get(position=position).photo
