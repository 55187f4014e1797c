"""What a moderator is shown of a pair, a crowd of pairs, a verdict or a copy of a blocked photo."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from catalog.models import Photo, Product
from ml.titles import text
from review.moderation.actions.placeholders import MOST_COUNTED, listings_showing, photos_of
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.geometry import turned_round
from review.moderation.ledger.safeguards import reread_text
from review.moderation.models import BlocklistMatch, CandidatePair, Dossier, SecondLook, Verdict
from review.moderation.reading.listings import CardListing, load_listings, mark_against_the_commonest, marked
from review.moderation.reading.queue import Question
from review.moderation.reading.ranges import is_range
from review.moderation.reading.statements import Statement, state

TILES_ON_A_CARD = 24


@dataclass(frozen=True)
class Fact:
    name: str
    values: tuple[str, str]

    @property
    def differs(self) -> bool:
        """In a way that bears on the verdict: any two listings differ in SKU or age, and a gap says nothing."""
        return (
            self.name in (_("Price"), _("Barcode"), _("Category"))
            and all(self.values)
            and self.values[0] != self.values[1]
        )


@dataclass
class Card:
    pairs: Sequence[CandidatePair]
    listings: list[CardListing]
    listing_count: int
    look: SecondLook | None = None
    # Of confirming: as suggested first, then with the other listing kept, where that is a choice.
    effects: list[Statement] = field(default_factory=list)
    suggested: CardListing | None = None
    outdated: Verdict | None = None  # A rejection from before the photo that now matches.
    touched: int = 0  # The listings that show its matching photos.
    has_text_conflict: bool = False
    title_count: int = 0  # Distinct titles on a group card, those that it has no room for included.
    is_range: bool = False

    @property
    def pair(self) -> CandidatePair:
        return self.pairs[0]

    @property
    def key(self) -> str:
        return (self.look or self.pair).card_key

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
    def is_one_picture(self) -> bool:
        """Unlike a range whose models have photos of their own, which cannot be one placeholder."""
        return not self.is_crowd or (bool(self.pair.crowd) and len({pair.crowd for pair in self.pairs}) == 1)

    @property
    def match_kinds(self) -> list[str]:
        return sorted({pair.get_match_kind_display() for pair in self.pairs})

    @property
    def commonest_photo(self) -> Photo | None:
        """The last listing is among the best linked, so it breaks a tie."""
        return Counter(listing.photo for listing in reversed(self.listings)).most_common(1)[0][0]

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
    def first_shown(self) -> list[tuple[str, CardListing]]:
        """The two listings with their letters, by who has shown the matching photo longer."""
        return sorted(zip("AB", self.listings, strict=False), key=lambda each: each[1].shown_since)

    @property
    def merchant_count(self) -> int:
        return len({merchant for pair in self.pairs for merchant in (pair.low_merchant_id, pair.high_merchant_id)})

    @property
    def facts(self) -> list[Fact]:
        columns = [
            {
                _("Merchant"): listing.product.merchant.name,
                _("Price"): listing.price,
                "SKU": listing.product.sku,
                _("Barcode"): listing.product.gtin,
                _("Category"): listing.product.category,
                _("Listed"): _moment(listing.product.listed_at),
                _("Photo since"): _moment(listing.shown_since),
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


@dataclass
class BlocklistCard:
    match: BlocklistMatch
    listing: CardListing
    effect: Statement

    @property
    def key(self) -> str:
        return self.match.card_key

    @property
    def links(self) -> str:
        group = self.listing.dossier and self.listing.dossier.group
        return f"l{self.listing.product.pk}" + f" g{group}" * bool(group)


def _moment(moment: datetime) -> str:
    return date_format(timezone.localtime(moment), _("j M Y, H:i"))


def build_deck(questions: Sequence[Question]) -> list[Card | BlocklistCard]:
    """With what each key would do. A card whose listing has just been deleted is left out."""
    runs = [question for question in questions if isinstance(question, list)]
    forecast = Forecast({product for pairs in runs for pair in pairs for product in pair.products})
    of_pairs = {card.pair.pk: _with_effects(card, forecast) for card in build_cards(runs)}
    deck: list[Card | BlocklistCard | None] = []
    for question in questions:
        if isinstance(question, list):
            deck.append(of_pairs.get(question[0].pk))
        elif isinstance(question, BlocklistMatch):
            deck.append(_card_of_match(question))
        elif card := card_of_verdict(question.verdict):
            card.look = question
            deck.append(card)
    return [card for card in deck if card]


def _with_effects(card: Card, forecast: Forecast) -> Card:
    card.touched = listings_showing(photos_of(card.pairs)) if card.is_one_picture else 0
    effect = forecast.of_confirming(card.pairs)
    if card.is_crowd:
        card.effects = [state(_("“All duplicates”"), effect)]
        return card
    letters = dict(zip(card.pair.products, "AB", strict=True))
    card.effects = [state(_("“Duplicate” groups them, and"), effect, names=letters)]
    card.outdated = next(reversed(forecast.known.outdated_by(card.pair)), None)
    hidden = [listing for listing in card.listings if listing.product.pk in effect.hides]
    if hidden and not card.has_group:
        (card.suggested,) = (listing for listing in card.listings if listing is not hidden[0])
        other = hidden[0].product.pk
        kept_instead = forecast.of_confirming(card.pairs, keep=other)
        card.effects.append(state(_("“Duplicate” groups them, and"), kept_instead, other, letters))
    return card


def _card_of_match(match: BlocklistMatch) -> BlocklistCard | None:
    if not (listing := load_listings([match.product_id]).get(match.product_id)):
        return None
    effect = Forecast([match.product_id]).of_takedown(match.product_id, match.blocked.reason)
    statement = state(_("“A copy”"), effect, names={match.product_id: _("this listing")})
    return BlocklistCard(match, listing.showing(match.photo_id), statement)


def build_cards(runs: Sequence[Sequence[CandidatePair]]) -> list[Card]:
    """One card for each run of pairs."""
    reread_text([pair for pairs in runs for pair in pairs])
    matched = [matching_photos(pairs) for pairs in runs]
    texts = [_texts(photos) if len(pairs) > 1 else {} for pairs, photos in zip(runs, matched, strict=True)]
    odd = [_odd_ones(each) for each in texts]
    shown = [_listings_to_show(*each) for each in zip(runs, odd, strict=True)]
    listings = load_listings({product for products in shown for product in products})
    cards = []
    for pairs, photos, products, own_texts, odd_ones in zip(runs, matched, shown, texts, odd, strict=True):
        sides = [listings[product].showing(photos[product]) for product in products if product in listings]
        if len(sides) < 2:
            continue
        card = Card(pairs, sides, len(photos), has_text_conflict=bool(odd_ones))
        if card.is_crowd:
            counted = Counter(title for title, _ in own_texts.values())
            card.title_count, card.is_range = len(counted), is_range(list(counted.elements()))
            mark_against_the_commonest(counted, sides)
        else:
            a, b = sides
            a.title, b.title = (
                marked(a.product.title, against=b.product.title),
                marked(b.product.title, against=a.product.title),
            )
            a.differences = card.pair.evidence.get("differences", [])
            b.differences = turned_round(card.pair.evidence).get("differences", [])
        cards.append(card)
    return cards


def _texts(product_ids: Collection[int]) -> dict[int, tuple[str, tuple[str, ...]]]:
    rows = Product.objects.filter(pk__in=product_ids).order_by("pk").values_list("pk", "title", "barcodes")
    return {pk: (title, tuple(barcodes)) for pk, title, barcodes in rows}


def _odd_ones(texts: dict[int, tuple[str, tuple[str, ...]]]) -> list[int]:
    """The listings of a crowd whose numbers or barcodes are not the commonest, or all those of a range."""
    if not texts or is_range([title for title, _ in texts.values()]):
        return list(texts)
    title = Counter(title for title, _ in texts.values()).most_common(1)[0][0]
    barcodes = next((codes for codes, _ in Counter(codes for _, codes in texts.values()).most_common() if codes), ())
    return [pk for pk, own in texts.items() if text.compare(*own, title, barcodes).conflicts]


def _listings_to_show(pairs: Sequence[CandidatePair], odd_ones: list[int]) -> list[int]:
    """One false match can draw a stranger into a crowd. So those that differ and the weakest links come first, and
    only a listing whose photo and numbers are identical to the others' may be left off the card."""
    weakest_first = sorted(pairs, key=lambda pair: (pair.shows_one_photo, pair.score or 0))
    edited = matching_photos([pair for pair in pairs if not pair.shows_one_photo])
    ordered = dict.fromkeys([*odd_ones, *matching_photos(weakest_first)])
    # One more than those that differ, to compare them with.
    return list(ordered)[: max(len({*odd_ones, *edited}) + 1, TILES_ON_A_CARD)]


def card_of_verdict(verdict: Verdict) -> Card | None:
    """The two listings, with what was shown when they were judged."""
    shown = ("low_photo_id", "high_photo_id", "score", "evidence", "kind", "match_kind")
    pair = CandidatePair(**{name: getattr(verdict, name) for name in shown})
    pair.low_id, pair.high_id = verdict.products
    return next(iter(build_cards([[pair]])), None)


def card_of_appeal(dossier: Dossier, ground: Verdict | None) -> Card | None:
    """The listing beside the one that is kept for it or, failing that, the one that it was judged against."""
    if ground and dossier.kept_id in (None, *ground.products):
        return card_of_verdict(ground)
    if not dossier.kept_id:
        return None
    low, high = sorted((dossier.product_id, dossier.kept_id))
    return next(iter(build_cards([[CandidatePair(low_id=low, high_id=high)]])), None)


def matching_photos(pairs: Sequence[CandidatePair]) -> dict[int, int | None]:
    """Each listing's photo, in the first pair that names the listing."""
    photos: dict[int, int | None] = {}
    for product, photo in (side for pair in pairs for side in pair.sides):
        photos.setdefault(product, photo)
    return photos
