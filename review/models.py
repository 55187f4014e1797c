"""Gathers the models of the app's packages, where Django looks for them."""

import review.index.models
import review.matching.models
import review.moderation.models
import review.registry.models
import review.retraining.models
import review.storefront.models
import review.timings  # noqa: F401
