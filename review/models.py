"""Gathers the models of the app's packages, where Django looks for them."""

import review.matching.models
import review.moderation.models
import review.retraining.models  # noqa: F401
