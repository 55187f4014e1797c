"""Writes and withdraws verdicts. Callers hold the moderation lock."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from catalog.access import STAFF
from catalog.models import Photo
from ml.wording import stored
from review.moderation.errors import Refusal
from review.moderation.ledger.dossiers import ensure_dossiers
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.safeguards import reread_text, routine
from review.moderation.ledger.settling import settle
from review.moderation.models import CandidatePair, Decision, Dossier, Kind, Rule, Step, Takedown, Verdict

User = Any  # The user model belongs to dedup_site, which this app may not import.

_SHOWN = ("low_photo_id", "high_photo_id", "score", "flagged", "model_version_id", "evidence", "kind", "match_kind")
_COPIED = (*_SHOWN, "low_id", "high_id", "pair_id", "low_sha256", "high_sha256", "same_photo", "was_routine")
LIVE = (Step.State.RUNNING, Step.State.DONE)


def start_step(action: str, user: User, summary: str, *quoted: Dossier, **fields: Any) -> Step:
    """`quoted` are the listings whose titles end the summary, which must lose them if their merchant is deleted."""
    merchants = [dossier.merchant_id for dossier in quoted]
    return Step.objects.create(action=action, user=user, summary=summary, quoted_merchants=merchants, **fields)


def on_pairs(pairs: Sequence[CandidatePair], decision: str) -> list[Verdict]:
    """Unsaved verdicts that hold what each pair showed."""
    dossiers = ensure_dossiers({product for pair in pairs for product in pair.products})
    photos = {photo for pair in pairs for photo in (pair.low_photo_id, pair.high_photo_id) if photo}
    hashes = dict(Photo.objects.filter(pk__in=photos).values_list("pk", "sha256"))
    reread_text(pairs)
    routine_pairs = set(routine(pairs))
    return [
        Verdict(
            low=dossiers[pair.low_id],
            high=dossiers[pair.high_id],
            decision=decision,
            pair_id=pair.pk,
            low_sha256=hashes.get(pair.low_photo_id or 0, ""),
            high_sha256=hashes.get(pair.high_photo_id or 0, ""),
            same_photo=pair.shows_one_photo,
            was_routine=pair in routine_pairs,
            **{name: getattr(pair, name) for name in _SHOWN},
        )
        for pair in pairs
        if pair.low_id in dossiers and pair.high_id in dossiers
    ]


def between(a: Dossier, b: Dossier, decision: str) -> Verdict:
    """An unsaved verdict on two listings that the matcher did not pair."""
    low, high = sorted((a, b), key=lambda dossier: (dossier.product_id, dossier.pk))
    kind = Kind.between(low.merchant_id, high.merchant_id)
    return Verdict(low=low, high=high, decision=decision, kind=kind)


def instead_of(verdict: Verdict, decision: str) -> Verdict:
    draft = Verdict(decision=decision, **{name: getattr(verdict, name) for name in _COPIED})
    draft.evidence = {key: value for key, value in verdict.evidence.items() if key != "relisting"}
    return draft


def decide(
    step: Step, pairs: Sequence[CandidatePair], decision: str, source: str, rule: Rule | None = None
) -> list[Verdict]:
    """Settles open pairs with as few confirmations as will do, in place of the rejections that they outdate."""
    known = Knowledge.of(pairs)
    pairs = known.spanning(pairs) if decision == Decision.DUPLICATE else pairs
    drafts = on_pairs(pairs, decision)
    write(step, drafts, source, withdraw=replaced_by(pairs, decision, known), rule=rule)
    return drafts


def replaced_by(pairs: Iterable[CandidatePair], decision: str, known: Knowledge) -> set[Verdict]:
    """The rejections from before a new photo that this decision takes the place of."""
    return {
        old
        for pair in pairs
        for old in known.outdated_by(pair)
        if decision == Decision.DUPLICATE
        or (decision != Decision.UNSURE and (old.low_id, old.high_id) == known.ends_of(pair))
    }


def write(
    step: Step,
    drafts: Sequence[Verdict] = (),
    source: str = "",
    *,
    withdraw: Collection[Verdict] = (),
    rule: Rule | None = None,
) -> None:
    """Appends the verdicts to the log in place of those withdrawn, and updates all that follows from both."""
    _guard_appeals([verdict for verdict in withdraw if verdict.decision != Decision.DUPLICATE], step.user)
    # Whoever splits a group has seen the listings that they leave in it.
    withdrawn = strike_out(withdraw, step, with_relistings=source not in (Verdict.Source.SPLIT, Verdict.Source.GROUP))
    automatic = (
        str(rule) if rule else stored("The site") if source == Verdict.Source.RELISTED else stored("A deleted account")
    )
    for draft in drafts:
        draft.step, draft.source, draft.moderator, draft.rule = step, source, step.user, rule
        draft.author = step.user.get_username() if step.user else automatic
    Verdict.objects.bulk_create(drafts)
    settle(dossiers_of([*drafts, *withdrawn]))


def strike_out(verdicts: Collection[Verdict], step: Step, *, with_relistings: bool = True) -> list[Verdict]:
    """Withdraws the verdicts and those that rest on them, and returns them all. The caller settles what follows."""
    struck = [*verdicts, *Verdict.objects.filter(rests_on__in=verdicts if with_relistings else [], stands=True)]
    Verdict.objects.filter(pk__in=[verdict.pk for verdict in struck]).update(
        stands=False, is_contradicted=False, withdrawn_in=step
    )
    return struck


def needs_a_second_person(user: User, judges: Collection[int | None]) -> bool:
    """Whether the user is among those whose decision is in dispute, on a site that has other staff."""
    others = get_user_model()._default_manager.filter(role__in=STAFF, is_active=True)
    return user.pk in judges and others.exclude(pk__in=[judge for judge in judges if judge]).exists()


def refuse_if_overruled(user: User, rulings: Collection[int]) -> None:
    """rulings: steps that decided appeals."""
    overruled = Verdict.objects.filter(withdrawn_in__in=rulings).values_list("moderator", "rests_on__moderator")
    hiders = Takedown.objects.filter(lifted_in__in=rulings).values_list("step__user", "blocked__step__user")
    if needs_a_second_person(user, {judge for row in (*overruled, *hiders) for judge in row}):
        raise Refusal(_("An appeal overruled your decision on this listing, so only someone else may reverse that."))


def _guard_appeals(rejections: Collection[Verdict], user: User) -> None:
    """By the two listings, so that it holds after someone has reworded the appeal's verdict too."""
    if user and rejections:
        ends = {(verdict.low_id, verdict.high_id) for verdict in rejections}
        rulings = Verdict.objects.filter(low__in={low for low, _ in ends}, source=Verdict.Source.APPEAL)
        rows = rulings.filter(step__state__in=LIVE).exclude(decision=Decision.DUPLICATE)
        if steps := {step for low, high, step in rows.values_list("low", "high", "step") if (low, high) in ends}:
            refuse_if_overruled(user, steps)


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


def quoted(*listings: Dossier) -> str:
    """One listing or two, as a summary ends with them."""
    if len(listings) == 1:
        return stored("“{title}”", title=listings[0])
    return stored("“{a}” and “{b}”", a=listings[0], b=listings[1])
