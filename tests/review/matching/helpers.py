"""Listings whose likeness is beyond doubt, and a worker's turn without a worker."""

import cv2
import numpy as np

from catalog.models import Product
from ml.photos.decoding import encode_jpeg
from ml.samples import COLOURS, KINDS, draw
from review.moderation.intake.checks import check_next_batch
from review.moderation.ledger.partition import Partition
from review.moderation.models import CandidatePair


def goods(number, edit=None):
    """Another product for each number."""
    return draw(KINDS[number % len(KINDS)], list(COLOURS)[number * 3 % len(COLOURS)], number, edit)


def resaved(pixels, number):
    """The same picture in a file of its own."""
    pixels = pixels.copy()
    pixels[:8, :8], pixels[:8, 8:16] = number % 16 * 16, number // 16 * 16
    return encode_jpeg(pixels, 90)


def notice(*lines):
    pixels = np.full((300, 300, 3), 235, np.uint8)
    cv2.rectangle(pixels, (20, 20), (280, 280), (60, 60, 60), 3)
    for row, line in enumerate(lines):
        cv2.putText(pixels, line, (35, 80 + 55 * row), cv2.FONT_HERSHEY_SIMPLEX, 1.1, (30, 30, 30), 3)
    return pixels


def check_all():
    while check_next_batch(bulk=False) or check_next_batch(bulk=True):
        pass


def flagged():
    return set(CandidatePair.objects.pending().filter(flagged=True).values_list("low", "high"))


def pair_of(a, b):
    return min(a.pk, b.pk), max(a.pk, b.pk)


def statuses(*products):
    return [Product.objects.get(pk=product.pk).status for product in products]


def are_connected(products):
    groups = Partition()
    for a, b in flagged():
        groups.join(a, b)
    return len({groups.group_of(product.pk) for product in products}) == 1
