"""A worker checks a sample photo twice a minute, with the live model and the index. Being alive does not prove that."""

import logging
from contextlib import suppress
from typing import cast

from redis import RedisError

from dedup_site.valkey import valkey
from ml.matching.trial import sample_photos, try_out
from ml.photos.decoding import encode_jpeg
from review.matching.search import Query, search_by_photo
from review.registry import versions

logger = logging.getLogger(__name__)

KEY = "dedup:self-check"
HOLDS_FOR = 300  # Seconds. It waits its turn behind the uploads.


def run() -> None:
    fault = ""
    try:
        try_out(versions.active().load())
        search_by_photo(Query(encode_jpeg(sample_photos()[0])), limit=1)
    except Exception as error:
        logger.exception("A sample photo could not be checked")
        fault = str(error) or type(error).__name__
    with suppress(RedisError):
        valkey().set(KEY, fault, ex=HOLDS_FOR)


def last_fault() -> str | None:
    """Empty if the last check passed, and None if there has been none of late."""
    with suppress(RedisError):
        return cast(str | None, valkey().get(KEY))
    return None
