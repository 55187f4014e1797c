"""Nonsense words in many fonts and scripts, for watermarks."""

import string
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ml.edits.canvas import Mask

_FONT_FOLDERS = ("/usr/share/fonts", "/System/Library/Fonts")
_WORDS = 400
_HEIGHT = 36
_ALPHABETS = {  # By a word in the names of the fonts that can draw them.
    "CJK": "".join(map(chr, [*range(0x4E00, 0x5E00, 7), *range(0x3041, 0x3094), *range(0xAC00, 0xB000, 9)])),
    "Arabic": "".join(map(chr, range(0x627, 0x63A))),
    "Thai": "".join(map(chr, range(0xE01, 0xE2F))),
    "Devanagari": "".join(map(chr, range(0x905, 0x939))),
    "DejaVu": "".join(map(chr, range(0x410, 0x450))),
}
_LATIN = (string.ascii_lowercase + " .@", string.ascii_uppercase + " !", string.digits + "%$- ")


@cache
def words() -> list[Mask]:
    """Drawn once, with the fonts that this machine has: drawing text costs more than all other edits together."""
    random = np.random.default_rng(0)
    fonts = sorted(path for folder in _FONT_FOLDERS for path in Path(folder).rglob("*.[ot]t[fc]"))
    # Most Noto fonts hold one script and no Latin letters.
    latin = [font for font in fonts if "Noto" not in font.name or "Display" in font.name]
    drawn: list[Mask] = []
    while len(drawn) < _WORDS:
        alphabet, choices = str(random.choice(_LATIN, p=[0.45, 0.4, 0.15])), latin
        if random.random() < 0.35:
            script = str(random.choice(list(_ALPHABETS)))
            if able := [font for font in fonts if script in font.name]:
                alphabet, choices = _ALPHABETS[script], able
        text = "".join(random.choice(list(alphabet), random.integers(3, 15)))
        word = _draw(text, choices[random.integers(len(choices))] if choices else None, int(random.random() < 0.3))
        if word is not None:
            drawn.append(word)
    return drawn


def _draw(text: str, font_file: Path | None, boldness: int) -> Mask | None:
    try:
        font = ImageFont.truetype(font_file, _HEIGHT) if font_file else ImageFont.load_default(_HEIGHT)
    except OSError:  # Emoji fonts come in fixed sizes.
        font = ImageFont.load_default(_HEIGHT)
    sheet = Image.new("L", (_HEIGHT * (len(text) + 2), _HEIGHT * 3))
    ImageDraw.Draw(sheet).text((_HEIGHT, _HEIGHT // 2), text, 255, font, stroke_width=boldness)
    box = sheet.getbbox()
    return np.asarray(sheet.crop(box)) if box else None
