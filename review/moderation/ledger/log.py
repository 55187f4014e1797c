"""Writes and withdraws verdicts. Callers hold the moderation lock."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.db.models import Q, QuerySet

from catalog.models import Photo
from review.moderation.ledger.dossiers import ensure_dossiers
from review.moderation.ledger.partition import Partition
from review.moderation.ledger.settling import Knowledge, settle
from review.moderation.models import CandidatePair, Decision, Dossier, Kind, Rule, Step, Verdict

User = Any  # The user model belongs to dedup_site, which this app may not import.

_SHOWN = ("low_photo_id", "high_photo_id", "score", "flagged", "model_version_id", "evidence", "kind")
_COPIED = (*_SHOWN, "low_id", "high_id", "pair_id", "low_sha256", "high_sha256", "same_photo")


def start_step(action: str, user: User, summary: str, *quoted: Dossier, **fields: Any) -> Step:
    """`quoted` are the listings whose titles end the summary, which must lose them if their merchant is deleted."""
    merchants = [dossier.merchant_id for dossier in quoted]
    return Step.objects.create(action=action, user=user, summary=summary, quoted_merchants=merchants, **fields)


def on_pairs(pairs: Sequence[CandidatePair], decision: str) -> list[Verdict]:
    """Unsaved verdicts that hold what each pair showed."""
    dossiers = ensure_dossiers({product for pair in pairs for product in pair.products})
    photos = {photo for pair in pairs for photo in (pair.low_photo_id, pair.high_photo_id) if photo}
    hashes = dict(Photo.objects.filter(pk__in=photos).values_list("pk", "sha256"))
    return [
        Verdict(
            low=dossiers[pair.low_id],
            high=dossiers[pair.high_id],
            decision=decision,
            pair_id=pair.pk,
            low_sha256=hashes.get(pair.low_photo_id or 0, ""),
            high_sha256=hashes.get(pair.high_photo_id or 0, ""),
            same_photo=pair.shows_one_photo,
            **{name: getattr(pair, name) for name in _SHOWN},
        )
        for pair in pairs
        if pair.low_id in dossiers and pair.high_id in dossiers
    ]


def between(a: Dossier, b: Dossier, decision: str) -> Verdict:
    """An unsaved verdict on two listings that the matcher did not pair."""
    low, high = sorted((a, b), key=lambda dossier: (dossier.product_id, dossier.pk))
    kind = Kind.SAME_MERCHANT if low.merchant_id == high.merchant_id else Kind.CROSS_MERCHANT
    return Verdict(low=low, high=high, decision=decision, kind=kind)


def instead_of(verdict: Verdict, decision: str) -> Verdict:
    return Verdict(decision=decision, **{name: getattr(verdict, name) for name in _COPIED})


def confirmations(pairs: Iterable[CandidatePair]) -> list[Verdict]:
    """The fewest "duplicate" verdicts that settle these pairs, best score first: n copies take n - 1."""
    pairs = sorted(pairs, key=lambda pair: (-pair.score, pair.pk))
    drafts = on_pairs(pairs, Decision.DUPLICATE)
    partition = Partition(Knowledge(pairs).apart)
    return [
        draft
        for draft in drafts
        if not partition.together(draft.low.group_key, draft.high.group_key)
        and partition.join(draft.low.group_key, draft.high.group_key)
    ]


def write(
    step: Step,
    drafts: Sequence[Verdict] = (),
    source: str = "",
    *,
    withdraw: Collection[Verdict] = (),
    rule: Rule | None = None,
) -> None:
    """Appends the verdicts to the log in place of those withdrawn, and updates all that follows from both."""
    if withdraw:
        Verdict.objects.filter(pk__in=[verdict.pk for verdict in withdraw]).update(
            stands=False, is_contradicted=False, withdrawn_in=step
        )
    for draft in drafts:
        draft.step, draft.source, draft.moderator, draft.rule = step, source, step.user, rule
        draft.author = step.user.get_username() if step.user else str(rule or "A deleted account")
    Verdict.objects.bulk_create(drafts)
    settle(dossiers_of([*drafts, *withdraw]))


def dossiers_of(verdicts: Iterable[Verdict]) -> set[int]:
    return {dossier for verdict in verdicts for dossier in (verdict.low_id, verdict.high_id)}


def contradicted_by(verdict: Verdict) -> QuerySet[Verdict]:
    """The standing verdicts that cannot be true if this one is."""
    ends = [dossier.group_key for dossier in Dossier.objects.filter(pk__in=[verdict.low_id, verdict.high_id])]
    if not verdict.stands or verdict.decision == Decision.UNSURE or ends[0] == ends[1]:
        return Verdict.objects.none()
    one, other = (list(Dossier.objects.filter(Q(pk=key) | Q(group=key)).values_list("pk", flat=True)) for key in ends)
    across = Verdict.objects.standing().filter(Q(low__in=one, high__in=other) | Q(low__in=other, high__in=one))
    if verdict.decision == Decision.DUPLICATE:
        return across.exclude(decision=Decision.DUPLICATE).order_by("pk")
    return across.filter(decision=Decision.DUPLICATE).order_by("pk")
