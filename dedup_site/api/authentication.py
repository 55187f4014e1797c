from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from dedup_site.accounts.models import ApiToken, User


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        try:
            token = ApiToken.objects.select_related("user").get(digest=ApiToken.digest_of(key), user__is_active=True)
        except ApiToken.DoesNotExist:
            raise AuthenticationFailed("This token is unknown or was revoked.") from None
        if token.last_used_on != (today := timezone.localdate()):
            ApiToken.objects.filter(pk=token.pk).update(last_used_on=today)
        return token.user, token
