import secrets

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from catalog.access import Role
from catalog.models import Merchant
from catalog.services import merchant_for
from dedup_site.accounts.lockout import folded
from dedup_site.accounts.models import ApiToken, User
from dedup_site.models import MerchantDeletion


def generate_password() -> str:
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(5)) for _ in range(4))


@transaction.atomic
def create_account(
    *, username: str, role: str, password: str | None = None, email: str = "", merchant: Merchant | None = None
) -> User:
    """A merchant's account gets `merchant`, or else the merchant of its own name. Raises ValidationError."""
    user = User(username=username, role=role, email=email)
    user.set_password(password)
    user.full_clean()
    user.save()
    if merchant:
        if role != Role.MERCHANT:
            raise ValidationError({"role": "A merchant's account must have the merchant role."})
        if not Merchant.objects.filter(pk=merchant.pk, user=None).update(user=user):
            raise ValidationError(f"{merchant.name} already has an account.")
    _give_merchant(user)
    return user


@transaction.atomic
def update_account(*, user: User, **changes: object) -> User:
    admins = User.objects.filter(role=Role.ADMIN, is_active=True)
    admin_ids = list(admins.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))
    for name, value in changes.items():
        setattr(user, name, value)
    user.full_clean()
    if admin_ids == [user.pk] and not (user.is_admin and user.is_active):
        raise ValidationError("This is the only admin. Make another one first.")
    user.save(update_fields=list(changes))
    if user.is_active:
        _give_merchant(user)
    return user


def _give_merchant(user: User) -> None:
    if user.is_merchant and MerchantDeletion.objects.filter(merchant=merchant_for(user)).exists():
        raise ValidationError("This account's merchant is being deleted.")


def site_url(request: HttpRequest) -> str:
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")


def password_link(*, user: User, site_url: str) -> str:
    """An address at which the user can choose a password, once."""
    arguments = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    return site_url + reverse("accounts:choose-password", args=arguments)


def unlock(user: User) -> None:
    forget_failed_sign_ins(username=folded(user.username))


def issue_token(*, user: User, name: str) -> tuple[ApiToken, str]:
    """Returns the record and the secret, which cannot be read again."""
    secret = secrets.token_hex(32)
    return ApiToken.objects.create(user=user, name=name, digest=ApiToken.digest_of(secret), hint=secret[-4:]), secret
