from django.urls import include, path

urlpatterns = [
    path("", include("review.matching.api_urls")),
    path("", include("review.moderation.api.urls")),
]
