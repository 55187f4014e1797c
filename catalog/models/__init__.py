from catalog.models.imports import (
    FeedImport,
    ImportItem,
    ImportProblem,
    ImportQuestion,
    LastWord,
    PhotoRetry,
    PhotoSource,
    RememberedAnswer,
)
from catalog.models.products import LooseFiles, Merchant, Photo, Product, ProductImage, Status, own_merchant
from catalog.models.saved_feeds import SavedFeed

__all__ = [
    "FeedImport",
    "ImportItem",
    "ImportProblem",
    "ImportQuestion",
    "LastWord",
    "LooseFiles",
    "Merchant",
    "Photo",
    "PhotoRetry",
    "PhotoSource",
    "Product",
    "ProductImage",
    "RememberedAnswer",
    "SavedFeed",
    "Status",
    "own_merchant",
]
