"""Listings that open pairs connect, settled on one screen. A cluster is only a way to ask: verdicts make groups."""

from collections.abc import Collection, Mapping, Sequence

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from catalog.models import Product
from catalog.retelling import retold
from ml.wording import stored
from review.moderation.actions import second_looks
from review.moderation.actions.splitting import choose, split_off
from review.moderation.errors import Refusal
from review.moderation.intake.changes import catch_up
from review.moderation.ledger import log
from review.moderation.ledger.dossiers import ensure_dossiers, live_dossiers
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.partition import Partition
from review.moderation.ledger.safeguards import reread_text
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
    for _hop in range(MOST_HOPS):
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
    reread_text(pairs)
    partition = Partition()
    for pair in pairs:
        is_disputed = pair.is_in_doubt or pair.unticked_in_id
        if pair is pairs[0] or (pair.flagged and pair.score >= NEAR_CERTAIN and not is_disputed):
            partition.join(pair.low_id, pair.high_id)
    return {product for pair in pairs for product in pair.products if partition.together(product, pairs[0].low_id)}


def newest_verdict_id() -> int:
    return Verdict.objects.aggregate(newest=Max("pk"))["newest"] or 0


def settle_cluster(
    *,
    shown: Mapping[int, int],
    copies: Collection[int],
    others: str | None,
    keep: int | None,
    moderator: User,
    as_of: int | None = None,
) -> Step:
    """Confirms `copies` as one product, and gives the other listings the decision `others` against them, if any.

    shown: the `photo_revision` at which each listing was on the screen. as_of: the newest verdict at that time.
    """
    copies = set(copies)
    if not copies <= shown.keys() or len(copies) < (1 if others and len(shown) > 1 else 2):
        raise Refusal(_("Tick at least two listings that are the same product."))
    with moderation_lock():
        catch_up(shown)
        if dict(Product.objects.live().filter(pk__in=shown).values_list("pk", "photo_revision")) != shown:
            raise Refusal(_("One of these listings was removed or got other photos. Please look again."))
        dossiers = live_dossiers(shown).values()
        latest = Verdict.objects.standing().filter(touching([each.pk for each in dossiers])).order_by("-pk").first()
        if latest and as_of is not None and latest.pk > as_of:
            raise Refusal(
                _("%(author)s has decided some of these listings meanwhile. Please look again.")
                % {"author": latest.shown_author}
            )

        rest = shown.keys() - copies
        summary = (
            stored("Duplicate: 1 listing as one product")
            if len(copies) == 1
            else stored("Duplicate: {count:d} listings as one product", count=len(copies))
        )
        if others and rest:
            summary = stored("{summary!s}, {count:d} {decision!s}", summary=summary, count=len(rest), decision=others)
        step = log.start_step(Step.Action.DECIDE, moderator, summary)
        if others:
            for group in {each.group for each in dossiers if each.group and each.product_id in copies}:
                if leaving := [each for each in dossiers if each.group == group and each.product_id in rest]:
                    split_off(leaving, others, step, Verdict.Source.GROUP)
        confirmed = log.decide(step, _open_among(copies), Decision.DUPLICATE, Verdict.Source.GROUP)
        log.write(step, _links_for_strays(copies), Verdict.Source.GROUP)
        if others:
            _reject(rest, copies, others, step)
        if keep in copies and (kept := ensure_dossiers([keep]).get(keep)):
            choose(kept, step)
            settle([kept.pk])
        elif not step.verdicts.exists():
            who = latest.shown_author if latest else _("Someone")
            raise Refusal(_("%(who)s has already settled these listings that way.") % {"who": who})
        second_looks.draw_from(confirmed)
        return step


def _open_among(products: Collection[int]) -> list[CandidatePair]:
    return list(CandidatePair.objects.pending().filter(low__in=products, high__in=products).order_by("-score", "pk"))


def _reject(rest: set[int], copies: set[int], decision: str, step: Step) -> None:
    """One rejection settles all the pairs between two groups. It goes on the best of them, if there is any."""
    dossiers = ensure_dossiers(rest | copies)
    known, first = Knowledge(dossiers), min(copies)
    across = [pair for pair in _open_among(dossiers) if len(copies.intersection(pair.products)) == 1]
    best = {known.groups_of(pair.products): pair for pair in reversed(across)}
    unpaired = {known.groups_of([first, product]): dossiers[product] for product in rest}
    log.decide(step, list(best.values()), decision, Verdict.Source.GROUP)
    drafts = [
        log.between(dossiers[first], dossier, decision)
        for groups, dossier in unpaired.items()
        if groups not in best and groups not in known.rejections
    ]
    log.write(step, drafts, Verdict.Source.GROUP)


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
                _(
                    "%(author)s judged “%(low)s” (%(sku)s) and “%(high)s” (%(high_sku)s) %(decision)s in verdict "
                    "%(id)s. Untick one, or change that verdict."
                )
                % {
                    "author": earlier.shown_author,
                    "low": earlier.low,
                    "sku": earlier.low.sku,
                    "high": earlier.high,
                    "high_sku": earlier.high.sku,
                    "decision": retold(earlier.decision),
                    "id": earlier.pk,
                }
            )
    return links
