"""Gathers the tasks of the app's packages, where Celery looks for them."""

import review.matching.tasks
import review.moderation.tasks
import review.retraining.tasks  # noqa: F401
