"""Turns EMAIL_URL into one of Django's MAILERS."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def mailer(url: str) -> dict[str, Any]:
    if not url.startswith("smtp"):
        raise ImproperlyConfigured("EMAIL_URL must name an SMTP server: smtp+tls://user:password@host:587")
    parts = environ.Env.email_url_config(url)
    options = {
        "host": parts["EMAIL_HOST"],
        "port": parts["EMAIL_PORT"],
        "username": parts["EMAIL_HOST_USER"],
        "password": parts["EMAIL_HOST_PASSWORD"],
        "use_tls": parts.get("EMAIL_USE_TLS"),
        "use_ssl": parts.get("EMAIL_USE_SSL"),
        "timeout": 20,
    }
    return {"BACKEND": parts["EMAIL_BACKEND"], "OPTIONS": options}
