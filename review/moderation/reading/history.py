"""Looks things up in the verdict log, the takedowns and the blocklist."""

from django.db import models
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.db.models.lookups import IsNull
from django.utils.translation import gettext_lazy as _

from catalog.search import Words, words_of, words_query
from ml.photos.decoding import Pixels, is_blank
from review.matching.blocklist import Blocklist
from review.matching.models import BlockedPhoto
from review.moderation.models import Dossier, Takedown, Verdict
from review.moderation.models.groups import DOSSIER_WORDS
from review.registry import versions

SAMPLE = 200
COMMON = 20  # Of the sample.
MOST_LOOKED_UP = 5000


class Standing(models.TextChoices):
    STANDING = "standing", _("In force")
    WITHDRAWN = "withdrawn", _("Undone or changed")
    CONTRADICTED = "contradicted", _("Contradicted")


STANDINGS = {
    Standing.STANDING: Q(stands=True),
    Standing.WITHDRAWN: Q(stands=False),
    Standing.CONTRADICTED: Q(is_contradicted=True),
}


def naming(text: str, *columns: str, key: str = "pk") -> Q:
    """Rows in which one of the columns holds the `key` of a dossier that has every word of the text.

    A rare word is looked up in the index. For a common one that would read most of the index, whereas testing
    the newest rows one by one soon fills a page. The planner cannot tell the two apart, so a sample does.
    """
    if not (words := words_of(text)):
        return Q(pk__in=[])
    query = words_query(words)
    # The empty value keeps the index of words out of it.
    tested = Dossier.objects.alias(words=Words("sku", "title", "merchant_name", Value(""))).filter(words=query)
    if tested.filter(pk__in=Dossier.objects.order_by("-pk").values("pk")[:SAMPLE]).count() < COMMON:
        indexed = Dossier.objects.alias(words=DOSSIER_WORDS).filter(words=query, **{f"{key}__isnull": False})
        if len(few := list(indexed.values_list(key, flat=True)[:MOST_LOOKED_UP])) < MOST_LOOKED_UP:
            return Q(*((f"{column}__in", few) for column in columns), _connector=Q.OR)
    found = (Subquery(tested.filter(**{key: OuterRef(column)}).values("pk")[:1]) for column in columns)
    return Q(*(IsNull(dossier, False) for dossier in found), _connector=Q.OR)


def search_verdicts(
    *, q: str = "", decision: str = "", standing: str = "", moderator: int | None = None, product: int | None = None
) -> QuerySet[Verdict]:
    verdicts = Verdict.objects.select_related("low", "high", "low_photo", "high_photo", "withdrawn_in")
    if q:
        verdicts = verdicts.filter(naming(q, "low", "high"))
    if product:
        dossiers = list(Dossier.objects.filter(product=product))
        verdicts = verdicts.filter(Q(low__in=dossiers) | Q(high__in=dossiers))
    if decision:
        verdicts = verdicts.filter(decision=decision)
    if moderator:
        verdicts = verdicts.filter(moderator=moderator)
    return verdicts.filter(STANDINGS[Standing(standing)]) if standing else verdicts


def search_takedowns(*, q: str = "", reason: str = "") -> QuerySet[Takedown]:
    found = Takedown.objects.select_related("dossier", "step__user", "lifted_in__user", "lifted_in__undone_by")
    return _narrowed(found, q, reason)


def search_blocklist(*, q: str = "", reason: str = "") -> QuerySet[BlockedPhoto]:
    hidden = Takedown.objects.filter(blocked=OuterRef("pk"), lifted_in=None).order_by().values("blocked")
    found = BlockedPhoto.objects.filter(lifted_in=None).select_related("dossier", "step__user").defer("jpeg")
    counted = found.annotate(copies_hidden=Coalesce(Subquery(hidden.annotate(count=Count("pk")).values("count")), 0))
    return _narrowed(counted, q, reason)


def blocked_like(pixels: Pixels) -> list[BlockedPhoto]:
    """The blocked photos that this one would be hidden or asked about for, best first."""
    blocklist = Blocklist.current(versions.active())
    if not blocklist.ids or is_blank(pixels):
        return []
    matches = sorted(blocklist.find(blocklist.version.load().embed([pixels]), [pixels]), key=lambda match: -match.score)
    rows = search_blocklist().in_bulk([match.b for match in matches])
    return [rows[match.b] for match in matches if match.b in rows]


def _narrowed(rows: QuerySet, q: str, reason: str) -> QuerySet:
    rows = rows.filter(naming(q, "dossier")) if q else rows
    return rows.filter(reason=reason) if reason else rows
