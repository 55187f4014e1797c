from django.urls import path
from rest_framework.routers import SimpleRouter

from catalog.api import products
from catalog.api.feeds import Feeds
from catalog.api.imports import Imports

router = SimpleRouter(use_regex_path=False)
router.register("imports", Imports, "import")
router.register("feeds", Feeds, "feed")

app_name = "catalog-api"
urlpatterns = [
    path("products/", products.ProductList.as_view(), name="products"),
    path("products/<int:id>/", products.ProductDetail.as_view(), name="product"),
    path("products/<int:id>/retry/", products.ProductRetry.as_view(), name="product-retry"),
    path("sample-catalogue/", products.SampleCatalogue.as_view(), name="samples"),
    *router.urls,
]
