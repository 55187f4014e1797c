"""Connects the signal receivers of the app's packages."""

import review.matching.receivers
import review.moderation.receivers
import review.storefront.groups  # noqa: F401
