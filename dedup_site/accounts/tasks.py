from celery import shared_task
from django.core.cache import cache
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from catalog.access import Role
from catalog.locks import Lock, holding
from catalog.models import Merchant
from catalog.services import delete_merchant
from dedup_site.accounts.links import password_link
from dedup_site.accounts.models import User
from dedup_site.accounts.services import update_account
from dedup_site.models import MerchantDeletion

SECONDS_BETWEEN_EMAILS = 300


@shared_task
def send_password_links(email: str, site_url: str, language: str = "en") -> None:
    # With a password, someone whom the provider has shut out could let themselves in again.
    for user in User.objects.filter(email__iexact=email, is_active=True, socialaccount=None):
        if cache.add(f"password-link:{user.pk}", True, SECONDS_BETWEEN_EMAILS):
            context = {"user": user, "link": password_link(user=user, site_url=site_url)}
            with translation.override(language):
                send_mail(
                    _("Choose a new dedup password"),
                    render_to_string("accounts/email.txt", context),
                    None,
                    [user.email],
                )


@transaction.atomic
def request_deletion(merchant: Merchant) -> None:
    """It can mean a hundred thousand listings, so a worker does it."""
    MerchantDeletion.objects.get_or_create(merchant=merchant)
    for user in _account_of(merchant):
        update_account(user=user, is_active=False)
    delete_merchants.delay_on_commit()


@shared_task
def delete_merchants() -> None:
    with holding(Lock.MERCHANT_DELETION, wait=False) as held:
        while held and (merchant := Merchant.objects.filter(deletion__isnull=False).first()):
            _account_of(merchant).delete()
            delete_merchant(merchant)


def _account_of(merchant: Merchant) -> QuerySet[User]:
    """One that has since become staff is no longer the merchant's."""
    return User.objects.filter(pk=merchant.user_id or 0, role=Role.MERCHANT)
