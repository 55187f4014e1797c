"""Takes a deleted merchant's name and words out of the log. The verdicts stay: other merchants' groups rest on them."""

from django.db.models import F, Func, JSONField, Q, Value

from ml.wording import stored
from review.moderation.intake.changes import catch_up_batch
from review.moderation.ledger.locking import moderation_lock
from review.moderation.models import Appeal, DisplayChange, Dossier, Step, Takedown, Verdict


def forget_merchant(merchant_id: int) -> None:
    while catch_up_batch():  # Their listings' last events must be in the feed before it is cleared of names.
        pass
    dossiers = Dossier.objects.filter(merchant_id=merchant_id)
    products = dossiers.values("product")
    from_first_quote = Value("“.*")
    unquoted = Func(
        F("summary"), from_first_quote, Value(stored("a deleted merchant's listing")), function="regexp_replace"
    )
    without_quotes = Func(
        F("evidence"), template="%(expressions)s - 'text_reasons' - 'title_reasons'", output_field=JSONField()
    )
    with moderation_lock():
        Verdict.objects.filter(Q(low__in=dossiers) | Q(high__in=dossiers)).update(evidence=without_quotes)
        Step.objects.filter(quoted_merchants__contains=[merchant_id]).update(summary=unquoted)
        Appeal.objects.filter(dossier__in=dossiers).delete()
        Takedown.objects.filter(dossier__in=dossiers).update(note="")
        DisplayChange.objects.filter(product_id__in=products).update(sku="", merchant="")
        DisplayChange.objects.filter(kept_id__in=products).update(kept_sku="", kept_merchant="")
        dossiers.update(sku="", title=stored("Deleted listing"), merchant_name=stored("Deleted merchant"))
