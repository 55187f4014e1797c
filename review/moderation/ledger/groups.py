"""Derives groups and hidden listings from the standing verdicts. Callers hold the moderation lock."""

from collections import defaultdict
from collections.abc import Collection

from django.db import connection
from django.db.models import F
from django.dispatch import Signal

from catalog.models import Product
from review.moderation.ledger import effects
from review.moderation.ledger.keeping import Claim, best_first, hidden_duplicates, load_claims, offences_of
from review.moderation.ledger.partition import Partition
from review.moderation.models import Appeal, Decision, DisplayChange, Dossier, HiddenAs, Policy, Verdict

# product_ids: these are or were in the groups that were just rebuilt. Sent under the moderation lock.
regrouped = Signal()

LINKED_DOSSIERS = """
    WITH RECURSIVE linked(id) AS (
        SELECT unnest(%s::bigint[])
        UNION
        SELECT other.id FROM linked, LATERAL (
            SELECT high_id FROM review_verdict WHERE low_id = linked.id AND stands AND decision = 'duplicate'
            UNION ALL
            SELECT low_id FROM review_verdict WHERE high_id = linked.id AND stands AND decision = 'duplicate'
        ) AS other(id)
    )
    SELECT id FROM linked
"""


def members(dossier: Dossier) -> list[Dossier]:
    """Those of its group that are on sale, the best to keep first."""
    live = {each.product_id: each for each in Dossier.objects.filter(group=dossier.group_key, is_live=True)}
    return [live[claim.product] for claim in best_first(load_claims(live).values())]


def regroup(dossier_ids: Collection[int], policy: Policy) -> set[int]:
    """Rebuilds the groups that these dossiers are or were in. Returns the listings concerned.

    A change to a verdict must name both of its dossiers, so that both halves of a broken group are found.
    """
    if not dossier_ids:
        return set()
    with connection.cursor() as cursor:
        cursor.execute(LINKED_DOSSIERS, [list(dossier_ids)])
        linked = [pk for (pk,) in cursor.fetchall()]
    partition = _partition(linked)
    dossiers = list(Dossier.objects.filter(pk__in=linked).order_by("pk"))
    claims = load_claims({dossier.product_id: dossier for dossier in dossiers if dossier.is_live})
    offences = offences_of(dossiers)
    groups = defaultdict(list)
    for dossier in dossiers:
        groups[partition.group_of(dossier.pk)].append(dossier)

    def derived(dossier: Dossier) -> tuple[object, ...]:
        return dossier.hidden_as, dossier.kept_id, dossier.group, dossier.group_size

    before = {dossier.pk: derived(dossier) for dossier in dossiers}
    for key, group in groups.items():
        _arrange(key, group, claims, offences, policy)
    changed = [dossier for dossier in dossiers if derived(dossier) != before[dossier.pk]]
    Dossier.objects.bulk_update(changed, ["group", "group_size", "kept", "hidden_as"], batch_size=500)
    if moved := [dossier for dossier in changed if derived(dossier)[:2] != before[dossier.pk][:2]]:
        effects.note(
            was_hidden={dossier.product_id for dossier in moved if before[dossier.pk][0]},
            is_hidden={dossier.product_id for dossier in moved if dossier.hidden_as},
        )
        _announce(moved)
        _follow_appeals(moved)
    if grouped := {dossier.product_id for dossier in dossiers if dossier.group or before[dossier.pk][2]}:
        regrouped.send(Dossier, product_ids=grouped)
    return {dossier.product_id for dossier in dossiers}


def _partition(dossier_ids: list[int]) -> Partition:
    """A rejection always wins over a confirmation, so no listing is hidden against a person's word."""
    verdicts = Verdict.objects.standing().filter(low__in=dossier_ids).order_by("pk")
    rows = verdicts.values_list("pk", "low", "high", "decision", "is_contradicted", named=True)
    partition = Partition((row.low, row.high) for row in rows if row.decision != Decision.DUPLICATE)
    flipped = [
        row.pk
        for row in rows
        if row.decision == Decision.DUPLICATE and partition.join(row.low, row.high) == row.is_contradicted
    ]
    Verdict.objects.filter(pk__in=flipped).update(is_contradicted=~F("is_contradicted"))
    return partition


def _arrange(
    key: int, group: list[Dossier], claims: dict[int, Claim], offences: dict[int, str], policy: Policy
) -> None:
    ranked = best_first([claims[each.product_id] for each in group if each.is_live and each.product_id in claims])
    hidden = hidden_duplicates(ranked, policy)
    for member in group:
        member.group = key if len(group) > 1 else None
        member.group_size, member.kept_id, member.hidden_as = 0, None, ""
        if member.is_live:
            if len(ranked) > 1 and member.product_id == ranked[0].product:
                member.group_size = len(ranked)
            if member.pk in offences:
                member.hidden_as = offences[member.pk]
            elif member.product_id in hidden:
                member.kept_id, member.hidden_as = hidden[member.product_id], HiddenAs.DUPLICATE


def _announce(dossiers: list[Dossier]) -> None:
    """Tells the storefront of listings that were hidden or shown again."""
    ids = {dossier.product_id for dossier in dossiers} | {dossier.kept_id for dossier in dossiers if dossier.kept_id}
    on_sale = Product.objects.filter(pk__in=ids, retired_at=None)
    names = {pk: (sku, merchant) for pk, sku, merchant in on_sale.values_list("pk", "sku", "merchant__name")}
    changes = []
    # A listing that returns to earlier photos changes two dossiers: the live one must have the last word.
    for dossier in sorted(dossiers, key=lambda dossier: (dossier.is_live, bool(dossier.hidden_as))):
        shown = DisplayChange.Event.RESTORED if dossier.product_id in names else DisplayChange.Event.REMOVED
        sku, merchant = names.get(dossier.product_id, (dossier.sku, dossier.merchant_name))
        kept_sku, kept_merchant = names.get(dossier.kept_id or 0, ("", ""))
        changes.append(
            DisplayChange(
                event=DisplayChange.Event.HIDDEN if dossier.hidden_as else shown,
                reason=dossier.hidden_as,
                product_id=dossier.product_id,
                sku=sku,
                merchant=merchant,
                kept_id=dossier.kept_id,
                kept_sku=kept_sku,
                kept_merchant=kept_merchant,
            )
        )
    DisplayChange.objects.bulk_create(changes)


def _follow_appeals(dossiers: list[Dossier]) -> None:
    """An appeal lapses when what it is against has ended, and opens again if that comes back."""
    undecided = Appeal.objects.filter(dossier__in=dossiers, status__in=[Appeal.Status.OPEN, Appeal.Status.LAPSED])
    for appeal in undecided.select_related("dossier", "takedown"):
        appeal.status = Appeal.Status.OPEN if appeal.is_against_the_present else Appeal.Status.LAPSED
        appeal.save(update_fields=["status"])
