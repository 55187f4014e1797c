"""The stated limits, and what a refusal says. The decoder holds the limits of a single photo."""

from ml.wording import stored

MAX_PHOTOS = 50
MAX_MERCHANT_NAME = 200
MAX_LENGTHS = {
    "sku": 255,
    "merchant": MAX_MERCHANT_NAME,
    "title": 500,
    "category": 500,
    "gtin": 64,
    "url": 2000,
    "price": 60,
}
MAX_ROWS = 1_000_000
MAX_FEED_BYTES = 2**30
MAX_UNPACKED_BYTES = 2 * 2**30

TOO_MANY_PHOTOS = stored("A product may have at most {limit} photos.", limit=MAX_PHOTOS)
TOO_MANY_ROWS = stored("The file is over the limit of {limit:,} rows. Split it into several.", limit=MAX_ROWS)
FEED_TOO_LARGE = stored("The file is over the limit of {limit} GB. Split it into several.", limit=MAX_FEED_BYTES >> 30)
ZIP_TOO_LARGE = stored(
    "The ZIP is over the limit of {limit} GB unpacked. Split it into several.", limit=MAX_UNPACKED_BYTES >> 30
)
