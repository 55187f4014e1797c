"""Looks things up in the verdict log."""

from django.db import models
from django.db.models import Q, QuerySet

from catalog.search import words_query
from review.moderation.models import Subject, Verdict
from review.moderation.models.groups import SUBJECT_WORDS


class Standing(models.TextChoices):
    STANDING = "standing", "In force"
    WITHDRAWN = "withdrawn", "Undone or changed"
    CONTRADICTED = "contradicted", "Contradicted"


STANDINGS = {
    Standing.STANDING: Q(stands=True),
    Standing.WITHDRAWN: Q(stands=False),
    Standing.CONTRADICTED: Q(is_contradicted=True),
}


def subjects_named(text: str) -> QuerySet[Subject]:
    query = words_query(text)
    return Subject.objects.alias(words=SUBJECT_WORDS).filter(words=query) if query else Subject.objects.none()


def search_verdicts(
    *, q: str = "", decision: str = "", standing: str = "", moderator: int | None = None, product: int | None = None
) -> QuerySet[Verdict]:
    verdicts = Verdict.objects.select_related("low", "high", "low_photo", "high_photo", "withdrawn_in")
    if q:
        verdicts = verdicts.filter(_about(subjects_named(q)))
    if product:
        verdicts = verdicts.filter(_about(Subject.objects.filter(product=product)))
    if decision:
        verdicts = verdicts.filter(decision=decision)
    if moderator:
        verdicts = verdicts.filter(moderator=moderator)
    return verdicts.filter(STANDINGS[Standing(standing)]) if standing else verdicts


def _about(subjects: QuerySet[Subject]) -> Q:
    # A short list of ids is looked up in two indexes. A common word is soon found by reading the log backwards.
    few = list(subjects.values_list("pk", flat=True)[:1000])
    ids = few if len(few) < 1000 else subjects.values("pk")
    return Q(low__in=ids) | Q(high__in=ids)
