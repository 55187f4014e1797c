"""Pairs and verdicts for any test, made through the real services but without the model."""

import itertools
import re

from catalog import services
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


def titled(*titles):
    merchant = make_merchant()
    return [make_product(merchant, title=title) for title in titles]


def sizes():
    return titled("Shampoo 500 ml", "Shampoo 750 ml")


def proposal(a, b, score=0.97, flagged=True, model=None, kind="same-photo", sure=False, crowd=None, **evidence):
    photos = photo_of(a).pk, photo_of(b).pk
    return Finding((a.pk, b.pk), photos, score, flagged, model, evidence, kind, sure, crowd)


def record(proposals, bulk=False):
    named = Product.objects.filter(pk__in=[product for one in proposals for product in one.products])
    record_check(dict(named.values_list("pk", "photo_revision")), proposals, bulk=bulk)


def make_pair(a=None, b=None, bulk=False, **finding):
    if a is None:
        a, b = make_listings(2)
    record([proposal(a, b, **finding)], bulk)
    return pair_of(a, b)


def sure_pair(a=None, b=None, score=0.99, **finding):
    return make_pair(a, b, score=score, sure=True, **finding)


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


def edit(listing, **changes):
    services.save_product(merchant=listing.merchant, sku=listing.sku, **changes)
    finish_work()


def add_photo(listing, photo=None):
    make_product(listing.merchant, None if photo is None else [photo], listing.sku, title=listing.title, add=True)
    finish_work()


def form_of(page, marker):
    """What a browser would send for the first form that holds the marker, before its button is added."""
    form = next(form for form in re.findall(r"<form.*?</form>", page.text, re.DOTALL) if marker in form)
    fields = {}
    for tag in re.findall(r"<input[^>]*>", form):
        name, value = (re.search(rf'{part}="([^"]*)"', tag) for part in ("name", "value"))
        if value and ('type="hidden"' in tag or " checked" in tag):
            fields.setdefault(name[1], []).append(value[1])
    return fields


def statuses(listings):
    found = dict(Product.objects.filter(pk__in=[listing.pk for listing in listings]).values_list("pk", "status"))
    return [found.get(listing.pk) for listing in listings]


def hidden():
    """Maps each hidden listing's id to the kept one's, or to None if staff hid it."""
    return dict(Dossier.objects.exclude(hidden_as="").values_list("product", "kept"))


def group_of(listing):
    return Dossier.objects.get(product=listing, is_live=True).group


def pending():
    return CandidatePair.objects.pending().count()
