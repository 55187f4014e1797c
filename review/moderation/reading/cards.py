"""What a moderator is shown of a pair, a crowd of pairs, or a group."""

import itertools
import string
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.utils.timesince import timesince

from catalog.models import Photo, Product
from review.moderation.actions.placeholders import MOST_COUNTED, listings_showing, photos_of
from review.moderation.ledger.dossiers import live_dossiers
from review.moderation.ledger.keeping import Claim, best_first
from review.moderation.models import CandidatePair, Dossier, Policy, Treatment, Verdict

TILES_ON_A_CARD = 24
Words = list[tuple[str, bool]]  # Each with whether the other listing lacks it.


@dataclass
class CardListing:
    product: Product
    dossier: Dossier | None = None
    photo: Photo | None = None  # The one that matched, or else the first.
    group_size: int = 0
    title: Words = field(default_factory=list)

    @property
    def photos(self) -> list[Photo]:
        return [image.photo for image in self.product.images.all()]

    @property
    def other_photos(self) -> list[Photo]:
        return [photo for photo in self.photos if photo != self.photo]

    @property
    def price(self) -> str:
        return "" if self.product.price is None else f"{self.product.price:,} {self.product.currency}".strip()

    @property
    def shown_since(self) -> datetime:
        dates = (image.shown_since for image in self.product.images.all() if image.photo == self.photo)
        return next(dates, self.product.revised_at)

    @property
    def claim(self) -> Claim:
        product, photos = self.product, self.photos
        chosen_in = self.dossier.chosen_in_id if self.dossier else None
        pixels = sum(photo.width * photo.height for photo in photos)
        return Claim(
            product.pk, product.merchant_id, chosen_in, product.listed_at, self.shown_since, len(photos), pixels
        )


def in_keeping_order(listings: Iterable[CardListing]) -> list[CardListing]:
    by_claim = {listing.claim: listing for listing in listings}
    return [by_claim[claim] for claim in best_first(by_claim)]


@dataclass(frozen=True)
class Fact:
    name: str
    values: tuple[str, str]

    @property
    def differs(self) -> bool:
        """In a way that bears on the verdict: any two listings differ in SKU or age, and a gap says nothing."""
        return self.name in ("Price", "Barcode", "Category") and all(self.values) and self.values[0] != self.values[1]


@dataclass
class Card:
    pairs: Sequence[CandidatePair]
    listings: list[CardListing]
    listing_count: int
    hides: bool = False  # Whether confirming takes a listing off display.
    touched: int = 0  # The listings that show its matching photos.
    title_count: int = 0  # Distinct titles on a group card, those that it has no room for included.

    @property
    def pair(self) -> CandidatePair:
        return self.pairs[0]

    @property
    def is_crowd(self) -> bool:
        return len(self.pairs) > 1

    @property
    def pair_ids(self) -> str:
        return ",".join(str(pair.pk) for pair in self.pairs)

    @property
    def links(self) -> str:
        """Names its listings, groups and photos. A verdict can settle another card only if they share one."""
        groups = {listing.dossier.group for listing in self.listings if listing.dossier} - {None}
        named = {"l": matching_photos(self.pairs), "g": groups, "p": photos_of(self.pairs)}
        return " ".join(f"{letter}{pk}" for letter, ids in named.items() for pk in ids)

    @property
    def score(self) -> float | None:
        return min(pair.score for pair in self.pairs) if self.is_crowd else self.pair.score

    @property
    def is_one_photo(self) -> bool:
        return all(pair.shows_one_photo for pair in self.pairs)

    @property
    def commonest_photo(self) -> Photo | None:
        """The last listing is among the best linked, so it breaks a tie."""
        return Counter(listing.photo for listing in reversed(self.listings)).most_common(1)[0][0]

    @property
    def has_text_conflict(self) -> bool:
        return any(pair.evidence.get("text_conflict") for pair in self.pairs)

    @property
    def has_group(self) -> bool:
        return any(listing.group_size for listing in self.listings)

    @property
    def touched_label(self) -> str:
        return f"{self.touched:,}{'+' * (self.touched >= MOST_COUNTED)}"

    @property
    def not_shown(self) -> int:
        return self.listing_count - len(self.listings)

    @property
    def suggested(self) -> CardListing:
        return in_keeping_order(self.listings)[0]

    @property
    def merchant_count(self) -> int:
        return len({merchant for pair in self.pairs for merchant in (pair.low_merchant_id, pair.high_merchant_id)})

    @property
    def facts(self) -> list[Fact]:
        between_merchants = len({listing.product.merchant_id for listing in self.listings}) > 1
        age = "Photo age" if between_merchants else "Age"  # The one that decides which is kept.
        columns = [
            {
                "Merchant": listing.product.merchant.name,
                "Price": listing.price,
                "SKU": listing.product.sku,
                "Barcode": listing.product.gtin,
                "Category": listing.product.category,
                age: timesince(listing.shown_since if between_merchants else listing.product.listed_at, depth=1),
            }
            for listing in self.listings
        ]
        facts = (Fact(name, (columns[0][name], columns[1][name])) for name in columns[0])
        return [fact for fact in facts if any(fact.values)]

    @property
    def alignment(self) -> str:
        """The SVG matrix that lays the second photo on the first, both drawn as a unit square."""
        (a, c, e), (b, d, f) = self.pair.evidence.get("transform") or ((1, 0, 0), (0, 1, 0))
        return " ".join(f"{value:.5f}" for value in (a, b, c, d, e, f))


def load_listings(product_ids: Collection[int]) -> dict[int, CardListing]:
    products = Product.objects.filter(pk__in=product_ids).select_related("merchant").with_photos()
    dossiers = live_dossiers(product_ids)
    groups = {dossier.group for dossier in dossiers.values() if dossier.group}
    # Asked even when there is no group, so that every card costs the same number of queries.
    sizes = dict(Dossier.objects.filter(group__in=groups or [0], group_size__gt=1).values_list("group", "group_size"))
    listings = {}
    for product in products:
        dossier = dossiers.get(product.pk)
        listing = listings[product.pk] = CardListing(
            product, dossier, group_size=sizes.get(dossier.group, 0) if dossier else 0
        )
        listing.photo = next(iter(listing.photos), None)
    return listings


def build_cards(hands: Sequence[Sequence[CandidatePair]], *, count_listings: bool = True) -> list[Card]:
    """One card for each run of pairs. A card whose listing has just been deleted is left out."""
    matched = [matching_photos(pairs) for pairs in hands]
    shown = [_listings_to_show(pairs) for pairs in hands]
    listings = load_listings({product for products in shown for product in products})
    policy = Policy.current()
    cards = []
    for pairs, photos, products in zip(hands, matched, shown, strict=True):
        sides = [showing(listings[product], photos[product]) for product in products if product in listings]
        if len(sides) < 2:
            continue
        card = Card(pairs, sides, len(photos), hides=policy.treatment(pairs[0].kind) == Treatment.HIDE)
        if count_listings:
            card.touched = listings_showing(photos_of(pairs))
        if card.is_crowd:
            card.title_count = Product.objects.filter(pk__in=photos).values("title").distinct().count()
        else:
            sides[0].title, sides[1].title = mark_differences(sides[0].product.title, sides[1].product.title)
        cards.append(card)
    return cards


def _listings_to_show(pairs: Sequence[CandidatePair]) -> list[int]:
    """One false match can draw a stranger into a crowd. So the weakest links come first, and only a listing
    whose photo is identical to the others' may be left off the card."""
    weakest_first = sorted(pairs, key=lambda pair: (pair.shows_one_photo, pair.score or 0))
    edited = matching_photos([pair for pair in pairs if not pair.shows_one_photo])
    return list(matching_photos(weakest_first))[: max(len(edited), TILES_ON_A_CARD)]


def card_of_appeal(dossier: Dossier, ground: Verdict | None) -> Card | None:
    """The hidden listing beside the kept one, with what was shown when they were judged against each other."""
    if not dossier.kept_id:
        return None
    low, high = sorted((dossier.product_id, dossier.kept_id))
    pair = CandidatePair(low_id=low, high_id=high)
    if ground and ground.products == [low, high]:
        for name in ("low_photo_id", "high_photo_id", "score", "evidence", "kind"):
            setattr(pair, name, getattr(ground, name))
    return next(iter(build_cards([[pair]], count_listings=False)), None)


def matching_photos(pairs: Sequence[CandidatePair]) -> dict[int, int | None]:
    """Each listing's photo, in the first pair that names the listing."""
    photos: dict[int, int | None] = {}
    for pair in pairs:
        photos.setdefault(pair.low_id, pair.low_photo_id)
        photos.setdefault(pair.high_id, pair.high_photo_id)
    return photos


def showing(listing: CardListing, photo_id: int | None) -> CardListing:
    photo = next((photo for photo in listing.photos if photo.pk == photo_id), listing.photo)
    return CardListing(listing.product, listing.dossier, photo, listing.group_size)


def mark_differences(one: str, other: str) -> tuple[Words, Words]:
    """Re-listers shuffle a title, so only a word that the other lacks altogether is a difference."""
    return _runs(one, lacking_in=other), _runs(other, lacking_in=one)


def _runs(title: str, *, lacking_in: str) -> Words:
    known = set(map(_bare, lacking_in.split())) | {""}
    runs = itertools.groupby(title.split(), key=lambda word: _bare(word) not in known)
    return [(" ".join(words), differs) for differs, words in runs]


def _bare(word: str) -> str:
    return word.casefold().strip(string.punctuation + "–—")
