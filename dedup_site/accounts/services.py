import secrets

from django.db import transaction

from catalog.access import Role
from catalog.services import merchant_for
from dedup_site.accounts.models import ApiToken, User


def generate_password() -> str:
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(5)) for _ in range(4))


@transaction.atomic
def create_account(*, username: str, role: str, password: str | None = None, email: str = "") -> User:
    """Raises ValidationError for a name that is taken or malformed."""
    user = User(username=username, role=role, email=email)
    user.set_password(password)
    user.full_clean()
    user.save()
    if role == Role.MERCHANT:
        merchant_for(user)
    return user


def issue_token(*, user: User, name: str) -> tuple[ApiToken, str]:
    """Returns the record and the secret, which cannot be read again."""
    secret = secrets.token_hex(32)
    return ApiToken.objects.create(user=user, name=name, digest=ApiToken.digest_of(secret), hint=secret[-4:]), secret
