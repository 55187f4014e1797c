from ml.samples import COLOURS, KINDS, draw
from tests.catalog.factories import make_merchant, make_product
from tests.review.matching.helpers import check_all
from tests.review.moderation.factories import decide, make_pair, pair_of

RUNS, MODELS = "/api/v1/training-runs/", "/api/v1/models/"


def judge(moderator, *decisions, **finding):
    for decision in decisions:
        decide(make_pair(**finding), moderator, decision)


def near_shade(colour):
    """So close that a new model takes it for the same goods in other light."""
    red, green, blue = COLOURS[colour]
    return red + 14, green + 2, blue - 14


def judged_catalogue(moderator, styles):
    """Each style has a copy, which is confirmed, and a near shade, which this site's moderators reject."""
    merchant, families = make_merchant(), []
    for seed in range(styles):
        kind, colour = KINDS[seed % len(KINDS)], list(COLOURS)[seed % len(COLOURS)]
        photos = draw(kind, colour, seed), draw(kind, colour, seed, "crop"), draw(kind, near_shade(colour), seed)
        families.append([make_product(merchant, [photo[::2, ::2]]) for photo in photos])
    check_all()
    for original, copy, shade in families:
        for other, decision in ((shade, "variant"), (copy, "duplicate")):
            decide(pair_of(original, other) or make_pair(original, other), moderator, decision)
    return families
