import secrets

from allauth.mfa.models import Authenticator
from axes.utils import reset as forget_failed_sign_ins
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from catalog.access import Role
from catalog.models import Merchant
from catalog.services import merchant_for
from dedup_site.accounts.lockout import folded
from dedup_site.accounts.models import ApiToken, Scope, User
from dedup_site.models import MerchantDeletion

SUSPENDED = gettext_lazy("This account is suspended. An admin can reinstate it.")


class WhichMerchant(ValidationError):
    """The account may be meant for a merchant of its name, or for a stranger to it. Only a person can tell."""

    def __init__(self, namesakes: list[Merchant]) -> None:
        self.namesakes = namesakes
        names = ", ".join(f"“{merchant.name}” (id {merchant.pk})" for merchant in namesakes)
        super().__init__(
            _("There is already a merchant %(names)s. Is this account for it, or for a new merchant?")
            % {"names": names}
        )


def generate_password() -> str:
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(5)) for _ in range(4))


@transaction.atomic
def create_account(
    *,
    username: str,
    role: str,
    password: str | None = None,
    email: str = "",
    merchant: Merchant | None = None,
    new_merchant: bool = False,
) -> User:
    """A merchant's account gets `merchant`, or else a new one. Raises ValidationError, which may be WhichMerchant."""
    user = User(username=username, role=role, email=email)
    user.set_password(password)
    user.full_clean()
    user.save()
    _give_merchant(user, merchant, new_merchant)
    return user


@transaction.atomic
def update_account(
    *, user: User, merchant: Merchant | None = None, new_merchant: bool = False, **changes: object
) -> User:
    admins = User.objects.filter(role=Role.ADMIN, is_active=True)
    admin_ids = list(admins.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))
    for name, value in changes.items():
        setattr(user, name, value)
    user.full_clean()
    if admin_ids == [user.pk] and not (user.is_admin and user.is_active):
        raise ValidationError(_("This is the only admin. Make another one first."))
    user.save(update_fields=list(changes))
    if user.is_active:
        _give_merchant(user, merchant, new_merchant)
    else:
        end_sessions_and_links(user)
    return user


def _give_merchant(user: User, merchant: Merchant | None, is_new: bool) -> None:
    own = Merchant.objects.filter(user=user).first()
    if merchant and merchant != own:
        if not user.is_merchant:
            raise ValidationError({"role": _("A merchant's account must have the merchant role.")})
        if own:
            raise ValidationError(_("This account already signs in for %(name)s.") % {"name": own.name})
        if not (unclaimed := Merchant.objects.select_for_update(no_key=True).filter(pk=merchant.pk, user=None).first()):
            raise ValidationError(_("%(name)s already has an account.") % {"name": merchant.name})
        unclaimed.user = user
        unclaimed.save(update_fields=["user_id"])
    elif user.is_merchant and not own and not is_new:
        free = Merchant.objects.filter(name__iexact=user.username, user=None, deletion=None)
        if namesakes := list(free.order_by("pk")):
            raise WhichMerchant(namesakes)
    if user.is_merchant and MerchantDeletion.objects.filter(merchant=merchant_for(user)).exists():
        raise ValidationError(_("This account's merchant is being deleted."))


def end_sessions_and_links(user: User) -> None:
    User.objects.filter(pk=user.pk).update(session_epoch=F("session_epoch") + 1, link_epoch=F("link_epoch") + 1)
    user.refresh_from_db(fields=["session_epoch", "link_epoch"])


def unlock(user: User) -> None:
    forget_failed_sign_ins(username=folded(user.username))


def remove_second_factor(user: User) -> None:
    Authenticator.objects.filter(user=user).delete()


def issue_token(*, user: User, name: str, scope: str = Scope.FULL) -> tuple[ApiToken, str]:
    """Returns the record and the secret, which cannot be read again."""
    if scope == Scope.STOREFRONT and not user.is_staff:
        raise ValidationError({"scope": _("Only staff can make a token for the storefront.")})
    secret = secrets.token_hex(32)
    digest = ApiToken.digest_of(secret)
    return ApiToken.objects.create(user=user, name=name, scope=scope, digest=digest, hint=secret[-4:]), secret
