import re

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.request import Request

from dedup_site.accounts.models import ApiToken, Scope, User

STOREFRONT_CALLS = re.compile(
    r"(POST|OPTIONS) /api/v1/checks/"
    r"|(GET|HEAD|OPTIONS) /api/v1/(groups(/\d+|/csv)?|group-changes|hidden-listings(/csv)?|display-changes)/"
)


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        """The scope is held here, which every view passes, so that a new view is closed to a narrow token."""
        found = super().authenticate(request)
        if (
            found
            and found[1].scope != Scope.FULL
            and not STOREFRONT_CALLS.fullmatch(f"{request.method} {request.path}")
        ):
            message = _("A storefront token may only check listings, and read groups, hidden listings and their feeds.")
            raise PermissionDenied(message, "out_of_scope")
        return found

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        try:
            token = ApiToken.objects.select_related("user").get(digest=ApiToken.digest_of(key), user__is_active=True)
        except ApiToken.DoesNotExist:
            raise AuthenticationFailed(_("This token is unknown or was revoked.")) from None
        if token.last_used_on != (today := timezone.localdate()):
            ApiToken.objects.filter(pk=token.pk).update(last_used_on=today)
        return token.user, token
