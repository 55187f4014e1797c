"""Finds listings by the beginnings of the words in their title, SKU and barcode."""

from django.contrib.postgres.search import SearchVectorField
from django.db.models import Func


class Words(Func):
    """Splits on anything but letters and digits. Chinese and Japanese have no spaces, so each character is a word."""

    template = (
        "to_tsvector('simple', regexp_replace(regexp_replace(lower(%(expressions)s), '\\W|_', ' ', 'g'),"
        " '[\\u3040-\\u9fff]', ' \\& ', 'g'))"
    )
    arg_joiner = " || ' ' || "
    output_field = SearchVectorField()


LISTING_WORDS = Words("title", "sku", "gtin")
