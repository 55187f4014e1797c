from django.urls import include, path

urlpatterns = [
    path("", include("review.matching.api_urls")),
    path("", include("review.moderation.api.urls")),
    path("", include("review.retraining.api_urls")),
    path("", include("review.storefront.api.urls")),
]
