"""Derives the status of pairs from verdicts, placeholders and policy. Callers hold the lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db.models import Q

from review.moderation.ledger.dossiers import live_dossiers
from review.moderation.ledger.groups import regroup
from review.moderation.ledger.statuses import refresh_listings
from review.moderation.models import CandidatePair, Decision, Dossier, PlaceholderPhoto, Policy, Treatment, Verdict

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
    known = Knowledge(pairs)
    moved = defaultdict(list)
    concerned = set()
    for pair in pairs:
        status = known.status_of(pair, policy)
        unsure_by = known.unsure_by(pair)
        if (status, unsure_by) != (pair.status, pair.unsure_by):
            pair.status, pair.unsure_by = status, unsure_by
            moved[status, tuple(unsure_by)].append(pair.pk)
            concerned.update(pair.products)
    for (status, doubters), ids in moved.items():
        CandidatePair.objects.filter(pk__in=ids).update(
            status=status, unsure_by=list(doubters), leased_by=None, leased_until=None
        )
    return concerned


class Knowledge:
    """What the log says about the listings of some pairs."""

    def __init__(self, pairs: list[CandidatePair]) -> None:
        self.dossiers = live_dossiers({product for pair in pairs for product in pair.products})
        photos = {photo for pair in pairs for photo in (pair.low_photo_id, pair.high_photo_id)} - {None}
        self.placeholders = set(PlaceholderPhoto.objects.filter(photo__in=photos).values_list("photo", flat=True))
        members = {dossier.pk for dossier in self.dossiers.values()}
        groups = {dossier.group for dossier in self.dossiers.values() if dossier.group}
        members.update(Dossier.objects.filter(group__in=groups).values_list("pk", flat=True))

        self.decided: set[tuple[int, int]] = set()
        self.apart: set[tuple[int, int]] = set()
        self.doubters: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        verdicts = Verdict.objects.filter(stands=True, low__in=members)
        for low, high, low_group, high_group, decision, moderator in verdicts.values_list(
            "low", "high", "low__group", "high__group", "decision", "moderator"
        ):
            if decision == Decision.UNSURE:
                self.doubters[low, high].add(moderator or 0)
                continue
            self.decided.add((low, high))
            if decision != Decision.DUPLICATE:
                self.apart.add((low_group or low, high_group or high))

    def status_of(self, pair: CandidatePair, policy: Policy) -> str:
        low, high = self.dossiers.get(pair.low_id), self.dossiers.get(pair.high_id)
        if low and high:
            if (low.pk, high.pk) in self.decided:
                return Status.DECIDED
            a, b = low.group_key, high.group_key
            if a == b or (a, b) in self.apart or (b, a) in self.apart:
                return Status.IMPLIED
        if {pair.low_photo_id, pair.high_photo_id} & self.placeholders and not pair.evidence.get("same_gtin"):
            return Status.PLACEHOLDER
        return Status.IGNORED if policy.treatment(pair.kind) == Treatment.IGNORE else Status.PENDING

    def unsure_by(self, pair: CandidatePair) -> list[int]:
        low, high = self.dossiers.get(pair.low_id), self.dossiers.get(pair.high_id)
        return sorted(self.doubters.get((low.pk, high.pk), ())) if low and high else []
