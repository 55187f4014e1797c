from django.db import Error, connection
from redis import RedisError

from dedup_site.operations import self_check, workers
from review.index.health import matcher_ready


def readiness() -> dict[str, bool]:
    """The matcher is ready when workers listen for both uploads and imports, and one has just checked a photo."""
    ready = dict.fromkeys(("database", "broker", "matcher"), False)
    try:
        listening = {worker.job for worker in workers.known_workers() if worker.is_up}
        ready["broker"] = True
    except RedisError:
        listening = set()
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        ready["database"] = True
        is_staffed = {"uploads", "imports", "bulk"} <= listening
        ready["matcher"] = is_staffed and matcher_ready() and self_check.last_fault() == ""
    except Error:
        pass
    return ready
