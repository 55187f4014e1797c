"""Listings that open pairs connect, settled on one screen. A cluster is only a way to ask: verdicts make groups."""

from collections.abc import Collection, Mapping, Sequence

from django.db.models import QuerySet

from catalog.models import Product
from review.moderation.actions.splitting import choose
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log
from review.moderation.ledger.dossiers import ensure_dossiers
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.partition import Partition
from review.moderation.ledger.settling import settle, touching
from review.moderation.models import CandidatePair, Decision, Step, Verdict

MOST_LISTINGS = 60
MOST_HOPS = 30
NEAR_CERTAIN = 0.95


def gather(start: CandidatePair, pairs: QuerySet[CandidatePair]) -> list[CandidatePair]:
    """The pairs around `start`, nearest first. A long chain of look-alikes is cut off at a screenful."""
    listings = set(start.products)
    found = {start.pk: start}
    frontier = set(listings)
    for _ in range(MOST_HOPS):
        known = set(listings)
        for pair in pairs.filter(touching(frontier)).order_by("-score", "pk")[: MOST_LISTINGS * 10]:
            if len(listings | set(pair.products)) <= MOST_LISTINGS:
                listings.update(pair.products)
                found[pair.pk] = pair
        if not (frontier := listings - known):
            break
    return list(found.values())


def likely_copies(pairs: Sequence[CandidatePair]) -> set[int]:
    """The listings to tick at first: those that near-certain pairs link to the pair that the cluster began with."""
    partition = Partition()
    for pair in pairs:
        if pair is pairs[0] or (pair.flagged and pair.score >= NEAR_CERTAIN and not pair.is_in_doubt):
            partition.join(pair.low_id, pair.high_id)
    return {product for pair in pairs for product in pair.products if partition.together(product, pairs[0].low_id)}


def settle_cluster(
    *, shown: Mapping[int, int], copies: Collection[int], others: str | None, keep: int | None, moderator: User
) -> Step:
    """Confirms `copies` as one product, and gives the other listings the decision `others` against them, if any.

    shown: the `photo_revision` at which each listing was on the screen.
    """
    copies = set(copies)
    if not copies <= shown.keys() or len(copies) < (1 if others and len(shown) > 1 else 2):
        raise Refusal("Tick at least two listings that are the same product.")
    with moderation_lock():
        catch_up(shown)
        if dict(Product.objects.live().filter(pk__in=shown).values_list("pk", "photo_revision")) != shown:
            raise Refusal("One of these listings was removed or got other photos. Please look again.")
        summary = f"Duplicate: {len(copies)} listings as one product"
        step = log.start_step(Step.Action.DECIDE, moderator, summary)
        among = CandidatePair.objects.pending().filter(low__in=shown, high__in=shown).order_by("-score", "pk")
        log.write(step, log.confirmations(among.filter(low__in=copies, high__in=copies)), Verdict.Source.GROUP)
        log.write(step, _links_for_strays(copies), Verdict.Source.GROUP)
        if others:
            across = among.filter(touching(copies)).exclude(low__in=copies, high__in=copies)
            rejections = log.on_pairs(list(across), others)
            # One rejection settles all the pairs between two groups.
            best = {frozenset((draft.low.group_key, draft.high.group_key)): draft for draft in reversed(rejections)}
            log.write(step, list(best.values()), Verdict.Source.GROUP)
        if keep in copies and (kept := ensure_dossiers([keep]).get(keep)):
            choose(kept, step)
            settle([kept.pk])
        return step


def _links_for_strays(copies: set[int]) -> list[Verdict]:
    """Joins the ticked listings that no open pair connects. Earlier rejections are never overruled in passing."""
    groups = {dossier.group_key: dossier for dossier in ensure_dossiers(copies).values()}
    if len(groups) < 2:
        return []
    first, *strays = groups.values()
    links = [log.between(first, stray, Decision.DUPLICATE) for stray in strays]
    for link in links:
        if earlier := log.contradicted_by(link).first():
            raise Refusal(
                f"{earlier.author} judged “{earlier.low}” ({earlier.low.sku}) and “{earlier.high}” "
                f"({earlier.high.sku}) {earlier.decision} in verdict {earlier.pk}. Untick one, or change that verdict."
            )
    return links
