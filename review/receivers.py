"""Connects the signal receivers of the app's packages."""

import review.moderation.receivers  # noqa: F401
