"""A small, dense shop drawn by code: plain garments in a few colours, some of them listed again."""

import numpy as np

from ml.edits.editor import Editor
from ml.edits.pages import collage
from ml.edits.plain_goods import garment
from ml.edits.studio import Studio
from ml.photos.decoding import encode_jpeg

COLOURS = np.array([(25, 25, 28), (228, 222, 210), (150, 120, 90)])


def generated_shop(products, copied, seed=7):
    """JPEG files by name. Those of one product share what comes before the hyphen."""
    random = np.random.default_rng(seed)
    studio = Studio((240, 320), np.full((4, 4, 3), 241.0), 0.85, 0.5, (2, 3, 0.15))
    goods = [studio.shoot(garment(seed + n % 32, COLOURS[n % 3], random), random) for n in range(products + 3)]
    editor = Editor([])
    edits = [editor.watermarked, editor.reposted, lambda canvas, random: collage([canvas, *goods[products:]], random)]
    shown = {f"{number}-first": canvas for number, canvas in enumerate(goods[:products])}
    for number in range(copied):
        edit = edits[2] if number == 1 else edits[number % 2]
        shown[f"{number}-again"] = editor.fair_copy(goods[number], random, edit)
    return {f"{name}.jpg": encode_jpeg(canvas.pixels) for name, canvas in shown.items()}


def is_true(pair):
    return len({name.partition("-")[0] for name in pair}) == 1


def write(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return [folder / name for name in files]
