"""Scenes of mixed goods. They differ in size and in how common duplicates are, as catalogues do."""

from dataclasses import replace

import cv2
import numpy as np

from ml.edits.canvas import Canvas, is_on_white, log_uniform
from ml.edits.colourways import choose_dye
from ml.edits.light import compress
from ml.edits.packaging import Carton
from ml.edits.pages import collage
from ml.edits.studio import Studio
from ml.photos.decoding import SMALL_SIDE, shrink
from ml.samples import COLOURS, KINDS, draw, sample_catalogue
from ml.training.data.dataset import LabelledPhoto, indices_by
from ml.training.data.scenes import Exhibit, Scene, Stock

_DRAWN = "drawn"


def mixed_scenes(stock: Stock) -> list[Scene]:
    scenes = [
        *(Scene("copies", stock.copied(stock.some(stock.products, 200), [0, 1, 1, 2])) for _ in range(2)),
        Scene("lookalikes", _lookalikes(stock)),
        Scene("catalogue", stock.copied(stock.some(stock.products, 3000), [0] * 17 + [1, 1, 2])),
        *(Scene("crowd", _crowd(stock)) for _ in range(2)),
        *(Scene("relisted", _relisted(stock)) for _ in range(2)),
        *(Scene("tiny", _tiny(stock)) for _ in range(6)),
        *(Scene("backdrops", _backdrops(stock)) for _ in range(2)),
        Scene("reuse", _reuse(stock)),
        *(views_scene(stock, *looks) for looks in ((0, False), (0, False), (0.5, False), (0.2, True))),
        Scene("cartons", _cartons(stock)),
        *(Scene("ranges", _dyed_range(stock)) for _ in range(4)),
        *(Scene("drawn", exhibits(stock)) for exhibits in (*[_drawn, _matching_range] * 4, _abstract)),
    ]
    return [scene for scene in scenes if len(scene.exhibits) > 1]


def _colourways(stock: Stock) -> list[list[LabelledPhoto]]:
    styles = indices_by([own[0].style for own in stock.products])
    return [own for own in stock.products if len(styles[own[0].style]) > 1]


def _count(stock: Stock, least: int, most: int) -> int:
    return round(log_uniform(stock.random, least, most))


def _crowd(stock: Stock) -> list[Exhibit]:
    """A few products listed many times, which must not count as a crowd of look-alikes."""
    first, *others = stock.some(stock.products, _count(stock, 3, 200))
    saved_again = [
        Exhibit.of(compress(first.canvas.pixels, stock.random, lowest_quality=60), first)
        for _ in range(stock.random.choice([3, 10, 22, 40]))
    ]
    edited = stock.copied(others[:1], [14, 24, 40]) + stock.copied(others[1:3], [4, 7])
    return saved_again + edited + stock.copied(others[3:], [0])


def _relisted(stock: Stock) -> list[Exhibit]:
    """Sellers who share a photo each put their mark on it. So a tight knot of photos is not always a range of goods."""
    editor, random, exhibits = stock.editor, stock.random, []
    for photo in stock.some(stock.products, 110):
        edit = editor.watermarked if random.random() < 0.7 else editor.reposted
        copies = [editor.fair_copy(photo.canvas, random, edit) for _ in range(random.choice([0, 1, 2, 3, 5, 7]))]
        exhibits += [Exhibit.of(canvas.pixels, photo) for canvas in (photo.canvas, *copies)]
    return exhibits


def _tiny(stock: Stock) -> list[Exhibit]:
    """A new site: with so few neighbours, being the nearest says little."""
    products = (stock.random.random() < 0.5 and _colourways(stock)) or stock.products
    return stock.copied(stock.some(products, stock.random.integers(2, 16)), [0, 0, 0, 1])


def _drawn(stock: Stock) -> list[Exhibit]:
    """Goods unlike any that the tower learned from, which it finds all rather alike."""
    drawn = sample_catalogue(int(stock.random.integers(1000, 2000)), _count(stock, 6, 80))
    return [Exhibit(each.photos[0], each.product, each.style, _DRAWN) for each in drawn]


def _matching_range(stock: Stock) -> list[Exhibit]:
    """Different drawn goods in a few colours."""
    colours = stock.random.choice(list(COLOURS), stock.random.integers(1, 8))
    seeds = stock.random.integers(10**6, 10**7, _count(stock, 4, 40)).tolist()
    photos = {
        seed: shrink(draw(KINDS[seed % len(KINDS)], str(stock.random.choice(colours)), seed), SMALL_SIDE)
        for seed in seeds
    }
    return stock.copied(
        [LabelledPhoto.of(each, str(seed), source=_DRAWN) for seed, each in photos.items()], [0, 0, 0, 1]
    )


def _dyed_range(stock: Stock) -> list[Exhibit]:
    """A small shop whose unrelated goods share a few colours: standing out by colour alone proves nothing."""
    photos = stock.some(stock.products, _count(stock, 6, 60))
    dyed = [(photo, dye) for photo in photos if (dye := choose_dye(photo.canvas, stock.random))]
    colours = [dye.new for _, dye in dyed[: 1 + len(dyed) // 3]]
    recoloured = [
        replace(photo, canvas=replace(dye, new=colours[n % len(colours)], reach=2 * dye.reach).apply(photo.canvas))
        for n, (photo, dye) in enumerate(dyed)
    ]
    return stock.copied(recoloured, [0, 0, 0, 1])


def _abstract(stock: Stock) -> list[Exhibit]:
    """Prints that all look alike to the tower: a dense crowd is not always a group of copies."""
    cells, smoothing = stock.random.integers(3, 10), stock.random.choice([cv2.INTER_NEAREST, cv2.INTER_CUBIC])
    grids = stock.random.integers(0, 256, (_count(stock, 6, 90), cells, cells, 3), np.uint8)
    prints = [np.asarray(cv2.resize(grid, (256, 256), interpolation=int(smoothing)), np.uint8) for grid in grids]
    return stock.copied([LabelledPhoto.of(each, str(n), source=_DRAWN) for n, each in enumerate(prints)], [0, 0, 0, 1])


def _lookalikes(stock: Stock) -> list[Exhibit]:
    photos = {p.product: p for p in stock.some(_colourways(stock), 150) + stock.some(stock.products, 50)}
    for photo in stock.some([[photo] for photo in photos.values()], 70):
        if dye := choose_dye(photo.canvas, stock.random):
            dyed = replace(photo, canvas=dye.apply(photo.canvas), product=f"{photo.product} dyed")
            photos[dyed.product] = dyed
    return stock.copied(list(photos.values()), [0, 1, 1])


def _backdrops(stock: Stock) -> list[Exhibit]:
    """Cut-outs in new surroundings, some of which unrelated products share."""

    def on_backdrop(canvas: Canvas, seed: int) -> np.ndarray:
        placed = stock.editor.fair_copy(canvas, np.random.default_rng(seed), stock.editor.new_backdrop)
        return compress(placed.pixels, stock.random, lowest_quality=60)

    exhibits = []
    for photo in stock.some([own for own in stock.products if own[0].canvas.is_cutout], 170):
        seeds = [*stock.random.integers(12, size=1), *stock.random.integers(2**40, size=2)]
        shown = [photo.canvas.pixels, *(on_backdrop(photo.canvas, seed) for seed in seeds)]
        chosen = stock.random.permutation(len(shown))[: stock.random.integers(1, 4)]
        exhibits += [Exhibit.of(shown[index], photo) for index in chosen]
    return exhibits


def _reuse(stock: Stock) -> list[Exhibit]:
    """Photos that were cut, shrunk, or set among others. Some of the results have no original here."""
    photos, exhibits = stock.some(stock.products, 900), []
    fillers = [photo.canvas for photo in photos[len(photos) // 3 :]]
    for photo in photos[: len(photos) // 3]:
        if stock.random.random() < 0.3:
            others = [fillers.pop() for _ in range(min(len(fillers), int(stock.random.integers(1, 6))))]
            reused = compress(collage([photo.canvas, *others], stock.random).pixels, stock.random, lowest_quality=60)
        else:
            reused = stock.editor.fair_copy(photo.canvas, stock.random, stock.editor.reused).pixels
        exhibits += [
            Exhibit.of(each, photo) for each in (reused, photo.canvas.pixels)[: stock.random.choice([1, 2, 2])]
        ]
    return exhibits


def views_scene(stock: Stock, dyed_share: float = 0, in_a_studio: bool = False) -> Scene:
    """Real second photos."""
    if not (several := [own for own in stock.products if len(own) > 1]):
        return Scene("views", [])
    photos, studio = [], Studio.chosen(stock.random)
    for own in several:
        dye = choose_dye(own[0].canvas, stock.random) if stock.random.random() < dyed_share else None
        for photo in stock.some([[each] for each in own], stock.random.integers(2, 6)):
            photos.append(replace(photo, canvas=dye.apply(photo.canvas)) if dye else photo)
    photos += stock.some([own for own in stock.products if len(own) == 1], stock.random.integers(0, 150))
    shots = (
        studio.shoot(p.canvas, stock.random) if in_a_studio and is_on_white(p.canvas) else p.canvas for p in photos
    )
    return Scene("views", [Exhibit.of(shot.pixels, photo) for shot, photo in zip(shots, photos, strict=True)])


def _cartons(stock: Stock) -> list[Exhibit]:
    exhibits = []
    for brand in stock.random.integers(2**40, size=_count(stock, 3, 20)).tolist():
        for picture in stock.some(stock.products, stock.random.integers(1, 6)):
            flavour = int(stock.random.integers(2**40))
            carton, count = Carton.printed(picture.canvas, brand, flavour), int(stock.random.integers(1, 5))
            for shot in stock.editor.carton_shots(carton, count, stock.random):
                exhibits.append(Exhibit.of(shot.pixels, LabelledPhoto(shot, str(flavour), str(brand), "cartons")))
    return exhibits
