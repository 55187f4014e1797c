"""A browser's language is in its cookie, or else its own setting. An account keeps its last one, for emails."""

from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST
from django.views.i18n import JavaScriptCatalog, set_language

# Pages name the language in its address, so a switch never meets the cached one.
script_words = cache_control(private=True, max_age=3600)(JavaScriptCatalog.as_view())


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    _remember(request.user, request.POST.get("language", ""))
    return set_language(request)


@receiver(user_logged_in)
def remember_at_sign_in(user: Any, **_: Any) -> None:
    _remember(user, get_language())


def _remember(user: Any, language: str | None) -> None:
    if user.is_authenticated and language != user.language and language in dict(settings.LANGUAGES):
        get_user_model()._default_manager.filter(pk=user.pk).update(language=language)
