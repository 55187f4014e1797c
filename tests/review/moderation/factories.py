"""Pairs and verdicts for any test, made through the real services but without the model."""

import itertools

from catalog.models import Product
from review.matching.findings import Finding
from review.moderation.actions import background, verdicts
from review.moderation.intake import changes
from review.moderation.intake.pairs import record_check
from review.moderation.models import CandidatePair, Dossier, Step
from tests.catalog.factories import make_merchant, make_product, photo_of


def make_listings(count, merchant=None, photo=None, **details):
    """One merchant's listings, oldest first. Each has a photo of its own, unless all are to show `photo`."""
    merchant = merchant or make_merchant()
    details.setdefault("title", "Stoneware mug")
    return [make_product(merchant, photos=photo and [photo], **details) for _ in range(count)]


def proposal(a, b, score=0.97, flagged=True, model=None, kind="same-photo", sure=True, crowd=None, **evidence):
    photos, is_sure = (photo_of(a).pk, photo_of(b).pk), sure and flagged and kind == "same-photo"
    return Finding((a.pk, b.pk), photos, score, flagged, model, evidence, kind, is_sure, crowd)


def record(proposals, bulk=False):
    named = Product.objects.filter(pk__in=[product for one in proposals for product in one.products])
    record_check(dict(named.values_list("pk", "photo_revision")), proposals, bulk=bulk)


def make_pair(a=None, b=None, bulk=False, **finding):
    if a is None:
        a, b = make_listings(2)
    record([proposal(a, b, **finding)], bulk)
    return pair_of(a, b)


def connect(listings, neighbours=3, **finding):
    """Pairs each listing with a few before it, as the matcher does."""
    record(
        [
            proposal(earlier, listing, **finding)
            for number, listing in enumerate(listings)
            for earlier in listings[max(0, number - neighbours) : number]
        ]
    )


def make_group(count, moderator, merchant=None):
    """Listings that were each confirmed against the first."""
    first, *others = listings = make_listings(count, merchant)
    for a, b in zip(itertools.repeat(first), others):
        decide(make_pair(a, b), moderator)
    return listings


def pair_of(a, b):
    return CandidatePair.objects.filter(low=min(a.pk, b.pk), high=max(a.pk, b.pk)).first()


def decide(pair, moderator, decision="duplicate", **options):
    return verdicts.record_verdict(pair_id=pair.pk, moderator=moderator, decision=decision, **options)


def finish_work():
    """Does what a commit and a worker would."""
    while changes.catch_up_batch():
        pass
    while step := Step.objects.filter(state__in=["running", "undoing"]).first():
        background.advance(step.pk)


def statuses(listings):
    found = dict(Product.objects.filter(pk__in=[listing.pk for listing in listings]).values_list("pk", "status"))
    return [found.get(listing.pk) for listing in listings]


def hidden():
    """Maps each hidden listing's id to the kept one's."""
    return dict(Dossier.objects.exclude(kept=None).values_list("product", "kept"))


def group_of(listing):
    return Dossier.objects.get(product=listing, is_live=True).group


def pending():
    return CandidatePair.objects.pending().count()
