from django.contrib import messages
from django.http import HttpRequest


def show_once(request: HttpRequest, note: str, secret: str) -> None:
    """Shows a new secret on the page that the view redirects to, so that reloading does not make another.

    It travels in the messages' cookie, and so never reaches the database. That page must not be cached.
    """
    messages.success(request, note)
    messages.success(request, secret, extra_tags="secret")
