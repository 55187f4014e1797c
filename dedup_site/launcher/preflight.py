"""Finds a wrong setting at the start, instead of at the first upload."""

from contextlib import suppress

from django.conf import settings
from django.core.files.storage import default_storage
from redis import RedisError

from catalog.models import Photo
from dedup_site.launcher.errors import LaunchError
from dedup_site.storage import probe
from dedup_site.valkey import valkey

SAMPLED_PHOTOS = 5


def check_broker() -> None:
    try:
        valkey().ping()
    except RedisError as error:
        raise LaunchError(f"The broker did not answer: {error} Check BROKER_URL.") from error


def check_storage() -> None:
    options = settings.STORAGES["default"].get("OPTIONS", {})
    place = f"the bucket {options['bucket_name']}" if options else settings.MEDIA_ROOT
    # Workers elsewhere with a storage of their own would take every photo for unreadable.
    photos = Photo.objects.order_by("-pk")[:SAMPLED_PHOTOS]
    try:
        if not photos:
            create_missing_bucket()
        if options:  # A full disk must not keep the site from starting: deleting listings makes room.
            probe()
        found = any(default_storage.exists(photo.original_file) for photo in photos)
    except Exception as error:  # Each kind of storage has errors of its own.
        raise LaunchError(f"Files cannot be saved in {place}: {error}") from error
    if photos and not found and not settings.EMBEDDED_DATABASE:
        raise LaunchError(f"This site's photos are not in {place}. Give every machine the same S3 settings.")


def create_missing_bucket() -> None:
    if (bucket := getattr(default_storage, "bucket", None)) is None:
        return
    client = bucket.meta.client
    try:
        client.head_bucket(Bucket=bucket.name)
    except client.exceptions.ClientError as error:
        if error.response["Error"]["Code"] != "404":
            raise
        region = client.meta.region_name
        # AWS refuses a region's name for its first one, and demands it for every other.
        place = {} if region in ("us-east-1", "aws-global") else {"LocationConstraint": region}
        # Another machine was quicker. If the bucket is a stranger's, the first file says so.
        with suppress(client.exceptions.BucketAlreadyOwnedByYou, client.exceptions.BucketAlreadyExists):
            bucket.create(**{"CreateBucketConfiguration": place} if place else {})
