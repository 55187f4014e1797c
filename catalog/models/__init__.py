from catalog.models.imports import FeedImport, ImportItem, ImportProblem
from catalog.models.products import LooseFiles, Merchant, Photo, Product, ProductImage, Status, own_merchant

__all__ = [
    "FeedImport",
    "ImportItem",
    "ImportProblem",
    "LooseFiles",
    "Merchant",
    "Photo",
    "Product",
    "ProductImage",
    "Status",
    "own_merchant",
]
