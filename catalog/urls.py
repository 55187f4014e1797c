from django.urls import path, re_path

from catalog.views import feeds, imports, products, questions
from catalog.views.photos import PhotoView

app_name = "catalog"
urlpatterns = [
    path("listings/", products.index, name="products"),
    path("listings/states/", products.states, name="product-states"),
    path("listings/new/", products.new, name="product-new"),
    path("listings/delete/", products.delete, name="products-delete"),
    path("listings/samples/", products.sample_catalogue, name="samples"),
    path("listings/<int:pk>/", products.detail, name="product"),
    path("listings/<int:pk>/edit/", products.edit, name="product-edit"),
    path("listings/<int:pk>/retry/", products.retry, name="product-retry"),
    path("imports/", imports.index, name="imports"),
    path("imports/<int:pk>/", imports.detail, name="import"),
    path("imports/<int:pk>/act/", imports.act, name="import-act"),
    path("imports/<int:pk>/answer/", questions.answer, name="import-answer"),
    path("imports/feeds/new/", feeds.edit, name="feed-new"),
    path("imports/feeds/<int:pk>/", feeds.edit, name="feed"),
    path("imports/feeds/<int:pk>/act/", feeds.act, name="feed-act"),
    re_path(r"^photos/(?P<sha256>[0-9a-f]{64})\.jpg$", PhotoView.as_view(large=True), name="photo"),
    re_path(r"^photos/(?P<sha256>[0-9a-f]{64})\.small\.jpg$", PhotoView.as_view(), name="thumbnail"),
]
