"""Which pairs may be confirmed without a look. Counts, previews and the actions themselves all ask here."""

import math
from collections.abc import Collection, Iterable, Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from catalog.models import Product, ProductImage
from ml.titles import text
from review.matching.shared_photos import CROWD
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.models import DOUBTS, CandidatePair, Decision, Verdict

_IN_DOUBT = Q(*(("evidence__contains", {doubt: True}) for doubt in DOUBTS), _connector=Q.OR)


def undisputed(pairs: QuerySet[CandidatePair]) -> QuerySet[CandidatePair]:
    """Leaves out spot checks, and pairs that a moderator, the text or the other photos are known to cast doubt on."""
    return pairs.filter(flagged=True, unsure_by=[], unticked_in=None).exclude(_IN_DOUBT)


def reread_text(pairs: Collection[CandidatePair]) -> list[CandidatePair]:
    """Brings their evidence up to the titles of this moment, since an edit starts no check. Returns those changed."""
    products = Product.objects.filter(pk__in={product for pair in pairs for product in pair.products})
    texts = {pk: (title, barcodes) for pk, title, barcodes in products.values_list("pk", "title", "barcodes")}
    changed = []
    for pair in pairs:
        if pair.low_id in texts and pair.high_id in texts:
            evidence = pair.evidence | text.compare(*texts[pair.low_id], *texts[pair.high_id]).as_json()
            if evidence["text_conflict"] != pair.evidence.get("text_conflict", False):
                changed.append(pair)
            pair.evidence = evidence
    return changed


def routine(pairs: Iterable[CandidatePair]) -> list[CandidatePair]:
    """Sure copies of one photo that nothing speaks against, apart from those of a photo that many listings show.

    That may be a placeholder, which only a person can tell.
    """
    sure = [pair for pair in pairs if pair.is_sure and pair.flagged and not pair.is_in_doubt]
    in_one_file = [pair.pk for pair in sure if pair.crowd == pair.low_photo_id == pair.high_photo_id]
    many_listings = Exists(ProductImage.objects.filter(photo=OuterRef("crowd")).order_by()[CROWD - 1 :])
    many_pairs = Exists(CandidatePair.objects.pending().filter(crowd=OuterRef("crowd"))[math.comb(CROWD - 1, 2) :])
    few = set(
        CandidatePair.objects.filter(~many_listings, ~many_pairs, pk__in=in_one_file).values_list("pk", flat=True)
    )
    return [pair for pair in sure if pair.crowd is None or pair.pk in few]


def fit_to_confirm_unseen(pairs: Sequence[CandidatePair], unticked: Collection[int] = ()) -> list[CandidatePair]:
    """Those of the open pairs that may be confirmed together. The caller holds the lock."""
    reread_text(pairs)
    unopposed = [pair for pair in routine(pairs) if not pair.unsure_by and not pair.unticked_in_id]
    return short_of_disputes(never_judged(unopposed, Q(stands=True) & ~Q(decision=Decision.DUPLICATE)), unticked)


def never_judged(pairs: Sequence[CandidatePair], verdicts: Q) -> list[CandidatePair]:
    """Those with no such verdict between their listings' groups, whichever photos these showed then."""
    if not pairs:
        return []
    known = Knowledge.of(pairs)
    groups = {member.product_id: member.group_key for member in known.members.values()}
    groups |= {product: known.group_of(product) for product in {*known.product_ids, *known.dossiers}}
    given = Verdict.objects.filter(verdicts, low__product__in=groups, high__product__in=groups)
    judged = {frozenset(map(groups.get, ends)) for ends in given.values_list("low__product", "high__product")}
    return [pair for pair in pairs if frozenset(map(groups.get, pair.products)) not in judged]


def short_of_disputes(pairs: Sequence[CandidatePair], unticked: Collection[int] = ()) -> list[CandidatePair]:
    """Leaves out each pair that, with those before it, would settle a pair that waits for a person's look."""
    if not pairs:
        return []
    known = Knowledge.of(pairs)
    listings = {*known.product_ids, *known.dossiers}
    among = list(CandidatePair.objects.pending().filter(low__in=listings, high__in=listings))
    reread_text(among)
    held = [
        pair
        for pair in among
        if pair.pk in unticked or pair.unticked_in_id or pair.unsure_by or pair.evidence.get("text_conflict")
    ]
    partition = known.partition(held=held)
    return [pair for pair in pairs if partition.join(*known.groups_of(pair.products))]
