import hashlib

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from catalog.access import STAFF, Role


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(username__iexact=username)

    def create_user(self, username: str, password: str | None = None, role: str = Role.MERCHANT) -> User:
        user = self.model(username=username, role=role)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> User:
        """Called by Django's `createsuperuser`."""
        return self.create_user(username, password, Role.ADMIN)


class User(AbstractBaseUser):
    username = models.CharField(
        _("user name"),
        max_length=150,
        unique=True,
        validators=[UnicodeUsernameValidator()],
        error_messages={"unique": _("That user name is taken.")},
    )
    email = models.EmailField(blank=True)
    role = models.CharField(max_length=16, choices=Role, default=Role.MERCHANT)
    is_active = models.BooleanField(_("may sign in"), default=True)
    date_joined = models.DateTimeField(auto_now_add=True)
    # Raising one ends all of the account's sessions, or password links.
    session_epoch = models.PositiveIntegerField(default=0, db_default=0)
    link_epoch = models.PositiveIntegerField(default=0, db_default=0)
    language = models.CharField(max_length=16, default="en", db_default="en")  # Of the emails to them.

    objects = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_is_unique_in_any_case",
                violation_error_message=_("That user name is taken."),
            ),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="role_is_known"),
        ]

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN

    @property
    def is_merchant(self) -> bool:
        return self.role == Role.MERCHANT

    @property
    def has_second_factor(self) -> bool:
        return self.authenticator_set.exists()  # type: ignore[attr-defined]

    @property
    def uses_provider(self) -> bool:
        return self.socialaccount_set.exists()  # type: ignore[attr-defined]

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        return f"{super()._get_session_auth_hash(secret)}{self.session_epoch or ''}"  # type: ignore[misc]


class Scope(models.TextChoices):
    FULL = "full", _("Everything that your role may do")
    STOREFRONT = "storefront", _("Storefront: checks, groups, hidden listings and their feeds")


class ApiToken(models.Model):
    """Only a digest is stored, so a copy of the database opens no API."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    scope = models.CharField(max_length=16, choices=Scope, default=Scope.FULL, db_default=Scope.FULL)
    digest = models.CharField(max_length=64, unique=True)
    hint = models.CharField(max_length=4, help_text="The token's last characters.")
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_on = models.DateField(null=True)

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        # Tokens are 256 random bits: a slow password hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()
