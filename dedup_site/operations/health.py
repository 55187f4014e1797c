from django.db import Error, connection
from redis import RedisError

from dedup_site.operations import workers
from review.index.health import matcher_ready


def readiness() -> dict[str, bool]:
    """The matcher is ready when it has a model and an index, and workers listen for both uploads and imports."""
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
        ready["matcher"] = {"uploads", "imports", "bulk"} <= listening and matcher_ready()
    except Error:
        pass
    return ready
