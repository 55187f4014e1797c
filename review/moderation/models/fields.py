from typing import Any

from django.db import models


def loose_key(to: str, *, null: bool = True, **options: Any) -> Any:
    """A foreign key that may outlive its row; if it is nullable, `select_related` then gives None.

    The log must survive a deleted listing. And with no cascade, the catalogue's transactions never touch
    moderation's rows, so the two cannot wait for each other there.
    """
    return models.ForeignKey(to, models.DO_NOTHING, db_constraint=False, null=null, related_name="+", **options)
