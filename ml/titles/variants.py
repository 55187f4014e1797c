"""Tells the titles of two variants, such as colourways and sizes, from two wordings for one product."""

from difflib import SequenceMatcher
from typing import NamedTuple

from ml.titles.terms import Words, words_in
from ml.titles.text import differing_amounts

# A colour in any place counts. In other languages one counts where the titles follow one pattern.
_COLOURS = {
    word: names.split()[0]
    for names in [
        "black schwarz noir noire negro negra nero preto preta zwart czarny siyah hitam черный 黑 黒",
        "white weiss blanc blanche blanco blanca bianco branco branca wit beyaz putih белый 白",
        "grey gray grau gris grise grigio cinza grijs szary серый 灰",
        "red rot rouge rojo roja rosso vermelho rood czerwony merah красный 红 紅 赤",
        "blue navy blau bleu bleue azul blu blauw niebieski mavi biru синий 蓝 藍",
        "green grun vert verte verde groen zielony yesil hijau зеленый 绿 綠 緑",
        "yellow gelb jaune amarillo giallo amarelo geel kuning желтый 黄 黃",
        "brown braun marron marrone marrom bruin coklat cokelat коричневый 棕",
        "pink rosa roze розовый",
        "purple violet lila violeta viola morado roxo paars ungu фиолетовый 紫",
        "orange naranja arancione laranja oranje oranye оранжевый 橙",
        "beige бежевый",
        "silver silber plata argento 银",
        "gold dorado oro",
    ]
    for word in words_in(names)
}


class Swap(NamedTuple):
    """What each title says in place of the other's words."""

    ours: str
    theirs: str


def swap_between(title_a: str, a: Words, title_b: str, b: Words) -> Swap | None:
    if a == b:
        return None
    swap = swapped_number(a, b) or swapped_colour(a, b) or swapped_in_pattern(a, b)
    return swap or next((Swap(ours, theirs) for _, ours, theirs in differing_amounts(title_a, title_b)), None)


def swapped_in_pattern(a: Words, b: Words) -> Swap | None:
    """Where both titles follow one pattern word for word, and fill it in differently."""
    shared = len(set(a) & set(b))
    if 2 * shared < min(len(set(a)), len(set(b))) or not (only_in(a, b) and only_in(b, a)):
        return None
    changes = [change for change in SequenceMatcher(None, a, b, autojunk=False).get_opcodes() if change[0] != "equal"]
    if any(kind != "replace" for kind, *_ in changes):
        return None
    ours = [word for _, start, stop, _, _ in changes for word in a[start:stop]]
    theirs = [word for _, _, _, start, stop in changes for word in b[start:stop]]
    return swapped_words(a, b) if set(ours).isdisjoint(theirs) else None


def swapped_words(a: Words, b: Words) -> Swap | None:
    ours, theirs = only_in(a, b), only_in(b, a)
    return Swap(" ".join(ours[:4]), " ".join(theirs[:4])) if ours and theirs else None


def swapped_number(a: Words, b: Words) -> Swap | None:
    """Two numbers beside one word, as in "iPhone 13" and "iPhone 14", or "100 ml" and "250 ml"."""
    ours, theirs = _numbers_by_neighbour(a, b), _numbers_by_neighbour(b, a)
    return next((Swap(number, theirs[place]) for place, number in ours.items() if place in theirs), None)


def swapped_colour(a: Words, b: Words) -> Swap | None:
    ours, theirs = ({_COLOURS[word]: word for word in words if word in _COLOURS} for words in (a, b))
    only = [word for name, word in ours.items() if name not in theirs], [w for n, w in theirs.items() if n not in ours]
    return Swap(only[0][0], only[1][0]) if all(only) else None


def only_in(a: Words, b: Words) -> list[str]:
    """Not a word that the other title joins to its neighbour, or splits in two."""
    if not (missing := [word for word in a if word not in b]):
        return []
    joined = "".join(b)
    return [word for word in missing if len(word) < 3 or word[0].isdigit() or word not in joined]


def _numbers_by_neighbour(words: Words, others: Words) -> dict[tuple[int, str], str]:
    return {
        (step, words[at + step]): word
        for at, word in enumerate(words)
        if word[0].isdigit() and word not in others
        for step in (-1, 1)
        if 0 <= at + step < len(words)
    }
