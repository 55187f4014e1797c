"""Keeps each dossier in step with its listing."""

from collections import defaultdict
from collections.abc import Collection

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import BigIntegerField, F, Q, QuerySet, Sum
from django.db.models.functions import Cast

from catalog.models import Product
from review.moderation.ledger.keeping import offences_of
from review.moderation.models import Decision, Dossier, Verdict


def _on_sale(product_ids: Collection[int]) -> QuerySet:
    has_photo = Q(images__isnull=False)
    hashes = ArrayAgg("images__photo__sha256", filter=has_photo, order_by="images__photo__sha256", default=[])
    return Product.objects.live().filter(pk__in=product_ids).annotate(photo_hashes=hashes)


def live_dossiers(product_ids: Collection[int]) -> dict[int, Dossier]:
    return {dossier.product_id: dossier for dossier in Dossier.objects.filter(product__in=product_ids, is_live=True)}


def ensure_dossiers(product_ids: Collection[int]) -> dict[int, Dossier]:
    """The live dossier of each listing, opened when it is first judged. A listing that has gone is left out."""
    dossiers = live_dossiers(product_ids)
    area = Cast("images__photo__width", BigIntegerField()) * F("images__photo__height")
    new = _on_sale(set(product_ids) - dossiers.keys()).annotate(pixels=Sum(area, default=0)).order_by("pk")
    copied = ("sku", "title", "merchant_id", "photo_hashes", "pixels")
    rows = new.values(*copied, product_id=F("pk"), merchant_name=F("merchant__name"))
    created = Dossier.objects.bulk_create(Dossier(**row) for row in rows)
    return dossiers | {dossier.product_id: dossier for dossier in created}


def follow_listings(product_ids: Collection[int]) -> list[int]:
    """Makes live, for each listing, the dossier that its photos now belong to. Returns those that are or were live."""
    dossiers = list(Dossier.objects.filter(product__in=product_ids))
    if not dossiers:
        return []
    hashes = dict(_on_sale({dossier.product_id for dossier in dossiers}).values_list("pk", "photo_hashes"))
    offences, judged = offences_of(dossiers), _judged_photos(dossiers)
    live = {}
    for dossier in sorted(dossiers, key=lambda d: (d.pk in offences, d.group is not None, d.is_live, d.pk)):
        shown = hashes.get(dossier.product_id)
        if shown is not None and (dossier.pk in offences or judged[dossier.pk].intersection(shown)):
            live[dossier.product_id] = dossier.pk
    ended = [dossier.pk for dossier in dossiers if dossier.is_live and live.get(dossier.product_id) != dossier.pk]
    Dossier.objects.filter(pk__in=ended).update(is_live=False, ended_hidden=Q(kept__isnull=False))
    Dossier.objects.filter(pk__in=live.values(), is_live=False).update(is_live=True)
    return [*ended, *live.values()]


def _judged_photos(dossiers: list[Dossier]) -> dict[int, set[str]]:
    """For a listing in a group, the photos that were confirmed. Where no verdict names any, all that it first had."""
    grouped = {dossier.pk for dossier in dossiers if dossier.group}
    named = defaultdict(set)
    verdicts = Verdict.objects.filter(Q(low__in=dossiers) | Q(high__in=dossiers))
    for row in verdicts.values_list("low", "low_sha256", "high", "high_sha256", "decision"):
        for dossier, sha256 in row[:2], row[2:4]:
            if sha256 and (row[4] == Decision.DUPLICATE or dossier not in grouped):
                named[dossier].add(sha256)
    return {dossier.pk: named[dossier.pk] or set(dossier.photo_hashes) for dossier in dossiers}
