"""Derives groups and hidden listings from the standing verdicts. Callers hold the moderation lock."""

from collections import defaultdict
from collections.abc import Collection

from django.db import connection
from django.db.models import F, Q

from catalog.models import Product
from review.moderation.ledger.keeping import on_sale_best_first, with_claims
from review.moderation.ledger.partition import Partition, hidden_in_favour_of
from review.moderation.models import Appeal, Decision, DisplayChange, Dossier, Policy, Treatment, Verdict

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
    return on_sale_best_first(with_claims(Dossier.objects.filter(group=dossier.group_key, is_live=True)))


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
    dossiers = list(with_claims(Dossier.objects.filter(pk__in=linked)).order_by("pk"))
    groups = defaultdict(list)
    for dossier in dossiers:
        groups[partition.group_of(dossier.pk)].append(dossier)

    before = {dossier.pk: (dossier.group, dossier.group_size, dossier.kept_id) for dossier in dossiers}
    for key, group in groups.items():
        _arrange(key, group, policy)
    changed = [s for s in dossiers if before[s.pk] != (s.group, s.group_size, s.kept_id)]
    Dossier.objects.bulk_update(changed, ["group", "group_size", "kept"], batch_size=500)
    _announce([dossier for dossier in changed if dossier.kept_id != before[dossier.pk][2]])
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


def _arrange(key: int, group: list[Dossier], policy: Policy) -> None:
    live = on_sale_best_first(group)
    hidden = hidden_in_favour_of(
        [(member.product_id, member.merchant_id) for member in live],
        hide_own=policy.same_merchant == Treatment.HIDE,
        hide_others=policy.cross_merchant == Treatment.HIDE,
    )
    for member in group:
        member.group = key if len(group) > 1 else None
        member.group_size = len(live) if len(live) > 1 and member is live[0] else 0
        member.kept_id = hidden.get(member.product_id) if member.is_live else None


def _announce(dossiers: list[Dossier]) -> None:
    """Tells the storefront of listings that were hidden or shown again, and closes or reopens their appeals."""
    if not dossiers:
        return
    ids = {dossier.product_id for dossier in dossiers} | {dossier.kept_id for dossier in dossiers if dossier.kept_id}
    on_sale = Product.objects.filter(pk__in=ids, retired_at=None)
    names = {pk: (sku, merchant) for pk, sku, merchant in on_sale.values_list("pk", "sku", "merchant__name")}
    changes = []
    # A listing that returns to earlier photos changes two dossiers: the live one must have the last word.
    for dossier in sorted(dossiers, key=lambda dossier: (dossier.is_live, dossier.kept_id is not None)):
        shown = DisplayChange.Event.RESTORED if dossier.product_id in names else DisplayChange.Event.REMOVED
        sku, merchant = names.get(dossier.product_id, (dossier.sku, dossier.merchant_name))
        kept_sku, kept_merchant = names.get(dossier.kept_id or 0, ("", ""))
        changes.append(
            DisplayChange(
                event=DisplayChange.Event.HIDDEN if dossier.kept_id else shown,
                product_id=dossier.product_id,
                sku=sku,
                merchant=merchant,
                kept_id=dossier.kept_id,
                kept_sku=kept_sku,
                kept_merchant=kept_merchant,
            )
        )
    DisplayChange.objects.bulk_create(changes)
    for appeal in Appeal.objects.filter(dossier__in=dossiers).filter(
        Q(status=Appeal.Status.OPEN, dossier__kept=None) | Q(status=Appeal.Status.LAPSED, dossier__kept__isnull=False)
    ):
        appeal.status = Appeal.Status.LAPSED if appeal.status == Appeal.Status.OPEN else Appeal.Status.OPEN
        appeal.save(update_fields=["status"])
