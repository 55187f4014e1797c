"""Gathers the tasks of the app's packages, where Celery looks for them."""

import review.matching.tasks
import review.moderation.tasks  # noqa: F401
