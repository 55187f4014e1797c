"""The stated limits, and what a refusal says. The decoder holds the limits of a single photo."""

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

TOO_MANY_PHOTOS = f"A product may have at most {MAX_PHOTOS} photos."
TOO_MANY_ROWS = f"The file is over the limit of {MAX_ROWS:,} rows. Split it into several."
FEED_TOO_LARGE = f"The file is over the limit of {MAX_FEED_BYTES >> 30} GB. Split it into several."
ZIP_TOO_LARGE = f"The ZIP is over the limit of {MAX_UNPACKED_BYTES >> 30} GB unpacked. Split it into several."
