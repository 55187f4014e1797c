"""Connects the signal receivers of the app's packages."""

import review.matching.receivers
import review.moderation.receivers  # noqa: F401
