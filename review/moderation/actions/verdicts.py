"""A moderator's decisions on cards, and second thoughts about them."""

from collections.abc import Collection

from django.db.models import F

from review.moderation.actions.splitting import choose
from review.moderation.errors import Gone, Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.models import CandidatePair, Decision, Step, Verdict

SECOND_OPINION_PRIORITY = 10**9


def record_verdict(*, pair_id: int, moderator: User, decision: str, keep: int | None = None) -> Verdict:
    """Decides one pair. `keep` names the listing to keep on display, where the suggestion will not do."""
    with moderation_lock():
        pairs = fresh_pairs([pair_id])
        drafts = log.on_pairs(pairs, decision)
        if not drafts:
            raise Gone
        (pair,), (verdict,) = pairs, drafts
        if pair.status == CandidatePair.Status.DECIDED:
            raise already_decided(verdict)
        if moderator.pk in pair.unsure_by:
            raise Refusal("You were unsure of this pair, so it waits for a second person. History can change that.")
        summary = f"{Decision(decision).label}: “{verdict.low}” and “{verdict.high}”"
        step = log.start_step(
            Step.Action.DECIDE, moderator, summary, verdict.low, verdict.high, details={"pair": pair_id}
        )
        if decision == Decision.DUPLICATE and keep in pair.products:
            choose(verdict.low if keep == pair.low_id else verdict.high, step)
        _write(step, [verdict], Verdict.Source.CARD)
        return verdict


def decide_pairs(*, pair_ids: Collection[int], moderator: User, decision: str, source: str) -> Step:
    """Decides, as one step, those of the pairs on a group card or a grid that are still open."""
    with moderation_lock():
        pairs = [
            pair
            for pair in fresh_pairs(pair_ids)
            if pair.status == CandidatePair.Status.PENDING and moderator.pk not in pair.unsure_by
        ]
        if not pairs:
            raise Refusal("Those pairs are no longer open: they were decided, or their listings changed.")
        listings = len({product for pair in pairs for product in pair.products})
        summary = f"{Decision(decision).label}: {len(pairs):,} pairs among {listings:,} listings"
        if closed := len(set(pair_ids)) - len(pairs):
            summary += f" ({closed:,} more were no longer open)"
        details = {"pair": pairs[0].pk}
        step = log.start_step(Step.Action.DECIDE, moderator, summary, details=details)
        drafts = log.confirmations(pairs) if decision == Decision.DUPLICATE else log.on_pairs(pairs, decision)
        _write(step, drafts, source)
        return step


def change_verdict(*, verdict_id: int, moderator: User, decision: str | None) -> Step:
    """Replaces a verdict with another. With no decision it is only withdrawn, and its pair is asked again."""
    with moderation_lock():
        old = Verdict.objects.select_related("low", "high").get(pk=verdict_id)
        if not old.stands:
            raise Refusal("That verdict was already changed or undone.")
        if decision == old.decision:
            raise Refusal(f"That verdict already says “{decision}”.")
        if decision and Verdict.objects.standing().filter(low=old.low, high=old.high).exclude(pk=old.pk).exists():
            raise already_decided(old)
        catch_up(old.products)
        outcome = f"Changed to {decision}" if decision else "Withdrawn"
        summary = f"{outcome}: “{old.low}” and “{old.high}”"
        step = log.start_step(Step.Action.CHANGE, moderator, summary, old.low, old.high)
        _write(step, [log.instead_of(old, decision)] if decision else [], Verdict.Source.CHANGE, [old])
        return step


def fresh_pairs(pair_ids: Collection[int]) -> list[CandidatePair]:
    """Those of the pairs whose listings are still as the matcher saw them. The caller holds the lock."""
    pairs = CandidatePair.objects.filter(pk__in=pair_ids).order_by("pk")
    if catch_up({product for pair in pairs for product in pair.products}):
        return list(pairs.all())
    return list(pairs)


def already_decided(verdict: Verdict) -> Refusal:
    earlier = Verdict.objects.standing().get(low=verdict.low, high=verdict.high)
    message = f"{earlier.author} already decided this pair: {earlier.decision} (verdict {earlier.pk})."
    return Refusal(message, code="already_decided")


def _write(step: Step, drafts: list[Verdict], source: str, withdraw: Collection[Verdict] = ()) -> None:
    log.write(step, drafts, source, withdraw=withdraw)
    if doubted := [draft.pair_id for draft in drafts if draft.pair_id and draft.decision == Decision.UNSURE]:
        CandidatePair.objects.filter(pk__in=doubted).update(priority=F("priority") + SECOND_OPINION_PRIORITY)
