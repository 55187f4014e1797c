"""Pictures that hold more than a photo: pages of text with photos set into them, and tables."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, any_colour, blend, filled, log_uniform
from ml.edits.geometry import moved_to
from ml.edits.lettering import words
from ml.photos.decoding import Pixels
from ml.photos.framing import resizing, shift

Box = tuple[int, int, int, int]  # Left, top, width and height.

_FACES = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_COMPLEX)


def set_in_page(canvas: Canvas, random: Random) -> Canvas:
    """An advertisement or a screenshot: the photo among lines of text."""
    width = round(canvas.size[0] * random.uniform(1.02, 1.9))
    size = width, round(canvas.size[1] * random.uniform(1.2, 2.2))
    left, top = (int(random.integers(whole - part + 1)) for whole, part in zip(size, canvas.size, strict=True))
    return _set_into(_text_page(size, random), canvas, (left, top, *canvas.size))


def collage(canvases: Sequence[Canvas], random: Random) -> Canvas:
    """A grid, or one long column with text between its photos. The first of `canvases` stays the subject."""
    cell, gap = int(random.integers(180, 320)), int(random.choice([0, 2, 6, 14, 30]))
    is_column = random.random() < 0.4
    columns = 1 if is_column else int(random.choice([2, 2, 3]))
    rows, text = -(-len(canvases) // columns), int(random.integers(40, 300)) * is_column
    size = columns * (cell + gap) + gap, rows * (cell + gap + text) + gap
    page = _text_page(size, random) if is_column else filled(size, _paper(random))
    for place, canvas in zip(random.permutation(len(canvases)).tolist(), canvases[::-1], strict=True):
        scale = cell / max(canvas.size)
        width, height = (max(1, round(side * scale)) for side in canvas.size)
        left, top = gap + place % columns * (cell + gap), gap + place // columns * (cell + gap + text) + text // 2
        if is_column:
            page[top : top + cell] = page[0, 0]
        placed = _set_into(page, canvas, (left + (cell - width) // 2, top + (cell - height) // 2, width, height))
        page = placed.pixels
    return placed


def chart(template: int, random: Random, changed: float = 1.0) -> Pixels:
    """A size chart. `template` fixes the look and the numbers, of which the share `changed` are then replaced."""
    design = np.random.default_rng(template)
    size = 640, round(640 * log_uniform(design, 0.5, 1.4))
    columns, rows, paper = int(design.integers(3, 8)), int(design.integers(4, 11)), _paper(design)
    page, ink, accent = filled(size, paper), _ink_for(paper, design), any_colour(design)
    margin, top, bottom = int(design.integers(10, 60)), int(size[1] * design.uniform(0.1, 0.3)), size[1] - 20
    xs = np.linspace(margin, size[0] - margin, columns + 1).astype(int).tolist()
    ys = np.linspace(top, bottom - design.uniform(0, 0.3) * (bottom - top), rows + 1).astype(int).tolist()
    _write(page, (margin, top // 4, size[0] - 2 * margin, min(top // 2, 40)), ink, design)
    if design.random() < 0.5:
        for y in range(ys[-1] + 12, bottom - 14, 24):
            _write(page, (margin, y, size[0] - 2 * margin, 14), ink, design)
    if design.random() < 0.7:
        cv2.rectangle(page, (xs[0], ys[0]), (xs[-1], ys[1]), accent, cv2.FILLED)
    rules = [[(xs[0], y), (xs[-1], y)] for y in ys] * (design.random() < 0.85)
    rules += [[(x, ys[0]), (x, ys[-1])] for x in xs] * (design.random() < 0.6)
    cv2.polylines(page, list(np.array(rules, np.int32)), False, (int(design.integers(0, 200)),) * 3, 1)
    letter = min(int(design.integers(14, 28)), (ys[1] - ys[0]) * 2 // 3, (xs[1] - xs[0]) // 4)
    for x in xs[:-1]:
        _write(page, (x + 8, (ys[0] + ys[1] - letter) // 2, xs[1] - xs[0] - 16, letter), ink, design)
    numbers = design.integers(20, 130, (rows - 1, columns))
    replaced = random.random(numbers.shape) < changed
    replaced.flat[random.integers(numbers.size, size=2)] = changed > 0
    numbers += replaced * random.integers(1, 14, numbers.shape)
    face, weight = _FACES[design.integers(len(_FACES))], int(design.integers(1, 3))
    for (row, column), number in np.ndenumerate(numbers):
        corner = (xs[column] + xs[column + 1]) // 2 - letter, (ys[row + 1] + ys[row + 2] + letter) // 2
        cv2.putText(page, str(number), corner, face, letter / 24, ink, weight, cv2.LINE_AA)
    return page


def notice(random: Random) -> Pixels:
    """Nothing but text, like a seller's terms."""
    return _text_page((320, round(320 * log_uniform(random, 0.6, 1.5))), random)


def _set_into(page: Pixels, canvas: Canvas, box: Box) -> Canvas:
    left, top, width, height = box
    moved = shift(left, top) @ resizing(width / canvas.size[0], height / canvas.size[1])
    placed = moved_to(canvas, moved, (page.shape[1], page.shape[0]), (0, 0, 0))
    pixels = page.copy()
    pixels[top : top + height, left : left + width] = cv2.resize(canvas.pixels, box[2:], interpolation=cv2.INTER_AREA)
    return replace(placed, pixels=pixels, is_cutout=False)


def _paper(random: Random) -> tuple[int, ...]:
    return (255, 255, 255) if random.random() < 0.5 else any_colour(random)


def _ink_for(paper: tuple[int, ...], random: Random) -> tuple[int, ...]:
    return (int(random.integers(0, 80) if sum(paper) > 400 else random.integers(200, 256)),) * 3


def _text_page(size: tuple[int, int], random: Random) -> Pixels:
    paper = _paper(random)
    page, ink = filled(size, paper), _ink_for(paper, random)
    letter, margin = max(6, round(size[0] * log_uniform(random, 0.025, 0.08))), int(random.integers(4, 20))
    for top in range(margin, size[1] - letter, round(letter * random.uniform(1.3, 2.2))):
        if (kind := random.random()) < 0.08:
            cv2.rectangle(page, (margin, top), (size[0] - margin, top + letter), any_colour(random), cv2.FILLED)
        elif kind < 0.85:
            _write(page, (margin, top, round((size[0] - 2 * margin) * random.uniform(0.3, 1)), letter), ink, random)
    return page


def _write(page: Pixels, box: Box, ink: tuple[int, ...], random: Random) -> None:
    left, top, width, height = box
    chosen = (words()[index] for index in random.integers(len(words()), size=6))
    sized = [
        cv2.resize(word, (1 + word.shape[1] * height // 36, height), interpolation=cv2.INTER_AREA) for word in chosen
    ]
    line = np.hstack([np.pad(word, [(0, 0), (0, height // 2)]) for word in sized])
    part = page[top : top + height, left : left + min(width, line.shape[1])]
    if part.size:
        size = part.shape[1], part.shape[0]
        part[:] = blend(np.ascontiguousarray(part), filled(size, ink), line[: size[1], : size[0]])
