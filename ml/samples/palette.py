"""Colours and made-up words for the sample goods."""

from random import Random

Colour = tuple[int, int, int]

# In order round the colour wheel, so that the colour half-way down the list from any other is plainly different.
COLOURS: dict[str, Colour] = {
    "red": (204, 52, 50),
    "orange": (235, 128, 44),
    "yellow": (238, 194, 58),
    "olive": (134, 146, 60),
    "green": (52, 140, 82),
    "teal": (34, 150, 156),
    "blue": (54, 116, 204),
    "navy": (40, 56, 112),
    "purple": (124, 74, 168),
    "pink": (232, 120, 164),
}
INK: Colour = (38, 38, 46)
PAPER: Colour = (250, 245, 232)
WOOD: Colour = (186, 140, 92)
STEEL: Colour = (190, 195, 202)

_STARTS = ("Al", "Bor", "Cal", "Dun", "El", "Fen", "Gal", "Hol", "Is", "Jun", "Kel", "Lum", "Mar", "Nor", "Or", "Pel")
_MIDDLES = ("a", "e", "i", "o", "u", "an", "el", "or")
_ENDS = ("by", "da", "den", "lo", "mar", "na", "ra", "so", "ta", "via", "wick", "zo")


def brand_name(seed: int) -> str:
    chance = Random(f"brand {seed}")
    return chance.choice(_STARTS) + chance.choice(_MIDDLES) + chance.choice(_ENDS)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
