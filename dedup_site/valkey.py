import os
from functools import cache

from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry


@cache
def valkey() -> Redis:
    """The broker's server, for counters and heartbeats. Nothing kept there is missed if it is lost."""
    return Redis.from_url(
        settings.VALKEY_URL,
        decode_responses=True,
        socket_connect_timeout=2,
        socket_timeout=5,
        retry=Retry(NoBackoff(), retries=1),
    )


os.register_at_fork(after_in_child=valkey.cache_clear)  # The heartbeat thread may hold the client's lock just then.
