from typing import Any

from django.conf import settings
from django.db import models


def loose_key(to: str, *, null: bool = True, **options: Any) -> Any:
    """A foreign key that may outlive its row; if it is nullable, `select_related` then gives None.

    The log must survive a deleted listing. And with no cascade, the catalogue's transactions never touch
    moderation's rows, so the two cannot wait for each other there.
    """
    return models.ForeignKey(to, models.DO_NOTHING, db_constraint=False, null=null, related_name="+", **options)


class Leased(models.Model):
    """A question that one moderator at a time has on their screen."""

    leased_by = loose_key(settings.AUTH_USER_MODEL, db_index=False)
    leased_until = models.DateTimeField(null=True)

    class Meta:
        abstract = True
