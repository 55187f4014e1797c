"""The last stage of a full sync: retires the listings that its file does not name."""

from itertools import islice

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Value

from catalog.models import FeedImport, ImportItem, Merchant, Product
from catalog.precedence import key_in_sql, named_since
from catalog.services import retire_products

USUAL_SHARE_ABSENT = 0.2
USUAL_MOST_ABSENT = 10_000


def absent_products(job: FeedImport) -> QuerySet[Product]:
    """The live listings that neither the file nor anything newer names."""
    merchant = Value("") if job.merchant_id else OuterRef("merchant__name")
    named = ImportItem.objects.filter(key=key_in_sql(Value(str(job.pk)), merchant, OuterRef("sku")))
    return job.catalogue().filter(~Exists(named), ~named_since(job.started_at))


def count_to_ask_about(job: FeedImport) -> int:
    """How many are absent, if a person must agree to retire them."""
    absent = absent_products(job).count()
    # A row that could not be read may have named a listing that now seems absent.
    if absent and not job.skipped_rows:
        before = job.catalogue().count() - job.created
        return absent if absent > min(USUAL_MOST_ABSENT, max(1, USUAL_SHARE_ABSENT * before)) else 0
    return absent


def retire_absent(job: FeedImport) -> None:
    """From `may_retire` on, an older import adds no absent listing. One that is doing so just now is waited for."""
    merchants = Merchant.objects.filter(pk=job.merchant_id) if job.merchant_id else Merchant.objects.all()
    with transaction.atomic():
        list(merchants.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    ids = absent_products(job).values_list("pk", flat=True).iterator()
    while batch := list(islice(ids, 500)):
        with transaction.atomic():
            if not job.lock_if_running():  # Stopping it deletes the items, and every listing would seem absent.
                return
            list(Product.objects.filter(pk__in=batch).order_by("pk").select_for_update(no_key=True).values_list("pk"))
            still_absent = list(absent_products(job).filter(pk__in=batch).values_list("pk", flat=True))
            job.store(retired=job.retired + retire_products(still_absent), crashes=1)
