"""A moderator's decisions on cards, and second thoughts about them."""

from collections.abc import Collection

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from catalog.retelling import retold
from ml.wording import stored
from review.moderation.actions import second_looks
from review.moderation.actions.splitting import choose
from review.moderation.errors import Gone, Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log, safeguards
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User, quoted
from review.moderation.models import CandidatePair, Decision, Step, Verdict

SECOND_OPINION_PRIORITY = 10**9
NO_LONGER_OPEN = gettext_lazy("Those pairs are no longer open: they were decided, or their listings changed.")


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
            raise Refusal(_("You were unsure of this pair, so it waits for a second person. History can change that."))
        summary = stored(
            "{outcome!s}: {listings!s}", outcome=decision.capitalize(), listings=quoted(verdict.low, verdict.high)
        )
        step = log.start_step(
            Step.Action.DECIDE, moderator, summary, verdict.low, verdict.high, details={"pair": pair_id}
        )
        if decision == Decision.DUPLICATE and keep in pair.products:
            choose(verdict.low if keep == pair.low_id else verdict.high, step)
        log.write(step, drafts, Verdict.Source.CARD, withdraw=log.replaced_by(pairs, decision, Knowledge.of(pairs)))
        _follow_up(drafts)
        return verdict


def decide_pairs(*, pair_ids: Collection[int], moderator: User, decision: str, source: str) -> Step:
    """Decides, as one step, those of the pairs on a group card that are still open."""
    with moderation_lock():
        pairs = _open_to(moderator, pair_ids)
        if not pairs:
            raise Refusal(NO_LONGER_OPEN)
        summary = _summary(decision, pairs, {stored("were no longer open"): len(set(pair_ids)) - len(pairs)})
        step = log.start_step(Step.Action.DECIDE, moderator, summary, details={"pair": pairs[0].pk})
        _follow_up(log.decide(step, pairs, decision, source))
        return step


def confirm_grid(*, ticked: Collection[int], unticked: Collection[int], moderator: User) -> Step:
    """The unticked pairs are left to the cards. So is a ticked one that would settle such a pair in passing."""
    with moderation_lock():
        still_open = _open_to(moderator, ticked)
        if not still_open and (ticked or not unticked):
            raise Refusal(NO_LONGER_OPEN if ticked else _("Tick the pairs to confirm."))
        pairs = safeguards.short_of_disputes(still_open, unticked)
        left_out = {
            stored("were no longer open"): len(set(ticked)) - len(still_open),
            stored("left to the cards, as they would have grouped listings that are unticked or in doubt"): (
                len(still_open) - len(pairs)
            ),
            stored("unticked, and left to the cards"): len(unticked),
        }
        step = log.start_step(Step.Action.DECIDE, moderator, _summary(Decision.DUPLICATE, pairs, left_out))
        untick([*unticked, *(pair.pk for pair in still_open if pair not in pairs)], step)
        _follow_up(log.decide(step, pairs, Decision.DUPLICATE, Verdict.Source.GRID))
        return step


def untick(pair_ids: Collection[int], step: Step) -> None:
    CandidatePair.objects.pending().filter(pk__in=pair_ids, unticked_in=None).update(unticked_in=step)


def _open_to(moderator: User, pair_ids: Collection[int]) -> list[CandidatePair]:
    pending = (pair for pair in fresh_pairs(pair_ids) if pair.status == CandidatePair.Status.PENDING)
    return [pair for pair in pending if moderator.pk not in pair.unsure_by]


def _summary(decision: str, pairs: Collection[CandidatePair], left_out: dict[str, int]) -> str:
    listings = len({product for pair in pairs for product in pair.products})
    among = (
        stored("{pairs:,} pair among {listings:,} listings")
        if len(pairs) == 1
        else stored("{pairs:,} pairs among {listings:,} listings")
    )
    summary = f"{decision.capitalize()}: {among.format(pairs=len(pairs), listings=listings)}"
    notes = "; ".join(
        stored("{count:,} more {why!s}", count=count, why=why) for why, count in left_out.items() if count
    )
    return stored("{summary!s} ({notes!s})", summary=summary, notes=notes) if notes else summary


def change_verdict(*, verdict_id: int, moderator: User, decision: str | None) -> Step:
    """Replaces a verdict with another. With no decision it is only withdrawn, and its pair is asked again."""
    with moderation_lock():
        old = Verdict.objects.select_related("low", "high").get(pk=verdict_id)
        if not old.stands:
            raise Refusal(_("That verdict was already changed or undone."))
        if decision == old.decision:
            raise Refusal(_("That verdict already says “%(decision)s”.") % {"decision": retold(decision)})
        if decision and Verdict.objects.standing().filter(low=old.low, high=old.high).exclude(pk=old.pk).exists():
            raise already_decided(old)
        catch_up(old.products)
        outcome = stored("Changed to {decision!s}", decision=decision) if decision else stored("Withdrawn")
        summary = f"{outcome}: {quoted(old.low, old.high)}"
        step = log.start_step(Step.Action.CHANGE, moderator, summary, old.low, old.high)
        drafts = [log.instead_of(old, decision)] if decision else []
        log.write(step, drafts, Verdict.Source.CHANGE, withdraw=[old])
        _follow_up(drafts)
        return step


def fresh_pairs(pair_ids: Collection[int]) -> list[CandidatePair]:
    """Those of the pairs whose listings are still as the matcher saw them. The caller holds the lock."""
    pairs = CandidatePair.objects.filter(pk__in=pair_ids).order_by("pk")
    if catch_up({product for pair in pairs for product in pair.products}):
        return list(pairs.all())
    return list(pairs)


def already_decided(verdict: Verdict) -> Refusal:
    earlier = Verdict.objects.standing().get(low=verdict.low, high=verdict.high)
    message = _("%(author)s already decided this pair: %(decision)s (verdict %(id)s).") % {
        "author": earlier.shown_author,
        "decision": retold(earlier.decision),
        "id": earlier.pk,
    }
    return Refusal(message, code="already_decided")


def _follow_up(drafts: list[Verdict]) -> None:
    second_looks.draw_from(drafts)
    if doubted := [draft.pair_id for draft in drafts if draft.pair_id and draft.decision == Decision.UNSURE]:
        CandidatePair.objects.filter(pk__in=doubted).update(priority=F("priority") + SECOND_OPINION_PRIORITY)
