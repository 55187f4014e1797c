"""Password links: addresses at which a user chooses a password, once."""

from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from dedup_site.accounts.models import User


class LinkTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + (f"/{user.link_epoch}" if user.link_epoch else "")


def site_url(request: HttpRequest) -> str:
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")


@transaction.atomic
def password_link(*, user: User, site_url: str) -> str:
    """Earlier links stop working."""
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if not user.is_active:
        raise ValidationError(_("%(name)s is suspended. Let them sign in first.") % {"name": user.username})
    user.link_epoch += 1
    user.save(update_fields=["link_epoch"])
    arguments = [urlsafe_base64_encode(str(user.pk).encode()), LinkTokens().make_token(user)]
    return site_url + reverse("accounts:choose-password", args=arguments)
