"""Hides a seller's new copy of a photo that a person has already confirmed as that seller's duplicate."""

from collections.abc import Collection, Sequence

from django.db.models import Q

from catalog.models import Product
from ml.titles import text
from ml.wording import stored
from review.moderation.ledger import log, safeguards
from review.moderation.ledger.effects import Effect
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.log import quoted
from review.moderation.ledger.settling import resting_on
from review.moderation.models import CandidatePair, Decision, Dossier, Step, Verdict

_DISPUTED = Q(stands=False) | ~Q(decision=Decision.DUPLICATE)


def hide_relistings(new_pairs: Sequence[CandidatePair], arrived: Collection[tuple[int, int | None]]) -> None:
    """arrived: listings, each with a photo that it has just got. The caller holds the lock."""
    sure = [pair for pair in new_pairs if pair.is_sure and pair.status == CandidatePair.Status.PENDING]
    listings = {product for pair in sure for product in pair.products}
    grouped = set(
        Dossier.objects.filter(product__in=listings, is_live=True).exclude(group=None).values_list("product", flat=True)
    )
    for pair in sorted(sure, key=lambda pair: (-pair.score, pair.pk)):
        for new, (member, _) in (pair.sides, pair.sides[::-1]):
            is_newcomer = new in arrived and new[0] not in grouped
            if is_newcomer and member in grouped and _join(pair, new[0], member):
                grouped.add(new[0])


def _join(pair: CandidatePair, newcomer: int, member: int) -> bool:
    if not (ground := _ground(pair, member)):
        return False
    forecast = Forecast(pair.products)
    products = Product.objects.only("title", "merchant_id").in_bulk(pair.products)
    if (
        len(products) < 2
        or not _is_their_duplicate(products[newcomer].merchant_id, forecast.known, member)
        or not _is_the_same_offer(pair, newcomer, forecast.known, [each.title for each in products.values()])
        or forecast.of_confirming([pair], relisting=newcomer) != Effect(hides={newcomer})
    ):
        return False
    (verdict,) = log.on_pairs([pair], Decision.DUPLICATE)
    dossier = verdict.low if newcomer == pair.low_id else verdict.high
    verdict.rests_on_id, verdict.evidence = ground, verdict.evidence | {"relisting": dossier.pk}
    step = log.start_step(
        Step.Action.DECIDE, None, stored("Listed again, and hidden: {listing!s}", listing=quoted(dossier)), dossier
    )
    log.write(step, [verdict], Verdict.Source.RELISTED)
    return True


def _ground(pair: CandidatePair, member: int) -> int | None:
    """The person's confirmation, in the member's group, of one of the pair's photos or of its original."""
    group = Dossier.objects.filter(product=member, is_live=True).values("group")
    confirmed = Verdict.objects.standing().filter(decision=Decision.DUPLICATE, is_contradicted=False)
    photos = [photo for _, photo in pair.sides if photo]
    by_a_person = Q(rests_on__stands=True) | ~Q(source__in=Verdict.UNSEEN_SOURCES)
    found = confirmed.filter(resting_on(photos), by_a_person, low__group__in=group).order_by("pk").first()
    return found.rests_on_id or found.pk if found else None


def _is_their_duplicate(merchant: int, known: Knowledge, member: int) -> bool:
    """A seller whose only listing in the group was the kept one is no re-lister for replacing it."""
    return any(
        each.group == known.group_of(member) and each.merchant_id == merchant and (each.is_live or each.ended_hidden)
        for each in known.members.values()
    )


def _is_the_same_offer(pair: CandidatePair, newcomer: int, known: Knowledge, titles: list[str]) -> bool:
    safeguards.reread_text([pair])
    # With other photos and another title too, the one that they share may be the shop's logo.
    if pair.evidence["text_conflict"] or (pair.is_in_doubt and not text.are_alike(*titles)):
        return False
    barcodes = dict(Product.objects.filter(pk__in={newcomer, *known.dossiers}).values_list("pk", "barcodes"))
    own, theirs = set(barcodes.pop(newcomer, ())), {code for codes in barcodes.values() for code in codes}
    return not (own and theirs and own.isdisjoint(theirs)) and bool(safeguards.never_judged([pair], _DISPUTED))
