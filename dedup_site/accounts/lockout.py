"""What django-axes counts failed sign-ins by."""

import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_ipv46_address
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str | None:
    if settings.BEHIND_HTTPS:
        # Only the last entry is our proxy's word: the client writes the others.
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        try:
            validate_ipv46_address(forwarded)
        except ValidationError:
            pass
        else:
            return forwarded
    return request.META.get("REMOTE_ADDR")


def attempted_name(request: HttpRequest, credentials: dict[str, str] | None = None) -> str:
    return folded((credentials or {}).get("username") or request.POST.get("username", ""))


def folded(name: str) -> str:
    """Sign-in ignores letter case, so the count must too."""
    return unicodedata.normalize("NFKC", name).strip().upper().lower().replace("\0", "")[:255]
