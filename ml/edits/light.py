"""Edits to the whole photo's light and quality."""

import io

import cv2
import numpy as np
from PIL import Image

from ml.edits.canvas import Random, blend, filled, log_uniform
from ml.photos.decoding import Pixels

_LUMA = np.array([0.299, 0.587, 0.114])


def relight(pixels: Pixels, random: Random, strength: float = 1.0) -> Pixels:
    """Brightness, contrast, gamma, white balance and saturation, each applied or not."""

    def factor(spread: float, chance: float, count: int = 1) -> np.ndarray:
        return np.exp(random.uniform(-spread, spread, count) * strength * (random.random() < chance))

    levels = np.linspace(0, 1, 256)[:, None] ** factor(0.35, 0.35) * factor(0.38, 0.7) * factor(0.1, 0.45, 3)
    pivot = random.uniform(0.4, 0.8)
    levels = (levels.clip(0, 1) - pivot) * factor(0.33, 0.55) + pivot
    lit = cv2.LUT(pixels, (levels.clip(0, 1) * 255 + 0.5).astype(np.uint8)[None])
    saturation = factor(0.35, 0.45)[0]
    return np.asarray(cv2.transform(lit, saturation * np.eye(3) + (1 - saturation) * np.tile(_LUMA, (3, 1))))


def shade(pixels: Pixels, random: Random) -> Pixels:
    """Uneven light: a vignette, or a glow or shadow from one side."""
    coarse = random.random((2, 2)) if random.random() < 0.6 else np.pad(np.zeros((2, 2)), 1, constant_values=1)
    size = pixels.shape[1], pixels.shape[0]
    alpha = cv2.resize(coarse.astype(np.float32) * 255, size)
    return blend(
        pixels, filled(size, (0, 0, 0) if random.random() < 0.7 else (255,) * 3), alpha, random.uniform(0, 0.35)
    )


def soften(pixels: Pixels, random: Random) -> Pixels:
    """Blur, sharpening, grain, or a thumbnail blown up again."""
    kind = random.random()
    if kind < 0.4:
        scale = random.uniform(0.35, 0.8)
        small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.resize(small, (pixels.shape[1], pixels.shape[0])))
    if kind < 0.8:
        amount = -1 if kind < 0.65 else random.uniform(0.5, 1.5)
        blurred = cv2.GaussianBlur(pixels, (5, 5), random.uniform(0.6, 1.6))
        return np.asarray(cv2.addWeighted(pixels, 1 + amount, blurred, -amount, 0))
    amount = random.uniform(0.03, 0.13)
    grain = random.integers(0, 256, pixels.shape, np.uint8)
    return np.asarray(cv2.addWeighted(pixels, 1, grain, amount, -127.5 * amount))


def screen_glow(pixels: Pixels, random: Random) -> Pixels:
    """What a camera makes of a screen: bands, a cast, greyer blacks and uneven light."""
    down, across = (np.arange(side, dtype=np.float32) for side in pixels.shape[:2])
    bands = np.sin(across * random.normal(0, 0.5) + down[:, None] * random.normal(0, 0.7)) * random.uniform(0, 0.06)
    gains = (1 + bands[..., None]) * random.uniform(0.72, 0.95) * random.uniform(0.95, 1.05, 3)
    return shade((pixels * gains + random.uniform(0, 25)).clip(0, 255).astype(np.uint8), random)


def compress(pixels: Pixels, random: Random, lowest_quality: int = 15) -> Pixels:
    buffer = io.BytesIO()
    codec = "WEBP" if random.random() < 0.12 else "JPEG"
    Image.fromarray(pixels).save(buffer, codec, quality=round(log_uniform(random, lowest_quality, 95)), method=0)
    return np.asarray(Image.open(buffer).convert("RGB"))
