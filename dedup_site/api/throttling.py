import time
from typing import TYPE_CHECKING

from django.conf import settings
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from dedup_site.valkey import valkey

if TYPE_CHECKING:
    from rest_framework.views import APIView


class PerUserThrottle(BaseThrottle):
    """One counter a minute. DRF's own throttles rewrite a list of every request, which is slow at these rates."""

    def allow_request(self, request: Request, view: APIView) -> bool:
        key = f"dedup:requests:{request.user.pk}:{int(time.time() // 60)}"
        try:
            with valkey().pipeline(transaction=False) as pipeline:
                pipeline.incr(key)
                pipeline.expire(key, 120)
                count, _ = pipeline.execute()
        except RedisError:
            return True  # The site keeps taking uploads while the broker is down.
        return bool(count <= settings.API_REQUESTS_PER_MINUTE)

    def wait(self) -> float:
        return 60 - time.time() % 60
