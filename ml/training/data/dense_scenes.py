"""Scenes in which nearly every photo has close neighbours that are other products."""

from collections.abc import Sequence
from dataclasses import replace

from ml.edits.canvas import log_uniform
from ml.edits.colourways import choose_dye
from ml.edits.details import with_detail
from ml.edits.geometry import resize
from ml.edits.light import compress
from ml.edits.pages import chart, notice
from ml.training.data.dataset import LabelledPhoto, indices_by
from ml.training.data.ranges import Ranges
from ml.training.data.scenes import CHARTS, Exhibit, Scene, Stock

_FEW_COPIES = [0] * 22 + [1, 2, 3]
_LARGEST_SHOP = 1200


def dense_scenes(stock: Stock, pool: Sequence[LabelledPhoto]) -> list[Scene]:
    """`pool` adds real goods. A small stock gets small shops."""
    goods = [*stock.photos, *pool]
    largest = min(_LARGEST_SHOP, len(goods))
    scenes = [
        *(Scene("garments", _garments(stock, round(largest * share))) for share in (1, 0.25, 0.06)),
        Scene("plain goods", _plain_goods(stock, goods, largest)),
        *(Scene("designs", _designs(stock, pool, count)) for count in (largest, largest // 8)),
        Scene("details", _details(stock)),
        Scene("charts", _charts(stock, largest // 40 + 3)),
    ]
    return [scene for scene in scenes if len(scene.exhibits) > 1]


def _garments(stock: Stock, count: int) -> list[Exhibit]:
    """A fashion chain. Some of its colourways are one shot, retouched."""
    random = stock.random
    cuts, colours = 1 + round(count / log_uniform(random, 3, 25)), round(log_uniform(random, 4, 40))
    photos = [replace(photo, source="garments") for photo in Ranges([]).garments(count, cuts, colours, random)]
    for photo in photos[: count // 12]:
        if dye := choose_dye(photo.canvas, random):
            photos.append(replace(photo, canvas=dye.apply(photo.canvas), product=f"{photo.product} dyed"))
    return stock.copied(photos, _FEW_COPIES)


def _plain_goods(stock: Stock, goods: Sequence[LabelledPhoto], count: int) -> list[Exhibit]:
    ranges, random = Ranges(goods), stock.random
    photos = [photo for _ in range(8) for photo in ranges.real_goods(count // 8, int(random.integers(1, 8)), random)]
    return stock.copied([replace(photo, source="plain goods") for photo in photos], _FEW_COPIES)


def _designs(stock: Stock, pool: Sequence[LabelledPhoto], count: int) -> list[Exhibit]:
    """Real ranges, such as one print on cases for many phones."""
    styles = list(indices_by([photo.style for photo in pool]).values())
    rows = [
        row
        for style in stock.random.permutation(len(styles))
        for row in stock.random.permutation(styles[style])[: round(log_uniform(stock.random, 1, 30))]
    ]
    return stock.copied([pool[row] for row in rows[:count]], _FEW_COPIES[10:])


def _details(stock: Stock) -> list[Exhibit]:
    photos, donors = [], [photo.canvas.pixels for photo in stock.photos]
    for photo in stock.some([own for own in stock.products if own[0].canvas.is_cutout], 60):
        site = int(stock.random.integers(2**40))
        for twin in range(stock.random.integers(2, 5)):
            if canvas := with_detail(photo.canvas, site, donors, stock.random):
                photos.append(replace(photo, canvas=canvas, product=f"{photo.product} {twin}"))
    return stock.copied(photos, [0, 0, 1])


def _charts(stock: Stock, templates: int) -> list[Exhibit]:
    """Size charts that share a template and differ in their numbers, and pages of terms. Some are saved again."""
    random, exhibits = stock.random, []
    for template in random.integers(2**40, size=templates).tolist():
        pages = [chart(template, random, log_uniform(random, 0.05, 1)) for _ in range(random.integers(1, 7))]
        for number, page in enumerate([*pages, notice(random)]):
            photo = LabelledPhoto.of(page, f"{template} {number}", str(template), CHARTS)
            for copy in range(random.choice([1, 1, 2, 4])):
                shown = (
                    resize(photo.canvas, int(random.integers(300, 640)))
                    if copy and random.random() < 0.6
                    else photo.canvas
                )
                exhibits.append(Exhibit.of(compress(shown.pixels, random, lowest_quality=50), photo))
    return exhibits + stock.copied(stock.some(stock.products, 3 * templates), [0])
