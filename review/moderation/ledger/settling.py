"""Derives the status of pairs from verdicts, placeholders and policy. Callers hold the lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db.models import Q

from review.moderation.ledger.groups import regroup
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import CandidatePair, PlaceholderPhoto, Policy, Treatment

Status = CandidatePair.Status


def touching(product_ids: Collection[int]) -> Q:
    return Q(low__in=product_ids) | Q(high__in=product_ids)


def resting_on(photo_ids: Collection[int]) -> Q:
    return Q(low_photo__in=photo_ids) | Q(high_photo__in=photo_ids)


def settle(dossier_ids: Collection[int], *, product_ids: Collection[int] = ()) -> None:
    """Brings everything that follows from these dossiers' verdicts up to date."""
    policy = Policy.current()
    concerned = regroup(dossier_ids, policy) | set(product_ids)
    concerned |= refresh_pairs(CandidatePair.objects.filter(touching(concerned)), policy)
    refresh_listings(concerned)


def refresh_pairs(pairs: Iterable[CandidatePair], policy: Policy) -> set[int]:
    """Opens the pairs that are questions and closes the rest. Returns the listings of those that changed."""
    pairs = list(pairs)
    known = Knowledge.of(pairs)
    moved = defaultdict(list)
    concerned = set()
    for pair, status in zip(pairs, statuses_of(pairs, known, policy), strict=True):
        unsure_by = sorted(known.doubters.get(known.ends_of(pair), ()))
        if (status, unsure_by) != (pair.status, pair.unsure_by):
            pair.status, pair.unsure_by = status, unsure_by
            moved[status, tuple(unsure_by)].append(pair.pk)
            concerned.update(pair.products)
    for (status, doubters), ids in moved.items():
        CandidatePair.objects.filter(pk__in=ids).update(
            status=status, unsure_by=list(doubters), leased_by=None, leased_until=None
        )
    return concerned


def statuses_of(pairs: Collection[CandidatePair], known: Knowledge, policy: Policy) -> list[str]:
    photos = {photo for pair in pairs for _, photo in pair.sides if photo}
    placeholders = set(PlaceholderPhoto.objects.filter(photo__in=photos).values_list("photo", flat=True))
    return [_settled(pair, known) or _unsettled(pair, placeholders, policy) for pair in pairs]


def _settled(pair: CandidatePair, known: Knowledge) -> str | None:
    ends, rejections = known.ends_of(pair), known.rejections_of(pair)
    if ends in known.confirmed:
        return Status.DECIDED
    if rejections and not known.outdated_by(pair):
        return Status.DECIDED if ends in {(each.low_id, each.high_id) for each in rejections} else Status.IMPLIED
    return Status.IMPLIED if known.group_of(pair.low_id) == known.group_of(pair.high_id) else None


def _unsettled(pair: CandidatePair, placeholders: set[int], policy: Policy) -> str:
    if {pair.low_photo_id, pair.high_photo_id} & placeholders and not pair.evidence.get("same_gtin"):
        return Status.PLACEHOLDER
    return Status.IGNORED if policy.treatment(pair.kind) == Treatment.IGNORE else Status.PENDING
